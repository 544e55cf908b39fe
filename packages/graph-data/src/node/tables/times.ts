import { detached } from "../../construct/id-pool";
import { InputError, quoted } from "../../errors";
import { isMissing } from "./words";

export type DateOrder = "dmy" | "mdy";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s)?`;
const FIELD = String.raw`(?:\d{1,4}(?:st|nd|rd|th)?|[a-z]{3,9})[-/.,\s]+`;
/** Group 1. */
const DATE = String.raw`(${FIELD}${FIELD}\d{1,4})`;
/** Groups 2 to 6: hours, minutes, seconds, their fraction, and a or p. */
const CLOCK = String.raw`(?:(?:T|,?\s+(?:at\s)?)(\d\d?)[:.](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)?\s?(?:([ap])\.?m\.?)?)?`;
/** Groups 7 to 9: sign, hours and minutes. */
const ZONE = String.raw`(?:\s?(?:Z|UTC|GMT))?(?:\s?([+-])(\d\d?):?(\d\d)?)?`;
const STAMP = new RegExp(`^${WEEKDAY}${DATE}${CLOCK}${ZONE}$`, "i");
/** Other spellings, and how each is rewritten as one that `STAMP` knows. */
const RESPELLINGS: readonly [RegExp, string][] = [
  // JavaScript names the zone after its offset.
  [/(?<=[+-]\d{4}) \(.*\)$/, ""],
  // Unix and Twitter put the year last: "Fri Jan 5 10:00:00 +0000 2024".
  [/^([a-z]{3} [a-z]{3} +\d\d?) (\d\d:.*) (\d{4})$/i, "$1 $3 $2"],
  [/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/, "$1-$2-$3T$4:$5:$6"],
  [/(?<=\s\d\d?)(?= ?[ap]\.?m\b)/i, ":00"],
];
/** A date whose day and month could change places. With points the day always comes first. */
const EITHER_ORDER = /^(\d\d?)[-/](\d\d?)[-/]\d/;

export function needsOrder(cell: string): boolean {
  return EITHER_ORDER.test(cell);
}

/** The order that this date proves, if it proves one. */
export function orderShownBy(cell: string): DateOrder | undefined {
  const [, first, second] = (EITHER_ORDER.exec(cell) ?? []).map(Number);
  if (first > 12) return "dmy";
  return second > 12 ? "mdy" : undefined;
}

/** Seconds from 1970 to the day's start, or NaN if there is no such day. */
function midnightOf(yearText: string, monthText: string, dayText: string): number {
  const century = yearText.length > 2 ? 0 : 2000 - 100 * Number(Number(yearText) >= 69);
  const year = century + Number(yearText);
  const month = Number(monthText) || MONTHS.indexOf(monthText.slice(0, 3).toLowerCase()) + 1;
  const start = Date.UTC(year, month - 1, Number(dayText));
  return month >= 1 && month <= 12 && Number(dayText) >= 1 && start < Date.UTC(year, month) ? start / 1000 : Number.NaN;
}

function dayOf(date: string, order?: DateOrder): number {
  const [a, b, c] = date.replace(/(?<=\d)(?:st|nd|rd|th)/gi, "").split(/[-/.,\s]+/);
  if (/^\d{4}/.test(a)) return midnightOf(a, b, c);
  if (/^\D/.test(a)) return midnightOf(c, a, b);
  if (!needsOrder(date) || Number(a) === Number(b) || order === "dmy") return midnightOf(c, b, a);
  if (order === "mdy") return midnightOf(c, a, b);
  throw new InputError(
    `${quoted(date)} could begin with the day or the month. Say which with --date-order dmy or mdy.`,
  );
}

/** Seconds from the day's start in UTC. A time without a zone is taken as UTC, so that every machine reads it alike. */
function clockOf(match: RegExpExecArray): number {
  const part = (group: number): number => (match[group] === undefined ? 0 : Number(match[group]));
  const hour = match[6] === undefined ? part(2) : (part(2) % 12) + 12 * Number(match[6].toLowerCase() === "p");
  if (hour > 24 || part(3) > 59) return Number.NaN;
  const offset = (match[7] === "-" ? -1 : 1) * (part(8) * 60 + part(9));
  return (hour * 60 + part(3) - offset) * 60 + part(4) + part(5) / 10 ** (match[5]?.length ?? 0);
}

/** Reads dates as seconds since 1970, or NaN. A file has few different days, so each is worked out once. */
function dateReader(order?: DateOrder): (cell: string) => number {
  const days = new Map<string, number>();
  return (cell) => {
    if (cell.length > 100) return Number.NaN;
    const match =
      STAMP.exec(cell) ?? STAMP.exec(RESPELLINGS.reduce((text, [from, to]) => text.replace(from, to), cell));
    if (!match) return Number.NaN;
    let day = days.get(match[1]);
    if (day === undefined) {
      day = dayOf(match[1], order);
      days.set(detached(match[1]), day);
    }
    return day + clockOf(match);
  };
}

/** Reads one column's times as numbers that are larger for later. */
export function timeReader(order?: DateOrder): (cell: string) => number | undefined {
  const secondsOf = dateReader(order);
  const seen = { dates: false, counts: false };
  return (cell) => {
    const numeric = /^-?\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i.test(cell);
    if (!numeric && isMissing(cell)) return undefined;
    let time = numeric ? Number(cell.replace(",", ".")) : secondsOf(cell);
    // Thirteen digits are milliseconds, and fewer than nine count something else, such as a spreadsheet's days.
    if (time >= 1e11 && time < 1e13) time /= 1000;
    seen.dates ||= !numeric;
    seen.counts ||= numeric && time < 1e8;
    if (Number.isFinite(time) && !(seen.dates && seen.counts)) return time;
    const cause = Number.isFinite(time) ? "stands in a column that mixes dates and plain numbers" : "is not a time";
    throw new InputError(`${quoted(cell)} ${cause}. Write it as 2024-05-31 14:30, or choose another --time-column.`);
  };
}
