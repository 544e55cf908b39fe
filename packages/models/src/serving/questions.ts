// What a run's planner may ask, and which attributes it takes for one.
import { askingOptions, type Questions, questionsOf } from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

export class LiveQuestions {
  private readonly questions: Questions;
  /** By canonical attribute, for those that have twins. */
  private readonly spellings = new Map<number, number[]>();

  /** @param options the planner's */
  constructor(
    readonly data: TrainingData,
    readonly options?: object,
  ) {
    const { neverAsk, alwaysAsk } = askingOptions.parse(options ?? {});
    this.questions = questionsOf(data, neverAsk, alwaysAsk);
    for (const [attribute, canonical] of this.questions.canonical.entries()) {
      if (canonical === attribute) continue;
      const spellings = this.spellings.get(canonical) ?? [canonical];
      spellings.push(attribute);
      this.spellings.set(canonical, spellings);
    }
  }

  canonicalOf(attribute: number): number {
    return this.questions.canonical[attribute] ?? attribute;
  }

  /** The attribute and its twins. */
  spellingsOf(attribute: number): readonly number[] {
    return this.spellings.get(this.canonicalOf(attribute)) ?? [attribute];
  }

  isAsked(attribute: number): boolean {
    return this.questions.askable[attribute] !== 0;
  }
}
