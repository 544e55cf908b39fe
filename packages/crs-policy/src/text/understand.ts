// From typed words to events, with no model: "a comedy from the 90s, no horror, like Toy Story".
import { hasValues, InputError, type Where } from "@socialrec/graph-data";
import { ARTICLES, CONJUNCTIONS, FILLERS, PHRASES, SYNONYMS, singular } from "./english";
import type { Lexicon } from "./lexicon";
import { type Limit, LimitReader } from "./limits";
import { isWord, phraseAt, type Token, tokensOf, wordsOf } from "./tokens";

export const MAX_TEXT_LENGTH = 1000;
const LONGEST_VALUE = 5;
const LONGEST_NAME = 12;

export type TypedEvent =
  | { readonly type: "want"; readonly attribute: string }
  | { readonly type: "require"; readonly where: Where }
  | { readonly type: "like"; readonly item: string }
  | { readonly type: "reject"; readonly items: readonly string[] };

export interface Understood {
  readonly events: TypedEvent[];
  /** The words that meant nothing, as they were typed. */
  readonly unread: string[];
  /** Each event in a few words, to show to the person. */
  readonly labels: string[];
}

/** Words that people type, and the catalogue's words for the same. */
export type Synonyms = Readonly<Record<string, string>>;

/** Something of the catalogue that some tokens name. */
interface Match {
  readonly index: number;
  readonly end: number;
}

interface ValueMatch extends Match {
  readonly words: readonly string[];
  readonly field?: string;
}

function keyOf(words: readonly string[]): string {
  return words.map((word) => singular(word)).join("");
}

/** By the key of each typed phrase, what is meant. */
function indexed(synonyms: Synonyms): Map<string, string> {
  return new Map(Object.entries(synonyms).map(([typed, meant]) => [keyOf(wordsOf(typed)), meant]));
}

const BUILT_IN = indexed(SYNONYMS);

/** The tokens with each phrase that has a synonym replaced, if `fits` agrees. */
function withSynonyms(
  tokens: readonly Token[],
  byKey: ReadonlyMap<string, string>,
  fits: (words: string[], meant: string) => boolean,
): Token[] {
  const meaningOf = (words: string[]): string | undefined => {
    const meant = byKey.get(keyOf(words));
    return meant !== undefined && fits(words, meant) ? meant : undefined;
  };
  const replaced: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const words = tokens.slice(at, at + LONGEST_VALUE).map(({ word }) => word);
    while (words.length > 0 && meaningOf(words) === undefined) words.pop();
    replaced.push(...(words.length > 0 ? tokensOf(meaningOf(words) ?? "") : [tokens[at]]));
    at += words.length || 1;
  }
  return replaced;
}

class Reader {
  readonly understood: Understood = { events: [], unread: [], labels: [] };
  private readonly limits: LimitReader;
  /** The negation in force, until it has ended. `used` once something has followed it. */
  private negation?: { readonly typed: string[]; used: boolean };
  /** Whether an item's name is expected, as after "like". */
  private likening = false;
  /** Whether the clause says what does not matter, as after "I don't mind". */
  private indifferent = false;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly tokens: readonly Token[],
  ) {
    this.limits = new LimitReader(lexicon.snapshot.catalogue, tokens);
    for (let at = 0; at < tokens.length; ) at = this.read(at);
    this.endClause();
  }

  /** Reads what begins at a token, and gives the first token after it. */
  private read(at: number): number {
    const token = this.tokens[at];
    // "No horror under 30" limits the price as it says, and "nothing over 30" does the opposite.
    const limit = this.limits.read(at, this.negation?.used === false);
    const value = this.valueAt(at);
    const item = this.itemAt(at, Math.max(limit?.end ?? 0, value?.end ?? 0));
    if (item) return this.addItem(item);
    if (limit && limit.end >= (value?.end ?? 0)) return this.addLimit(limit);
    const cue = this.cueAt(at, value);
    if (cue > at) return cue;
    const found = value ?? this.partialValueAt(at);
    if (found) return this.addValue(found);
    if (!isWord(token) && !CONJUNCTIONS.has(token.word) && !(token.word === "," && this.listGoesOn(at)))
      this.endClause();
    if (ARTICLES.has(token.word) && this.negation?.used && !/^n?or$/.test(this.tokens[at - 1].word)) this.endClause();
    if (isWord(token) && !FILLERS.has(token.word) && this.fieldAt(at) === undefined) {
      this.understood.unread.push(...(this.negation?.used === false ? this.negation.typed : []), token.typed);
      if (this.negation) this.negation.used = true;
    }
    return at + 1;
  }

  /** Takes in a word that says how to read what follows, unless it begins a longer value such as "No Show Socks". */
  private cueAt(at: number, value?: Match): number {
    const cues = [PHRASES.indifference, PHRASES.negation, PHRASES.contrast, PHRASES.likeness];
    const [indifference, negation, contrast, likeness] = cues.map((phrases) => {
      const length = phraseAt(this.tokens, at, phrases);
      return at + length >= (value?.end ?? 0) ? length : 0;
    });
    if (indifference > 0) {
      this.endClause();
      this.indifferent = true;
      return at + indifference;
    }
    if (negation > 0) {
      this.indifferent = false;
      this.negation = { typed: this.tokens.slice(at, at + negation).map(({ typed }) => typed), used: false };
      return at + negation;
    }
    if (contrast > 0) {
      this.endClause();
      return at + 1;
    }
    if (likeness > 0) {
      if (this.negation?.used) this.endClause();
      this.likening = true;
    }
    return at + likeness;
  }

  /** A comma carries a negation on only in a list that a conjunction closes: "no war, horror or crime". */
  private listGoesOn(comma: number): boolean {
    for (let at = comma + 1; at < this.tokens.length; ) {
      const { word } = this.tokens[at];
      if (CONJUNCTIONS.has(word)) return true;
      if (word !== "," && FILLERS.has(word)) return false;
      at = this.valueAt(at)?.end ?? (word === "," || isWord(this.tokens[at]) ? at + 1 : Infinity);
    }
    return false;
  }

  private endClause(): void {
    if (this.negation?.used === false) this.understood.unread.push(...this.negation.typed);
    [this.negation, this.likening, this.indifferent] = [undefined, false, false];
  }

  private add(event: TypedEvent, label: string, end: number): number {
    const { events, labels } = this.understood;
    if (!this.indifferent && !events.some((other) => JSON.stringify(other) === JSON.stringify(event))) {
      events.push(event);
      labels.push(label);
    }
    if (this.negation) this.negation.used = true;
    // "Non" reaches only the word that it is joined to.
    if (this.negation?.typed[0].toLowerCase() === "non") this.negation = undefined;
    return end;
  }

  /** "Under 20 or over 50" is one limit, since no item passes both. A "no" before it covers each side. */
  private addLimit(first: Limit): number {
    const negated = this.negation?.used === false;
    const limits = [first];
    let { end } = first;
    while (this.tokens[end]?.word === "or") {
      const next = this.limits.read(end + 1, negated);
      if (!next) break;
      limits.push(next);
      end = next.end;
    }
    const where = limits.length > 1 ? { [negated ? "$and" : "$or"]: limits.map((limit) => limit.where) } : first.where;
    return this.add({ type: "require", where }, limits.map(({ label }) => label).join(negated ? " and " : " or "), end);
  }

  private addItem({ index, end }: Match): number {
    const { catalogue } = this.lexicon.snapshot;
    const [item, name] = [catalogue.items.ids[index], catalogue.nameOf(index)];
    if (this.negation) return this.add({ type: "reject", items: [item] }, `not ${name}`, end);
    return this.add({ type: "like", item }, `like ${name}`, end);
  }

  /** A "no" is a hard limit, so it covers every value that has the words: "no black" leaves out "Black/White" too. */
  private addValue({ index, end, words, field }: ValueMatch): number {
    const { lexicon } = this;
    const { catalogue } = lexicon.snapshot;
    const name = catalogue.attributeName(index);
    this.likening = false;
    if (!this.negation) return this.add({ type: "want", attribute: catalogue.attributes.ids[index] }, name, end);
    const all = new Set([index, ...lexicon.attributes.exactly(words), ...lexicon.attributes.having(words)]);
    return this.add({ type: "require", where: lexicon.without([...all], field) }, `not ${words.join(" ")}`, end);
  }

  /** The words of each run of tokens that begins here and ends in a word, longest first. */
  private *runsAt(at: number, longest: number): Generator<[words: string[], end: number]> {
    for (let end = Math.min(this.tokens.length, at + longest); end > at && isWord(this.tokens[at]); end--) {
      const run = this.tokens.slice(at, end);
      const words = run.flatMap(({ word }) => wordsOf(word));
      if (isWord(run[run.length - 1]) && !words.every((word) => FILLERS.has(word))) yield [words, end];
    }
  }

  private fieldAt(at: number): string | undefined {
    const word = singular(this.tokens[at]?.word ?? "");
    return [...this.lexicon.snapshot.catalogue.fields.values()]
      .filter(hasValues)
      .find(({ name }) => singular(name) === word)?.name;
  }

  /** The name of a field just before or after a value says which one is meant: "brand Orange". */
  private valueAmong(
    attributes: readonly number[],
    words: readonly string[],
    at: number,
    end: number,
  ): ValueMatch | undefined {
    for (const field of [this.fieldAt(at - 1) ?? this.fieldAt(end), undefined]) {
      const index = this.lexicon.likeliestAttribute(attributes, field);
      if (index !== undefined) return { index, end, words, field };
    }
    return undefined;
  }

  private valueAt(at: number): ValueMatch | undefined {
    for (const [words, end] of this.runsAt(at, LONGEST_VALUE)) {
      if (this.tokens.slice(at, end).some(({ word }) => word === ",")) continue;
      if (ARTICLES.has(words[0]) || ARTICLES.has(words[words.length - 1])) continue;
      const match = this.valueAmong(this.lexicon.attributes.exactly(words), words, at, end);
      if (match) return match;
    }
    return undefined;
  }

  /** A word of a longer value, as "belt" of "women's belts", or else a value with a typo. */
  private partialValueAt(at: number): ValueMatch | undefined {
    const { attributes, snapshot } = this.lexicon;
    const { word } = this.tokens[at];
    if (word.length < 3 || !/^\p{L}/u.test(word) || FILLERS.has(word) || this.fieldAt(at) !== undefined)
      return undefined;
    const nameOf = (attribute: number): string[] => wordsOf(snapshot.catalogue.attributeName(attribute));
    // The last word of a value names the thing, so "gift" does not ask for "gift guide". A "no" covers any word.
    const names = (attribute: number): boolean => singular(nameOf(attribute).at(-1) ?? "") === singular(word);
    const longer = attributes.having([word]);
    const inside = this.valueAmong(this.negation ? longer : longer.filter(names), [word], at, at + 1);
    if (inside) return inside;
    const swapped = [...word.slice(2)].map(
      (_, i) => word.slice(0, i + 1) + word[i + 2] + word[i + 1] + word.slice(i + 3),
    );
    const near = [
      ...swapped.flatMap((one) => attributes.exactly([one])),
      ...attributes.having([word], { typos: true }),
    ];
    const index = this.lexicon.likeliestAttribute(near.filter((attribute) => nameOf(attribute).length === 1));
    return index === undefined ? undefined : { index, end: at + 1, words: nameOf(index) };
  }

  /**
   * An item's name. Many names are common words, so one counts only after "like", or if it cannot be read as values.
   * @param rival where the longest other reading of these tokens ends
   */
  private itemAt(at: number, rival: number): Match | undefined {
    const { lexicon, tokens, likening } = this;
    const isPlain = (word: string): boolean => FILLERS.has(word) || lexicon.attributes.exactly([word]).length > 0;
    // In "like a happy drama", a word in lower case after "a" describes, and names nothing.
    if (!/^\p{Lu}/u.test(tokens[at].typed) && /^an?$/.test(tokens[at - 1]?.word ?? "")) return undefined;
    if (/^an?$/.test(tokens[at].typed)) return undefined;
    const capital = at > 0 && /^\p{Lu}/u.test(tokens[at].typed);
    for (const [words, end] of this.runsAt(at, LONGEST_NAME)) {
      const index =
        end > rival || (end === rival && likening && capital)
          ? lexicon.likeliestItem(lexicon.items.exactly(words))
          : undefined;
      if (index === undefined) continue;
      const telling = words.filter((word) => !FILLERS.has(word));
      const whole = at === 0 && end === tokens.length;
      const cue = phraseAt(tokens, at, PHRASES.negation) + phraseAt(tokens, at, PHRASES.likeness) > 0 && !capital;
      if (!cue && (likening || (!words.every(isPlain) && (whole || capital || telling.length > 1))))
        return { index, end };
    }
    if (!likening || FILLERS.has(tokens[at].word)) return undefined;
    // The start of a longer name, or one with a typo: up to the end of the clause, or the next conjunction.
    let end = at;
    while (
      end < tokens.length &&
      isWord(tokens[end]) &&
      !CONJUNCTIONS.has(tokens[end].word) &&
      tokens[end].word !== "but"
    )
      end++;
    for (const [words, last] of this.runsAt(at, Math.min(LONGEST_VALUE, end - at))) {
      if (last <= rival || words.every(isPlain)) break;
      const exact = lexicon.items.having(words);
      const index = lexicon.likeliestItem(exact.length > 0 ? exact : lexicon.items.having(words, { typos: true }));
      if (index !== undefined) return { index, end: last };
    }
    return undefined;
  }
}

/**
 * Reads English text as wants, limits and likes. A stated "no" or a range is a `require`.
 * @param synonyms a shop's own, such as `{ trainers: "sneakers" }`
 * @throws InputError for text of more than `MAX_TEXT_LENGTH` characters
 */
export function understand(lexicon: Lexicon, text: string, synonyms: Synonyms = {}): Understood {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new InputError(`The text has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}.`);
  }
  const { attributes } = lexicon;
  const own = withSynonyms(tokensOf(text), indexed(synonyms), () => true);
  const known = (words: readonly string[]): boolean => attributes.exactly(words).length > 0;
  // A built-in synonym stands only for words that the catalogue lacks, and only for ones that it has.
  const usable = (words: readonly string[], meant: string): boolean =>
    !known(words) && (known(wordsOf(meant)) || wordsOf(meant).every((word) => known([word])));
  return new Reader(lexicon, withSynonyms(own, BUILT_IN, usable)).understood;
}
