import { type Dataset, datasetOf } from "../dataset";
import { InputError } from "../errors";
import { type DatasetOptions, type DatasetSettings, datasetOptions, parseOptions } from "../options";
import {
  columnCounts,
  emptyRelation,
  filterPairs,
  pairRows,
  partition,
  type Relation,
  relationOf,
  transpose,
  union,
} from "../relation";
import { STATUS } from "../snapshot/history";
import { Snapshot, type SnapshotData } from "../snapshot/snapshot";
import { isPerson } from "../vocabulary";
import { type Collector, PART } from "./collector";
import { survivors } from "./filters";
import type { Numbering } from "./id-pool";
import { sortInteractions } from "./interaction-table";
import type { PairList } from "./pair-list";
import { type RatingScale, ratingScale } from "./ratings";
import { type Pairs, split } from "./split";

/** What the rules did to the rows. */
export interface Cleaning {
  /** Rows that repeat a (user, item) pair. */
  readonly repeatedRows: number;
  /** Rows of orders that were cancelled or refunded. */
  readonly undoneRows: number;
  /** Rows for an item that left the cart again, or for a like that was withdrawn. */
  readonly takenBackRows: number;
  /** Further spellings of an id, which were taken for it. */
  readonly respelled: { users: number; items: number; attributes: number };
  readonly selfLinks: number;
  /** What the minimum counts dropped. */
  readonly filtered: { users: number; items: number; attributes: number; interactions: number };
  readonly ratingScale?: RatingScale;
}

export interface CleanedDataset extends Dataset {
  readonly cleaning: Cleaning;
}

/** From provisional numbers to final indices, less the pairs that name something dropped. */
function listedPairs(list: PairList, rows: Numbering, columns: Numbering): Relation {
  const listed = list.toRelation(rows.indexOf.length, columns.indexOf.length);
  const kept = filterPairs(listed, (row, column) => rows.indexOf[row] >= 0 && columns.indexOf[column] >= 0);
  const left = pairRows(kept).map((row) => rows.indexOf[row]);
  const right = kept.indices.map((column) => columns.indexOf[column]);
  return relationOf(rows.vocabulary.size, columns.vocabulary.size, left, right);
}

function numberAttributes(source: Collector, users: Numbering, items: Numbering, minimum: number): Numbering {
  const lists = source.catalogue.valuePairs();
  const shape = [source.items.ids.length, source.attributes.ids.length] as const;
  const stated = union(emptyRelation(...shape), ...lists.map((pairs) => pairs.toRelation(...shape)));
  const counts = columnCounts(filterPairs(stated, (item) => items.indexOf[item] >= 0));
  const before = columnCounts(stated);
  const preferred = source.userAttributes.toRelation(source.users.ids.length, source.attributes.ids.length);
  const holders = columnCounts(filterPairs(preferred, (user) => users.indexOf[user] >= 0));
  // An attribute goes when the filters took all its items or, if only users had it, all of those.
  return source.attributes.numbering(
    (attribute) => counts[attribute] >= minimum && (before[attribute] > 0 ? counts : holders)[attribute] > 0,
  );
}

/** The snapshot's pairs, with what a split needs to know of each. */
function pairsOf(
  snapshot: Snapshot,
  { splitBy, defaultSplit = "time" }: DatasetSettings,
  partOfRow?: Uint8Array,
): Pairs {
  const { relation, status } = snapshot.pairs();
  const { offsets, item, time } = snapshot.pooledInteractions();
  const byTime = ["time", "leave-last-out"].includes(splitBy ?? defaultSplit);
  const times = byTime && time ? new Float64Array(status.length).fill(Infinity) : undefined;
  const parts = partOfRow && new Uint8Array(status.length).fill(PART.test);
  /** By item, for the user at hand. */
  const pairOf = new Int32Array(relation.columns);
  for (let user = 0; (times || parts) && user < relation.rows; user++) {
    for (let pair = relation.offsets[user]; pair < relation.offsets[user + 1]; pair++)
      pairOf[relation.indices[pair]] = pair;
    for (let row = offsets[user]; row < offsets[user + 1]; row++) {
      const pair = pairOf[item[row]];
      if (times && time && time[row] < times[pair]) times[pair] = time[row];
      // Two variants of a product may have been given in two parts, and then the earlier part has the pair.
      if (parts) parts[pair] = Math.min(parts[pair], partOfRow[row]);
    }
  }
  const liked = new Uint8Array(status.length);
  for (let pair = 0; pair < liked.length; pair++) liked[pair] = Number(status[pair] !== STATUS.notLiked);
  return { relation, liked, times, parts };
}

interface Built {
  readonly users: Numbering;
  readonly items: Numbering;
  readonly snapshot: Snapshot;
  readonly pairs: Pairs;
  readonly selfLinks: number;
}

/** The snapshot of the users and items that are numbered. */
function build(
  source: Collector,
  settings: DatasetSettings,
  users: Numbering,
  items: Numbering,
  likedFrom?: number,
): Built {
  const attributes = numberAttributes(source, users, items, settings.minAttributeCount);
  const { table, parts } = sortInteractions(
    source,
    { users, items },
    { likedFrom, keepParts: !settings.splitBy, keepLineOrder: settings.keepLineOrder },
  );
  const mutual = listedPairs(source.mutualLinks, users, users);
  const links = union(mutual, transpose(mutual), listedPairs(source.directedLinks, users, users));
  const friends = filterPairs(links, (user, friend) => user !== friend);
  const snapshot = new Snapshot({
    users: users.vocabulary.ids,
    catalogue: source.catalogue.build(items, attributes),
    interactions: table,
    friends,
    userAttributes: listedPairs(source.userAttributes, users, attributes),
    likedFrom,
  });
  const selfLinks = links.indices.length - friends.indices.length;
  return { users, items, snapshot, pairs: pairsOf(snapshot, settings, parts), selfLinks };
}

/** Drops the users and products with too few likes. */
function filtered(source: Collector, settings: DatasetSettings, whole: Built, likedFrom?: number): Built {
  if (settings.minUserCount === 0 && settings.minItemCount === 0) return whole;
  const kept = survivors(whole.pairs, settings.minUserCount, settings.minItemCount);
  const { catalogue } = whole.snapshot;
  const users = source.users.numbering((user) => kept.users[whole.users.indexOf[user]] === 1);
  const items = source.items.numbering(
    (item) => kept.items[catalogue.representativeOf(whole.items.indexOf[item])] === 1,
  );
  return build(source, settings, users, items, likedFrom);
}

/** Whether the items table has any item of the interactions. */
function isListed({ events, items, catalogue }: Collector): boolean {
  for (let row = 0; row < events.length; row++)
    if (catalogue.listed.has(items.resolve(events.right.get(row)))) return true;
  return false;
}

function refuseUseless(source: Collector, { training: { train, available } }: Dataset, pairs: Pairs): void {
  if (source.events.length === 0) {
    const listed = source.catalogue.listed.size > 0;
    if (listed && available.includes(1)) return;
    throw new InputError(`The data has no interactions${listed ? ", and no available item" : ""}.`);
  }
  if (pairs.relation.indices.length === 0) {
    throw new InputError("--min-user-count and --min-item-count leave no interactions. Lower them.");
  }
  if (train.indices.length === 0) {
    throw new InputError(
      "No liked pair is left to train on. Check the training rows, the quantities and --min-rating.",
    );
  }
  if (!pairs.relation.indices.some((item) => available[item])) {
    if (isListed(source)) {
      if (available.includes(1)) return;
      throw new InputError(
        "Every item is sold out, hidden or unpublished. If that is not so, name the column that tells with --available-column, or none.",
      );
    }
    const [used, listed] = [source.events.right.get(0), ...source.catalogue.listed.keys()].map(
      (item) => source.items.ids[item],
    );
    throw new InputError(
      "No item of the interactions is listed as available in the items table. Do both use the same ids? " +
        `The interactions begin with ${JSON.stringify(used)} and the table with ${JSON.stringify(listed)}.`,
    );
  }
}

function splitSnapshot(snapshot: Snapshot, pairs: Pairs, settings: DatasetSettings): Dataset {
  const { parts, splitBy } = split(
    pairs,
    { available: snapshot.catalogue.productAvailability(), people: snapshot.users.ids.map(isPerson) },
    settings,
  );
  // `PART`'s bits, 1, 2 and 4, halve to 0, 1 and 2.
  const groups = new Uint8Array(parts.length);
  for (let pair = 0; pair < groups.length; pair++) {
    const part = parts[pair] >> 1;
    groups[pair] = pairs.liked[pair] ? part : 3 + Math.min(part, 1);
  }
  const [train, valid, test, disliked, heldOutDisliked] = partition(pairs.relation, groups, 5);
  return datasetOf(snapshot, { train, disliked, valid, test, heldOutDisliked, splitBy });
}

/**
 * A data set to train on from a snapshot as it is now, such as that of a run which has taken changes. It is split anew,
 * and keeps nothing of a forgotten user.
 * @param options how to split
 */
export function datasetFromSnapshot(
  snapshot: Snapshot,
  options: Pick<DatasetOptions, "seed" | "splitBy" | "validShare" | "testShare"> = {},
): Dataset {
  const settings = parseOptions("datasetFromSnapshot", datasetOptions, options);
  const copy = new Snapshot(withoutForgotten(snapshot.toData()));
  return splitSnapshot(copy, pairsOf(copy, settings), settings);
}

/** A forgotten user's rows and links are gone already, so only the index that they held is left to drop. */
function withoutForgotten(data: SnapshotData): SnapshotData {
  const users = data.users.filter((id) => id !== "");
  let next = 0;
  const renumbered = Int32Array.from(data.users, (id) => (id === "" ? -1 : next++));
  const cut = <Rows extends { offsets: Int32Array }>(rows: Rows): Rows => ({
    ...rows,
    offsets: rows.offsets.filter((_, user) => renumbered[user] !== -1),
  });
  const [{ length: rows }, indices] = [users, data.friends.indices.map((friend) => renumbered[friend])];
  return {
    ...data,
    users,
    interactions: cut(data.interactions),
    friends: { ...cut(data.friends), rows, columns: rows, indices },
    userAttributes: { ...cut(data.userAttributes), rows },
  };
}

/** Applies the rules on repeats, ratings, filters and splits to the gathered rows. */
export function assemble(source: Collector, settings: DatasetSettings): CleanedDataset {
  const takenBackRows = source.dropTakenBack();
  source.catalogue.addYearsOfNames();
  if (settings.nameWords) source.catalogue.describeByNames();
  const scale = ratingScale(source, settings);
  const [everyone, everything] = [source.users, source.items].map((ids) => ids.numbering(() => true));
  const whole = build(source, settings, everyone, everything, scale?.likedFrom);
  const { snapshot, pairs, selfLinks } = filtered(source, settings, whole, scale?.likedFrom);
  const dataset = splitSnapshot(snapshot, pairs, settings);
  refuseUseless(source, dataset, pairs);

  const lost = (kind: "users" | "items" | "attributes"): number =>
    source[kind].ids.length - source[kind].merged.size - dataset.training[kind].size;
  const interactions = whole.pairs.liked.length - pairs.liked.length;
  return {
    ...dataset,
    cleaning: {
      repeatedRows: source.events.length - whole.pairs.liked.length,
      undoneRows: source.undoneRows,
      takenBackRows,
      respelled: {
        users: source.users.merged.size,
        items: source.items.merged.size,
        attributes: source.attributes.merged.size,
      },
      selfLinks,
      filtered: { users: lost("users"), items: lost("items"), attributes: lost("attributes"), interactions },
      ratingScale: scale,
    },
  };
}
