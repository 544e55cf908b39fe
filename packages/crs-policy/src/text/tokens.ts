import { deburr } from "es-toolkit/string";

export interface Token {
  /** Without case, accents and apostrophes. */
  readonly word: string;
  /** As it was typed. */
  readonly typed: string;
}

/** Text without case and accents, so that "soren" is "Søren". */
export function fold(text: string): string {
  return deburr(text.normalize("NFKC")).toLowerCase();
}

const WORD = /[\p{L}\p{N}\p{M}]+/gu;
/** A number with its marks and a decade's s; a word; a sign. A hyphen counts only before a number. */
const TOKEN =
  /\d+(?:[.,]\d+)*(?:['’]?s\b|k\b|(?=\s?(?:euros?|eur|usd)\b)|(?![\p{L}\p{N}]))|[\p{L}\p{N}\p{M}]+(?:['’]\p{L}+)*|[$€£¥₹<>=+~/&,;.!?]|[-–](?=\s*[$€£]?\d)/giu;

/** The words of a name or a value. */
export function wordsOf(text: string): string[] {
  return fold(text.replace(/['’]/g, "")).match(WORD) ?? [];
}

export function tokensOf(text: string): Token[] {
  return (text.match(TOKEN) ?? []).map((typed) => ({
    typed,
    word: fold(typed.replace(/['’]/g, "").replace("–", "-")),
  }));
}

export function isWord({ word }: Token): boolean {
  return /^[\p{L}\p{N}]/u.test(word);
}

/** How many tokens the longest of the phrases that stands at this place takes, or 0. */
export function phraseAt(tokens: readonly Token[], at: number, phrases: readonly (readonly string[])[]): number {
  return phrases.find((phrase) => phrase.every((word, offset) => tokens[at + offset]?.word === word))?.length ?? 0;
}
