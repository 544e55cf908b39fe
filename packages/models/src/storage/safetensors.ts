// The safetensors layout: the header's length as 8 bytes, a JSON header, then the arrays, all little-endian.
import { z } from "zod";
import { fromJson, toJson } from "./json";

const ARRAY_TYPES = { F64: Float64Array, F32: Float32Array, I32: Int32Array, U8: Uint8Array };

type Dtype = keyof typeof ARRAY_TYPES;
type ArrayOf<Type extends Dtype> = (typeof ARRAY_TYPES)[Type]["prototype"];
type Arrays<Values> = Record<string, { shape: readonly number[]; values: Values }>;

const size = z.int().min(0);
const headerSchema = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) }),
);

export function encodeArrays(arrays: Arrays<ArrayOf<Dtype>>): Uint8Array {
  let end = 0;
  const entries = Object.entries(arrays).map(([name, { shape, values }]) => {
    end += values.byteLength;
    const dtype = Object.entries(ARRAY_TYPES).find(([, Type]) => values instanceof Type)?.[0];
    return [name, { dtype, shape, data_offsets: [end - values.byteLength, end] }];
  });
  const header = toJson(Object.fromEntries(entries));
  // Spaces pad the header so that the arrays are aligned.
  let at = 8 + Math.ceil(header.length / 8) * 8;
  const bytes = new Uint8Array(at + end).fill(0x20, 8, at);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(at - 8), true);
  bytes.set(header, 8);
  for (const { values } of Object.values(arrays)) {
    bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), at);
    at += values.byteLength;
  }
  return bytes;
}

/** Arrays of one dimension, less those that are absent. */
export function encodeColumns(columns: Record<string, ArrayOf<Dtype> | undefined>): Uint8Array {
  const present = Object.entries(columns).flatMap(([name, values]) =>
    values ? [[name, { shape: [values.length], values }]] : [],
  );
  return encodeArrays(Object.fromEntries(present));
}

/** Reads a file's arrays by name. Each is checked against the header and the type that is asked for. */
export class ArrayFile {
  private readonly start: number;
  private readonly header: z.output<typeof headerSchema>;

  /** @param copies otherwise an array shares the file's memory, where it is aligned */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly copies = true,
  ) {
    this.start = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
    this.header = headerSchema.parse(fromJson(bytes.subarray(8, this.start)));
    let end = 0;
    // No two arrays share bytes, so the copies are no larger than the file.
    for (const [name, { data_offsets: offsets }] of Object.entries(this.header)) {
      if (offsets[0] !== end || this.start + offsets[1] > bytes.length) throw mismatch(name);
      end = offsets[1];
    }
  }

  has(name: string): boolean {
    return Object.hasOwn(this.header, name);
  }

  /** @param length how many numbers it must hold, if that is known */
  get<Type extends Dtype>(name: string, dtype: Type, length?: number): ArrayOf<Type> {
    if (!this.has(name)) throw new Error(`it has no array ${name}`);
    const {
      shape,
      dtype: found,
      data_offsets: [from, to],
    } = this.header[name];
    const count = shape.reduce((product, side) => product * side, 1);
    const fits = to - from === count * ARRAY_TYPES[dtype].BYTES_PER_ELEMENT && count === (length ?? count);
    if (found !== dtype || !fits) throw mismatch(name);
    const [Type, own] = [ARRAY_TYPES[dtype], this.bytes.subarray(this.start + from, this.start + to)];
    const { buffer, byteOffset } = this.copies || own.byteOffset % Type.BYTES_PER_ELEMENT ? new Uint8Array(own) : own;
    return new Type(buffer as ArrayBuffer, byteOffset, count);
  }

  all<Type extends Dtype>(dtype: Type): Arrays<ArrayOf<Type>> {
    const entries = Object.entries(this.header).map(([name, { shape }]) => [
      name,
      { shape, values: this.get(name, dtype) },
    ]);
    return Object.fromEntries(entries);
  }
}

function mismatch(name: string): Error {
  return new Error(`the array ${JSON.stringify(name)} does not match its header`);
}

/** Copies of a file's weights. */
export function decodeWeights(bytes: Uint8Array): Arrays<Float32Array> {
  return new ArrayFile(bytes).all("F32");
}
