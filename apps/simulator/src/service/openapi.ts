import { z } from "zod";
import { version } from "../../package.json";
import { type Access, needsToken } from "./access";
import type { Route } from "./routes";
import { LIMITS, replies } from "./schemas";

function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  // As input, a field with a default is optional, and a reply may gain fields in a later release.
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function content(schema: z.ZodType): object {
  return { content: { "application/json": { schema: schemaOf(schema) } } };
}

function operationOf(operationId: string, { method, summary, needs, request, reply }: Route, access: Access): object {
  const fields = Object.entries(schemaOf(request).properties ?? {});
  return {
    operationId,
    summary,
    security: needsToken(needs, access) ? [{ token: [] }] : [],
    ...(method === "POST"
      ? { requestBody: { required: true, description: `At most ${LIMITS.bodyBytes} bytes.`, ...content(request) } }
      : { parameters: fields.map(([name, schema]) => ({ name, in: "query", schema })) }),
    responses: {
      200: { description: summary, ...content(reply) },
      "4XX": { description: "The request was refused, and the message says why", ...content(replies.error) },
      ...(needs === "write" && { 503: { description: "The log is down. Try again", ...content(replies.error) } }),
    },
  };
}

export function openApiDocument(routes: Readonly<Record<string, Route>>, access: Access): object {
  const paths = Object.entries(routes).map(([name, route]) => [
    route.path,
    { [route.method.toLowerCase()]: operationOf(name, route, access) },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "socialrec", version, description: "Recommendations and conversations." },
    paths: Object.fromEntries(paths),
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
