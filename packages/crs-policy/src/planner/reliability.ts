/** A kind of user, by their chances of a wrong and of an unsure answer, and how common the planner takes them to be. */
interface Kind {
  readonly wrong: number;
  readonly unsure: number;
  readonly share: number;
}

/** What the answers so far say about the user, for each number of answers that an item may contradict. */
export interface Reliability {
  /** The chance of these answers if the target contradicts m of them, up to a common factor. */
  readonly likelihood: Float64Array;
  /** Then, the expected chance that the next yes or no is wrong. */
  readonly wrong: Float64Array;
  /** Then, the expected chance that the next answer is unsure. */
  readonly unsure: Float64Array;
}

/** The planner is not told how reliable a user is. It weighs these kinds by how well each explains the conversation. */
function kinds(carefulShare: number): Kind[] {
  const others = 1 - carefulShare;
  return [
    { wrong: 0.001, unsure: 0.001, share: carefulShare },
    { wrong: 0.1, unsure: 0.001, share: 0.65 * others },
    { wrong: 0.1, unsure: 0.2, share: 0.3 * others },
    { wrong: 0.25, unsure: 0.1, share: 0.05 * others },
  ];
}

/** No item's likelihood underflows to zero, however many answers it contradicts. */
const LEAST_LIKELIHOOD = 1e-200;

export function reliabilityOf(carefulShare: number, definite: number, unsure: number): Reliability {
  const all = kinds(carefulShare);
  const logJoint = (kind: Kind, contradicted: number): number =>
    Math.log(kind.share) +
    contradicted * Math.log(kind.wrong) +
    (definite - contradicted) * Math.log(1 - kind.wrong - kind.unsure) +
    unsure * Math.log(kind.unsure);
  const table = (): Float64Array => new Float64Array(definite + 1);
  const result = { likelihood: table(), wrong: table(), unsure: table() };
  const scale = Math.max(...all.map((kind) => logJoint(kind, 0)));
  for (let m = 0; m <= definite; m++) {
    for (const kind of all) {
      const joint = Math.max(LEAST_LIKELIHOOD, Math.exp(logJoint(kind, m) - scale));
      result.likelihood[m] += joint;
      result.wrong[m] += (joint * kind.wrong) / (1 - kind.unsure);
      result.unsure[m] += joint * kind.unsure;
    }
    result.wrong[m] /= result.likelihood[m];
    result.unsure[m] /= result.likelihood[m];
  }
  return result;
}
