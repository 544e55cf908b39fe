#!/usr/bin/env node
import { description, version } from "../package.json";

// To the service, SIGHUP means "read the run again". One that comes while its code is still loading must not end it.
if (process.argv[2] === "serve") process.on("SIGHUP", () => undefined);

const { runCli } = await import("@socialrec/common/cli");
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
    mcp: {
      summary: "give a language model tools over a run, as an MCP server on stdio",
      load: async () => (await import("./commands/mcp")).default,
    },
    serve: {
      summary: "serve a run over HTTP, with a web page",
      load: async () => (await import("./commands/serve")).default,
    },
  },
});
