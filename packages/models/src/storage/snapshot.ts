// What a snapshot holds beyond its ids and links: the interactions and the catalogue.
import {
  type CatalogueData,
  type Field,
  hasValues,
  INTERACTION_TYPES,
  type InteractionTable,
  type SnapshotData,
} from "@socialrec/graph-data";
import { z } from "zod";
import type { Bundle, Files } from "./bundle";
import { fromJson, toJson } from "./json";
import { areOffsets, type Ids, readRelation, relationColumns, texts } from "./pairs";
import { ArrayFile, encodeColumns } from "./safetensors";

export const SNAPSHOT = "snapshot.json";
export const INTERACTIONS = "interactions.safetensors";
export const CATALOGUE = "catalogue.safetensors";

export type SnapshotDetails = Pick<SnapshotData, "interactions" | "catalogue" | "likedFrom">;

const name = z.string();
const descriptionSchema = z.object({
  likedFrom: z.number().optional(),
  products: texts.optional(),
  fields: z.array(
    z.discriminatedUnion("kind", [
      z.object({ name, kind: z.enum(["one", "several"]), bare: z.boolean() }),
      z.object({ name, kind: z.enum(["number", "date"]) }),
      z.object({ name, kind: z.literal("text"), values: texts }),
    ]),
  ),
});

export function encodeSnapshot({ interactions, catalogue, likedFrom }: SnapshotDetails): Files {
  const { available, products, fields } = catalogue;
  const columns = fields.map((field, at) => {
    if (!hasValues(field)) return field.kind === "text" ? {} : { [`${at}.values`]: field.values };
    return { ...relationColumns(String(at), field.values), [`${at}.counts`]: field.values.counts };
  });
  const described = fields.map((field) => (field.kind === "text" ? field : { ...field, values: undefined }));
  const { offsets, item, type, time, value, order } = interactions;
  return {
    [SNAPSHOT]: toJson({ likedFrom, products, fields: described }),
    [INTERACTIONS]: encodeColumns({ time, offsets, item, value, order, type }),
    [CATALOGUE]: encodeColumns(Object.assign({}, ...columns, { available })),
  };
}

function readInteractions(file: ArrayFile, { users, items }: Ids): InteractionTable {
  const [offsets, item] = [file.get("offsets", "I32", users.length + 1), file.get("item", "I32")];
  const { length } = item;
  const type = file.get("type", "U8", length);
  let wellFormed = areOffsets(offsets, length);
  for (let row = 0; row < length; row++) {
    if (item[row] < 0 || item[row] >= items.length || type[row] >= INTERACTION_TYPES.length) wellFormed = false;
  }
  if (!wellFormed) throw new Error("its rows do not fit the users and items");
  return {
    item,
    type,
    ...(file.has("time") && { time: file.get("time", "F64", length) }),
    ...(file.has("value") && { value: file.get("value", "F32", length) }),
    ...(file.has("order") && { order: file.get("order", "I32", length) }),
    offsets,
  };
}

export function readSnapshot(bundle: Bundle<unknown>, ids: Ids): SnapshotDetails {
  const { items, itemNames: names, attributes } = ids;
  const { likedFrom, products, fields } = bundle.read(SNAPSHOT, (bytes) =>
    descriptionSchema.refine(({ products }) => (products ?? items).length === items.length).parse(fromJson(bytes)),
  );
  const catalogue = bundle.read(CATALOGUE, (bytes): CatalogueData => {
    const file = new ArrayFile(bytes);
    const whole = fields.map((field, at): Field => {
      if (field.kind === "text") return field;
      if (!hasValues(field)) return { ...field, values: file.get(`${at}.values`, "F64", items.length) };
      const values = readRelation(file, String(at), items.length, attributes.length);
      if (!file.has(`${at}.counts`)) return { ...field, values };
      return { ...field, values: { ...values, counts: file.get(`${at}.counts`, "F32", values.indices.length) } };
    });
    const available = file.get("available", "U8", items.length);
    return { items, names, available, ...(products && { products }), attributes, fields: whole };
  });
  const interactions = bundle.read(INTERACTIONS, (bytes) => readInteractions(new ArrayFile(bytes), ids));
  return { interactions, catalogue, likedFrom };
}
