// A conversation as the browser keeps it: what the person said, with the words that are shown for it.
import type { Event, Named, TurnRequest } from "@socialrec/models";
import type { Reply } from "./client";

export type Item = Omit<Reply<"recommendations">["items"][number], "score">;

/** One event, in words. */
export interface Part {
  readonly event: Event;
  readonly label: string;
}

/** One thing that the person typed or pressed. */
export interface Said {
  /** What the assistant had asked. */
  readonly asked?: string;
  readonly text: string;
  readonly parts: readonly Part[];
  /** Present for typed text: the words that meant nothing. */
  readonly unread?: readonly string[];
  readonly accepted?: Item;
}

/** The person and all that they have said. */
export type Context = Pick<TurnRequest, "user" | "history" | "friends" | "where"> & { readonly events: Event[] };

export function pressed(text: string, event: Event, asked?: string): Said {
  return { asked, text, parts: [{ event, label: text }] };
}

export function accepting(item: Item): Said {
  return { text: item.name, parts: [], accepted: item };
}

export function eventsOf(said: readonly Said[]): Event[] {
  return said.flatMap(({ parts }) => parts.map(({ event }) => event));
}

export function without(said: readonly Said[], part: Part): Said[] {
  return said.map((one) => ({ ...one, parts: one.parts.filter((other) => other !== part) }));
}

/** What the person volunteers costs no turn. */
export function turnsUsed(said: readonly Said[]): number {
  return eventsOf(said).filter(({ type }) => ["answer", "choose", "reject"].includes(type)).length;
}

export function idsOf(all: readonly Named[]): string[] {
  return all.map(({ id }) => id);
}

export function inWords(names: readonly string[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat("en-GB", { type }).format(names);
}
