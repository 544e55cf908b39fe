import type { Report } from "@socialrec/algorithms";
import { inPieces, inRunsOf, type Task } from "@socialrec/algorithms";
import {
  type Contrast,
  contrastAttributes,
  contrastItems,
  cutStatesOf,
  goalsOf,
  type Scorer,
} from "@socialrec/crs-policy";
import { auc, type Estimate, estimateOverUsers } from "@socialrec/eval";
import type { HeldOut, TrainingData } from "@socialrec/graph-data";

/** On conversations cut part of the way: how well the model tells the target, and its attributes, from the rest. */
export interface AucReport {
  readonly itemAuc: Estimate;
  readonly attributeAuc: Estimate;
}

const MAX_STATES = 20_000;
const STATES_AT_ONCE = 128;

/** One AUC for each cut conversation that has both sides, and that conversation's user. */
export interface Aucs {
  readonly items: number[];
  readonly itemUsers: number[];
  readonly attributes: number[];
  readonly attributeUsers: number[];
}

function aucNoting(users: number[]): Contrast {
  return (positives, negatives, { conversation }) => {
    users.push(conversation.person as number);
    return auc(positives, negatives);
  };
}

export const aucTask: Task<{ scorer: Scorer; data: TrainingData; heldOut: HeldOut; total: number }, Aucs> = {
  name: "auc",
  open({ scorer, data, heldOut, total }) {
    const goals = goalsOf(heldOut, 0, total);
    return inRunsOf(STATES_AT_ONCE, goals.length, (start, end) => {
      const states = cutStatesOf(data, goals.slice(start, end));
      const [itemUsers, attributeUsers]: number[][] = [[], []];
      const items = contrastItems(scorer, states, aucNoting(itemUsers));
      const attributes = contrastAttributes(scorer, states, aucNoting(attributeUsers));
      return { items, itemUsers, attributes, attributeUsers };
    });
  },
};

/** The conversations are the same for every model, so paired tests start from this. */
export async function aucsByState(
  scorer: Scorer,
  data: TrainingData,
  heldOut: HeldOut,
  progress: Report,
  limit: number = MAX_STATES,
): Promise<Aucs> {
  const total = Math.min(limit, MAX_STATES, heldOut.pairs.indices.length);
  const aucs: Aucs = { items: [], itemUsers: [], attributes: [], attributeUsers: [] };
  let done = 0;
  for (const piece of inPieces(aucTask, { scorer, data, heldOut, total })) {
    for (const key of Object.keys(aucs) as (keyof Aucs)[]) aucs[key].push(...piece[key]);
    done = Math.min(total, done + STATES_AT_ONCE);
    await progress(`AUC on ${heldOut.split}`, done, total);
  }
  return aucs;
}

export async function evaluateAuc(...call: Parameters<typeof aucsByState>): Promise<AucReport> {
  const { items, itemUsers, attributes, attributeUsers } = await aucsByState(...call);
  return {
    itemAuc: estimateOverUsers({ values: items, users: itemUsers }, [0, 1]),
    attributeAuc: estimateOverUsers({ values: attributes, users: attributeUsers }, [0, 1]),
  };
}
