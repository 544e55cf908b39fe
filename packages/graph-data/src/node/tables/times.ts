import { DateTime, type TokenParser } from "luxon";
import { detached } from "../../construct/id-pool";
import { InputError, quoted } from "../../errors";
import { isMissing } from "./words";

export type DateOrder = "dmy" | "mdy";

const DAY = 86_400_000;
/** The languages in which months may be named. */
const LOCALES = ["en-US", "en-GB", "de", "fr", "es", "it", "pt", "nl"];
const NAMED_MONTH = ["d MMM", "MMM d", "d MMMM", "MMMM d"].flatMap((start) => [`${start} yyyy`, `${start} yy`]);
const CLOCKS = ["H:mm", "h:mma", "ha"].flatMap((clock) => ["", "ZZ", "ZZZ"].map((offset) => clock + offset));
const HOUR_AND_MINUTE = String.raw`\d\d?(?:[:.]\d\d|(?=\s?[ap]\.?m\b))`;
const SECONDS = String.raw`[:.]([0-5]\d|60)(?:[.,](\d{1,3})\d*)?`;
/**
 * A date, the hour and minute, seconds, their fraction, and what follows, such as "PM" or a zone.
 * Unix and Twitter put the year last: "Fri Jan 5 10:00:00 +0000 2024".
 */
const DATE_AND_CLOCK = new RegExp(
  String.raw`^(\D*\d.*?)(?:T|,?\s+(?:at\s)?)(${HOUR_AND_MINUTE})(?:${SECONDS})?(.*?)( \d{4})?$`,
  "i",
);
/** A date whose day and month could change places. With points the day always comes first. */
const EITHER_ORDER = /^(?:[a-z]+,?\s)?(\d\d?)[-/](\d\d?)[-/]\d/i;
const NUMBER = /^-?\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i;

export function needsOrder(cell: string): boolean {
  return EITHER_ORDER.test(cell);
}

/** The order that this date proves, if it proves one. */
export function orderShownBy(cell: string): DateOrder | undefined {
  const [, first, second] = (EITHER_ORDER.exec(cell) ?? []).map(Number);
  if (first > 12) return "dmy";
  return second > 12 ? "mdy" : undefined;
}

const parsers = new Map<string, TokenParser>();

/** By the first format that fits. A time without an offset is UTC, so that every machine reads it alike. */
function parse(text: string, formats: readonly string[], locales = ["en-US"]): DateTime | undefined {
  for (const locale of locales) {
    for (const format of formats) {
      const parser = parsers.get(locale + format) ?? DateTime.buildFormatParser(format, { locale });
      parsers.set(locale + format, parser);
      const time = DateTime.fromFormatParser(text, parser, { locale, zone: "utc", setZone: true });
      if (time.isValid) return time;
    }
  }
  return undefined;
}

/** The start of a day, or NaN if there is no such day. */
function dayOf(date: string, order?: DateOrder): number {
  const fields = date.replace(/(?<=\d)(?:st|nd|rd|th)\b|\bde\b/gi, "").match(/[\p{L}\d]+/gu) ?? [];
  // A fourth field in front is the weekday.
  const text = fields.slice(Number(fields.length === 4 && /^\D/.test(fields[0] ?? ""))).join(" ");
  if (/\p{L}/u.test(text)) return parse(text, [...NAMED_MONTH, "yyyy MMM d"], LOCALES)?.toMillis() ?? Number.NaN;
  const [, first, second] = (EITHER_ORDER.exec(date) ?? []).map(Number);
  if (first !== second && order === undefined) {
    throw new InputError(
      `${quoted(date)} could begin with the day or the month. Say which with --date-order dmy or mdy.`,
    );
  }
  const start = first !== undefined && order === "mdy" ? "M d" : "d M";
  return parse(text, ["yyyy M d", `${start} yyyy`, `${start} yy`, "yyyyMMdd"])?.toMillis() ?? Number.NaN;
}

/** Milliseconds from the day's start in UTC to a time without seconds, or NaN. */
function minuteOf(clock: string): number {
  const text = clock.replace(/\s|\(.*\)$|UTC|GMT|Z$|(?<=[apm])\./gi, "").replace(".", ":");
  const time = parse(text, CLOCKS);
  if (time === undefined) return Number.NaN;
  const hour = text.startsWith("24:") ? 24 : time.hour;
  return (hour * 60 + time.minute - time.offset) * 60_000;
}

/** Luxon takes longer over one time than all else over its row, but a file has few different days and minutes. */
function remembered(read: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = read(text);
      if (known.size === 2 ** 19) known.clear();
      known.set(detached(text), value);
    }
    return value;
  };
}

/** The number that two digits make, or NaN. */
function twoDigits(text: string, at: number): number {
  const tens = text.charCodeAt(at) - 48;
  const ones = text.charCodeAt(at + 1) - 48;
  return tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9 ? 10 * tens + ones : Number.NaN;
}

/**
 * Reads "2024-05-31 14:30:00.123 +02:00" and its shorter forms, and gives NaN for any other. Large logs are written so,
 * and Luxon's `fromISO` would triple the time to read one. Here it sees only each new day and zone.
 */
function isoReader(): (cell: string) => number {
  const days = new Map<number, number>();
  let lastDate = -1;
  let day = 0;
  const offsetOf = remembered((zone) => minuteOf(`0:00${zone}`));
  return (cell) => {
    if (cell.length < 10 || cell[4] !== "-" || cell[7] !== "-") return Number.NaN;
    const date = twoDigits(cell, 0) * 1e6 + twoDigits(cell, 2) * 1e4 + twoDigits(cell, 5) * 100 + twoDigits(cell, 8);
    if (Number.isNaN(date)) return date;
    if (date !== lastDate) {
      if (!days.has(date)) days.set(date, dayOf(cell.slice(0, 10)));
      day = days.get(date) ?? Number.NaN;
      lastDate = date;
    }
    if (cell.length === 10) return day;
    if (cell.length < 19 || (cell[10] !== "T" && cell[10] !== " ") || cell[13] !== ":" || cell[16] !== ":")
      return Number.NaN;
    const hour = twoDigits(cell, 11);
    const minute = twoDigits(cell, 14);
    const second = twoDigits(cell, 17);
    if (hour > 23 || minute > 59 || second > 60) return Number.NaN;
    let time = day + ((hour * 60 + minute) * 60 + second) * 1000;
    let end = 19;
    if (cell.length > end && cell[end] === ".") {
      for (let unit = 100; ++end < cell.length && cell[end] >= "0" && cell[end] <= "9"; unit = (unit / 10) | 0) {
        time += unit * (cell.charCodeAt(end) - 48);
      }
    }
    if (end === cell.length || (end === cell.length - 1 && cell[end] === "Z")) return time;
    return /[ap]\.?m/i.test(cell) ? Number.NaN : time + offsetOf(cell.slice(end));
  };
}

/** Reads a date in any other spelling, or gives NaN. */
function dateReader(order?: DateOrder): (cell: string) => number {
  const [day, minute] = [remembered((date) => dayOf(date, order)), remembered(minuteOf)];
  return (cell) => {
    if (cell.length > 100) return Number.NaN;
    if (/^\d{8}T/.test(cell)) return DateTime.fromISO(cell, { zone: "utc" }).toMillis();
    const parts = DATE_AND_CLOCK.exec(cell);
    if (!parts) return day(cell.replace(/\s?(?:Z|UTC|GMT|\+00:?00)$/, ""));
    const [, date, clock, seconds = "0", fraction, rest, year = ""] = parts;
    return day(date + year) + minute(clock + rest) + 1000 * Number(seconds) + Number(fraction?.padEnd(3, "0") ?? 0);
  };
}

/** Days since 30 December 1899, as a spreadsheet counts them, from 1982 to 2050. */
function isSpreadsheetDay(number: number): boolean {
  return number >= 30_000 && number < 55_000;
}

function fromSpreadsheetDay(number: number): number {
  return Math.round((number - 25_569) * DAY);
}

/** Seconds, milliseconds, microseconds or nanoseconds since 1970. From 1974 on, no two of them have the same size. */
function fromUnixTime(number: number): number {
  const size = Math.abs(number);
  if (size < 1e11) return Math.round(number * 1000);
  return Math.round(size < 1e14 ? number : number / (size < 1e17 ? 1e3 : 1e6));
}

/** yyyymmdd, and perhaps hh, mm and ss. With ten digits, a year before 2000 is more likely Unix seconds. */
const PACKED = /^(?:19\d{6}|20\d{6}(?:\d\d){0,3})(?:\.0)?$/;

function packedReader(): (cell: string) => number {
  const day = remembered(dayOf);
  return (cell) => {
    if (!PACKED.test(cell)) return Number.NaN;
    const clock = cell.slice(8).replace(".0", "").padEnd(6, "0");
    const [hour, minute, second] = [twoDigits(clock, 0), twoDigits(clock, 2), twoDigits(clock, 4)];
    if (hour > 23 || minute > 59 || second > 59) return Number.NaN;
    return day(cell.slice(0, 8)) + ((hour * 60 + minute) * 60 + second) * 1000;
  };
}

function numberIn(cell: string): number {
  const number = Number(cell);
  return Number.isNaN(number) ? Number(cell.replace(",", ".")) : number;
}

/** The scale of a column's numbers, or none if they are positions. One cell cannot tell: 45000 may be either. */
function scaleOf(sample: readonly string[]): ((cell: string) => number) | undefined {
  const cells = sample.filter((cell) => NUMBER.test(cell));
  const numbers = cells.map(numberIn);
  const packed = packedReader();
  const share = (count: number): number => count / numbers.filter(Boolean).length;
  if (share(cells.filter((cell) => !Number.isNaN(packed(cell))).length) >= 0.9) return packed;
  if (share(numbers.filter(isSpreadsheetDay).length) === 1) return (cell) => fromSpreadsheetDay(numberIn(cell));
  if (share(numbers.filter((number) => number >= 1e8).length) >= 0.5) return (cell) => fromUnixTime(numberIn(cell));
  if (2 * cells.length > sample.length) return undefined;
  // Among dates, a spreadsheet may have left some as its own numbers.
  return (cell) => {
    const number = numberIn(cell);
    if (isSpreadsheetDay(number)) return fromSpreadsheetDay(number);
    return number >= 1e8 ? fromUnixTime(number) : Number.NaN;
  };
}

/**
 * Reads one column's times as milliseconds since 1970. A column of plain positions, such as 1, 2, 3, stays as it is.
 * @param order whether the day or the month comes first, if that is known
 * @param sample some of the column's cells that hold a value; without it, the first cell stands for the column
 */
export function timeReader(order?: DateOrder, sample: readonly string[] = []): (cell: string) => number | undefined {
  const [iso, date] = [isoReader(), dateReader(order)];
  let judged = sample.length > 0;
  let scale = scaleOf(sample);
  return (cell) => {
    let time = iso(cell);
    if (scale && !Number.isNaN(time)) return time;
    const numeric = NUMBER.test(cell);
    if (!numeric && isMissing(cell)) return undefined;
    if (!judged) [judged, scale] = [true, scaleOf([cell])];
    if (numeric && !scale) return numberIn(cell);
    // Databases write zeros for a time that was never set.
    if (cell[0] === "0" && /^0[-0:. ]*$/.test(cell)) return undefined;
    time = numeric && scale ? scale(cell) : date(cell);
    if (scale && Number.isFinite(time)) return time;
    const mixed = Number.isFinite(time) || (numeric && numberIn(cell) < 1e7);
    const cause = mixed ? "stands in a column that mixes dates and plain numbers" : "is not a time";
    throw new InputError(`${quoted(cell)} ${cause}. Write it as 2024-05-31 14:30, or choose another --time-column.`);
  };
}
