import { count, figure, percent, safe, table } from "@socialrec/common";
import type { TableReport } from "@socialrec/graph-data/node";
import { type Inspection, MOST_LINKS } from "./inspect";
import { askedLines, notAskedLines } from "./questions";
import { guestsNote, meaningLines } from "./reading";

const IGNORED_SHOWN = 12;

/** Meanings whose own names tell a user little. */
const MEANINGS: Readonly<Record<string, string>> = {
  otherUser: "user, where the first is empty",
  otherItem: "another id of the item",
  group: "product",
  perhapsAvailable: "available",
  withdrawn: "not available",
  tracked: "whether stock is counted",
  undone: "cancelled or returned",
  storedValue: "value",
  position: "time",
  twin: "the same as an earlier column",
};

/** Indented lines under a heading. Nothing if there are none. */
function section(heading: string, lines: readonly (string | false | undefined)[]): string {
  const shown = lines.filter((line) => typeof line === "string");
  return shown.length > 0 ? [heading, ...shown.map((line) => `  ${safe(line)}`)].join("\n") : "";
}

function tableLines({ name, role, platform, format, hasHeader, firstLine, columns, rows }: TableReport): string[] {
  const used = columns.flatMap(({ name: column, meaning }) =>
    meaning
      ? [`${column} → ${MEANINGS[meaning] ?? meaning.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`]
      : [],
  );
  const ignored = columns.flatMap(({ name: column, meaning }) => (meaning ? [] : [column]));
  const more = ignored.length > IGNORED_SHOWN ? ` and ${ignored.length - IGNORED_SHOWN} more` : "";
  return [
    `${name} as ${role}: ${count(rows)} rows from line ${firstLine}, ${platform ? `${platform} in ` : ""}${format}${hasHeader ? "" : ", no header"}`,
    `  ${used.join(", ")}`,
    ...(ignored.length > 0 ? [`  ignored: ${ignored.slice(0, IGNORED_SHOWN).join(", ")}${more}`] : []),
  ];
}

function counted(entries: readonly [number, string][]): string[] {
  return entries.filter(([number]) => number > 0).map(([number, what]) => `${what}: ${count(number)}`);
}

function friendLines({ links, directed, friendGraph, usersWithoutFriends }: Inspection): string[] {
  if (links === 0) return ["none"];
  const kind = directed ? `${count(links)} directed links` : `${count(links / 2)} mutual friendships`;
  const first = `${kind}; ${count(usersWithoutFriends)} users ${directed ? "follow nobody" : "have none"}`;
  if (!friendGraph) return [first, `components and communities are not worked out above ${count(MOST_LINKS)} links`];
  const { components, largestComponent, communities, largestCommunity, modularity } = friendGraph;
  return [
    first,
    `components: ${count(components)}, the largest with ${count(largestComponent)} users`,
    `communities: ${count(communities)}, the largest with ${count(largestCommunity)} users; modularity ${figure(modularity, 2)}`,
  ];
}

/** One line for each group of names that share a remark. */
function grouped(entries: readonly [name: string, remark: string][]): string[] {
  const remarks = [...new Set(entries.map(([, remark]) => remark))];
  return remarks.map(
    (remark) => `${entries.flatMap(([name, own]) => (own === remark ? [name] : [])).join(", ")}: ${remark}`,
  );
}

function carriers(able: readonly string[], { models, interactions, attributes }: Inspection): string {
  if (able.length === 0 && interactions === 0 && attributes > 0) return "not without interactions";
  if (able.length === 0) return "not on this data, as a conversation needs item attributes";
  return able.length === models.length && interactions > 0 ? "with every model" : `with ${able.join(", ")}`;
}

export function inspectionText(inspection: Inspection): string {
  const { users, items, attributes, interactions, friendsPerUser, split, cold, filtered } = inspection;
  const sections = [
    table(
      ["users", "items", "attributes", "interactions", "friends per user", "density"],
      [[users, items, attributes, interactions, figure(friendsPerUser, 3), `${figure(100 * inspection.density, 3)}%`]],
    ),
    section(
      inspection.layout ? `Read, in the layout of ${inspection.layout}` : "Read",
      inspection.tables.flatMap(tableLines),
    ),
    section("Taken as", meaningLines(inspection)),
    section(
      "Dropped",
      counted([
        [inspection.repeatedRows, "rows that repeat a pair"],
        [inspection.selfLinks, "links to oneself"],
        [filtered.users, "users under --min-user-count"],
        [filtered.items, "items under --min-item-count"],
        [filtered.interactions, "their interactions"],
        [filtered.attributes, "attributes left with too few items"],
      ]),
    ),
    section("Kept", [
      ...counted([
        [inspection.disliked, "pairs that are known but not liked"],
        [inspection.usersWithoutInteractions, "users with no interaction"],
        [attributes > 0 ? inspection.itemsWithoutAttributes : 0, "items with no attribute"],
        [inspection.unavailableItems, "items that are unlisted or not available, and never recommended"],
      ]),
    ]),
    section(`Split (${split.by})`, [
      `${count(split.train)} training, ${count(split.valid)} validation and ${count(split.test)} test pairs`,
      `cold, with no training pair: ${percent(cold.users)} of users and ${percent(cold.items)} of items`,
      split.test > 0 &&
        `test pairs with a cold user: ${percent(cold.testPairsByUser)}; with a cold item: ${percent(cold.testPairsByItem)}`,
      // Under a split by time, a user who is new to training still gains a history before most of their pairs.
      split.by !== "time" && guestsNote(cold.testPairsByUser),
    ]),
    section("Friends", friendLines(inspection)),
    section(
      "Models",
      grouped(
        inspection.models.map(({ name, lacks }) => [
          name,
          lacks.length > 0 ? `can train, but without ${lacks.join(" or ")}` : "can train",
        ]),
      ),
    ),
    section("Policies", grouped(inspection.policies.map(({ name, models }) => [name, carriers(models, inspection)]))),
    section("Asked in conversations", askedLines(inspection.questions)),
    section("Not asked", notAskedLines(inspection.questions)),
    section("Warnings", inspection.warnings),
  ];
  return sections.filter(Boolean).join("\n\n");
}
