import type { Answer, ConversationEvent } from "@socialrec/crs-policy";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** One thing that the person said, with the names that the page shows for it. */
export type Said =
  Exclude<ConversationEvent<Named>, { type: "choose" | "like" }> | { readonly type: "skip" } | Accepted;

interface Accepted {
  readonly type: "accept";
  readonly items: readonly Named[];
  readonly item: Named;
}

/** All that the service needs to know of a conversation. */
export interface Context {
  readonly user?: string;
  readonly events: readonly ConversationEvent<string>[];
}

/** The item whose reasons are open, and in which list. */
export interface Focus {
  readonly item: Named;
  readonly list: "offer" | "ranking";
}

export const OPENING = "What are you looking for?";
export const REPLIES: Readonly<Record<Answer, string>> = { yes: "Yes", no: "No", unsure: "Not sure" };

export function eventsOf(said: readonly Said[]): ConversationEvent<string>[] {
  return said.flatMap((one): ConversationEvent<string>[] => {
    if (one.type === "skip" || one.type === "accept") return [];
    if (one.type === "reject") return [{ type: "reject", items: one.items.map(({ id }) => id) }];
    return [{ ...one, attribute: one.attribute.id }];
  });
}

export function turnsUsed(said: readonly Said[]): number {
  return said.filter(({ type }) => type !== "want" && type !== "skip").length;
}
