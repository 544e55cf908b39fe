import { finished } from "node:stream/promises";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { defineCommand, runArgument } from "@socialrec/common";
import { openRun } from "@socialrec/models/node";
import { liveOptions, rulesOf } from "../live";
import { createMcpServer } from "../mcp/tools";

export default defineCommand({
  arguments: runArgument,
  options: liveOptions.omit({ k: true, synonyms: true }),
  async run({ args: [folder], options }) {
    const run = await openRun(folder, options);
    await createMcpServer({ run }, rulesOf(liveOptions.parse(options))).connect(new StdioServerTransport());
    await finished(process.stdin);
    return undefined;
  },
});
