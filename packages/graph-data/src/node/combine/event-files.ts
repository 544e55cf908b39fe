// A table for each kind of event, such as views.csv and purchases.csv, read as one table with a column of events.
import { EVENTS } from "../tables/platforms";
import { HEADERS } from "../tables/words";
import { concatenated } from "./parts";
import { plainName, type Relations } from "./relations";

/** The event that a table is named for, in the singular or the plural. */
function eventOf(name: string): string | undefined {
  return [name, name.replace(/s$/, "")].find((word) => ![undefined, "rate", "none"].includes(EVENTS.get(word)));
}

export async function joinEventFiles(tables: Relations): Promise<void> {
  if (tables.candidates.some(({ stated, role }) => stated && role === "interactions")) return;
  const named = await tables.all((one) => !one.stated && !one.nested && eventOf(plainName(one)) !== undefined);
  const logs = named.filter((known) => tables.has("user", known) && tables.has("item", known));
  const events = logs.map(({ candidate }) => eventOf(plainName(candidate)) ?? "");
  const ownEvents = logs.some(({ words }) => words.some((word) => HEADERS.event[0].test(word)));
  // Two files of one kind, such as orders and purchases, may hold the same rows.
  if (logs.length < 2 || ownEvents || new Set(events.map((event) => EVENTS.get(event))).size < logs.length) return;
  const name = logs.map(({ candidate }) => candidate.name).join(" + ");
  const parts = logs.map(({ head }, at) => ({
    open: async () => head.table,
    partition: [["event", events[at]] as const],
  }));
  tables.remove(logs.slice(1).map(({ candidate }) => candidate));
  tables.replace(logs[0].candidate, concatenated(name, parts, tables.rule), {
    name,
    role: "interactions",
    certain: true,
  });
}
