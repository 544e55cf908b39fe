import type { FitRecord } from "@socialrec/models";
import type { DataFacts, Options, Table } from "../experiments/results";

/** One setting that a search tried. */
export interface Candidate {
  /** The searched options alone. */
  readonly options: Options;
  /** The validation figure, where more is better. Null if the trial failed. */
  readonly valid: number | null;
  /** Whether it was stopped early for doing poorly. */
  readonly dropped: boolean;
  /** Its learning curve is in the model's own stopping measure, which need not be the search's. */
  readonly training?: Pick<FitRecord, "history" | "measure">;
  /** The release that did it, where that is not this one. */
  readonly trainedBy?: string;
  /** It gives the validation figure again. */
  readonly command?: string;
}

export interface Search {
  readonly title: string;
  readonly data: DataFacts;
  /** The name of the validation figure. */
  readonly measure: string;
  readonly candidates: readonly Candidate[];
  /** The winner's position in `candidates`. */
  readonly best: number;
  /** It trains the winner. */
  readonly command: string;
  /** The winner on test, unless test was left unread. */
  readonly test?: Table;
}
