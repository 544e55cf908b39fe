import { safe } from "@socialrec/common";
import type { ConversationEvent, Played } from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

interface Named {
  readonly id: string;
  readonly name: string;
}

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
  const attribute = (index: number): Named => ({ id: data.attributes.ids[index], name: data.attributes.ids[index] });
  const events = played.events.map((event) =>
    event.type === "reject"
      ? { ...event, items: event.items.map(item) }
      : { ...event, attribute: attribute(event.attribute) },
  );
  return {
    user: data.users.ids[played.user],
    target: item(played.target),
    success: played.success,
    events: played.success ? [...events, { type: "accept", items: played.list.map(item) }] : events,
  };
}

const REPLIES = { yes: "Yes.", no: "No.", unsure: "Not sure." };

export function transcriptText({ user, target, success, events }: Transcript): string {
  let turn = 0;
  const lines = events.flatMap((event) => {
    if (event.type === "want") return [`    User:   I am looking for "${event.attribute.name}".`];
    const [said, reply] =
      event.type === "answer"
        ? [`Does "${event.attribute.name}" fit?`, REPLIES[event.answer]]
        : [
            `How about ${event.items.map(({ name }) => name).join("; ")}?`,
            event.type === "accept" ? `Yes, ${target.name}!` : "None of those.",
          ];
    return [`${String(++turn).padStart(3)} System: ${said}`, `    User:   ${reply}`];
  });
  return [`User ${user} is after ${target.name}.`, ...lines, ...(success ? [] : ["    Not found."])]
    .map(safe)
    .join("\n");
}
