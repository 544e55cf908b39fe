// Which attributes and fields a person can be asked about.
import { degreeOf, type TrainingData, type TrainingField } from "@socialrec/graph-data";
import { personalTags } from "./crowd-tags";
import { confirmedTags, isIdentifier, isNumber, looksLikeCode } from "./shop-tags";
import { spellingKey, wordsOf } from "./spelling";
import { canonicalAttributes, withTwinsMerged } from "./twins";

/**
 * Why an attribute is not asked about: it was ruled out by name, is another's twin, is a bare number or a code, is a
 * note that a shop keeps among its tags, says more about the tagger than about the item, or tells a product's
 * variants apart and not products.
 */
export type Reason = "never-ask" | "twin" | "number" | "code" | "note" | "personal" | "variant";

export interface Questions {
  /** By attribute: 1 if it may be asked about, or be an option. */
  readonly askable: Uint8Array;
  /** By attribute: the spelling that stands for it and its twins. Only that one is askable. */
  readonly canonical: Int32Array;
  /** By field: 0 if neither its values nor ranges of it may be offered. */
  readonly askableFields: Uint8Array;
  /** For each attribute that is not askable. */
  readonly reasons: ReadonlyMap<number, Reason>;
  /** The names given that are no attribute and no field of this data. */
  readonly unknown: readonly string[];
}

/** Fields into which anyone may write anything. Every other field says what its values are, as `brand` does. */
const FREE_FIELD = /^(attribute|tag|keyword|word|label|shelf)$/;
/** A word in the name of a field that is the shop's bookkeeping. */
const INTERNAL_WORD = /^(id|code|sku|isbn|ean|upc|gtin|mpn|barcode|count|qty|quantity|inventory|stock|grams)$/;

function isInternal({ name, kind }: TrainingField): boolean {
  const words = wordsOf(name);
  // Numbered columns, such as ratings_1 to ratings_5, are the cells of a table.
  if (kind === "number" && /^\d+$/.test(words[words.length - 1])) return true;
  return words.some((word) => INTERNAL_WORD.test(word));
}

/**
 * Whether many products come in several values of the field, as in sizes. Someone who picks their own size passes over
 * the others, which would count against every product that comes in those too.
 */
function picksVariant(field: TrainingField): boolean {
  return "varyingShare" in field && (field.varyingShare ?? 0) > 1 / 3;
}

function pairsOf(data: TrainingData, attributes: readonly number[]): number {
  return attributes.reduce((sum, attribute) => sum + degreeOf(data.attributeItems, attribute), 0);
}

/** The tags of one free field that cannot be asked. */
function unfitTags(data: TrainingData, tags: number[], keys: string[], free: boolean[]): Map<number, Reason> {
  const names = data.attributeNames;
  const reasons = new Map<number, Reason>(personalTags(data, tags, keys).map((tag) => [tag, "personal"]));
  const odd = tags.filter((tag) => isNumber(names[tag]) || looksLikeCode(names[tag]));
  const aTenth = (some: readonly number[]): boolean => pairsOf(data, some) >= 0.1 * pairsOf(data, tags);
  const manyCodes = reasons.size === 0 && odd.length >= 20 && aTenth(odd);
  const confirmed = new Set(
    confirmedTags(data, new Map((manyCodes ? tags : odd).map((tag) => [keys[tag], tag])), free),
  );
  // A shop that keeps many codes among its tags keeps notes such as "visible" there too. So every tag needs bearing
  // out, unless the names and fields say too little to bear out even good ones.
  for (const tag of manyCodes && aTenth([...confirmed]) ? tags : odd) {
    if (isNumber(names[tag])) reasons.set(tag, "number");
    else if (!confirmed.has(tag)) reasons.set(tag, looksLikeCode(names[tag]) ? "code" : "note");
  }
  return reasons;
}

/** The canonical attributes that the data shows to be no question for a person. */
function unfitAttributes(
  data: TrainingData,
  canonical: Int32Array,
  keys: string[],
  free: boolean[],
): [number, Reason][] {
  const byField = data.fields.map((): number[] => []);
  for (const [attribute, field] of data.attributeFields.entries()) {
    if (canonical[attribute] === attribute) byField[field]?.push(attribute);
  }
  return byField.flatMap((values, field): [number, Reason][] => {
    if (free[values[0]]) return [...unfitTags(data, values, keys, free)];
    if (picksVariant(data.fields[field])) return values.map((value) => [value, "variant"]);
    const internal = isInternal(data.fields[field]);
    return values.filter((value) => internal || isIdentifier(data.attributeNames[value])).map((one) => [one, "code"]);
  });
}

/** Whether nearly all that the data says of items is ids, as in a benchmark. Then ids are all there is to ask. */
function hasOnlyIds(data: TrainingData): boolean {
  const internal = data.fields.map(isInternal);
  const ids = data.attributeNames.flatMap((name, attribute) =>
    isNumber(name) || looksLikeCode(name) || internal[data.attributeFields[attribute]] ? [attribute] : [],
  );
  return pairsOf(data, ids) > 0.9 * data.itemAttributes.indices.length;
}

/**
 * What may be asked, found from the catalogue alone. An attribute that is not asked still counts as evidence.
 * @param neverAsk attributes, by id or by value in any spelling, and fields, by name
 * @param alwaysAsk the same, to be asked whatever the data suggests. `neverAsk` wins over it.
 */
export function questionsOf(
  data: TrainingData,
  neverAsk: readonly string[] = [],
  alwaysAsk: readonly string[] = [],
): Questions {
  const keys = data.attributeNames.map(spellingKey);
  const fieldKeys = data.fields.map(({ name }) => spellingKey(name));
  const free = Array.from(data.attributeFields, (field) => field >= 0 && FREE_FIELD.test(fieldKeys[field]));
  const canonical = canonicalAttributes(data, keys, free);
  const onlyIds = hasOnlyIds(data);
  const reasons = new Map(onlyIds ? [] : unfitAttributes(withTwinsMerged(data, { canonical }), canonical, keys, free));
  const askableFields = Uint8Array.from(data.fields, (field) =>
    Number((onlyIds && !("values" in field)) || !isInternal(field)),
  );

  const unknown: string[] = [];
  const apply = (name: string, askable: boolean): void => {
    const key = spellingKey(name);
    const field = fieldKeys.indexOf(key);
    if (field >= 0) askableFields[field] = Number(askable);
    let found = field >= 0;
    for (const [attribute, own] of data.attributeFields.entries()) {
      // An attribute that no item has any longer is in no field, but a saved list may still name it by its id.
      const idKey = own >= 0 ? fieldKeys[own] + keys[attribute] : spellingKey(data.attributes.ids[attribute]);
      const named = keys[attribute] === key || idKey === key;
      if (!named && (field < 0 || own !== field)) continue;
      found = true;
      // A whole field leaves alone another field's value, though one of its own is that value's twin.
      const target = named ? canonical[attribute] : attribute;
      if (askable) reasons.delete(target);
      else reasons.set(target, "never-ask");
      if (askable && own >= 0) askableFields[own] = 1;
    }
    if (!found) unknown.push(name);
  };
  for (const name of alwaysAsk) apply(name, true);
  for (const name of neverAsk) apply(name, false);

  for (const [attribute, one] of canonical.entries()) if (one !== attribute) reasons.set(attribute, "twin");
  const askable = Uint8Array.from(canonical, (_, attribute) => Number(!reasons.has(attribute)));
  return { askable, canonical, askableFields, reasons, unknown };
}
