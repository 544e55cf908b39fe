// Not @internationalized/number: it must be told the locale, which is what a file does not say, and under the wrong one
// it reads "1,5" as 15 and "1.200,5" as 1.2005 without complaint. It also refuses units, and would triple the time to
// read a file of ratings such as "4,5".
import { InputError, quoted } from "../../errors";
import { isMissing, truthOf } from "./words";

export type DecimalMark = "point" | "comma";

/** 1,234 or 1.234: the mark may be decimal or stand between thousands. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const WRITTEN = {
  point: /^(?:\d{1,3}(?:,\d\d)*(?:,\d{3})+|\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  comma: /^(?:\d{1,3}(?:\.\d{3})+|\d*)(?:,\d*)?(?:e[+-]?\d+)?$/i,
};
/** A sign before or after, or an accountant's brackets; then perhaps "/5", "out of 5 stars" or a unit. */
const NUMBER = /^([-+(]?) ?([\d.,][\d.,' ]*?(?:e[+-]?\d+)?)([-)]?)(?: ?(?:\/|out of|of) ?\d+)?(?: ?[\p{L}★]+\.?)?$/iu;

/** "$", "US$" or "€" on either side, a code such as "EUR" in front, and the ",-" of a round price. */
const CURRENCY = / ?[A-Z]{0,2}\p{Sc} ?|^(?:[A-Z]{3} |(?:USD|EUR|GBP|CHF|Rs|Rp|kr|Fr)\.? ?)|(?<=\d)[.,]-(?!\d)/gu;

function partsOf(cell: string): { negative: boolean; digits: string } | undefined {
  if (cell.length >= 64) return undefined;
  const match = NUMBER.exec(cell.normalize("NFKC").replace(/[−–]/g, "-").replaceAll("’", "'").replace(CURRENCY, ""));
  if (!match || !/\d/.test(match[2])) return undefined;
  return { negative: /[-(]/.test(match[1] + match[3]), digits: match[2].replace(/[' ](?=\d{3}\b)/g, "") };
}

/** The only mark with which the digits make sense, if there is just one. */
function markOf(digits: string): DecimalMark | undefined {
  const [point, comma] = [WRITTEN.point.test(digits), WRITTEN.comma.test(digits)];
  if (/^0[.,]/.test(digits)) return digits[1] === "." ? "point" : "comma";
  if (point === comma) return undefined;
  return point ? "point" : "comma";
}

/** "★★★½", "★★☆☆☆" or "3½", and "yes" or "no". */
function ratingInSigns(cell: string): number | undefined {
  const [, digits, stars, half] = /^(?:(\d\d?) ?(?=½)|((?:[★⭐]\uFE0F?)*))(½?)☆*$/u.exec(cell) ?? [];
  if (half !== undefined) return Number(digits ?? stars.replaceAll("\uFE0F", "").length) + half.length / 2;
  return truthOf(cell) === undefined ? undefined : Number(truthOf(cell));
}

/** Thrown where the number is readable in two ways. `guess` has the right sign. */
export class AmbiguousNumber extends InputError {
  constructor(
    cell: string,
    readonly guess: number,
  ) {
    super(`${quoted(cell)} could have decimals or thousands. Say which with --decimal point or --decimal comma.`);
  }
}

export interface NumberStyle {
  /** Some of the column's cells. */
  readonly sample: readonly string[];
  readonly stated?: DecimalMark;
  /** Files with semicolons come from places where 1.234 may be a whole number. */
  readonly semicolons: boolean;
}

/** Reads one column's numbers. `what` names the column in messages, and a "rating" may also be stars, yes or no. */
export function numberReader(
  what: string,
  { sample, stated, semicolons }: NumberStyle,
): (cell: string) => number | undefined {
  const shown = new Set(sample.map((cell) => markOf(partsOf(cell)?.digits ?? "")).filter(Boolean));
  const usual = stated ?? (shown.size === 1 ? [...shown][0] : undefined);
  return (cell) => {
    // Most ratings and quantities are one digit.
    if (cell.length === 1 && cell >= "0" && cell <= "9") return cell.charCodeAt(0) - 48;
    if (/^-?\d{1,15}(?:\.\d\d?)?$/.test(cell)) return Number(cell);
    if (isMissing(cell)) return undefined;
    const parts = partsOf(cell);
    const inSigns = parts === undefined && what === "rating" ? ratingInSigns(cell) : undefined;
    if (inSigns !== undefined) return inSigns;
    const { digits = "x", negative } = parts ?? {};
    const mark = markOf(digits) ?? usual ?? "point";
    const plain = mark === "point" ? digits.replaceAll(",", "") : digits.replaceAll(".", "").replace(",", ".");
    const number = WRITTEN[mark].test(digits) ? Number(plain) * (negative ? -1 : 1) : Number.NaN;
    if (!Number.isFinite(number)) {
      const wayOut = what === "rating" || what === "quantity" ? `, or use --${what}-column none` : "";
      throw new InputError(`the ${what} ${quoted(cell)} is not a number. Correct it${wayOut}.`);
    }
    if (!usual && EITHER.test(digits) && (semicolons || digits.includes(","))) throw new AmbiguousNumber(cell, number);
    return number;
  };
}
