import {
  definitionOf,
  evaluateEach,
  evaluateInOrder,
  type Monitoring,
  type Recommender,
  type Report,
  reporter,
  requireCapabilities,
  scorerOf,
  type TopKReport,
  withColdStart,
} from "@socialrec/algorithms";
import {
  checkedQuestions,
  DEFAULT_POLICY,
  type Played,
  type Protocol,
  policyNamed,
  policyOptions,
  protocolOf,
  type Scorer,
} from "@socialrec/crs-policy";
import { InputError, Random, type SplitName, seedOption } from "@socialrec/graph-data";
import type { LoggedConversation } from "../requests";
import type { Contents } from "../run/contents";
import { checkPolicy, fitOne, restorePolicy, rulesFor } from "../run/policies";
import { checkCall, checkSplit, limitOf } from "../settings";
import { WEIGHTS } from "../storage/manifest";
import { type AucReport, evaluateAuc } from "./auc";
import { encodeLogs, goalsOfPeople, logsByIndex, type PersonAnswers } from "./logs";
import { simulateInPieces } from "./simulation";

export interface PolicySettings extends Partial<Protocol>, Monitoring {
  /** The policy's own options. */
  readonly options?: object;
  /** By default, a policy is trained with the run's seed, and a simulation has the same seed for every run. */
  readonly seed?: number;
}

export interface EvaluationSettings extends Monitoring {
  /** Measures a seeded sample of at most this many users of each split, or for AUC this many conversations. */
  readonly limit?: number;
}

export interface SimulationSettings extends PolicySettings {
  /** "planner" by default. */
  readonly policy?: string;
  /** "test" by default. */
  readonly split?: SplitName;
  /** Real people's answers, which are played in place of a split. */
  readonly people?: readonly PersonAnswers[];
  /** Plays a seeded sample of this many pairs. */
  readonly limit?: number;
}

export interface PolicyTrainingSettings extends PolicySettings {
  /** Conversations that took place, oldest first. Only `planner` learns from them. The run keeps the latest. */
  readonly logs?: readonly LoggedConversation[];
  /** For `@socialrec/live`: later conversations, which the run does not keep, since the log of changes does. */
  readonly liveLogs?: readonly LoggedConversation[];
}

/** A run's measuring side. It uses only the model that never saw a held-out pair. */
export class Measuring {
  constructor(private readonly contents: Contents) {}

  get model(): Recommender {
    return this.contents.model(WEIGHTS, this.contents.dataset.training);
  }

  get scorer(): Scorer {
    return scorerOf(this.model, this.contents.dataset.training);
  }

  async evaluateEach(splits: readonly SplitName[], settings: EvaluationSettings): Promise<TopKReport[]> {
    const context = { data: this.contents.dataset.training, random: new Random(0), progress: this.reporter(settings) };
    const heldOut = splits.map((split) => this.contents.dataset[checkSplit(split)]);
    const [{ data }, limit, reports] = [context, limitOf(settings), [] as TopKReport[]];
    for (const one of heldOut) {
      const { period } = one;
      if (!period) return evaluateEach(this.model, heldOut, context, limit);
      // The model learns what happens in the split, so it serves this one measurement.
      const model = this.contents.restore(WEIGHTS, data);
      try {
        const answering = withColdStart(model, definitionOf(this.contents.manifest.model), data);
        reports.push(await evaluateInOrder(answering, one, period, context, limit));
      } finally {
        model.dispose();
      }
    }
    return reports;
  }

  async evaluateAuc(split: SplitName, settings: EvaluationSettings): Promise<AucReport> {
    requireCapabilities(this.contents.manifest.model, ["attributeScores"], "score attributes");
    const [data, heldOut] = [this.contents.dataset.training, this.contents.dataset[checkSplit(split)]];
    return evaluateAuc(this.scorer, data, heldOut, this.reporter(settings), limitOf(settings));
  }

  rulesOf({ policy = DEFAULT_POLICY, ...given }: SimulationSettings): { rules: Protocol; fittedUnder?: Protocol } {
    const { rules, entry } = rulesFor(this.contents.manifest, policy, given);
    return { rules, fittedUnder: entry?.protocol };
  }

  async simulate(settings: SimulationSettings): Promise<Played[]> {
    checkCall("simulate", settings);
    const { policy: name = DEFAULT_POLICY, split = "test", options, limit, people } = settings;
    const { rules, entry } = rulesFor(this.contents.manifest, name, settings);
    const seed = settings.seed ?? seedOption.parse(undefined);
    const data = this.contents.dataset.training;
    const policy = restorePolicy(this.contents.bundle, name, entry, { data, scorer: this.scorer }, options);
    const goals = people ? goalsOfPeople(this.contents.dataset, people) : this.contents.dataset[checkSplit(split)];
    return simulateInPieces({ data, policy, goals, options: { ...rules, seed, limit } }, this.reporter(settings));
  }

  async trainPolicy(name: string, settings: PolicyTrainingSettings): Promise<void> {
    checkCall("trainPolicy", settings);
    const { training: data, valid } = this.contents.dataset;
    checkPolicy(name, this.contents.manifest.model, data);
    const { fitting, learnsFromLogs } = policyNamed(name);
    const { logs: taught = [], liveLogs = [] } = settings;
    const lines = (settings.logs ?? settings.liveLogs) && [...taught, ...liveLogs];
    if (lines && !learnsFromLogs) throw new InputError(`The policy ${name} does not learn from logs.`);
    if (fitting === "none") return;
    const logs = lines && logsByIndex(this.contents.dataset, lines);
    const { options = {}, seed = this.contents.manifest.seed } = settings;
    // No policy is fitted for one form of question, so these two are not among the rules that it is saved under.
    const { choices: _choices, withList: _withList, ...protocol } = protocolOf(settings);
    if (name === DEFAULT_POLICY) checkedQuestions(data, policyOptions(name, options));
    const fitted = await fitOne(
      { name, options: { ...options }, seed, protocol },
      { data, valid, logs, scorer: this.scorer, progress: this.reporter(settings) },
    );
    await this.contents.addPolicy(
      taught.length > 0 ? { ...fitted, logs: encodeLogs(this.contents.dataset, taught) } : fitted,
    );
  }

  private reporter(settings: Monitoring): Report {
    const report = reporter(settings);
    return async (...progress) => {
      await report(...progress);
      this.contents.assertOpen();
    };
  }
}
