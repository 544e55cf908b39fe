// The best question of a turn: over any attributes, over one field's values, or over ranges of a number or date.
import { ATTRIBUTES, type TrainingData } from "@socialrec/graph-data";
import type { Conversation } from "../conversation";
import type { Option } from "../events";
import { valuesOf } from "../options";
import type { Questions } from "../questions/questions";
import type { AnswerModel } from "./answer-model";
import type { Belief } from "./belief";
import { Candidates } from "./candidates";
import type { Statement } from "./evidence";
import { Implications } from "./implications";
import { bestQuestion, LEAST_NATS, type Question } from "./information";
import { RangeField } from "./ranges";

/** Options from several fields are harder to take in, so such a question counts for this share of what it tells. */
const MIXED = 0.6;
/** People settle the kind of thing before its colour or price, so a question about such a field counts for more. */
const KIND = { field: /type|categor/, worth: 1.6 };
/** An answer is asked for again once in a conversation at most, and only after this many lists have failed. */
const LISTS_BEFORE_DOUBT = 2;

/** The chance that a question is skipped, by attribute and, for ranges, by field. What they do not reach is never skipped. */
export interface Skips {
  readonly attributes?: Float32Array;
  readonly fields?: Float32Array;
}

export interface ChosenQuestion {
  readonly options: readonly Option[];
  readonly field?: string;
  readonly nats: number;
}

export class Asker {
  private readonly candidates: Candidates;
  private readonly implications: Implications;
  private readonly ranges: RangeField[];

  /** @param breadth attributes that are weighed for each option of a question */
  constructor(
    private readonly data: TrainingData,
    private readonly questions: Questions,
    model: AnswerModel,
    skips: Skips,
    private readonly breadth: number,
  ) {
    const answered = new Float32Array(data.attributes.size).map((_, one) => 1 - (skips.attributes?.[one] ?? 0));
    this.candidates = new Candidates(data, model, answered);
    this.implications = new Implications(data);
    this.ranges = [...data.fields.keys()]
      .filter((field) => valuesOf(data, field) && questions.askableFields[field])
      .map((field) => new RangeField(data, field, 1 - (skips.fields?.[field] ?? 0)));
  }

  /** Nothing if no question would tell anything. */
  best(conversation: Conversation, statements: readonly Statement[], belief: Belief): ChosenQuestion | undefined {
    const { choices = 1 } = conversation.rules;
    const { askable } = this.questions;
    const settled = this.implications.settledBy(statements);
    const isOpen = (attribute: number): boolean => askable[attribute] === 1 && !settled(attribute);
    const shortlists = this.candidates.shortlists(belief, isOpen, this.breadth * choices, conversation.key);
    const groups = shortlists.map((attributes) => this.candidates.of(belief, attributes));
    const failed = conversation.events.filter(({ type }) => type === "reject").length;
    const mayDoubt = failed >= LISTS_BEFORE_DOUBT && !statements.some(({ again }) => again);
    const repeatable = statements.filter(({ option }) => mayDoubt && typeof option === "number" && askable[option]);

    const weighed = [bestQuestion(belief, [...groups.flat(), ...this.candidates.doubted(belief, repeatable)], choices)];
    if (choices > 1) {
      if (groups.length > 1) weighed.push(...groups.map((group) => bestQuestion(belief, group, choices)));
      for (const field of this.ranges) {
        // Every range is offered, even one whose answer follows from the others', since the person may be in it.
        const options = field.candidates(belief, statements, choices);
        weighed.push({ options, nats: bestQuestion(belief, options, choices).nats });
      }
    }
    const nameOf = (question: Question): string | undefined => this.data.fields[this.fieldOf(question) ?? -1]?.name;
    const worth = (question: Question): number => {
      const name = nameOf(question);
      return question.nats * (name === undefined ? MIXED : KIND.field.test(name) ? KIND.worth : 1);
    };
    const best = weighed.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    if (best.nats < LEAST_NATS) return undefined;
    const name = nameOf(best);
    const options = best.options.map(({ option }) => option);
    return { options, nats: best.nats, ...(name !== undefined && name !== ATTRIBUTES && { field: name }) };
  }

  /** The field that all the options belong to, if there is one. */
  private fieldOf({ options }: Question): number | undefined {
    const fields = options.map(({ option }) =>
      typeof option === "number" ? this.data.attributeFields[option] : option.field,
    );
    return fields.every((field) => field === fields[0]) ? fields[0] : undefined;
  }
}
