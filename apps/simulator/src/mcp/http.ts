import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { InputError } from "@socialrec/graph-data";
import type { Run } from "@socialrec/models";
import type { LiveRules } from "../live";
import { createMcpServer } from "./tools";

/** Answers one message with a server of its own, which is the SDK's way to keep no session. */
export async function answerMcp(
  request: Request,
  parsedBody: unknown,
  source: { readonly run: Run },
  rules: LiveRules,
): Promise<Response> {
  // The protocol has dropped batches, and one could hold up the service with thousands of calls.
  if (Array.isArray(parsedBody)) throw new InputError("Send one message in each request.");
  const server = createMcpServer(source, rules);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}
