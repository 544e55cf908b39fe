import { compact, HEADERS, truthOf } from "./words";

/** What stands in a cell for "no attributes". */
const NOTHING = /^(?:\(no genres listed\)|\(not set\)|\\N|)$/;
/** Headers under which a comma parts values. Under "category" it may belong to one: "Toys, Games & Hobbies". */
const LISTING = /(?:s|list|genre|tag)$/;
/** JSON's and Python's way to write a list. */
export const BRACKETED = /^\[\s*(?:["'{\d].*)?\]$/s;
/** Not the one that ends an HTML entity, as in "R&amp;B". */
const SEMICOLON = /(?<!&(?:amp|quot|apos|nbsp|lt|gt|#\d{1,6}));/;
const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"|'[^'\\]*(?:\\.[^'\\]*)*'`;
const VALUE = new RegExp(`${QUOTED}|[^\\s,[\\]]+`, "g");
/** A Python list that lost its brackets, as in RecBole's Amazon sets: `'Books', "Children's Books"`. */
const QUOTED_LIST = new RegExp(`^(?:${QUOTED})(?:, ?(?:${QUOTED}))*$`);
/** In a list of records such as {"id": 16, "name": "Animation"}. */
const NAME = new RegExp(`(?<=["']name["']: ?)(?:${QUOTED})`, "g");

function bracketed(cell: string): string[] {
  const values = cell.match(/^\[\s*\{/.test(cell) ? NAME : VALUE) ?? [];
  return values.map((value) => {
    try {
      return value[0] === '"' ? JSON.parse(value) : value.replace(/^'|'$|\\(?=['\\])/g, "");
    } catch {
      return value.slice(1, -1);
    }
  });
}

interface ListStyle {
  /** As an option states it. */
  readonly separator?: string;
  readonly keepCommas?: boolean;
}

function separatorOf(header: string, sample: readonly string[], keepCommas: boolean): string | RegExp {
  const has = (text: string): boolean => sample.some((cell) => cell.includes(text));
  const listing = !keepCommas && LISTING.test(compact(header));
  if (has("|")) return "|";
  if (sample.some((cell) => SEMICOLON.test(cell))) return SEMICOLON;
  if (header.endsWith(":token_seq")) return has(",") ? "," : " ";
  // A shop writes a comma inside a value as "\,".
  return new RegExp(`\\||${SEMICOLON.source}${listing ? "|(?<!\\\\)," : ""}`);
}

/** Reads one column's cells as lists of values. */
export function listReader(
  header: string,
  sample: readonly string[],
  { separator: stated, keepCommas = false }: ListStyle = {},
): (cell: string) => string[] {
  const separator = stated ?? separatorOf(header, sample, keepCommas);
  const quotes =
    stated === undefined && (header.endsWith(":token_seq") || sample.some((cell) => /^['"].*['"], ?['"]/.test(cell)));
  return (cell) => {
    if (stated === "none") return cell === "" ? [] : [cell];
    const values =
      BRACKETED.test(cell) || (quotes && QUOTED_LIST.test(cell))
        ? bracketed(cell)
        : cell.split(separator).map((part) => part.replaceAll("\\,", ","));
    return values.map((value) => value.trim()).filter((value) => !NOTHING.test(value));
  };
}

/**
 * Reads one of a table's attribute columns. Among several, a column of flags stands for its own header, and a column
 * of numbers gets its header in front, so that category 7 is not brand 7.
 */
export function attributeReader(
  header: string,
  sample: readonly string[],
  { several, ...style }: ListStyle & { readonly several: boolean },
): (cell: string) => string[] {
  const all = (pattern: RegExp): boolean =>
    header !== "" && sample.length > 0 && sample.every((cell) => pattern.test(cell));
  const flags = all(/^(?:true|false|yes|no)$/i) || (several && all(/^(?:[01x]|true|false|yes|no)$/i));
  if (flags && !HEADERS.attributes.some((pattern) => pattern.test(compact(header)))) {
    return (cell) => (truthOf(cell) ? [header] : []);
  }
  const prefix = several && all(/^\d+$/) ? `${header} ` : "";
  const read = listReader(header, sample, style);
  return (cell) => read(cell).map((value) => prefix + value.normalize("NFC"));
}
