import { InputError, quoted } from "../../errors";
import { isMissing } from "./words";

export type DateOrder = "dmy" | "mdy";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
const FIELD = "(\\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?";
const DATE = `${FIELD}([-/. ,]+)${FIELD}[-/. ,]+(\\d{1,4})`;
const CLOCK = "(?:(?:T|,? +(?:at )?)(\\d\\d?)[:.](\\d\\d)(?:[:.](\\d\\d(?:[.,]\\d+)?))? ?(?:([ap])\\.?m\\.?)?)?";
const ZONE = "(?: ?(?:Z|UTC|GMT))?(?: ?([+-])(\\d\\d?):?(\\d\\d)?)?";
const STAMP = new RegExp(`^${WEEKDAY}${DATE}${CLOCK}${ZONE}$`, "i");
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

function monthOf(field: string): number {
  return Number(field) || MONTHS.indexOf(field.slice(0, 3).toLowerCase()) + 1;
}

/** The year, month and day fields. */
function arrange(cell: string, [, a, separator, b, c]: RegExpExecArray, order?: DateOrder): [string, string, string] {
  if (/^\d{4}/.test(a)) return [a, b, c];
  if (/^\D/.test(a)) return [c, a, b];
  if (/^\D/.test(b) || separator[0] === "." || Number(a) === Number(b) || order === "dmy") return [c, b, a];
  if (order === "mdy") return [c, a, b];
  throw new InputError(
    `${quoted(cell)} could begin with the day or the month. Say which with --date-order dmy or mdy.`,
  );
}

/** Seconds since 1970, or NaN. A time without a zone is taken as UTC, so that every machine reads it alike. */
function secondsOf(cell: string, order?: DateOrder): number {
  const match = cell.length < 64 ? STAMP.exec(cell.replace(/[\u00a0\u202f]/g, " ")) : null;
  if (!match) return Number.NaN;
  const [yearText, monthText, dayText] = arrange(cell, match, order);
  const century = yearText.length > 2 ? 0 : 2000 - 100 * Number(Number(yearText) >= 69);
  const [year, month, day] = [century + Number(yearText), monthOf(monthText), Number(dayText)];
  const [hours = "0", minutes = "0", seconds = "0", half, sign, zoneHours = "0", zoneMinutes = "0"] = match.slice(5);
  const hour = half ? (Number(hours) % 12) + 12 * Number(half.toLowerCase() === "p") : Number(hours);
  const midnight = Date.UTC(year, month - 1, day);
  if (month < 1 || month > 12 || day < 1 || midnight >= Date.UTC(year, month) || hour > 24 || Number(minutes) > 59)
    return Number.NaN;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return midnight / 1000 + (hour * 60 + Number(minutes) - offset) * 60 + Number(seconds.replace(",", "."));
}

/** Reads one column's times as numbers that are larger for later. */
export function timeReader(order?: DateOrder): (cell: string) => number | undefined {
  const seen = { dates: false, counts: false };
  return (cell) => {
    const numeric = /^-?\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i.test(cell);
    if (!numeric && isMissing(cell)) return undefined;
    let time = numeric ? Number(cell.replace(",", ".")) : secondsOf(cell, order);
    // Thirteen digits are milliseconds, and fewer than nine count something else, such as a spreadsheet's days.
    if (time >= 1e11 && time < 1e13) time /= 1000;
    seen.dates ||= !numeric;
    seen.counts ||= numeric && time < 1e8;
    if (Number.isFinite(time) && !(seen.dates && seen.counts)) return time;
    const cause = Number.isFinite(time) ? "stands in a column that mixes dates and plain numbers" : "is not a time";
    throw new InputError(`${quoted(cell)} ${cause}. Write it as 2024-05-31 14:30, or choose another --time-column.`);
  };
}
