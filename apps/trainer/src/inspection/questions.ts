// What the planner will ask about, and what it will not.
import { count } from "@socialrec/common";
import { type AskingOptions, checkedQuestions, type Reason, withTwinsMerged } from "@socialrec/crs-policy";
import { degreeOf, type TrainingData } from "@socialrec/graph-data";

export interface QuestionsReport {
  /** By field, the ids of its askable values, commonest first. A number or a date is asked in ranges, and has none. */
  readonly asked: readonly { readonly field: string; readonly kind: string; readonly values: readonly string[] }[];
  /** Commonest first. `as` is the spelling that is used for a twin. */
  readonly notAsked: readonly { readonly attribute: string; readonly reason: Reason; readonly as?: string }[];
  readonly fieldsNotAsked: readonly string[];
}

const SHOWN = 10;

const REASONS: Record<Reason, string> = {
  "never-ask": "named by --never-ask",
  personal: "say more of the tagger than of the item",
  code: "codes",
  number: "bare numbers",
  note: "tags among codes that no name or field bears out",
  variant: "choose a variant, not a product",
  twin: "other spellings",
};

export function questionsReport(data: TrainingData, options: AskingOptions): QuestionsReport {
  const questions = checkedQuestions(data, options);
  const { askable, askableFields, canonical, reasons } = questions;
  const merged = withTwinsMerged(data, questions);
  const size = (one: number): number => degreeOf((canonical[one] === one ? merged : data).attributeItems, one);
  const { ids } = data.attributes;
  const order = [...ids.keys()].filter((one) => size(one) > 0).sort((a, b) => size(b) - size(a));
  const asked = data.fields.flatMap((field, at) => {
    const values = order.filter((one) => askable[one] && data.attributeFields[one] === at).map((one) => ids[one]);
    const isAsked = "values" in field ? askableFields[at] === 1 : values.length > 0;
    return isAsked ? [{ field: field.name, kind: field.kind, values }] : [];
  });
  const notAsked = order.flatMap((one) => {
    const reason = reasons.get(one);
    return reason ? [{ attribute: ids[one], reason, ...(reason === "twin" && { as: ids[canonical[one]] }) }] : [];
  });
  return { asked, notAsked, fieldsNotAsked: data.fields.filter((_, at) => !askableFields[at]).map(({ name }) => name) };
}

function sample(heading: string, names: readonly string[]): string {
  return `${heading} (${count(names.length)}): ${names.slice(0, SHOWN).join(", ")}${names.length > SHOWN ? ", …" : ""}`;
}

export function askedLines({ asked }: QuestionsReport): string[] {
  return asked.map(({ field, values }) => {
    const names = values.map((id) => (id.startsWith(`${field}:`) ? id.slice(field.length + 1) : id));
    return values.length === 0 ? `${field}: in ranges` : sample(field, names);
  });
}

export function notAskedLines({ notAsked, fieldsNotAsked }: QuestionsReport): string[] {
  const lines = Object.entries(REASONS).flatMap(([reason, heading]) => {
    const own = notAsked.filter((one) => one.reason === reason);
    const names = own.map(({ attribute, as }) => (as === undefined ? attribute : `${attribute} → ${as}`));
    return own.length > 0 ? [sample(heading, names)] : [];
  });
  if (fieldsNotAsked.length > 0) lines.push(sample("fields", fieldsNotAsked));
  return lines.length > 0 ? [...lines, "--json lists them all. --never-ask and --always-ask overrule the data."] : [];
}
