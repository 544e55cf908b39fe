import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true });

/** Posts JSON over connections that stay open. Any status but 200 is an error. */
export async function post<Reply>(url: string, body: unknown): Promise<Reply> {
  const outgoing = request(url, { method: "POST", agent, headers: { "content-type": "application/json" } });
  const [incoming] = await once(outgoing.end(JSON.stringify(body)), "response");
  const reply = await text(incoming);
  if (incoming.statusCode !== 200) throw new Error(`The service answered ${incoming.statusCode}: ${reply}`);
  return JSON.parse(reply);
}
