import type { Report } from "@socialrec/algorithms";
import { inPieces, type Task } from "@socialrec/algorithms";
import { type Goals, type Played, type Policy, type SimulationOptions, simulationBatches } from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

interface SimulationJob {
  readonly data: TrainingData;
  readonly policy: Policy;
  readonly goals: Goals;
  readonly options: Omit<SimulationOptions, "progress">;
}

export const simulationTask: Task<SimulationJob, Played[]> = {
  name: "simulation",
  open({ data, policy, goals, options }) {
    const batches = simulationBatches(data, policy, goals, options);
    return { pieces: batches.length, run: (piece) => batches[piece]() };
  },
};

/** `simulate` of crs-policy, on every thread. */
export async function simulateInPieces(job: SimulationJob, progress: Report): Promise<Played[]> {
  const total = Math.min(
    "pairs" in job.goals ? job.goals.pairs.indices.length : job.goals.length,
    job.options.limit ?? Number.POSITIVE_INFINITY,
  );
  const played: Played[] = [];
  for (const batch of inPieces(simulationTask, job)) {
    played.push(...batch);
    await progress("conversations", played.length, total);
  }
  return played;
}
