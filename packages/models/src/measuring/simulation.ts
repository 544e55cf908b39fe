import type { Report } from "@socialrec/algorithms";
import { inPieces, type Task } from "@socialrec/algorithms";
import { type Played, type Policy, type SimulationOptions, simulationBatches } from "@socialrec/crs-policy";
import type { HeldOut, TrainingData } from "@socialrec/graph-data";

interface SimulationJob {
  readonly data: TrainingData;
  readonly policy: Policy;
  readonly heldOut: HeldOut;
  readonly options: Omit<SimulationOptions, "progress">;
}

export const simulationTask: Task<SimulationJob, Played[]> = {
  name: "simulation",
  open({ data, policy, heldOut, options }) {
    const batches = simulationBatches(data, policy, heldOut, options);
    return { pieces: batches.length, run: (piece) => batches[piece]() };
  },
};

/** `simulate` of crs-policy, on every thread. */
export async function simulateInPieces(job: SimulationJob, progress: Report): Promise<Played[]> {
  const total = Math.min(job.heldOut.pairs.indices.length, job.options.limit ?? Number.POSITIVE_INFINITY);
  const played: Played[] = [];
  for (const batch of inPieces(simulationTask, job)) {
    played.push(...batch);
    await progress("conversations", played.length, total);
  }
  return played;
}
