import { flagOf, InputError } from "@socialrec/graph-data";
import { Option } from "commander";
import { z } from "zod";

type Field = z.core.JSONSchema.JSONSchema;
export type Values = Record<string, unknown>;

/** Each field's type, choices, default and description. A field marked `meta({ flag: false })` has no flag. */
export function fieldsOf(schema: z.ZodObject): Record<string, Field> {
  const fields = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }).properties as Record<string, Field>;
  return Object.fromEntries(Object.entries(fields).filter(([, { flag }]) => flag !== false));
}

function elementOf(field: Field): Field {
  return field.type === "array" ? ((field.items ?? {}) as Field) : field;
}

function isNumeric(field: Field): boolean {
  return field.type === "number" || field.type === "integer" || (field.anyOf?.some(isNumeric) ?? false);
}

export function choicesOf(field: Field): string | undefined {
  return elementOf(field).enum?.join(", ");
}

export function defaultOf(field: Field): string | undefined {
  const text = String(field.default ?? "");
  if (field.type === "boolean" && text !== "") return field.default ? "on" : "off";
  return text === "" ? undefined : text;
}

/** A field's flag. A switch also has its `--no-` form, and help shows the one that changes the default. */
export function optionsFor(key: string, field: Field, help: string): Option[] {
  const flag = flagOf(key);
  if (field.type === "boolean") {
    return [
      new Option(flag, help).hideHelp(field.default === true),
      new Option(
        `--no-${flag.slice(2)}`,
        field.default === true ? `switch off: ${help}` : `the opposite of ${flag}`,
      ).hideHelp(field.default === false),
    ];
  }
  const element = elementOf(field);
  const value =
    field.placeholder ??
    (isNumeric(element) ? "number" : element.enum ? "name" : element.type === "object" ? "JSON" : "text");
  const names = key.length === 1 ? `${flag}, -${flag}` : flag;
  // A field that may be `true` is a switch that may take a value.
  if (field.anyOf?.some((choice) => choice.const === true)) return [new Option(`${names} [${value}]`, help)];
  return [new Option(`${names} <${value}${field.type === "array" ? "..." : ""}>`, help)];
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const advice = "Put its keys in double quotes, and the whole in single quotes for the shell.";
    throw new InputError(`${text} is not JSON: ${(error as Error).message}. ${advice}`);
  }
}

/** Text that is no number stays text, so that the schema refuses it with the value as it was typed. */
function convert(field: Field, typed: unknown): unknown {
  if (Array.isArray(typed)) {
    const element = elementOf(field);
    // Objects may come one by one, or as one list.
    if (element.type === "object") return typed.flatMap(parseJson);
    // Free text may hold commas; numbers and names may be separated by them.
    const parts = isNumeric(element) || element.enum ? typed.flatMap((part) => part.split(",")) : typed;
    return parts.map((part) => convert(element, part));
  }
  if (field.type === "object" && typeof typed === "string") return parseJson(typed);
  const number = typeof typed === "string" && typed.trim() !== "" ? Number(typed) : Number.NaN;
  return isNumeric(field) && Number.isFinite(number) ? number : typed;
}

/**
 * The schema's options from what was typed. Whatever it refuses is an `InputError` that names the flag.
 * @param typedAs the name under which a key was typed, where the two differ
 */
export function parseFlags<Schema extends z.ZodObject>(
  schema: Schema,
  typed: Values,
  typedAs: (key: string) => string = (key) => key,
): z.output<Schema> {
  const given = Object.entries(fieldsOf(schema))
    .filter(([key]) => typed[typedAs(key)] !== undefined)
    .map(([key, field]) => [key, convert(field, typed[typedAs(key)])]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => {
    if (path.length === 0) return message;
    const key = typedAs(String(path[0]));
    if (typed[key] === undefined) return `${flagOf(key)} is required.`;
    return `${flagOf(key)} cannot be ${JSON.stringify(String(typed[key]))}. ${message}.`;
  });
  throw new InputError(problems.join("\n"));
}
