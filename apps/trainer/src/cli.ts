#!/usr/bin/env node
import { runCli } from "@socialrec/common/cli";
import { description, version } from "../package.json";

await runCli({
  name: "socialrec-trainer",
  version,
  summary: description,
  commands: {},
});
