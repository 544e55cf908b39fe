// The ids and names of what a question offers.
import type { TrainingData } from "@socialrec/graph-data";
import { type ConversationEvent, mapEvent, type Option } from "./events";

export interface Named {
  readonly id: string;
  readonly name: string;
}

export function namedOption(data: TrainingData, option: Option): Named {
  if (typeof option === "number") return { id: data.attributes.ids[option], name: data.attributes.ids[option] };
  const ends = [option.from, option.to].map((end) => (Number.isFinite(end) ? end : ""));
  return { id: `${option.field}:${ends.join("..")}`, name: ends.join(" to ") };
}

/** An event by the data's own ids, as a request or a log holds it. */
export function eventById(data: TrainingData, event: ConversationEvent): ConversationEvent<string> {
  const option = (one: Option): string => namedOption(data, one).id;
  return mapEvent<number, string>(event, { item: (item) => data.items.ids[item], attribute: option, option });
}
