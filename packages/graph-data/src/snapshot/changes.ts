// Changes to a snapshot as a program gives them, and the checks that come before any is applied.
import { InputError, quoted } from "../errors";
import { LIMITS } from "../limits";
import {
  detailsOf,
  eachRow,
  type Id,
  type InteractionRow,
  type ItemRow,
  idOf,
  itemChangeOf,
  type LinkRow,
  refuseValue,
} from "../row-values";
import type { Catalogue, ItemChange } from "./catalogue";
import { type FieldKind, hasValues } from "./fields";
import { type Interaction, type InteractionDetails, orderKey, TYPE, typeOfRow, valueOfRow } from "./interactions";

/** They take effect in this order. */
export interface Changes {
  /** Items to add or amend. What a row leaves out stays as it is. */
  readonly items?: readonly ItemRow[];
  /** They may name new users and items. */
  readonly interactions?: readonly InteractionRow[];
  /** Mutual links. */
  readonly friends?: readonly LinkRow[];
  /** Links to remove, whichever way they run. */
  readonly unfriend?: readonly LinkRow[];
  /** Users whose id, interactions and links are erased. */
  readonly forget?: readonly Id[];
}

type Link = readonly [user: string, friend: string];

export interface CheckedChanges {
  readonly items: ItemChange[];
  readonly interactions: { user: string; item: string; row: Omit<Interaction, "item"> }[];
  readonly friends: Link[];
  readonly unfriend: Link[];
  readonly forget: string[];
}

const KEYS: readonly string[] = ["items", "interactions", "friends", "unfriend", "forget"] satisfies (keyof Changes)[];

const ITEM_KEYS = ["item", "name", "available", "product", "attributes", "fields"] satisfies (keyof ItemRow)[];
const INTERACTION_KEYS = [
  "user",
  "item",
  "type",
  "time",
  "value",
  "rating",
  "quantity",
  "order",
] satisfies (keyof InteractionRow)[];

/** A mistyped `type` would turn a view into a like, and a price outside `fields` would be lost. */
function checkKeys(row: object, keys: readonly string[]): void {
  for (const key in row) {
    if (!keys.includes(key)) throw new InputError(`Unknown key ${quoted(key)}. A row has: ${keys.join(", ")}.`);
  }
}

/** @param likedFrom the lowest rating that is a like, if the data has ratings */
export function interactionOf(details: InteractionDetails, likedFrom?: number): Omit<Interaction, "item"> {
  const { type: stated, time, value = Number.NaN, rating = Number.NaN, quantity = Number.NaN, order } = details;
  if (details.rating !== undefined && likedFrom === undefined && stated === undefined) {
    throw new InputError('The data has no ratings, so a "rating" has no scale. Give the "type" like or dislike.');
  }
  const type = typeOfRow(stated ? TYPE[stated] : -1, quantity, rating < (likedFrom ?? -Infinity));
  const number = valueOfRow(type, value, rating, quantity);
  return {
    type,
    time,
    value: Number.isNaN(number) ? undefined : number,
    order: order === undefined ? undefined : orderKey(order),
  };
}

/** A field keeps its kind. One that holds values takes anything, as text. */
function checkKinds({ fields }: ItemChange, kinds: Map<string, FieldKind>): void {
  for (const [name, content] of fields) {
    if (content === null) continue;
    const kind = kinds.get(name) ?? content.kind;
    kinds.set(name, kind);
    if (kinds.size > LIMITS.fields) throw new InputError(`There are more than ${LIMITS.fields} fields, the limit.`);
    const isDate = content.kind === "number" && !Number.isNaN(new Date(content.value).getTime());
    if (kind === content.kind || hasValues({ kind }) || (kind === "date" && isDate)) continue;
    throw new InputError(`The field ${quoted(name)} holds ${kind === "text" ? "text" : `a ${kind}`} for each item.`);
  }
}

/** @throws InputError that names the first bad row */
export function checkChanges(changes: Changes, catalogue: Catalogue, likedFrom?: number): CheckedChanges {
  if (typeof changes !== "object" || changes === null || Array.isArray(changes))
    refuseValue("changes", "an object", changes);
  const unknown = Object.keys(changes).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw new InputError(`Unknown change ${quoted(unknown)}. There are: ${KEYS.join(", ")}.`);
  const { forget = [] } = changes;
  if (!Array.isArray(forget)) refuseValue("forget", "a list of users", forget);
  const checked: CheckedChanges = {
    items: [],
    interactions: [],
    friends: [],
    unfriend: [],
    forget: forget.map((user, at) => idOf(user, `forget[${at}]`)),
  };
  const kinds = new Map([...catalogue.fields].map(([name, { kind }]) => [name, kind]));
  eachRow("items", changes.items, (row) => {
    checkKeys(row, ITEM_KEYS);
    const change = itemChangeOf(row);
    checkKinds(change, kinds);
    checked.items.push(change);
  });
  eachRow("interactions", changes.interactions, (row) => {
    checkKeys(row, INTERACTION_KEYS);
    const [user, item] = [idOf(row.user, "user"), idOf(row.item, "item")];
    checked.interactions.push({ user, item, row: interactionOf(detailsOf(row), likedFrom) });
  });
  for (const key of ["friends", "unfriend"] as const) {
    eachRow(key, changes[key], (row) => {
      checkKeys(row, ["user", "friend"]);
      checked[key].push([idOf(row.user, "user"), idOf(row.friend, "friend")]);
    });
  }
  return checked;
}
