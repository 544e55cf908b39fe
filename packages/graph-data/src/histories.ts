import { type Dataset, datasetOf, splitOf } from "./dataset";
import type { Random } from "./random";
import { filterPairs, hasPair, type Relation, rowOf } from "./relation";
import { filterInteractions } from "./snapshot/interactions";
import { Snapshot } from "./snapshot/snapshot";

/**
 * The same data, as if some users had done less. What they lose leaves the snapshot too, so no model can read it.
 * Their test pairs and their friends stay.
 * @param lengths for each of those users, how many of their training items to keep, drawn at random
 * @param keepValid whether their validation pairs stay, which they must if those are to be measured
 */
export function withShorterHistories(
  dataset: Dataset,
  lengths: ReadonlyMap<number, number>,
  random: Random,
  keepValid = false,
): Dataset {
  const whole = splitOf(dataset);
  const kept = new Map<number, Int32Array>();
  for (const [user, length] of lengths)
    kept.set(user, random.shuffle(rowOf(whole.train, user).slice()).slice(0, length));
  const ofOthers = (pairs: Relation): Relation => filterPairs(pairs, (user) => !lengths.has(user));
  const split = {
    ...whole,
    train: filterPairs(whole.train, (user, item) => kept.get(user)?.includes(item) ?? true),
    valid: keepValid ? whole.valid : ofOthers(whole.valid),
    disliked: ofOthers(whole.disliked),
    heldOutDisliked: ofOthers(whole.heldOutDisliked),
  };
  const rows = dataset.snapshot.pooledInteractions();
  const parts = [split.train, split.valid, split.test];
  const interactions = filterInteractions(
    rows,
    (user, row) => !lengths.has(user) || parts.some((pairs) => hasPair(pairs, user, rows.item[row])),
  );
  return { ...dataset, ...datasetOf(new Snapshot({ ...dataset.snapshot.toData(), interactions }), split) };
}
