// A model measured as a shop would run it: trained on what happened before a date, then asked before each later order,
// and told of that order as a live change.
import { type ModelName, type Order, ordersAfter, reporter, Sales, STRENGTHS } from "@socialrec/algorithms";
import { type Estimate, estimateOverUsers, ndcgAt, ranksInList, ranksInScores } from "@socialrec/eval";
import {
  type Dataset,
  type DatasetOptions,
  datasetFromSnapshot,
  filterInteractions,
  INTERACTION_TYPES,
  InputError,
  type InteractionRow,
  type InteractionTable,
  isDate,
  isPerson,
  Snapshot,
  type SnapshotData,
  TYPE,
  timeOf,
} from "@socialrec/graph-data";
import { exclude } from "@socialrec/tensor";
import type { Run } from "./run/run";
import { type TrainOptions, train } from "./training/train";

export interface ReplayOptions<Name extends ModelName> extends Omit<TrainOptions<Name>, "refit" | "calibrate"> {
  /** ISO text, a date or milliseconds. Training sees only what happened before it. */
  readonly from: string | Date | number;
  /** Stops before this time. */
  readonly until?: string | Date | number;
  /** How that earlier part is split for training. */
  readonly split?: Pick<DatasetOptions, "splitBy" | "validShare" | "testShare">;
}

/** NDCG@10 as a mean over orders, with 95% intervals over customers. */
export interface ReplayScores {
  readonly orders: number;
  readonly model: Estimate;
  /** Live best sellers, with a half-life of 2 and of 10 days. */
  readonly bestSellers2Days: Estimate;
  readonly bestSellers10Days: Estimate;
}

export interface ReplayReport {
  /** `recommend` for the order's customer, against the order's items that they did not have. */
  readonly customers: ReplayScores;
  /** `recommend` for a visitor who holds the order's first three items, against the rest. */
  readonly carts: ReplayScores;
  /** The same with `together`, which trades some of that for variety. */
  readonly together: ReplayScores;
}

const K = 10;
const CART = 3;

/** The snapshot as it was before a time. An item can be offered from its first interaction on, whatever its stock is today. */
function before(data: SnapshotData, from: number): SnapshotData {
  const { time, item } = data.interactions;
  const interactions = filterInteractions(data.interactions, (_, row) => !((time?.[row] ?? 0) >= from));
  const available = data.catalogue.available.slice();
  for (const later of item) available[later] = 0;
  for (const earlier of interactions.item) available[earlier] = 1;
  return { ...data, interactions, catalogue: { ...data.catalogue, available } };
}

function rowsOf({ users, catalogue, interactions }: SnapshotData, { user, start, end }: Order): InteractionRow[] {
  const { item, type, time, value, order }: InteractionTable = interactions;
  return Array.from(item.subarray(start, end), (one, at) => ({
    user: users[user],
    item: catalogue.items[one],
    type: INTERACTION_TYPES[type[start + at]],
    time: time?.[start + at],
    ...(value && !Number.isNaN(value[start + at]) && { value: value[start + at] }),
    ...(order && order[start + at] >= 0 && { order: String(order[start + at]) }),
  }));
}

class Tally {
  private readonly users: number[] = [];
  private readonly values: number[][] = [[], [], []];

  /** @param values the model's, and the two baselines' */
  add(user: number, values: readonly number[]): void {
    this.users.push(user);
    for (const [at, value] of values.entries()) this.values[at].push(value);
  }

  scores(): ReplayScores {
    const { users } = this;
    const [model, bestSellers2Days, bestSellers10Days] = this.values.map((values) =>
      estimateOverUsers({ values, users }, [0, 1]),
    );
    return { orders: users.length, model, bestSellers2Days, bestSellers10Days };
  }
}

class Replay {
  readonly tallies = { customers: new Tally(), carts: new Tally(), together: new Tally() };
  private readonly sales: Sales;

  constructor(
    private readonly run: Run,
    private readonly all: SnapshotData,
  ) {
    this.sales = new Sales(run.snapshot.pooledInteractions());
  }

  score({ user, start, end }: Order): void {
    const { run, all, tallies } = this;
    const { catalogue, users } = run.snapshot;
    const { item, type } = all.interactions;
    const { items: seen, owned, disliked } = run.snapshot.historyOf(user);
    const rows = Array.from({ length: end - start }, (_, at) => start + at).filter((row) => STRENGTHS[type[row]] > 0);
    const productsOf = (some: number[]): number[] => [
      ...new Set(some.map((row) => catalogue.representativeOf(item[row]))),
    ];
    const isNews = (row: number): boolean => type[row] !== TYPE.view || !seen.includes(productsOf([row])[0]);
    const hidden = new Set([...owned, ...disliked]);
    const fresh = productsOf(rows.filter(isNews)).filter((product) => !hidden.has(product));
    if (fresh.length > 0)
      tallies.customers.add(user, [
        this.ndcg(run.recommend(users.ids[user], { k: K }), fresh),
        ...this.baselines([...hidden], fresh),
      ]);

    const products = productsOf(rows);
    if (products.length <= CART) return;
    const [held, rest] = [products.slice(0, CART), products.slice(CART)];
    const [history, baselines] = [held.map((one) => catalogue.items.ids[one]), this.baselines(held, rest)];
    tallies.carts.add(user, [this.ndcg(run.recommend({ history }, { k: K }), rest), ...baselines]);
    tallies.together.add(user, [this.ndcg(run.together(history, { k: K }), rest), ...baselines]);
  }

  apply(order: Order): void {
    const { run, all } = this;
    const launched = all.interactions.item
      .subarray(order.start, order.end)
      .filter((item) => !run.snapshot.catalogue.availability[item]);
    run.update({
      items: Array.from(launched, (item) => ({ item: all.catalogue.items[item], available: true })),
      interactions: rowsOf(all, order),
    });
    this.sales.observe([order.user], (user) => run.snapshot.historyOf(user));
  }

  private ndcg(list: readonly { id: string }[], truth: readonly number[]): number {
    const { catalogue } = this.run.snapshot;
    return ndcgAt(
      ranksInList(
        list.map(({ id }) => catalogue.representativeOf(catalogue.items.indexOf(id))),
        truth,
      ),
      K,
    );
  }

  private baselines(hidden: readonly number[], truth: readonly number[]): number[] {
    return ([2, 10] as const).map((halfLife) => {
      const scores = this.sales.popularity(this.all.catalogue.items.length, halfLife);
      exclude(scores, { forAll: hidden });
      return ndcgAt(ranksInScores(scores, truth, K), K);
    });
  }
}

/**
 * Trains on what happened before a date, and walks through the later orders with no retraining.
 * @param dataset read with `keepLineOrder`, so that a cart holds an order's first lines and not its lowest ids
 * @param options `from`, and what `train` takes
 */
export async function replay<Name extends ModelName>(
  dataset: Dataset,
  options: ReplayOptions<Name>,
): Promise<ReplayReport> {
  const { from: first, until: last, split, ...settings } = options;
  const [from, until] = [timeOf(first), last === undefined ? Infinity : timeOf(last)];
  if (Number.isNaN(from + until))
    throw new InputError(
      `${Number.isNaN(from) ? first : last} is no date. Write it as 2024-03-01 or 2024-03-01T12:00Z.`,
    );
  const all = dataset.snapshot.toData();
  if (!all.interactions.time?.some(isDate))
    throw new InputError("A replay needs dates, and the data has none. Name their column with --time-column.");
  const past = before(all, from);
  const orders = ordersAfter(all.interactions, past.interactions, all.interactions.order === undefined).filter(
    ({ time }) => time < until,
  );
  if (orders.length === 0 || past.interactions.item.length === 0) {
    throw new InputError(
      `Nothing happened ${orders.length === 0 ? "to replay from" : "before"} ${new Date(from).toISOString()}.`,
    );
  }
  const run = await train(datasetFromSnapshot(new Snapshot(past), { ...split, seed: settings.seed }), {
    ...settings,
    refit: true,
    calibrate: false,
  });
  try {
    const [walk, progress] = [new Replay(run, all), reporter(settings)];
    for (const [done, order] of orders.entries()) {
      await progress("replaying orders", done, orders.length);
      if (isPerson(all.users[order.user])) walk.score(order);
      walk.apply(order);
    }
    const { customers, carts, together } = walk.tallies;
    return { customers: customers.scores(), carts: carts.scores(), together: together.scores() };
  } finally {
    run.dispose();
  }
}
