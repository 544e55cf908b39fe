// The weights under which the validation pairs are likeliest, held near the starting ones by a Gaussian prior. The prior
// does not grow with the data, so a few pairs leave the starting sum almost as it is, and many pairs overrule it.
import { Optimizer, type Parameter } from "@socialrec/tensor";
import type { TuningContext } from "../../model";
import { batchOf, scalesOf } from "./batches";
import type { Example, Sample } from "./examples";
import { Network } from "./network";
import { logitsOf, rounded, type Weights } from "./weights";

/** The prior's precisions, for inputs of unit variance. */
const SUM_PRECISION = 30;
const NETWORK_PRECISION = 5;
/** Below about this many pairs the network would learn mostly noise, so its prior tightens. */
const NETWORK_PAIRS = 600;
const PEOPLE_A_STEP = 32;
const EPOCHS = 25;
const STEPS = { fewest: 150, most: 3000 };
const FIRST_RATE = 0.02;

/** The shift at which owned items are expected to be chosen as often as they were, plus half a time. */
function ownedWeight(examples: readonly Example[], weights: Weights): number {
  const mass = ({ table, counts }: Sample): number =>
    logitsOf(table, weights).reduce((sum, logit, at) => sum + counts[at] * Math.exp(logit), 0);
  let [repeats, expected] = [0.5, 0];
  for (const example of examples) {
    if (example.owned.counts.length === 0) continue;
    repeats += example.repeats;
    expected += (example.chosen * mass(example.owned)) / mass(example.open);
  }
  return expected > 0 && Number.isFinite(expected) ? rounded(Math.log(repeats / expected)) : weights.owned;
}

export async function fitWeights(
  examples: readonly Example[],
  start: Weights,
  { random, progress }: Pick<TuningContext, "random" | "progress">,
): Promise<Weights> {
  if (examples.length === 0) return start;
  const scales = scalesOf(examples, start.direct.length);
  const mixed = random.shuffle([...examples]);
  const count = Math.ceil(mixed.length / PEOPLE_A_STEP);
  const batches = Array.from({ length: count }, (_, batch) =>
    batchOf(
      mixed.filter((_, at) => at % count === batch),
      scales,
    ),
  );
  const steps = Math.max(STEPS.fewest, Math.min(STEPS.most, EPOCHS * count));
  const network = new Network(start.direct, scales, random);
  let step = 0;
  const rate = (): number => FIRST_RATE * (1 - step / steps);
  const pairs = examples.reduce((sum, { chosen }) => sum + chosen, 0);
  const networkPrecision = NETWORK_PRECISION * (1 + NETWORK_PAIRS / pairs);
  const decay = ({ name }: Parameter): number => (name === "change" ? SUM_PRECISION : networkPrecision) / count;
  const optimizer = new Optimizer(network.parameters, { rule: "adam", rate, decay });
  try {
    for (; step < steps; step++) {
      if (step % count === 0) random.shuffle(batches);
      optimizer.minimize(() => network.loss(batches[step % count]));
      await progress("fitting the blend", step, steps);
    }
    const weights = { ...start, ...network.weights() };
    return { ...weights, owned: ownedWeight(examples, weights) };
  } finally {
    optimizer.dispose();
    network.parameters.dispose();
  }
}
