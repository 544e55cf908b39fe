import {
  drawOutsideRow,
  hasPair,
  NegativeSampler,
  pairRows,
  type Random,
  type TrainingData,
} from "@socialrec/graph-data";
import { type Batch, BatchWriter, type RowWriter } from "./batch";
import { type CandidateSet, CandidateSets } from "./candidates";

interface ExampleOptions {
  readonly negatives: number;
  readonly attributeNegatives: number;
  readonly popularityExponent: number;
  readonly emptyStates: number;
  /** Set by a model that never reads rejected items, so that none is drawn. */
  readonly withoutRejections?: boolean;
}

const MOST_QUESTIONS = 10;
/** Two lists' worth. The gates take a mean over rejected items, which more of them would hardly change. */
const MOST_REJECTIONS = 20;
const REJECTION_CHANCE = 0.8;

/** Flags of `Examples.marks`. */
const [OWNED, REJECTED] = [1, 2];

/** Draws a conversation state and negatives for each training pair. */
export class Examples {
  private readonly negativeSampler: NegativeSampler;
  private readonly sets: CandidateSets;
  /** The user of each training pair. */
  private readonly users: Int32Array;
  /** For each item, what it is to the example being drawn. */
  private readonly marks: Uint8Array;

  constructor(
    private readonly data: TrainingData,
    private readonly options: ExampleOptions,
  ) {
    this.negativeSampler = new NegativeSampler(data.train, options.popularityExponent);
    this.sets = new CandidateSets(data, this.negativeSampler.weights, 2 * MOST_QUESTIONS);
    this.users = pairRows(data.train);
    this.marks = new Uint8Array(data.items.size);
  }

  /** Deals the training pairs at random into an epoch's steps. Within a step, a user's pairs lie together. */
  *steps(size: number, random: Random): Iterable<Int32Array> {
    const order = random.permutation(this.users.length);
    for (let start = 0; start < order.length; start += size) yield order.subarray(start, start + size).sort();
  }

  draw(pairs: Int32Array, random: Random): Batch {
    const batch = new BatchWriter(this.data, pairs.length);
    let marked = -1;
    for (let row = 0; row < pairs.length; row++) {
      const user = this.users[pairs[row]];
      if (user !== marked) {
        this.markOwned(marked, 0);
        this.markOwned(user, OWNED);
        marked = user;
      }
      const target = this.data.train.indices[pairs[row]];
      const candidates = this.converse(target, batch, random);
      if (candidates) this.drawCandidates(candidates, target, batch, random);
      this.drawNegatives(user, batch.general, random);
      if (batch.specific.length === 0) this.drawNegatives(user, batch.specific, random);
      batch.endRow(user, target, this.drawAttributes(target, batch, random));
    }
    this.markOwned(marked, 0);
    return batch.written();
  }

  private markOwned(user: number, mark: number): void {
    if (user < 0) return;
    const { offsets, indices } = this.data.train;
    for (let at = offsets[user]; at < offsets[user + 1]; at++) this.marks[indices[at]] = mark;
  }

  /** An opening and Max Entropy's questions up to a random turn. Returns the candidates, unless the state is empty. */
  private converse(target: number, batch: BatchWriter, random: Random): CandidateSet | undefined {
    const { itemAttributes } = this.data;
    const first = itemAttributes.offsets[target];
    const count = itemAttributes.offsets[target + 1] - first;
    if (count === 0 || random.float() < this.options.emptyStates) return undefined;
    let candidates = this.sets.opening(itemAttributes.indices[first + random.int(count)]);
    for (let left = random.int(MOST_QUESTIONS + 1), next = 0; left > 0 && next < candidates.questions.length; ) {
      const attribute = candidates.questions[next++];
      if (batch.rejectedAttributes.has(attribute)) continue;
      left--;
      if (hasPair(itemAttributes, target, attribute)) {
        candidates = this.sets.narrow(candidates, next - 1);
        next = 0;
      } else {
        batch.rejectedAttributes.push(attribute);
      }
    }
    for (let at = 0; at < candidates.accepted.length; at++) batch.acceptedAttributes.push(candidates.accepted[at]);
    return candidates;
  }

  /** The rejected items, and then the negatives of 𝒟₂: other candidates that the user lacks. */
  private drawCandidates({ items, sampler }: CandidateSet, target: number, batch: BatchWriter, random: Random): void {
    const { marks } = this;
    const { rejectedItems, specific } = batch;
    const most = this.options.withoutRejections ? 0 : Math.min(MOST_REJECTIONS, items.length >> 1);
    for (let left = random.float() < REJECTION_CHANCE ? Math.ceil(random.float() * most) : 0; left > 0; left--) {
      const item = sampler.draw(random);
      if (item === target) continue;
      rejectedItems.push(item);
      marks[item] |= REJECTED;
    }
    for (let left = this.options.negatives; left > 0; left--) {
      const item = sampler.draw(random);
      if (marks[item] === 0) specific.push(item);
    }
    for (let at = 0; at < rejectedItems.length; at++) marks[rejectedItems.at(at)] &= OWNED;
  }

  private drawNegatives(user: number, negatives: RowWriter, random: Random): void {
    for (let left = this.options.negatives; left > 0; left--) {
      let item = this.negativeSampler.sampler.draw(random);
      if (this.marks[item] !== 0) item = this.negativeSampler.draw(user, random);
      if (item >= 0) negatives.push(item);
    }
  }

  /** Draws the negatives of 𝒟₃ and returns its positive, or −1 if every attribute of the target is confirmed. */
  private drawAttributes(target: number, batch: BatchWriter, random: Random): number {
    const { itemAttributes } = this.data;
    const first = itemAttributes.offsets[target];
    const count = itemAttributes.offsets[target + 1] - first;
    if (count === batch.acceptedAttributes.length) return -1;
    for (let left = this.options.attributeNegatives; left > 0; left--) {
      const lacking = drawOutsideRow(itemAttributes, target, random);
      if (lacking >= 0 && !batch.rejectedAttributes.has(lacking)) batch.attribute.push(lacking);
    }
    for (;;) {
      const positive = itemAttributes.indices[first + random.int(count)];
      if (!batch.acceptedAttributes.has(positive)) return positive;
    }
  }
}
