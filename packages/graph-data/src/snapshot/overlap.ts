// A fresh export holds some of the interactions that were also sent as live changes. Those must not count twice.
import { detailsOf, type InteractionRow } from "../row-values";
import { interactionOf } from "./changes";
import { type Interaction, TYPE } from "./interactions";
import type { Snapshot, SnapshotData } from "./snapshot";

const SECOND = 1000;
/** An export may give the day alone, or the time in another zone. */
const DAY = 86_400_000;
/** 1973. A smaller time is a position in a sequence, and must be equal. */
const EARLIEST_DATE = 1e11;

/** Pairs interactions off against those that a snapshot had when this was made. Each of those pairs with one at most. */
export class Overlap {
  private readonly data: SnapshotData;
  /** By user and item, the rows that have not been paired yet. */
  private readonly unpaired = new Map<number, Map<number, number[]>>();
  /** Lists of `unpaired` whose pair has been returned or disliked since the data was exported. */
  private readonly undone = new Set<number[]>();

  constructor(snapshot: Snapshot) {
    this.data = snapshot.toData();
  }

  /**
   * Whether the data holds this interaction: a row with its user, item and type, and the same order or about the same time.
   * Where neither can be compared, the user, item and type decide. Ask in the order in which they happened.
   * @param snapshot as it is now, since the rows of a user who has been forgotten no longer count
   * @throws InputError if the row is bad
   */
  holds(given: InteractionRow, snapshot: Snapshot): boolean {
    const { users, catalogue } = snapshot;
    const [user, item] = [users.find(String(given.user)), catalogue.find(String(given.item))?.[0]];
    if (user === undefined || item === undefined || user >= this.data.users.length) return false;
    const rows = this.rowsOf(user).get(item);
    if (rows === undefined) return false;
    const interaction = interactionOf(detailsOf(given), this.data.likedFrom);
    const distances = rows.map((row) => this.distance(row, interaction) ?? (this.undone.has(rows) ? Infinity : DAY));
    const nearest = distances.reduce((least, one) => Math.min(least, one), Infinity);
    if (nearest < Infinity) rows.splice(distances.indexOf(nearest), 1);
    else if (interaction.type === TYPE.return || interaction.type === TYPE.dislike) this.undone.add(rows);
    return nearest < Infinity;
  }

  /** In milliseconds. Infinite if they are different interactions, and nothing if there is no telling. */
  private distance(
    row: number,
    { type, time = Number.NaN, order = -1 }: Omit<Interaction, "item">,
  ): number | undefined {
    const { interactions: table } = this.data;
    if (table.type[row] !== type) return Infinity;
    const bothHaveOrders = order >= 0 && (table.order?.[row] ?? -1) >= 0;
    if (bothHaveOrders && table.order?.[row] === order) return 0;
    const apart = Math.abs((table.time?.[row] ?? Number.NaN) - time);
    if (Number.isNaN(apart)) return bothHaveOrders ? Infinity : undefined;
    // A shop may have two names for one order, such as its id and its number.
    const tolerance = time < EARLIEST_DATE ? 0 : bothHaveOrders ? SECOND : DAY;
    return apart <= tolerance ? apart : Infinity;
  }

  private rowsOf(user: number): Map<number, number[]> {
    const known = this.unpaired.get(user);
    if (known) return known;
    const { offsets, item } = this.data.interactions;
    const byItem = new Map<number, number[]>();
    for (let row = offsets[user]; row < offsets[user + 1]; row++) {
      if (!byItem.get(item[row])?.push(row)) byItem.set(item[row], [row]);
    }
    this.unpaired.set(user, byItem);
    return byItem;
  }
}
