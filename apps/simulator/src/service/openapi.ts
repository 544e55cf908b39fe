import { z } from "zod";
import { version } from "../../package.json";
import { type Route, routes } from "./routes";
import { LIMITS, replies } from "./schemas";

function schemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  // As input, a field with a default is optional, and a reply may gain fields in a later release.
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function content(schema: z.ZodType): object {
  return { content: { "application/json": { schema: schemaOf(schema) } } };
}

function operationOf(operationId: string, { method, summary, open, request, reply }: Route, token: boolean): object {
  const fields = Object.entries(schemaOf(request).properties ?? {});
  return {
    operationId,
    summary,
    security: token && !open ? [{ token: [] }] : [],
    ...(method === "POST"
      ? { requestBody: { required: true, description: `At most ${LIMITS.bodyBytes} bytes.`, ...content(request) } }
      : { parameters: fields.map(([name, schema]) => ({ name, in: "query", schema })) }),
    responses: {
      200: { description: summary, ...content(reply) },
      "4XX": { description: "The request was refused, and the message says why", ...content(replies.error) },
    },
  };
}

/** @param token whether this service asks for one */
export function openApiDocument(token: boolean): object {
  const paths = Object.entries(routes).map(([name, route]) => [
    route.path,
    { [route.method.toLowerCase()]: operationOf(name, route, token) },
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "socialrec", version, description: "Recommendations and conversations. No state is kept." },
    paths: Object.fromEntries(paths),
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
