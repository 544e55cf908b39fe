// Whether a row's sale was cancelled, refunded or never paid.
import { detached } from "../../construct/id-pool";
import { InputError } from "../../errors";
import { cellAt } from "../table";
import type { Plan } from "./meanings";
import { numberReader } from "./numbers";
import { GRANTED, NOT_GRANTED, UNDONE } from "./platforms";
import { isMissing, truthOf } from "./words";

type Row = readonly string[];
type Test = (row: Row) => boolean;

const DATE = /\d[-/. ]\w+[-/. ,]+\d|^\d{10,}$/;
/** So many different cells of a column are remembered. */
const REMEMBERED = 1000;

export interface Statuses {
  /** By the row's own cells. */
  readonly isUndone: Test;
  /** Whether the row says so of its whole order. A flag, or the date of a return, may be one line's. */
  readonly undoesOrder: Test;
  /** Whether the row has a date of cancellation, which the order's other rows may lack. */
  readonly isCancelled: Test;
  /** Whether the row leaves the order's status to another. */
  readonly isSilent: Test;
}

function cellTest(column: number, test: (cell: string) => boolean): Test {
  const verdicts = new Map([["", false]]);
  return (row) => {
    const cell = cellAt(row, column);
    const known = verdicts.get(cell);
    if (known !== undefined) return known;
    const verdict = test(cell);
    if (verdicts.size < REMEMBERED) verdicts.set(detached(cell), verdict);
    return verdict;
  };
}

function anyOf(tests: readonly Test[]): Test {
  return tests.length === 0 ? () => false : (row) => tests.some((test) => test(row));
}

/** Whether all of the order's money was paid back. Sums that cannot be read say nothing. */
function refundTests({ find, columns: { refund = [] } }: Plan): Test[] {
  if (refund.length === 0) return [];
  const [back, total] = refund.map((column) => {
    const semicolons = find.head.batch.delimiter === ";";
    const read = numberReader("price", { sample: find.values(column), stated: find.settings.decimal, semicolons });
    return (row: Row): number => Math.abs(read(cellAt(row, column)) ?? 0);
  });
  const isWhole: Test = (row) => {
    try {
      return back(row) > 0 && total(row) > 0 && back(row) > total(row) - 0.005;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return [isWhole];
}

export function statusesOf(plan: Plan): Statuses {
  const { find } = plan;
  const { undone = [], lineStatus = [], orderStatus = [] } = plan.columns;
  // Under a header that says so, a spreadsheet's count of days is a date too.
  const dateTest = (column: number): ((cell: string) => boolean) => {
    const pattern = /(?:at|on|date)$|^date/.test(find.words[column] ?? "") ? /\d{2}/ : DATE;
    return (cell) => pattern.test(cell) && !/^(?:0000|0001|1970-01-01)/.test(cell);
  };
  // Under "Refunded", 12.50 is an amount, which may be a part of the price.
  const isYes = (cell: string): boolean => /^(?:\D+|1(?:\.0)?)$/.test(cell) && truthOf(cell) === true;
  // Under "Return status", it is the return that was rejected or completed.
  const status = (column: number): Test =>
    cellTest(column, (cell) => {
      const code = find.code(column, cell);
      const ofReturn = /(?:return|refund)status$/.test(find.words[column] ?? "");
      return ofReturn ? GRANTED.test(code) && !NOT_GRANTED.test(code) : UNDONE.test(code);
    });
  const isReason = (cell: string): boolean =>
    !isMissing(cell) && !/^(?:0|no|false|not? (?:ret|ref|can|app).*)$/i.test(cell);
  const flag = (column: number): Test =>
    find.words[column]?.endsWith("reason")
      ? cellTest(column, isReason)
      : cellTest(column, (cell) => dateTest(column)(cell) || isYes(cell) || UNDONE.test(find.code(column, cell)));
  const ofOrder = [...orderStatus.map(status), ...refundTests(plan)];
  const cancelled = undone.filter((at) => /cancel|void/.test(find.words[at])).map((at) => cellTest(at, dateTest(at)));
  return {
    isUndone: anyOf([...ofOrder, ...lineStatus.map(status), ...undone.map(flag)]),
    undoesOrder: anyOf([...ofOrder, ...cancelled]),
    isCancelled: anyOf(cancelled),
    isSilent: (row) => orderStatus.every((column) => cellAt(row, column) === ""),
  };
}
