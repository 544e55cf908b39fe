import { safe } from "@socialrec/common";
import {
  type ConversationEvent,
  mapEvent,
  type Named,
  namedOption,
  type Option,
  type Played,
} from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

/** A finished conversation by the data's own ids and names. The list that held the target is its last event. */
export interface Transcript {
  readonly user: string;
  readonly target: Named;
  readonly success: boolean;
  readonly events: readonly (
    | ConversationEvent<Named>
    | { readonly type: "accept"; readonly items: readonly Named[] }
  )[];
}

export function transcriptOf(data: TrainingData, played: Played): Transcript {
  const item = (index: number): Named => ({ id: data.items.ids[index], name: data.itemNames[index] });
  const option = (one: Option): Named => namedOption(data, one);
  const events = played.events.map((event) => mapEvent<number, Named>(event, { item, attribute: option, option }));
  return {
    user: data.users.ids[played.user],
    target: item(played.target),
    success: played.success,
    events: played.success ? [...events, { type: "accept", items: played.list.map(item) }] : events,
  };
}

const REPLIES = { yes: "Yes.", no: "No.", unsure: "Not sure." };

const names = (list: readonly Named[], quote = ""): string => list.map(({ name }) => quote + name + quote).join("; ");

/** What the system said, if anything, and the user's reply. */
function exchangeOf(event: Transcript["events"][number], target: Named): [said: string, reply: string] {
  switch (event.type) {
    case "want":
      return ["", `I am looking for "${event.attribute.name}".`];
    case "like":
      return ["", `More like ${event.item.name}.`];
    case "answer":
      return [`Does "${event.attribute.name}" fit?`, REPLIES[event.answer]];
    case "choose": {
      const beside = event.rejected ? `How about ${names(event.rejected)}? If not: ` : "";
      const nothing = event.unsure ? REPLIES.unsure : "None of those.";
      const reply = event.picked.length > 0 ? `${names(event.picked, '"')}.` : nothing;
      return [`${beside}Which of these fit: ${names(event.options, '"')}?`, reply];
    }
    default:
      return [`How about ${names(event.items)}?`, event.type === "accept" ? `Yes, ${target.name}!` : "None of those."];
  }
}

export function transcriptText({ user, target, success, events }: Transcript): string {
  let turn = 0;
  const lines = events.flatMap((event) => {
    const [said, reply] = exchangeOf(event, target);
    return [...(said ? [`${String(++turn).padStart(3)} System: ${said}`] : []), `    User:   ${reply}`];
  });
  return [`User ${user} is after ${target.name}.`, ...lines, ...(success ? [] : ["    Not found."])]
    .map(safe)
    .join("\n");
}
