// Settings for alternating least squares: a guess from the data's size, then a short search on validation.
import { columnCounts, filterPairs, type Relation, withPairs } from "@socialrec/graph-data";
import type { TuningContext } from "../../model";
import { validationNdcg } from "../../ranking/evaluate";
import { withSpec } from "../../threads/specs";
import { fit } from "../../training/loop";
import type { FactorOptions } from "./factors";
import { Ials } from "./model";
import { Workspace } from "./workspace";

const WIDEST = 128;
const TRIAL = { epochs: 4, patience: 4 };
/** With fewer validation pairs than this, a search would follow noise. */
const FEWEST_PAIRS = 200;
const ENOUGH_PAIRS = 2000;
const USERS_PER_TRIAL = 5000;
const MOST_MOVES = 4;

/**
 * Regularisation over confidence acts as a threshold on the singular values of the interactions, so the guess follows
 * their typical size. It stays below the greatest of them, past which every factor would be zero.
 */
export function guessFactors(train: Relation, given: Partial<FactorOptions>): FactorOptions {
  const { width = Math.min(WIDEST, 4 * Math.ceil(Math.min(train.rows, train.columns) / 32)), confidence = 20 } = given;
  const greatestAtLeast = Math.sqrt(columnCounts(train).reduce((most, count) => Math.max(most, count), 1));
  const threshold = Math.min(Math.sqrt(train.indices.length / width) / 6.5, greatestAtLeast / 2);
  return { width, confidence, regularization: given.regularization ?? Number((threshold * confidence).toPrecision(2)) };
}

/**
 * Where validation is small and far smaller than a usual share, some training pairs replace it while settings are
 * chosen. The model is then trained on all of them.
 */
export function withEnoughValidation(context: TuningContext): TuningContext {
  const { data, valid, random } = context;
  const [held, borrowed] = [valid.pairs.indices.length, Math.floor(data.train.indices.length / 5)];
  // Random pairs cannot stand in for what comes next.
  if (held > 0 && valid.period) return context;
  if (held >= Math.min(ENOUGH_PAIRS, borrowed / 4)) return context;
  const order = random.derive("borrow").permutation(data.train.indices.length);
  const part = (lent: boolean): Relation =>
    filterPairs(data.train, (_user, _item, at) => order[at] < borrowed === lent);
  const rest = withPairs(data, { train: part(false), disliked: data.disliked }, data.interactions);
  return { ...context, data: rest, valid: { split: "valid", pairs: part(true) } };
}

async function measure(
  options: FactorOptions,
  workspace: Workspace,
  { valid, ...context }: TuningContext,
): Promise<number> {
  const { data } = context;
  const spec = { kind: "model", definition: "ials", data, options, random: {}, trained: false } as const;
  const model = withSpec(new Ials(data, options, workspace), spec);
  try {
    await fit(model, TRIAL, context);
    return await validationNdcg(model, { ...context, valid }, USERS_PER_TRIAL);
  } finally {
    model.dispose();
  }
}

/** Scales the settings that were not given, one direction at a time, for as long as validation NDCG@10 rises. */
export async function tuneFactors(given: Partial<FactorOptions>, context: TuningContext): Promise<FactorOptions> {
  let best = guessFactors(context.data.train, given);
  const [openR, openC] = [given.regularization, given.confidence].map((value) => Number(value === undefined));
  if (openR + openC === 0 || context.valid.pairs.indices.length < FEWEST_PAIRS) return best;
  // Powers of two for regularisation and confidence. Doubling both keeps the threshold.
  const directions = [
    [openR, 0],
    [openR * openC, openC],
    [openR / 2, 0],
  ].filter(([r, c]) => r + c > 0);

  let done = 0;
  const progress = (): Promise<void> => context.progress("choosing regularisation", done, directions.length);
  const workspace = new Workspace(context.data.train, best.width, true);
  const trial = (options: FactorOptions): Promise<number> => {
    const run = (): Promise<number> => measure(options, workspace, { ...context, progress });
    return context.remember?.(run) ?? run();
  };
  let record = await trial(best);
  for (const [r, c] of directions) {
    const start = best;
    for (const sign of [-1, 1]) {
      for (let move = 0; move < (r === 0.5 ? 1 : MOST_MOVES); move++) {
        const regularization = best.regularization * 2 ** (sign * r);
        const options = { ...best, regularization, confidence: best.confidence * 2 ** (sign * c) };
        const ndcg = await trial(options);
        if (ndcg <= record) break;
        [best, record] = [options, ndcg];
      }
      if (best !== start) break;
    }
    done++;
  }
  return best;
}
