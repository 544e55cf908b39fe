import { InputError } from "./errors";

/** The one home of the mapping between users' own string ids and the dense integers used inside. */
export class Vocabulary {
  #positions?: Map<string, number>;

  /**
   * @param kind what the ids stand for, as messages should say it: "user", "item" or "attribute"
   * @param ids distinct ids, in index order
   */
  constructor(
    readonly kind: string,
    readonly ids: readonly string[],
  ) {}

  get size(): number {
    return this.ids.length;
  }

  find(id: string): number | undefined {
    return id === "" ? undefined : this.positions.get(id);
  }

  /** Like `find`, but an unknown id is an `InputError`. */
  indexOf(id: string): number {
    const index = this.find(id);
    if (index === undefined) throw new InputError(`Unknown ${this.kind} ${JSON.stringify(id)}.`);
    return index;
  }

  /** Built at the first look-up, since training never makes one. */
  protected get positions(): Map<string, number> {
    if (this.#positions) return this.#positions;
    this.#positions = new Map();
    for (let index = 0; index < this.ids.length; index++) this.#positions.set(this.ids[index], index);
    return this.#positions;
  }
}

/** Ids are only ever appended, so an index keeps its meaning for as long as weights refer to it. */
export class GrowingVocabulary extends Vocabulary {
  declare readonly ids: string[];

  constructor(kind: string, ids: readonly string[]) {
    super(kind, ids.slice());
  }

  /** The id's index, which is a new one if the id is new. */
  add(id: string): number {
    const index = this.find(id) ?? this.ids.push(id) - 1;
    this.positions.set(id, index);
    return index;
  }

  /** The index stays taken, under the empty id, which nothing can name. */
  erase(index: number): void {
    this.positions.delete(this.ids[index]);
    this.ids[index] = "";
  }
}

const ANONYMOUS = "(order) ";

/** The user who stands for the unknown customer of one order. Models learn from them, and no reply names them. */
export function anonymousUser(order: string): string {
  return ANONYMOUS + order;
}

/** False for a user who has been forgotten, and for an anonymous order. */
export function isPerson(id: string): boolean {
  return id !== "" && !id.startsWith(ANONYMOUS);
}
