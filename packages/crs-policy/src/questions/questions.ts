// Which attributes and fields a person can be asked about.
import { degreeOf, type TrainingData } from "@socialrec/graph-data";
import { canonicalSpellings, spellingKey } from "./twins";

/** Why an attribute is not asked about. */
export type Reason = "never-ask" | "twin" | "code";

export interface Questions {
  /** By attribute: 1 if it may be asked about, or be an option. */
  readonly askable: Uint8Array;
  /** By attribute: the spelling that stands for it and its twins. Only that one is askable. */
  readonly canonical: Int32Array;
  /** By field: 0 if neither its values nor ranges of it may be offered. */
  readonly askableFields: Uint8Array;
  readonly reasons: ReadonlyMap<number, Reason>;
}

const CODE = /^[\d.]+$|\d.*_|_.*\d/;

/** @param neverAsk attributes' ids, their values, or names of fields */
export function questionsOf(data: TrainingData, neverAsk: readonly string[] = []): Questions {
  const canonical = canonicalSpellings(data);
  const banned = new Set(neverAsk.map(spellingKey));
  const askableFields = Uint8Array.from(data.fields, ({ name }) => Number(!banned.has(spellingKey(name))));
  const codes = data.attributeNames.map((name) => CODE.test(name));
  const coded = codes.reduce((sum, code, one) => sum + Number(code) * degreeOf(data.attributeItems, one), 0);
  const hasWords = coded < 0.9 * data.itemAttributes.indices.length;
  const reasons = new Map<number, Reason>();
  for (const [attribute, name] of data.attributeNames.entries()) {
    const named = [name, data.attributes.ids[attribute]].some((text) => banned.has(spellingKey(text)));
    if (named || askableFields[data.attributeFields[attribute]] === 0) reasons.set(attribute, "never-ask");
    else if (canonical[attribute] !== attribute) reasons.set(attribute, "twin");
    else if (hasWords && codes[attribute]) reasons.set(attribute, "code");
  }
  const askable = Uint8Array.from(canonical, (_, attribute) => Number(!reasons.has(attribute)));
  return { askable, canonical, askableFields, reasons };
}
