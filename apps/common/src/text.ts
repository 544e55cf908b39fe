/** Control characters, line separators, the marks that reorder text, and what UTF-8 or XML cannot hold. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}\uFFFE\uFFFF]/gu;

/** Text from the data on one line, with the characters that a terminal would act on escaped. Valid JSON stays valid. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Like `safe`, but line breaks stay. */
export function safeLines(text: string): string {
  return text.split("\n").map(safe).join("\n");
}

/** A metric to a fixed number of decimals, or a dash where there was nothing to measure. */
export function figure(value: number | null | undefined, decimals = 4): string {
  return typeof value === "number" && Number.isFinite(value) ? value.toFixed(decimals) : "-";
}

/** A share as a percentage with one decimal. One that would round to nothing is not shown as zero. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return Number.isFinite(share) ? `${figure(100 * share, 1)}%` : "-";
}

/** A whole number with thousands separators. */
export function count(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

export function plural(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function withInterval(mean: number, low: number, high: number, decimals = 4): string {
  if (Number.isNaN(low)) return figure(mean, decimals);
  return `${figure(mean, decimals)} [${figure(low, decimals)}, ${figure(high, decimals)}]`;
}
