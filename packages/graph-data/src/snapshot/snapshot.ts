import { columnCounts, filterPairs, type Relation } from "../relation";
import { GrowingVocabulary } from "../vocabulary";
import { Catalogue, type CatalogueData, type ItemChange } from "./catalogue";
import { type Changes, type CheckedChanges, checkChanges } from "./changes";
import { EditableRelation } from "./editable-relation";
import { hasValues } from "./fields";
import { type KnownHistory, PairReader, type PairStatuses, STATUS } from "./history";
import {
  type Interaction,
  type Interactions,
  type InteractionTable,
  interactionsOf,
  joinInteractions,
  NO_INTERACTIONS,
  withInteractions,
} from "./interactions";

/** A snapshot as plain arrays, which are never written to. */
export interface SnapshotData {
  readonly users: readonly string[];
  readonly catalogue: CatalogueData;
  readonly interactions: InteractionTable;
  /** users × users: row u lists who influences u. */
  readonly friends: Relation;
  /** users × attributes, where the data states them. */
  readonly userAttributes: Relation;
  /** The lowest rating that is a like, if the data has ratings. */
  readonly likedFrom?: number;
}

/** What one call of `apply` touched, for whoever keeps indexes of their own. */
export interface Applied {
  /** The items that were added or amended. */
  readonly items: number[];
  /** Whether an item or a field was added, or an item got other attributes or another product. A new price, name or availability is none of those. */
  described: boolean;
  /** Whether an item that was known moved to another product, so that rows which did not change may mean another. */
  regrouped?: boolean;
  /** The users whose rows changed, each once, with the rows that they had. */
  readonly histories: { readonly user: number; readonly before: Interactions }[];
  /** The users whose friends may have changed. */
  readonly links: number[];
}

type Link = readonly [user: number | undefined, friend: number | undefined];

/** What is known now: the interactions, the catalogue and the links. A change costs what it touches. */
export class Snapshot {
  readonly users: GrowingVocabulary;
  readonly catalogue: Catalogue;
  private readonly links: EditableRelation;
  private readonly stated: EditableRelation;
  /** All the rows of each user who has changed. */
  private readonly edited = new Map<number, Interactions>();
  #changes = 0;
  #reader?: PairReader;
  /** By product: the users whose history has it among its `items`, and among its `owned`. */
  #popularity?: Record<"items" | "owned", number[]>;

  constructor(private readonly base: SnapshotData) {
    this.users = new GrowingVocabulary("user", base.users);
    this.catalogue = new Catalogue(base.catalogue);
    this.links = new EditableRelation(base.friends);
    this.stated = new EditableRelation(base.userAttributes);
  }

  /** How many times `apply` has changed it. */
  get version(): number {
    return this.#changes;
  }

  /** Whether the user is new, or their interactions or friends have changed, since the snapshot was made. */
  hasChanged(user: number): boolean {
    return user >= this.base.users.length || this.edited.has(user) || this.links.isEdited(user);
  }

  /** The user's rows as they were given, oldest first. */
  interactionsOf(user: number): Interactions {
    const known = user < this.base.users.length;
    return this.edited.get(user) ?? (known ? interactionsOf(this.base.interactions, user) : NO_INTERACTIONS);
  }

  /** Who influences the user, ascending. */
  friendsOf(user: number): Int32Array {
    return this.links.row(user).indices;
  }

  /**
   * @param user nothing for someone who is not a user
   * @param added what a request says beyond that
   */
  historyOf(user: number | undefined, added: readonly Interaction[] = []): KnownHistory {
    return this.historyFrom(user === undefined ? NO_INTERACTIONS : this.interactionsOf(user), added);
  }

  /** The same from given rows, such as those that a model was trained on. */
  historyFrom(known: Interactions, added: readonly Interaction[]): KnownHistory {
    return this.reader.historyOf(this.pooled(added.length > 0 ? withInteractions(known, added) : known));
  }

  /** Everyone's rows, in which each item stands for its product. */
  pooledInteractions(): InteractionTable {
    return this.pooled(this.table());
  }

  /** Every user's distinct items, and what each pair adds up to. */
  pairs(): PairStatuses {
    const table = this.pooledInteractions();
    return this.reader.pairsOf(table, table.offsets, this.catalogue.items.size);
  }

  /**
   * How many users have the item's product, or showed interest in it.
   * @param among "owned" leaves out mere interest
   */
  popularityOf(item: number, among: "items" | "owned" = "items"): number {
    if (!this.#popularity) {
      const { relation, status } = this.pairs();
      const from = (lowest: number): number[] =>
        Array.from(columnCounts(filterPairs(relation, (_user, _item, pair) => status[pair] >= lowest)));
      this.#popularity = { items: from(STATUS.interest), owned: from(STATUS.has) };
    }
    return this.#popularity[among][this.catalogue.representativeOf(item)] ?? 0;
  }

  /** Throws what `apply` would, and changes nothing. */
  check(changes: Changes): void {
    checkChanges(changes, this.catalogue, this.base.likedFrom);
  }

  /**
   * Applies all the changes or, if one is bad, none.
   * @throws InputError that names the first bad row
   */
  apply(changes: Changes): Applied {
    const checked = checkChanges(changes, this.catalogue, this.base.likedFrom);
    const applied: Applied = { items: [], described: false, histories: [], links: [] };
    const { users } = this;
    this.#changes++;
    for (const change of checked.items) this.amend(change, applied);
    const rows = this.rowsAfter(checked.interactions, applied);
    const added = checked.friends.map(([user, friend]): Link => [users.add(user), users.add(friend)]);
    this.link(added, true, applied);
    const removed = checked.unfriend.map(([user, friend]): Link => [users.find(user), users.find(friend)]);
    this.link(removed, false, applied);
    const forgotten = new Set(checked.forget.flatMap((id) => users.find(id) ?? []));
    this.link(this.linksOf(forgotten), false, applied);
    for (const user of forgotten) {
      this.stated.set(user);
      rows.set(user, NO_INTERACTIONS);
      users.erase(user);
    }
    for (const [user, after] of rows) this.replace(user, after, applied);
    return applied;
  }

  /** The snapshot as it is now. `new Snapshot(data)` is a copy that changes on its own. */
  toData(): SnapshotData {
    if (this.#changes === 0) return this.base;
    const { users, catalogue } = this;
    return {
      ...this.base,
      users: users.ids.slice(),
      catalogue: catalogue.toData(),
      interactions: this.table(),
      friends: this.links.toRelation(users.size, users.size),
      userAttributes: this.stated.toRelation(users.size, catalogue.attributes.size),
    };
  }

  private table(): InteractionTable {
    if (this.#changes === 0) return this.base.interactions;
    return joinInteractions(this.users.ids.map((_, user) => this.interactionsOf(user)));
  }

  private pooled<Rows extends Interactions>(rows: Rows): Rows {
    const { catalogue } = this;
    return catalogue.hasVariants ? { ...rows, item: rows.item.map((item) => catalogue.representativeOf(item)) } : rows;
  }

  private get reader(): PairReader {
    const { size } = this.catalogue.items;
    if (!this.#reader || this.#reader.capacity < size) this.#reader = new PairReader(Math.ceil(1.25 * size));
    return this.#reader;
  }

  private amend(change: ItemChange, applied: Applied): number {
    const { catalogue } = this;
    const before = catalogue.items.find(change.item);
    const regrouped = change.product !== undefined && change.product !== (catalogue.productOf(before ?? -1) ?? "");
    if (regrouped && before !== undefined) [this.#popularity, applied.regrouped] = [undefined, true];
    // Shops often send an item's whole row when only its price or stock has changed.
    const description = (): string =>
      JSON.stringify([
        catalogue.fields.size,
        ...[...change.fields.keys()].map((name) => {
          const field = catalogue.fields.get(name);
          const row = field && hasValues(field) && before !== undefined ? field.values.row(before) : undefined;
          return row && [row.indices.join(), row.counts?.join()];
        }),
      ]);
    const was = description();
    const item = catalogue.amend(change);
    applied.described ||= before === undefined || regrouped || description() !== was;
    applied.items.push(item);
    return item;
  }

  /** All the rows that each of these interactions' users will have. */
  private rowsAfter(interactions: CheckedChanges["interactions"], applied: Applied): Map<number, Interactions> {
    const byUser = new Map<number, Interaction[]>();
    for (const { user: id, item: itemId, row } of interactions) {
      const user = this.users.add(id);
      const item = this.catalogue.find(itemId)?.[0] ?? this.amend({ item: itemId, fields: new Map() }, applied);
      if (!byUser.get(user)?.push({ ...row, item })) byUser.set(user, [{ ...row, item }]);
    }
    return new Map([...byUser].map(([user, added]) => [user, withInteractions(this.interactionsOf(user), added)]));
  }

  private replace(user: number, rows: Interactions, applied: Applied): void {
    applied.histories.push({ user, before: this.interactionsOf(user) });
    this.count(user, -1);
    this.edited.set(user, rows);
    this.count(user, 1);
  }

  private count(user: number, step: 1 | -1): void {
    if (!this.#popularity) return;
    const history = this.historyOf(user);
    for (const among of ["items", "owned"] as const) {
      const counts = this.#popularity[among];
      for (const item of history[among]) counts[item] = (counts[item] ?? 0) + step;
    }
  }

  /** In either direction. A link that a change has added is mutual, so only the base has any that run one way. */
  private linksOf(users: ReadonlySet<number>): Link[] {
    return [...users].flatMap((user) =>
      [...this.links.baseRowsWith(user), ...this.friendsOf(user)].map((other): Link => [user, other]),
    );
  }

  private link(links: readonly Link[], present: boolean, applied: Applied): void {
    const pairs: [number, number][] = [];
    for (const [user, friend] of links) {
      if (user === undefined || friend === undefined || user === friend) continue;
      pairs.push([user, friend], [friend, user]);
      applied.links.push(user, friend);
    }
    this.links.setPairs(pairs, present);
  }
}
