import { InputError } from "../errors";
import { LIMITS } from "../limits";
import { Vocabulary } from "../vocabulary";
import { ShortIds } from "./short-ids";

/** A vocabulary, and each provisional number's index in it (−1 if dropped). */
export interface Numbering {
  readonly vocabulary: Vocabulary;
  readonly indexOf: Int32Array;
}

/** A copy that does not keep alive the large text it was cut from. V8 shares the storage of longer slices only. */
export function detached(text: string): string {
  return text.length > 12 ? structuredClone(text) : text;
}

/** Whole numbers first, in numeric order, then the rest by code unit. No locale has a say. */
function sortIds(ids: readonly string[]): string[] {
  const numeric: string[] = [];
  const others: string[] = [];
  for (const id of ids) (/^\d+$/.test(id) ? numeric : others).push(id);
  return numeric.sort((a, b) => a.length - b.length || (a < b ? -1 : 1)).concat(others.sort());
}

/** Numbers ids in the order they come, until all are known and can be sorted. */
export class IdPool {
  readonly ids: string[] = [];
  private readonly short = new ShortIds();
  private readonly long = new Map<string, number>();
  /** For another spelling of an id, the number of the spelling that stays. */
  readonly merged = new Map<number, number>();

  constructor(readonly kind: string) {}

  find(id: string): number | undefined {
    return this.short.select(id) ? this.short.get() : this.long.get(id);
  }

  /** Makes it faster to find or add these ids next. */
  prefetch(rows: readonly (readonly string[])[], column: number): void {
    this.short.prefetch(rows, column);
  }

  add(id: string): number {
    const known = this.find(id);
    if (known !== undefined) return known;
    if (id.length > LIMITS.idLength) {
      throw new InputError(`The ${this.kind} id has ${id.length} characters; the limit is ${LIMITS.idLength}.`);
    }
    if (this.ids.length === LIMITS.ids)
      throw new InputError(`There are more than ${LIMITS.ids} ${this.kind}s, the limit.`);
    const own = detached(id);
    if (this.short.select(own)) this.short.set(this.ids.length);
    else this.long.set(own, this.ids.length);
    return this.ids.push(own) - 1;
  }

  /** From now on, whatever was gathered under the one number belongs to the other. */
  merge(number: number, into: number): void {
    this.merged.set(number, into);
  }

  isMerged(number: number): boolean {
    return this.merged.has(number);
  }

  /** The number under which the id goes after all merges. */
  resolve(number: number): number {
    const into = this.merged.get(number);
    return into === undefined ? number : this.resolve(into);
  }

  /** Sorted, so that neither the order of rows nor the table that names an id first has any effect. */
  numbering(keep: (number: number) => boolean): Numbering {
    const kept = this.ids.filter((_, number) => !this.isMerged(number) && keep(number));
    const vocabulary = new Vocabulary(this.kind, sortIds(kept));
    const indexOf = new Int32Array(this.ids.length).fill(-1);
    for (let index = 0; index < vocabulary.size; index++) indexOf[this.add(vocabulary.ids[index])] = index;
    for (const number of this.merged.keys()) indexOf[number] = indexOf[this.resolve(number)];
    return { vocabulary, indexOf };
  }
}
