import {
  inPieces,
  inRunsOf,
  peopleAtOnce,
  type Recommender,
  type Task,
  topLists,
  withBoosts,
} from "@socialrec/algorithms";
import { InputError, isPerson, type Person, parseOptions, rowOf, type TrainingData } from "@socialrec/graph-data";
import { type CompressedRows, compressRows, type TopLists } from "@socialrec/tensor";
import { type RecommendOptions, requestSchemas, type Who } from "../requests";
import { ItemIds } from "./ids";
import { Order, type Recommendation } from "./order";
import { personOf, resolve, visitorOf } from "./people";
import { hiddenFrom, hiddenFromEach, Rules } from "./rules";
import type { Served } from "./served";

interface ListsJob {
  readonly model: Recommender;
  readonly data: TrainingData;
  readonly people: Int32Array | readonly Person[];
  /** The items that must not be offered to person i are in row `rows[i]`. */
  readonly hidden: CompressedRows;
  readonly rows: Int32Array;
  readonly forAll: Int32Array;
  readonly k: number;
}

export const listsTask: Task<ListsJob, TopLists> = {
  name: "lists",
  open({ model, data, people, hidden, rows, ...wanted }) {
    return inRunsOf(peopleAtOnce(model, hidden.columns, wanted.k), people.length, (start, end) => {
      const forRow = (row: number): Int32Array[] => [rowOf(hidden, rows[start + row])];
      return topLists(model, data, Array.from(people.slice(start, end)), { ...wanted, forRow });
    });
  },
};

const CATALOGUE_DIVERSITY = 0.2;

/** Places in one job. Other threads can run no further ahead of a slow reader than this. */
const PLACES_AT_ONCE = 2 ** 21;

/** The lists that one set of options asks for. The options are checked when it is made. */
export class Lists {
  private readonly options: RecommendOptions;
  private readonly order: Order;
  private readonly version: number;
  private readonly wanted: Pick<ListsJob, "k" | "forAll">;

  constructor(
    private readonly served: Served,
    options: RecommendOptions,
  ) {
    const { catalogue } = served.snapshot;
    this.options = parseOptions("recommend", requestSchemas.list, options);
    const rules = new Rules(catalogue, new ItemIds(catalogue, options.strict), this.options);
    // With no interactions to rank by, a guest would see the first lines of the catalogue, which are often much alike.
    const { diversity = served.data.train.indices.length === 0 ? CATALOGUE_DIVERSITY : 0 } = this.options;
    this.order = new Order(catalogue, rules, { ...this.options, diversity });
    this.wanted = { k: this.order.depth, forAll: rules.closed() };
    this.version = served.snapshot.version;
  }

  of(who: readonly Who[]): Recommendation[][] {
    if (!Array.isArray(who)) throw new InputError(`Expected a list of people, but got ${String(who)}.`);
    const { snapshot } = this.served;
    const { strict, repeat } = this.options;
    const resolved = who.map((someone) => {
      const visitor = visitorOf(snapshot, someone);
      return resolve(this.served, visitor, new ItemIds(snapshot.catalogue, strict || visitor.strict));
    });
    const rows = resolved.map(({ history }) => hiddenFrom(history, repeat));
    const hidden = compressRows(rows, snapshot.catalogue.items.size);
    const people = resolved.map(({ person }) => person);
    return [...this.ranked({ people, hidden, rows: Int32Array.from(rows.keys()) })];
  }

  /** Every user's id and list, made as they are read. */
  *ofEveryone(): Generator<[string, Recommendation[]]> {
    const { snapshot } = this.served;
    const { ids } = snapshot.users;
    const hidden = hiddenFromEach(snapshot, this.options.repeat);
    const users = new Int32Array(ids.length).map((_, user) => user).filter((user) => isPerson(ids[user]));
    for (let done = 0; done < users.length; ) {
      const rows = users.slice(done, done + Math.ceil(PLACES_AT_ONCE / this.wanted.k));
      const people = snapshot.version === 0 ? rows : Array.from(rows, (user) => personOf(snapshot, user));
      for (const list of this.ranked({ people, hidden, rows })) yield [ids[users[done++]], list];
    }
  }

  private *ranked(job: Pick<ListsJob, "people" | "hidden" | "rows">): Generator<Recommendation[]> {
    const { served, order } = this;
    const model = order.logBoosts ? withBoosts(served.model, order.logBoosts, served.scoresAreLogits) : served.model;
    this.checkUnchanged();
    for (const { k, indices, scores } of inPieces(listsTask, { model, data: served.data, ...job, ...this.wanted })) {
      for (let first = 0; first < indices.length; first += k) {
        let end = first + k;
        while (end > first && indices[end - 1] < 0) end--;
        yield order.page(indices.subarray(first, end), scores.subarray(first, end));
        this.checkUnchanged();
      }
    }
  }

  /** The rest of the lists would break rules that a change has set. */
  private checkUnchanged(): void {
    if (this.served.snapshot.version === this.version) return;
    throw new InputError("The run was updated while its lists were being read. Read them all first, or ask again.");
  }
}
