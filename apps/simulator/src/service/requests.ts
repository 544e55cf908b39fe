// From bytes to a checked request, or to a refusal.
import { type IncomingMessage, STATUS_CODES } from "node:http";
import { HTTPException } from "hono/http-exception";
import getRawBody, { type RawBodyError } from "raw-body";
import { z } from "zod";
import { LIMITS, type Reply } from "./schemas";

const MESSAGE_LENGTH = 500;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A message may quote the request, so it is cut. */
export function refusal(status: number, message: string, headers: Record<string, string> = {}): Response {
  const body: Reply<"error"> = {
    error: STATUS_CODES[status] ?? "Error",
    message: message.length > MESSAGE_LENGTH ? `${message.slice(0, MESSAGE_LENGTH)}…` : message,
  };
  return new Response(JSON.stringify(body), { status, headers: { "content-type": "application/json", ...headers } });
}

/** The body is read as JSON whatever type it declares, so that a plain `curl -d` works. */
export async function readJson(incoming: IncomingMessage, limit: number = LIMITS.bodyBytes): Promise<unknown> {
  const length = incoming.headers["content-length"];
  const bytes = await getRawBody(incoming, { length, limit }).catch(({ status }: RawBodyError) => {
    if (status === 413) throw new HTTPException(413, { message: `A body has at most ${limit} bytes.` });
    throw new HTTPException(400, { message: "The body ended early." });
  });
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new HTTPException(400, { message: `The body is not JSON in UTF-8: ${(error as Error).message}` });
  }
}

/** No schema is recursive, and `where` has a limit of its own, so deep nesting is refused without being walked. */
export function checkRequest<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const [long] = Object.entries(given ?? {}).find(([, list]) => Array.isArray(list) && list.length > LIMITS.ids) ?? [];
  if (long) throw new HTTPException(400, { message: `${long}: a list has at most ${LIMITS.ids} entries.` });
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const { issues } = result.error;
  const { path, message } = issues.find(({ code }) => code === "too_big") ?? issues[0];
  throw new HTTPException(400, { message: path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message });
}
