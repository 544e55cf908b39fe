// Whether an item can be offered, from every column that bears on it.
import { InputError, quoted } from "../../errors";
import { cellAt } from "../table";
import type { AvailabilityMeaning, Plan } from "./meanings";
import { isMissing, truthOf } from "./words";

type Row = readonly string[];

/** What one row says. Undefined where its cells are empty. */
export interface Availability {
  /** Published, enabled, and not marked as sold out. */
  readonly offered?: boolean;
  readonly visible?: boolean;
  /** There is stock, or the shop sells without. */
  readonly stocked?: boolean;
}

function allOf(verdicts: readonly (boolean | undefined)[]): boolean | undefined {
  return verdicts.includes(false) ? false : verdicts.find(Boolean);
}

/** Whether all that is known of the item allows it. Undefined if nothing is known. */
export function isAvailable({ offered, visible, stocked }: Availability): boolean | undefined {
  return allOf([offered, visible, stocked]);
}

/** A variant is hidden with its product, and has the product's stock if it counts none of its own. */
export function variantAvailability(own: Availability, product: Availability): Availability {
  return {
    offered: allOf([own.offered, product.offered]),
    visible: product.visible,
    stocked: own.stocked ?? product.stocked,
  };
}

/** Refuses a word that says neither yes nor no, in a column that can mean nothing else. */
export function checkFlags({ find, columns: { available = [], withdrawn = [] } }: Plan, row: Row): void {
  for (const column of [...available, ...withdrawn]) {
    const cell = cellAt(row, column);
    if (isMissing(cell) || truthOf(find.code(column, cell)) !== undefined || /\d\d[-/.]\d/.test(cell)) continue;
    throw new InputError(
      `${quoted(cell)} does not say whether the item is available. Write yes or no, or use --available-column none.`,
    );
  }
}

/** @param rows the whole table, which tells a `status` of 0 and 1 that is a flag from one that is not */
export function availabilityReader({ find, columns }: Plan, rows: readonly Row[]): (row: Row) => Availability {
  const isFlag = (column: number): boolean => {
    if (!/stat/.test(find.words[column])) return true;
    const numbers = rows.map((row) => cellAt(row, column)).filter((cell) => /^-?\d+$/.test(cell));
    return numbers.every((cell) => /^[01]$/.test(cell)) && 2 * numbers.filter(Number).length >= numbers.length;
  };
  const used = { ...columns, perhapsAvailable: columns.perhapsAvailable?.filter(isFlag) };
  return (row) => {
    const codes = (meaning: AvailabilityMeaning): string[] =>
      (used[meaning] ?? []).map((column) => {
        const cell = cellAt(row, column);
        if ((meaning === "tracked" || meaning === "visibility") && /^none$/i.test(cell)) return "no";
        if (/^(?:0000|0001|9999)-/.test(cell)) return "";
        // A date under "deleted at" says yes.
        return /\d\d[-/.]\d+[-/.]\d/.test(cell) ? "yes" : find.code(column, isMissing(cell) ? "" : cell);
      });
    const says = (meaning: AvailabilityMeaning): (boolean | undefined)[] => codes(meaning).map(truthOf);
    const untracked = says("tracked").includes(false);
    const uncounted = untracked || codes("tracked").includes("parts");
    const sellsOn = says("backorders").includes(true) || codes("available").some((code) => /order/.test(code));
    // With stock in several places, one is enough.
    const counts = says("stock").filter((count) => count !== undefined);
    return {
      offered: allOf([
        ...says("available"),
        ...says("perhapsAvailable"),
        ...says("withdrawn").map((withdrawn) => (withdrawn === undefined ? undefined : !withdrawn)),
        ...(untracked ? [] : says("inStock")),
      ]),
      visible: allOf(says("visibility")),
      stocked: counts.length === 0 ? undefined : uncounted || sellsOn || counts.includes(true),
    };
  };
}
