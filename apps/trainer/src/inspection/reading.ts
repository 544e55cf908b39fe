// How the data was read, in a few sentences.
import { count, percent, plural } from "@socialrec/common";
import type { Cleaning, Outline } from "@socialrec/graph-data";
import type { ReadReport, TableReport } from "@socialrec/graph-data/node";

function tableSentence({ name, role, platform, rows, columns }: TableReport): string {
  const from = (meaning: string): string | undefined => columns.find((column) => column.meaning === meaning)?.name;
  const ids = ["user", "item"].flatMap((meaning) => (from(meaning) ? [`${meaning}s from ${from(meaning)}`] : []));
  const what = [role !== "interactions" && role.replace("A", " a"), platform !== "socialrec" && platform].filter(
    Boolean,
  );
  const detail = role === "interactions" || role === "train" || role === "items" ? `, with ${ids.join(" and ")}` : "";
  return `Read ${name}${what.length > 0 ? ` (${what.join(", ")})` : ""}: ${plural(rows, "row")}${detail}.`;
}

function ratingSentences({ ratingScale: scale }: Cleaning): string[] {
  if (!scale) return [];
  const { lowest, highest, likedFrom, unrated, outside } = scale;
  const strays = outside.length > 0 ? `, or one outside the scale (${outside.join(", ")})` : "";
  return [
    scale.counts
      ? `The ratings run up to ${highest} and fall off like counts, so they are likes from ${likedFrom} up. --rating-scale says otherwise.`
      : `The ratings run from ${lowest} to ${highest}, and are likes from ${likedFrom} up.`,
    ...(unrated > 0
      ? [`${count(unrated)} ${unrated === 1 ? "row has" : "rows have"} no rating${strays}. Such a row is a like.`]
      : []),
  ];
}

/** What the rows and the catalogue were taken to mean. */
export function meaningLines(data: Outline & Cleaning): string[] {
  const { items, products, anonymousOrders, respelled } = data;
  const types = Object.entries(data.types).map(([type, rows]) => plural(rows, type));
  const guests = anonymousOrders > 0 ? ` and ${plural(anonymousOrders, "order")} without a customer` : "";
  const tallies = Object.entries({
    "Rows of cancelled or refunded orders, which are no likes": data.undoneRows,
    "Rows that a removal from the cart or an unlike took back": data.takenBackRows,
    "Ids and attributes that were taken for another spelling or name":
      respelled.users + respelled.items + respelled.attributes,
  });
  const variants = products < items ? ` in ${plural(products, "product")}` : "";
  const fields = data.fields.length > 0 ? ` Fields: ${data.fields.map(({ name }) => name).join(", ")}.` : "";
  return [
    types.length > 0
      ? `${types.join(", ")}, by ${plural(data.users - anonymousOrders, "user")}${guests}.`
      : "No interactions.",
    ...ratingSentences(data),
    ...tallies.flatMap(([what, rows]) => (rows > 0 ? [`${what}: ${count(rows)}.`] : [])),
    `${plural(items, "item")}${variants}, of which ${count(items - data.unavailableItems)} can be recommended.${fields}`,
  ];
}

export function readingLines(data: Outline & Cleaning & ReadReport): string[] {
  return [...data.tables.map(tableSentence), ...meaningLines(data)];
}

/** Where most people have one item, holding it out leaves nothing to know them by. */
export function guestsNote(coldShare: number): string | undefined {
  if (coldShare <= 0.5) return undefined;
  return (
    `${percent(coldShare)} of the test pairs are of users with nothing else to train on, so held-out figures ` +
    "mostly measure guests. They do not show how well a list follows a purchase."
  );
}
