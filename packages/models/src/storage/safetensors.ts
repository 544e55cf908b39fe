// The safetensors layout: the header's length as 8 bytes, a JSON header, then the arrays, all little-endian.
import { z } from "zod";
import { fromJson, toJson } from "./json";

const ARRAY_TYPES = { F32: Float32Array, I32: Int32Array };

type Dtype = keyof typeof ARRAY_TYPES;
type Arrays<Values> = Record<string, { shape: readonly number[]; values: Values }>;

const size = z.int().min(0);
const headerSchema = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(size), data_offsets: z.tuple([size, size]) }),
);

export function encodeArrays(arrays: Arrays<Float32Array | Int32Array>): Uint8Array {
  let end = 0;
  const entries = Object.entries(arrays).map(([name, { shape, values }]) => {
    end += values.byteLength;
    const dtype = values instanceof Float32Array ? "F32" : "I32";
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

/** Copies of a file's arrays, which must all be of one type. */
export function decodeArrays(bytes: Uint8Array, dtype: "F32"): Arrays<Float32Array>;
export function decodeArrays(bytes: Uint8Array, dtype: "I32"): Arrays<Int32Array>;
export function decodeArrays(bytes: Uint8Array, dtype: Dtype): Arrays<Float32Array | Int32Array> {
  const start = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getBigUint64(0, true));
  const header = headerSchema.parse(fromJson(bytes.subarray(8, start)));
  let end = 0;
  const entries = Object.entries(header).map(([name, { shape, data_offsets: offsets, dtype: found }]) => {
    const length = 4 * shape.reduce((product, side) => product * side, 1);
    if (found !== dtype || offsets[0] !== end || offsets[1] !== end + length || start + offsets[1] > bytes.length) {
      throw new Error(`the array ${JSON.stringify(name)} does not match its header`);
    }
    end += length;
    const copy = new Uint8Array(bytes.subarray(start + offsets[0], start + end));
    return [name, { shape, values: new ARRAY_TYPES[dtype](copy.buffer) }];
  });
  return Object.fromEntries(entries);
}
