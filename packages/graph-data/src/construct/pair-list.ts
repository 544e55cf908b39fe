import { InputError } from "../errors";
import { LIMITS } from "../limits";
import { type Relation, relationOf } from "../relation";

const BLOCK_BITS = 14;
const BLOCK_SIZE = 1 << BLOCK_BITS;

type Block = Uint8Array | Int32Array | Uint32Array | Float64Array;

/** Numbers by row, in blocks: growing copies nothing, and a column that is never set takes no memory. */
export class Column {
  private readonly blocks: (Block | undefined)[] = [];

  constructor(private readonly Block: new (length: number) => Block) {}

  get used(): boolean {
    return this.blocks.length > 0;
  }

  clear(): void {
    this.blocks.length = 0;
  }

  set(row: number, value: number): void {
    let block = this.blocks[row >> BLOCK_BITS];
    if (block === undefined) {
      block = new this.Block(BLOCK_SIZE).fill(Number.NaN);
      this.blocks[row >> BLOCK_BITS] = block;
    }
    block[row & (BLOCK_SIZE - 1)] = value;
  }

  /** Where nothing was set, NaN or, in a column of integers, perhaps 0. */
  get(row: number): number {
    return this.blocks[row >> BLOCK_BITS]?.[row & (BLOCK_SIZE - 1)] ?? Number.NaN;
  }
}

/** Pairs as they come, repeats included. */
export class PairList {
  readonly left = new Column(Int32Array);
  readonly right = new Column(Int32Array);
  length = 0;

  /** Returns the pair's row. */
  add(left: number, right: number): number {
    if (this.length === LIMITS.rows) throw new InputError(`There are more than ${LIMITS.rows} rows, the limit.`);
    this.left.set(this.length, left);
    this.right.set(this.length, right);
    return this.length++;
  }

  toRelation(rows: number, columns: number): Relation {
    const left = new Int32Array(this.length).map((_, row) => this.left.get(row));
    const right = new Int32Array(this.length).map((_, row) => this.right.get(row));
    return relationOf(rows, columns, left, right);
  }
}
