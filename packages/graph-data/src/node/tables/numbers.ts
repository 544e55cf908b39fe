import { InputError, quoted } from "../../errors";
import { isMissing, truthOf } from "./words";

export type DecimalMark = "point" | "comma";

/** 1,234 or 1.234: the mark may be decimal or stand between thousands. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const WRITTEN = {
  point: /^(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  comma: /^(?:\d{1,3}(?:\.\d{3})+|\d*)(?:,\d*)?(?:e[+-]?\d+)?$/i,
};
/** A sign before or after, or an accountant's brackets; then perhaps "/5", "out of 5 stars" or a unit. */
const NUMBER = /^([-+(]?) ?([\d.,][\d.,' ]*?(?:e[+-]?\d+)?)([-)]?)(?: ?(?:\/|out of|of) ?\d+)?(?: ?[\p{L}★]+\.?)?$/iu;

function partsOf(cell: string): { negative: boolean; digits: string } | undefined {
  const match = cell.length < 64 ? NUMBER.exec(cell.normalize("NFKC").replace(/[−–]/g, "-")) : null;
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

/** Reads one column's numbers. `what` is "rating" or "quantity". */
export function numberReader(
  what: string,
  { sample, stated, semicolons }: NumberStyle,
): (cell: string) => number | undefined {
  const shown = new Set(sample.map((cell) => markOf(partsOf(cell)?.digits ?? "")).filter(Boolean));
  const usual = stated ?? (shown.size === 1 ? [...shown][0] : undefined);
  return (cell) => {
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
      throw new InputError(`the ${what} ${quoted(cell)} is not a number. Correct it, or use --${what}-column none.`);
    }
    if (!usual && EITHER.test(digits) && (semicolons || digits.includes(","))) throw new AmbiguousNumber(cell, number);
    return number;
  };
}
