// The one route that writes.
import { INTERACTION_TYPES } from "@socialrec/graph-data";
import type { Changes, LiveRun } from "@socialrec/live";
import { requestSchemas } from "@socialrec/models";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import type { Route } from "./routes";
import type { Shared } from "./shared";

const { id, logged } = requestSchemas;
const number = z.number().optional();

/** The row's schema only describes it. The run checks the rows, far faster, and names the bad one. */
function rows(row: z.ZodType, description: string): z.ZodType {
  const { $schema: _, ...items } = z.toJSONSchema(row, { io: "input", unrepresentable: "any" });
  return z.array(z.unknown()).meta({ items }).optional().describe(description);
}

export function changesRoute(live: LiveRun, shared: Pick<Shared, "wrote">): Route {
  const link = z.object({ user: id, friend: id });
  const interaction = z.object({
    user: id,
    item: id,
    type: z.enum(INTERACTION_TYPES).optional(),
    time: z.union([z.string(), z.number()]).optional().describe("ISO text or milliseconds since 1970."),
    order: id.optional(),
    ...{ value: number, rating: number, quantity: number },
  });
  const item = z.object({
    item: id,
    name: z.string().optional(),
    available: z.boolean().optional(),
    product: id.nullish(),
    attributes: z.array(id).optional(),
    fields: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Text, a number or a list for each. Null removes it."),
  });
  return {
    method: "POST",
    path: "/v1/changes",
    summary: "Applies changes, all or none, and answers once they are durable",
    needs: "write",
    request: z.strictObject({
      id: id.nullish().describe("Makes a retry harmless: a second batch with this id adds nothing."),
      items: rows(item, "Items to add or amend. What a row leaves out stays as it is."),
      interactions: rows(interaction, "They may name new users and items."),
      friends: rows(link, "Mutual links to add."),
      unfriend: rows(link, "Links to remove."),
      conversations: rows(logged, "Finished conversations."),
      forget: rows(id, "Users to erase."),
    }),
    reply: z.object({
      position: z.int().describe("The batch's place in the log."),
      duplicate: z.boolean().describe("True if a batch with this id was there already."),
      fingerprint: z.string(),
    }),
    async answer(_, changes) {
      const receipt = await live.write(changes as Changes).catch((error: Error) => {
        // The cause may name the database's host or user, so it goes to the service's log alone.
        const message = "The log of changes cannot be written just now. Send the batch again, with the same id.";
        if (error.name === "LogUnavailableError") throw new HTTPException(503, { message });
        throw error.name === "ConflictError" ? new HTTPException(409, { message: error.message }) : error;
      });
      await shared.wrote(receipt.position);
      return { ...receipt, fingerprint: live.run.fingerprint };
    },
  };
}
