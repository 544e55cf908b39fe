// What an event column's words mean.
import { detached } from "../../construct/id-pool";
import { InputError, quoted } from "../../errors";
import { INTERACTION_TYPES } from "../../snapshot/interactions";
import { cellAt } from "../table";
import type { Plan } from "./meanings";
import { EVENTS, type EventKind } from "./platforms";
import { compact, truthOf } from "./words";

/** A row's kind, or why it is left out. With neither, the row is of the table's usual type. */
export interface EventReading {
  readonly kind?: Exclude<EventKind, "none">;
  readonly dropped?: string;
}

/** How the reason for leaving out a row with an unknown event begins. */
export const UNKNOWN_EVENT = "with the unknown event";
/** So many different words are named in the report. */
const NAMED_EVENTS = 20;
/** -20, (20) or 20.00-, but not the German price "20,-". */
const NEGATIVE = /^\D*[-−–(].*[1-9]|[1-9][0.,]*[-−]$(?<![.,].)/;
const REFUND: EventReading = { kind: "return" };

function statedEvents(option?: string): Map<string, EventKind> {
  const kinds: readonly EventKind[] = [...INTERACTION_TYPES, "none"];
  const entries = (option?.split(",") ?? []).map((entry) => {
    const at = entry.lastIndexOf("=");
    const kind = kinds.find((one) => one === entry.slice(at + 1).trim());
    if (at > 0 && kind) return [compact(entry.slice(0, at)), kind] as const;
    throw new InputError(
      `--event-types takes VALUE=TYPE with commas between, not ${quoted(entry)}. The types are ${kinds.join(", ")}.`,
    );
  });
  return new Map(entries);
}

/** From a column for each event, the strongest that says yes. An item that was only not bought was still seen. */
function flagReader({ find, columns: { eventFlag = [] } }: Plan): (row: readonly string[]) => EventReading {
  const strongestFirst = ["dislike", "purchase", "cart", "view"] as const;
  const flags = strongestFirst.flatMap((kind) =>
    eventFlag
      .filter((column) => EVENTS.get(find.words[column].replace(/^(?:is|has|was)/, "")) === kind)
      .map((column) => ({ column, kind })),
  );
  const isYes = (cell: string): boolean =>
    Number(cell) > 0 || (cell !== "0" && truthOf(cell.normalize("NFKC")) === true);
  const weakest = flags.at(-1)?.kind;
  const otherwise: EventReading =
    weakest === "view" ? { dropped: "in which nothing happened" } : weakest === "dislike" ? {} : { kind: "view" };
  return (row) => flags.find(({ column }) => isYes(cellAt(row, column))) ?? otherwise;
}

export function eventReader(plan: Plan): (row: readonly string[]) => EventReading {
  const { find } = plan;
  const { event: [column] = [], eventFlag = [], amount: [amount] = [] } = plan.columns;
  const stated = statedEvents(find.settings.eventTypes);
  const usual: EventReading = {};
  if (eventFlag.length > 0) return flagReader(plan);
  if (amount !== undefined) return (row) => (NEGATIVE.test(cellAt(row, amount)) ? REFUND : usual);
  if (column === undefined) return () => usual;
  const readings = new Map([["", usual]]);
  let unknown = 0;
  return (row) => {
    const cell = cellAt(row, column);
    const known = readings.get(cell);
    if (known) return known;
    const code = find.code(column, cell);
    const kind =
      stated.get(compact(cell)) ??
      EVENTS.get(code) ??
      EVENTS.get(code.replace(/^(?:product|item)|(?:product|item)$/, ""));
    if (!kind && ++unknown > NAMED_EVENTS) return { dropped: `${UNKNOWN_EVENT}s of other names` };
    const left = kind ? `with the event ${quoted(cell)}, which shows no interest,` : `${UNKNOWN_EVENT} ${quoted(cell)}`;
    const reading = kind && kind !== "none" ? { kind } : { dropped: left };
    readings.set(detached(cell), reading);
    return reading;
  };
}
