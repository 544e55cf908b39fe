#!/usr/bin/env node
import { runCli } from "@socialrec/common/cli";
import { description, version } from "../package.json";

await runCli({
  name: "socialrec-simulator",
  version,
  summary: description,
  commands: {
    run: {
      summary: "play a policy against a simulated user for each held-out pair",
      load: async () => (await import("./commands/run")).default,
    },
    chat: {
      summary: "play the user yourself, in the terminal",
      load: async () => (await import("./commands/chat")).default,
    },
    serve: {
      summary: "serve a run over HTTP, with a web page",
      load: async () => (await import("./commands/serve")).default,
    },
  },
});
