import { InputError } from "./errors";

/** The one home of the mapping between users' own string ids and the dense integers used inside. */
export class Vocabulary {
  private readonly positions: ReadonlyMap<string, number>;

  /**
   * @param kind what the ids stand for, as messages should say it: "user", "item" or "attribute"
   * @param ids distinct ids, in index order
   */
  constructor(
    readonly kind: string,
    readonly ids: readonly string[],
  ) {
    this.positions = new Map(ids.map((id, index) => [id, index]));
  }

  get size(): number {
    return this.ids.length;
  }

  find(id: string): number | undefined {
    return this.positions.get(id);
  }

  /** Like `find`, but an unknown id is an `InputError`. */
  indexOf(id: string): number {
    const index = this.find(id);
    if (index === undefined) throw new InputError(`Unknown ${this.kind} ${JSON.stringify(id)}.`);
    return index;
  }
}
