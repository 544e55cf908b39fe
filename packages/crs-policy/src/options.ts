// What a question offers: its id, its name, and which items it fits.
import { hasPair, type TrainingData } from "@socialrec/graph-data";
import { type ConversationEvent, mapEvent, type Option, type Range } from "./events";
import { spokenField } from "./wording";

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** A number or date field's value for each item, NaN where it has none. */
export function valuesOf(data: TrainingData, field: number): Float64Array | undefined {
  const found = data.fields[field];
  return found && "values" in found ? found.values : undefined;
}

/** Whether the catalogue says that the item has the attribute, or a value in the range. */
export function fits(data: TrainingData, item: number, option: Option): boolean {
  if (typeof option === "number") return hasPair(data.itemAttributes, item, option);
  const value = valuesOf(data, option.field)?.[item] ?? Number.NaN;
  return value >= option.from && value < option.to;
}

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, -"T00:00:00.000Z".length);

/** Such as `price:10..30`, `price:..10` or `released:2020-01-01..`. It means the same in any later turn. */
function rangeId(data: TrainingData, { field, from, to }: Range): string {
  const { name, kind } = data.fields[field];
  const write = kind === "date" ? dayOf : String;
  return `${name}:${[from, to].map((end) => (Number.isFinite(end) ? write(end) : "")).join("..")}`;
}

function rangeName(data: TrainingData, { field, from, to }: Range): string {
  const { kind } = data.fields[field];
  const name = spokenField(data.fields[field].name);
  const words = (first: string, last: string, next: string, [below, above]: readonly string[]): string => {
    if (!Number.isFinite(from)) return `${name} ${below} ${next}`;
    if (!Number.isFinite(to)) return `${name} ${first} ${above}`;
    return first === last ? `${name} ${first}` : `${name} ${first} to ${last}`;
  };
  const inTime = ["before", "or later"];
  if (kind === "date") {
    // Whole years and months are named without their first day.
    const days = [from, to].filter(Number.isFinite).map(dayOf);
    const implied = ["-01-01", "-01"].find((end) => days.every((day) => day.endsWith(end)))?.length;
    const write = (time: number): string => (Number.isFinite(time) ? dayOf(time).slice(0, implied && -implied) : "");
    return words(write(from), write(to - 1), write(to), inTime);
  }
  if (/(^|[^a-z])year$/.test(name)) return words(`${from}`, `${Math.ceil(to) - 1}`, `${to}`, inTime);
  const [first, next] = [from, to].map((end) => end.toLocaleString("en-US", { maximumSignificantDigits: 15 }));
  return words(first, next, next, ["under", "or more"]);
}

/** The range with this id, if the id is that of a range of one of the data's number or date fields. */
export function rangeOf(data: TrainingData, id: string): Range | undefined {
  const colon = id.lastIndexOf(":");
  const field = data.fields.findIndex(({ name }) => name === id.slice(0, colon));
  if (!valuesOf(data, field)) return undefined;
  const read = data.fields[field].kind === "date" ? Date.parse : Number;
  const [from, to] = id.slice(colon + 1).split("..");
  const range = { field, from: from ? read(from) : -Infinity, to: to ? read(to) : Infinity };
  // Writing it again refuses every other spelling, such as "0x10" or a day that its month does not have.
  return range.from < range.to && (from || to) && rangeId(data, range) === id ? range : undefined;
}

export function namedOption(data: TrainingData, option: Option): Named {
  if (typeof option === "number") return { id: data.attributes.ids[option], name: data.attributeNames[option] };
  return { id: rangeId(data, option), name: rangeName(data, option) };
}

/** An event by the data's own ids, as a request or a log holds it. */
export function eventById(data: TrainingData, event: ConversationEvent): ConversationEvent<string> {
  const option = (one: Option): string => namedOption(data, one).id;
  return mapEvent<number, string>(event, { item: (item) => data.items.ids[item], attribute: option, option });
}
