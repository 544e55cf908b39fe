// Typed limits on a number or a date: "under 30 euros", "between 1995 and 2005", "the late 90s".
import { type Catalogue, type CatalogueField, hasNumbers, type Where } from "@socialrec/graph-data";
import {
  BEFORE_NUMBER,
  CURRENCIES,
  DECADES,
  PARTS_OF_A_DECADE,
  PHRASES,
  PRICE_FIELD,
  TEMPORAL,
  YEAR_FIELD,
} from "./english";
import { phraseAt, type Token, wordsOf } from "./tokens";

type Operator = "$lt" | "$lte" | "$gt" | "$gte";
type Bounds = Partial<Record<Operator, number>>;

const OPERATORS: readonly Operator[] = ["$lte", "$gte", "$lt", "$gt"];
const OPPOSITE = { $lt: "$gte", $lte: "$gt", $gt: "$lte", $gte: "$lt" } as const;
const IN_WORDS = { $lt: "under", $lte: "up to", $gt: "over", $gte: "at least" } as const;
const YEARS_IN_WORDS = { $lt: "before", $lte: "up to", $gt: "after", $gte: "from" } as const;

/** A number, or the years of a decade. */
interface Amount {
  readonly low: number;
  readonly high: number;
  readonly end: number;
  readonly unit?: "money" | "years";
  readonly field?: CatalogueField;
}

export interface Limit {
  readonly where: Where;
  readonly label: string;
  /** The first token after it. */
  readonly end: number;
}

/** A comma before three digits parts thousands, and any other is a decimal mark. */
function numberIn(word = ""): number {
  if (!/^\d[\d.,]*k?$/.test(word)) return Number.NaN;
  return Number(
    word
      .replace(/,(?=\d{3}(?!\d))/g, "")
      .replace(",", ".")
      .replace("k", "e3"),
  );
}

/** The first year of a decade such as "90s", "1990s" or "nineties". */
function decadeIn(word = ""): number {
  if (DECADES.includes(word)) return 1920 + 10 * DECADES.indexOf(word);
  const number = /^(?:\d\d)?\d0s$/.test(word) ? Number.parseInt(word, 10) : Number.NaN;
  return number >= 100 ? number : number + (number < 30 ? 2000 : 1900);
}

function looksLikeYear({ low, high, unit }: Amount): boolean {
  return unit === "years" || (unit === undefined && Number.isInteger(low) && low >= 1800 && high <= 2100);
}

export class LimitReader {
  private readonly fields: CatalogueField[];

  constructor(
    catalogue: Catalogue,
    private readonly tokens: readonly Token[],
  ) {
    this.fields = [...catalogue.fields.values()].filter(hasNumbers);
  }

  /** The limit that begins at a token, if there is one and the catalogue has a field for it. */
  read(start: number, negated: boolean): Limit | undefined {
    const named = this.fieldAt(start);
    const read = this.boundsAt(named?.end ?? start, named !== undefined);
    if (!read) return undefined;
    const { amounts, end } = read;
    const temporal = this.tokens.slice(start, end).some(({ word }) => TEMPORAL.has(word));
    const field = named?.field ?? amounts.find((amount) => amount.field)?.field ?? this.likelyField(amounts, temporal);
    const years = field !== undefined && (field.kind === "date" || YEAR_FIELD.test(field.name));
    const bounds = field && (field.kind !== "date" || amounts.every(looksLikeYear)) ? read.bounds(years) : undefined;
    return field && bounds && { ...limitOn(field, bounds, years, negated), end };
  }

  private boundsAt(
    start: number,
    named: boolean,
  ): { amounts: Amount[]; end: number; bounds(years: boolean): Bounds | undefined } | undefined {
    const after = (at: number, phrases: readonly string[][]): number => at + phraseAt(this.tokens, at, phrases);
    const operator = OPERATORS.find((one) => after(start, PHRASES[one]) > start);
    const near = after(start, PHRASES.near) > start;
    const cue = after(start, operator ? PHRASES[operator] : near ? PHRASES.near : PHRASES.between);
    const first = this.amountAt(cue);
    if (!first) return undefined;
    const { low, high } = first;
    const only = (end: number, bounds: (years: boolean) => Bounds | undefined) => ({ amounts: [first], end, bounds });
    if (operator)
      return only(first.end, () => ({ [operator]: operator === "$lt" || operator === "$gte" ? low : high }));
    if (near)
      return only(first.end, (years) =>
        years ? { $gte: low - 2, $lte: high + 2 } : { $gte: 0.8 * low, $lte: 1.2 * high },
      );
    for (const [phrases, bounds] of [
      [PHRASES.orLess, { $lte: high }],
      [PHRASES.orMore, { $gte: low }],
    ] as const) {
      if (after(first.end, phrases) > first.end) return only(after(first.end, phrases), () => bounds);
    }
    // Two decades side by side, as in "the 50s or 60s", are one range too.
    const joined = this.tokens[first.end]?.word === "or" ? first.end + 1 : after(first.end, PHRASES.to);
    const second = joined > first.end ? this.amountAt(joined) : undefined;
    if (second && (this.tokens[first.end].word !== "or" || second.low === high + 1)) {
      const bounds = { $gte: Math.min(low, second.low), $lte: Math.max(high, second.high) };
      return { amounts: [first, second], end: second.end, bounds: () => bounds };
    }
    // A year alone is that year, and a price alone is the most to pay. Any other number alone may be a size or a name.
    const exact = named || first.field !== undefined;
    return only(first.end, (years) =>
      first.unit === "money" ? { $lte: high } : years || exact ? { $gte: low, $lte: high } : undefined,
    );
  }

  private amountAt(start: number): Amount | undefined {
    const word = (at: number): string => this.tokens[at]?.word ?? "";
    let at = start;
    while (BEFORE_NUMBER.has(word(at))) at++;
    const part = PARTS_OF_A_DECADE.get(word(at));
    const sign = part !== undefined || CURRENCIES.has(word(at));
    if (sign) at += word(at + 1) === "-" ? 2 : 1;
    const decade = decadeIn(word(at));
    if (!Number.isNaN(decade))
      return { low: decade + (part?.[0] ?? 0), high: decade + (part?.[1] ?? 9), end: at + 1, unit: "years" };
    const number = numberIn(word(at++));
    if (!Number.isFinite(number) || part) return undefined;
    const amount = { low: number, high: number };
    if (CURRENCIES.has(word(at))) return { ...amount, end: at + 1, unit: "money" };
    return sign ? { ...amount, end: at, unit: "money" } : { ...amount, end: at, ...this.fieldAt(at) };
  }

  private fieldAt(at: number): { field: CatalogueField; end: number } | undefined {
    for (const field of this.fields) {
      const length = phraseAt(this.tokens, at, [wordsOf(field.name)]);
      if (length > 0) return { field, end: at + length };
    }
    return undefined;
  }

  private likelyField(amounts: readonly Amount[], temporal: boolean): CatalogueField | undefined {
    const { fields } = this;
    const price = fields.find(({ name }) => name === "price") ?? fields.find(({ name }) => PRICE_FIELD.test(name));
    const time = fields.find(({ name }) => YEAR_FIELD.test(name)) ?? fields.find(({ kind }) => kind === "date");
    if (amounts.some(({ unit }) => unit === "money")) return price;
    if (temporal || amounts.some(({ unit }) => unit === "years"))
      return amounts.every(looksLikeYear) ? time : undefined;
    return amounts.every(looksLikeYear) && time ? time : price;
  }
}

function limitOn({ name, kind }: CatalogueField, given: Bounds, years: boolean, negated: boolean): Omit<Limit, "end"> {
  const entries = (Object.entries(given) as [Operator, number][]).map(
    ([operator, bound]) => [negated ? OPPOSITE[operator] : operator, Number(bound.toPrecision(12))] as const,
  );
  const conditions = entries.map(([operator, bound]) => {
    if (kind !== "date") return { [operator]: bound };
    const next = operator === "$lte" || operator === "$gt";
    return { [operator.startsWith("$l") ? "$lt" : "$gte"]: `${bound + Number(next)}-01-01` };
  });
  const [low, high] = entries.map(([, bound]) => bound);
  if (entries.length === 1) {
    return {
      where: { [name]: conditions[0] },
      label: `${name} ${(years ? YEARS_IN_WORDS : IN_WORDS)[entries[0][0]]} ${low}`,
    };
  }
  const label = `${name} ${negated ? "not " : ""}${low === high ? low : `${low} to ${high}`}`;
  return {
    where: negated ? { $or: conditions.map((one) => ({ [name]: one })) } : { [name]: Object.assign({}, ...conditions) },
    label,
  };
}
