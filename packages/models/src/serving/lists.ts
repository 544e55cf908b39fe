import { inPieces, inRunsOf, peopleAtOnce, type Recommender, type Task, topLists } from "@socialrec/algorithms";
import {
  filterPairs,
  InputError,
  isPerson,
  type Person,
  parseOptions,
  type Relation,
  rowOf,
  type TrainingData,
} from "@socialrec/graph-data";
import { compressRows, type TopLists } from "@socialrec/tensor";
import { type RecommendOptions, requestSchemas, type Who } from "../requests";
import { ItemIds, type NamedItem } from "./ids";
import { resolve, visitorOf } from "./people";
import { hiddenFrom, hides, Rules } from "./rules";
import type { Served } from "./served";

export const DEFAULT_LENGTH = 10;

export interface Recommendation extends NamedItem {
  readonly score: number;
}

interface ListsJob {
  readonly model: Recommender;
  readonly data: TrainingData;
  readonly people: Int32Array | readonly Person[];
  /** The items that must not be offered to person i are in row `rows[i]`. */
  readonly hidden: Relation;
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

/** Places in one job. Other threads can run no further ahead of a slow reader than this. */
const PLACES_AT_ONCE = 2 ** 21;

/** The lists that one set of options asks for. The options are checked when it is made. */
export class Lists {
  private readonly options: RecommendOptions;
  private readonly rules: Rules;
  private readonly wanted: Pick<ListsJob, "k" | "forAll">;

  constructor(
    private readonly served: Served,
    options: RecommendOptions,
  ) {
    const { catalogue } = served.snapshot;
    this.options = parseOptions("recommend", requestSchemas.list, options);
    this.rules = new Rules(catalogue, new ItemIds(catalogue, options.strict), this.options);
    this.wanted = { k: Math.min(options.k ?? DEFAULT_LENGTH, catalogue.items.size), forAll: this.rules.closed() };
  }

  of(who: readonly Who[]): Recommendation[][] {
    if (!Array.isArray(who)) throw new InputError(`Expected a list of people, but got ${String(who)}.`);
    const { snapshot } = this.served;
    const { strict, repeat } = this.options;
    const resolved = who.map((someone) => {
      const visitor = visitorOf(snapshot, someone);
      return resolve(snapshot, visitor, new ItemIds(snapshot.catalogue, strict || visitor.strict));
    });
    const rows = resolved.map(({ history }) => hiddenFrom(history, repeat));
    const hidden = { rows: rows.length, ...compressRows(rows, snapshot.catalogue.items.size) };
    const people = resolved.map(({ person }) => person);
    return [...this.ranked({ people, hidden, rows: Int32Array.from(rows.keys()) })];
  }

  /** Every user's id and list, made as they are read. */
  *ofEveryone(): Generator<[string, Recommendation[]]> {
    const { snapshot } = this.served;
    const { ids } = snapshot.users;
    const { relation, status } = snapshot.pairs();
    const hidden = filterPairs(relation, (_user, _item, pair) => hides(status[pair], this.options.repeat));
    const users = new Int32Array(ids.length).map((_, user) => user).filter((user) => isPerson(ids[user]));
    for (let done = 0; done < users.length; ) {
      const people = users.slice(done, done + Math.ceil(PLACES_AT_ONCE / this.wanted.k));
      for (const list of this.ranked({ people, hidden, rows: people })) yield [ids[users[done++]], list];
    }
  }

  private *ranked(job: Pick<ListsJob, "people" | "hidden" | "rows">): Generator<Recommendation[]> {
    const { model, data } = this.served;
    for (const { k, indices, scores } of inPieces(listsTask, { model, data, ...job, ...this.wanted })) {
      for (let first = 0; first < indices.length; first += k) {
        const list: Recommendation[] = [];
        for (let at = first; at < first + k && indices[at] >= 0; at++)
          list.push(scored(this.rules.named(indices[at]), scores[at]));
        yield list;
      }
    }
  }
}

/** Spelled out, since a spread would take as long as ranking the item did. */
export function scored({ id, name, product }: NamedItem, score: number): Recommendation {
  return product === undefined ? { id, name, score } : { id, name, product, score };
}
