// How much the answers to a set of options tell about the item.
import { entropy } from "../entropy";
import type { Option } from "../events";
import type { Belief } from "./belief";

/** An option that could be offered. */
export interface Candidate {
  readonly option: Option;
  /** By entry of the belief: the chance of a yes. */
  readonly yes: Float32Array;
  /** The chance that it is answered at all. */
  readonly answered: number;
}

export interface Question {
  readonly options: readonly Candidate[];
  /** The mutual information of the answer and the item. */
  readonly nats: number;
}

/** An option that tells less than this is not worth reading. */
export const LEAST_NATS = 0.01;
/** Answers that are less likely than this for an item are not followed. */
const UNLIKELY = 0.005;

const STEPS = 4096;
const ENTROPIES = Float32Array.from({ length: STEPS + 1 }, (_, step) => entropy(step / STEPS));

/** The joint distribution of the item and the answers to some options, as a list of its likelier outcomes. */
class Outcomes {
  constructor(
    private readonly belief: Belief,
    readonly entries: number[] = Array.from(belief.masses.keys()),
    /** One bit for each option. */
    readonly answers: number[] = entries.map(() => 0),
    readonly masses: number[] = Array.from(belief.masses),
    private readonly options = 0,
  ) {}

  /** The entropy of the answer to one more option, given the answers so far. */
  entropyOf({ yes }: Candidate): number {
    const { entries, answers, masses } = this;
    const [all, yeses] = CELLS;
    all.fill(0, 0, 1 << this.options);
    yeses.fill(0, 0, 1 << this.options);
    for (let at = 0; at < entries.length; at++) {
      all[answers[at]] += masses[at];
      yeses[answers[at]] += masses[at] * yes[entries[at]];
    }
    let sum = 0;
    for (let cell = 0; cell < 1 << this.options; cell++) sum += all[cell] * entropy(yeses[cell] / all[cell]);
    return sum;
  }

  with({ yes }: Candidate): Outcomes {
    const next = new Outcomes(this.belief, [], [], [], this.options + 1);
    const add = (at: number, bit: number, mass: number): void => {
      next.entries.push(this.entries[at]);
      next.answers.push(2 * this.answers[at] + bit);
      next.masses.push(mass);
    };
    for (let at = 0; at < this.entries.length; at++) {
      const entry = this.entries[at];
      const mass = this.masses[at];
      if (mass * Math.min(yes[entry], 1 - yes[entry]) < UNLIKELY * this.belief.masses[entry])
        add(at, Math.round(yes[entry]), mass);
      else {
        add(at, 0, mass * (1 - yes[entry]));
        add(at, 1, mass * yes[entry]);
      }
    }
    return next;
  }
}

const CELLS = [new Float64Array(256), new Float64Array(256)];

/** The entropy of the answer to an option given the item, and what the option tells by itself. */
function alone({ masses }: Belief, candidate: Candidate): { candidate: Candidate; noise: number; gain: number } {
  const { yes, answered } = candidate;
  let noise = 0;
  let chance = 0;
  for (let j = 0; j < masses.length; j++) {
    noise += masses[j] * ENTROPIES[(yes[j] * STEPS + 0.5) | 0];
    chance += masses[j] * yes[j];
  }
  return { candidate, noise, gain: answered * (entropy(chance) - noise) };
}

/** Adds the candidate that tells most beside those already taken, again and again. */
export function bestQuestion(belief: Belief, candidates: readonly Candidate[], size: number): Question {
  const open = candidates.map((candidate) => alone(belief, candidate));
  const options: Candidate[] = [];
  let outcomes: Outcomes | undefined;
  let nats = 0;
  while (options.length < size && open.length > 0) {
    if (options.length > 0) {
      outcomes = (outcomes ?? new Outcomes(belief)).with(options[options.length - 1]);
      let best = Number.NEGATIVE_INFINITY;
      for (const one of open) {
        // An option tells no more beside others than before, so one whose last gain is below the best is not weighed again.
        if (one.gain <= best) break;
        one.gain = one.candidate.answered * (outcomes.entropyOf(one.candidate) - one.noise);
        best = Math.max(best, one.gain);
      }
    }
    const [{ candidate, gain }] = open.sort((a, b) => b.gain - a.gain).splice(0, 1);
    if (gain < LEAST_NATS) break;
    options.push(candidate);
    nats += gain;
  }
  return { options, nats };
}
