/** One set of alternatives, some of which were chosen. */
export interface Choice {
  /** [alternatives, features]. */
  readonly features: Float32Array;
  /** How often each alternative was chosen. */
  readonly chosen: Float32Array;
  /** How many alternatives each row stands for: 1, or more where the rows are a sample. */
  readonly counts: Float32Array;
}

interface Slope {
  readonly loss: number;
  readonly gradient: Float64Array;
  /** [features, features], lower triangle. */
  readonly hessian: Float64Array;
}

/** Adds one choice's −Σ chosen · ln softmax(features · weights) to the slope, and returns that loss. */
function addChoice({ features, chosen, counts }: Choice, weights: Float64Array, { gradient, hessian }: Slope): number {
  const width = weights.length;
  const shares = new Float64Array(counts.length);
  let highest = Number.NEGATIVE_INFINITY;
  let times = 0;
  let loss = 0;
  for (let row = 0; row < counts.length; row++) {
    for (let f = 0; f < width; f++) shares[row] += features[row * width + f] * weights[f];
    highest = Math.max(highest, shares[row]);
    times += chosen[row];
    loss -= chosen[row] * shares[row];
  }
  let total = 0;
  for (let row = 0; row < counts.length; row++) {
    shares[row] = counts[row] * Math.exp(shares[row] - highest);
    total += shares[row];
  }
  const mean = new Float64Array(width);
  for (let row = 0; row < counts.length; row++) {
    for (let f = 0, at = row * width; f < width; f++) {
      const part = (shares[row] / total) * features[at + f];
      mean[f] += part;
      gradient[f] += times * part - chosen[row] * features[at + f];
      if (part !== 0) for (let g = 0; g <= f; g++) hessian[f * width + g] += times * part * features[at + g];
    }
  }
  for (let f = 0; f < width; f++) for (let g = 0; g <= f; g++) hessian[f * width + g] -= times * mean[f] * mean[g];
  return loss + times * (highest + Math.log(total));
}

/** Solves hessian · step = gradient by Cholesky's factorisation. */
function newtonStep({ gradient, hessian }: Slope): Float64Array {
  const width = gradient.length;
  const lower = hessian.slice();
  const step = gradient.slice();
  for (let f = 0; f < width; f++) {
    for (let g = 0; g <= f; g++) {
      let rest = lower[f * width + g];
      for (let h = 0; h < g; h++) rest -= lower[f * width + h] * lower[g * width + h];
      lower[f * width + g] = g < f ? rest / lower[g * width + g] : Math.sqrt(Math.max(rest, Number.EPSILON));
      step[f] = g < f ? step[f] - lower[f * width + g] * step[g] : step[f] / lower[f * width + f];
    }
  }
  for (let f = width - 1; f >= 0; f--) {
    for (let g = f + 1; g < width; g++) step[f] -= lower[g * width + f] * step[g];
    step[f] /= lower[f * width + f];
  }
  return step;
}

const MOST_PASSES = 60;
const CHOICES_AT_ONCE = 256;
/** Stops when a step promises less than this many nats in all. */
const ENOUGH = 0.01;

/**
 * The few weights under which softmax(features · weights) best explains the choices, by Newton's method with halving.
 * @param start where the search begins, and what the penalty ridge/2 · ‖weights − start‖² pulls towards
 * @param onPass awaited every so often during each pass over the choices
 */
export async function fitSoftmax(
  choices: readonly Choice[],
  start: ArrayLike<number>,
  ridge: number,
  onPass?: (done: number, most: number) => Promise<void>,
): Promise<Float64Array> {
  const width = start.length;
  const slopeAt = async (weights: Float64Array, pass: number): Promise<Slope> => {
    const gradient = weights.map((weight, f) => ridge * (weight - start[f]));
    const hessian = new Float64Array(width * width).map((_, at) => (at % (width + 1) === 0 ? ridge : 0));
    let loss = weights.reduce((sum, weight, f) => sum + (ridge * (weight - start[f]) ** 2) / 2, 0);
    for (const [at, choice] of choices.entries()) {
      if (at % CHOICES_AT_ONCE === 0) await onPass?.(pass, MOST_PASSES);
      loss += addChoice(choice, weights, { loss, gradient, hessian });
    }
    return { loss, gradient, hessian };
  };
  let weights = Float64Array.from(start);
  let slope = await slopeAt(weights, 0);
  let step = newtonStep(slope);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    if (!(step.reduce((promise, size, f) => promise + size * slope.gradient[f], 0) > ENOUGH)) break;
    const tried = weights.map((weight, f) => weight - step[f]);
    const next = await slopeAt(tried, pass);
    if (next.loss < slope.loss) [weights, slope, step] = [tried, next, newtonStep(next)];
    else step = step.map((size) => size / 2);
  }
  return weights;
}
