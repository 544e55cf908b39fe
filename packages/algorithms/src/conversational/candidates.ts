import { hasPair, type Relation, rowOf, type TrainingData, transpose, WeightedSampler } from "@socialrec/graph-data";

/** ℐ_cand for one set of accepted attributes: the items that have them all. */
export interface CandidateSet {
  readonly accepted: readonly number[];
  readonly items: Int32Array;
  /** Draws one of `items`. */
  readonly sampler: WeightedSampler;
  /** Max Entropy's questions, best first. A "no" removes no candidate, so the order holds until a "yes". */
  readonly questions: readonly number[];
  /** The set after a "yes" to each question, once that has been asked for. */
  readonly narrowed: (CandidateSet | undefined)[];
}

/** Items held over all sets, at 16 bytes each, before they are forgotten and built again on demand. */
const LEAST_BUDGET = 16_000_000;
/** For each pair of an item and an attribute. Without it, a large catalogue's sets would go as fast as they are built. */
const BUDGET_PER_PAIR = 16;
/** A candidates's fixed cost, in items. */
const OVERHEAD = 100;

/** Training conversations pass through the same few candidate sets again and again, so each is built once. */
export class CandidateSets {
  private readonly attributeItems: Relation;
  private readonly known = new Map<string, CandidateSet>();
  private readonly openings: (CandidateSet | undefined)[];
  private readonly counts: Int32Array;
  private readonly budget: number;
  private held = 0;

  /** @param weights each item's chance of being drawn, up to a factor */
  constructor(
    private readonly data: TrainingData,
    private readonly weights: Float32Array,
    private readonly questionsKept: number,
  ) {
    this.attributeItems = transpose(data.itemAttributes);
    this.openings = new Array(data.attributes.size).fill(undefined);
    this.counts = new Int32Array(data.attributes.size);
    this.budget = Math.max(LEAST_BUDGET, BUDGET_PER_PAIR * data.itemAttributes.indices.length);
  }

  opening(attribute: number): CandidateSet {
    if (this.held > this.budget) {
      this.known.clear();
      this.openings.fill(undefined);
      this.held = 0;
    }
    this.openings[attribute] ??= this.build([attribute], rowOf(this.attributeItems, attribute));
    return this.openings[attribute];
  }

  /** The set after a "yes" to the question at a position of its list. */
  narrow(candidates: CandidateSet, question: number): CandidateSet {
    candidates.narrowed[question] ??= this.within(candidates, candidates.questions[question]);
    return candidates.narrowed[question];
  }

  private within({ accepted, items }: CandidateSet, attribute: number): CandidateSet {
    const all = [...accepted, attribute].sort((a, b) => a - b);
    const has = (item: number): boolean => hasPair(this.data.itemAttributes, item, attribute);
    return this.known.get(all.join()) ?? this.build(all, items.filter(has));
  }

  private build(accepted: number[], items: Int32Array): CandidateSet {
    const weights = new Float32Array(items.length);
    for (let at = 0; at < items.length; at++) weights[at] = this.weights[items[at]];
    const questions = this.evenestSplits(items);
    const narrowed = new Array(questions.length).fill(undefined);
    const candidates = { accepted, items, sampler: new WeightedSampler(weights, items), questions, narrowed };
    this.known.set(accepted.join(), candidates);
    this.held += items.length + OVERHEAD;
    return candidates;
  }

  /** Entropy is greatest where the share of items that have an attribute is nearest one half. */
  private evenestSplits(items: Int32Array): number[] {
    const { counts } = this;
    const { offsets, indices } = this.data.itemAttributes;
    const present: number[] = [];
    for (const item of items) {
      for (let at = offsets[item]; at < offsets[item + 1]; at++)
        if (counts[indices[at]]++ === 0) present.push(indices[at]);
    }
    const minority = (attribute: number): number => Math.min(counts[attribute], items.length - counts[attribute]);
    const questions = present
      .filter((attribute) => minority(attribute) > 0)
      .sort((a, b) => minority(b) - minority(a) || a - b);
    for (const attribute of present) counts[attribute] = 0;
    return questions.slice(0, this.questionsKept);
  }
}
