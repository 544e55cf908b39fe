// The steps of one trial: a model, perhaps a policy, and a measurement.
import { type Protocol, policies } from "@socialrec/crs-policy";
import { type Release, THIS_RELEASE } from "./releases";
import type { Measure, Options } from "./results";
import type { Store } from "./store";
import {
  type Backend,
  type DataStep,
  dataStep,
  type PackedData,
  type StudyStep,
  stepAfter,
  type Task,
  type Tasks,
} from "./tasks";

export const STAGES = ["model", "policy", "measure"] as const;
export type Stage = (typeof STAGES)[number];

/** All that decides a trial's result. Options are as the user gave them, since each release has its own defaults. */
export interface TrialSettings extends Pick<Tasks["lists"], "split" | "limit"> {
  readonly label: string;
  readonly data: PackedData;
  readonly backend: Backend;
  readonly model: Tasks["model"];
  /** Changes the model's options once their defaults are filled in. */
  readonly adjust?: (options: Options) => Options;
  readonly measure: Measure;
  readonly policy?: Tasks["policy"];
  /** Draws the conversations and the case study. It is one for a whole study, so that all its trials pair up. */
  readonly studySeed: number;
  /** From this stage on, the work of other releases is not used. */
  readonly redo?: Stage;
}

export interface Trial {
  readonly seed: number;
  readonly model: StudyStep;
  readonly policy?: StudyStep;
  readonly measure: StudyStep;
}

interface Work {
  readonly stage: Stage;
  readonly name: string;
  /** With that release's defaults filled in, so two spellings of one setting agree. */
  taskIn(release: Release): Task;
}

export function stepsOf(trial: Trial, from: Stage = "model"): StudyStep[] {
  return STAGES.slice(STAGES.indexOf(from)).flatMap((stage) => trial[stage] ?? []);
}

/** @param unused rules to leave at their defaults, besides those that the policy ignores */
function policyIn(
  release: Release,
  { policy, options, rules }: Tasks["policy"],
  unused: string[] = [],
): Tasks["policy"] {
  const ignored = [...unused, ...(release.ignores[policy] ?? [])];
  const set = Object.entries(rules).filter(
    ([name, value]) => value !== THIS_RELEASE.rules[name] && !ignored.includes(name),
  );
  return {
    policy,
    options: { ...release.policies[policy], ...options },
    rules: { ...release.rules, ...Object.fromEntries(set) } as Protocol,
  };
}

function workOf({ backend, model, adjust, measure, policy, split, limit, studySeed: seed }: TrialSettings): Work[] {
  const training: Work = {
    stage: "model",
    name: `training ${model.model}`,
    taskIn(release) {
      const options = { ...release.models[model.model], ...model.options };
      return { kind: "model", backend, ...model, options: adjust?.(options) ?? options };
    },
  };
  const measuring: Work = {
    stage: "measure",
    name: measure,
    taskIn(release) {
      if (policy) return { kind: "conversations", backend, ...policyIn(release, policy), split, limit, seed };
      if (measure === "lists") return { kind: measure, backend, split, limit };
      return measure === "auc" ? { kind: measure, backend, split } : { kind: "attention", backend, seed };
    },
  };
  if (policy === undefined || policies[policy.policy].fitting === "none") return [training, measuring];
  const fitting: Work = {
    stage: "policy",
    name: `fitting ${policy.policy}`,
    // A policy is fitted on users who never err, so every level of wrong and unsure answers tests the same one.
    taskIn: (release) => ({ kind: "policy", backend, ...policyIn(release, policy, ["wrong", "unsure"]) }),
  };
  return [training, fitting, measuring];
}

/** Of the ways to do a trial with what other releases have finished, the one that leaves least to do. Ours wins a tie. */
export function trialOf(store: Store, settings: TrialSettings): Trial {
  const { data, label, redo } = settings;
  const { seed } = settings.model;
  const isFinished = (step: StudyStep): boolean => store.result(step) !== undefined;
  const chains = ([work, ...rest]: readonly Work[], input?: StudyStep | DataStep): StudyStep[][] => {
    if (work === undefined) return [[]];
    const others = redo && STAGES.indexOf(work.stage) >= STAGES.indexOf(redo) ? [] : store.otherReleases;
    return [THIS_RELEASE, ...others].flatMap((release) => {
      const name = `${data.name}, ${label}, seed ${seed}: ${work.name}`;
      const step = stepAfter(input ?? dataStep(data, release), name, work.taskIn(release), release);
      return release === THIS_RELEASE || isFinished(step) ? chains(rest, step).map((later) => [step, ...later]) : [];
    });
  };
  // Another release's step cannot be done again, so to build on it takes the run that it left.
  const isPossible = (steps: readonly StudyStep[]): boolean => {
    const last = steps.findLast(({ release }) => release !== THIS_RELEASE.name);
    return last === undefined || steps.every(isFinished) || store.hasFiles(last);
  };
  const [[model, ...later]] = chains(workOf(settings))
    .filter(isPossible)
    .sort((a, b) => b.filter(isFinished).length - a.filter(isFinished).length);
  return { seed, model, policy: later.at(-2), measure: later[later.length - 1] };
}
