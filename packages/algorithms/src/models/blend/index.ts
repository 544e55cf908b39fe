import { degreeOf, InputError, type Period, parseOptions, Random, type TrainingData } from "@socialrec/graph-data";
import type { NamedArrays } from "@socialrec/tensor";
import { z } from "zod";
import type { LoopOptions, ModelDefinition, Settled, TuningContext } from "../../model";
import { loopOptions } from "../../options";
import { fitted, settle } from "../../training/fitted";
import { fit } from "../../training/loop";
import { factorFootprint, factorOptions } from "../ials";
import type { FactorOptions } from "../ials/factors";
import { guessFactors, tuneFactors, withEnoughValidation } from "../ials/tuning";
import { gatherExamples } from "./examples";
import { fitWeights } from "./fit";
import { Blend } from "./model";
import { arraysOf, linearWeights, type Weights } from "./network";
import { relatedWidth } from "./related-table";
import { breadthNeeded } from "./reranker";
import { MANY_ITEMS, type SignalDefinition } from "./signal";
import { SignalSet } from "./signal-set";
import { type SignalName, signalNames, signals, signalsFor } from "./signals";
import { otherModel } from "./signals/other-model";

const fittedSchema = z.object({
  /** The signals that the network reads, in order. The added models follow them. */
  signals: z.array(z.enum(signalNames)),
  seed: z.int(),
  /** For each added model, the epochs to train it for. */
  epochs: z.record(z.string(), z.int()),
  dislikes: z.boolean().optional(),
  /** Present if lists are made from candidates. */
  breadth: z.int().min(1).max(64).optional(),
});

export interface BlendOptions<Name extends string = string> extends LoopOptions, Partial<FactorOptions> {
  readonly add: readonly Name[];
  readonly addedOptions: Readonly<Partial<Record<Name, object>>>;
  readonly without: readonly SignalName[];
  readonly candidates?: boolean;
  /** What `settle` chose, which a refit repeats. */
  readonly fitted?: z.output<typeof fittedSchema>;
}

type Others = Readonly<Record<string, ModelDefinition>>;

function optionsOfAdded(others: Others, { addedOptions }: BlendOptions, name: string): LoopOptions {
  return parseOptions(name, others[name].options, addedOptions[name] ?? {});
}

function unfitted(
  data: TrainingData,
  { without }: BlendOptions,
  random: Random,
  period?: Period,
): z.output<typeof fittedSchema> {
  return { signals: signalsFor(data, without, period), seed: random.uint32(), epochs: {}, dislikes: true };
}

/** Under this share of users with two items, what people have in common says nothing, and validation cannot show it. */
const FEWEST_WITH_TWO = 0.05;
const BY_ATTRIBUTES_ALONE: Partial<Record<SignalName, number>> = {
  factors: 0,
  tastes: 0,
  likeness: 6,
  attributeFit: 0.6,
};

/** The signals' weights before validation has a say. */
function startingWeights({ train, itemAttributes }: TrainingData, names: readonly SignalName[]): number[] {
  const usersWith = (items: number): number =>
    train.offsets.reduce((count, _, user) => count + Number(degreeOf(train, user) >= items), 0);
  const alone = itemAttributes.indices.length > 0 && usersWith(2) < FEWEST_WITH_TWO * usersWith(1);
  return names.map((name) => (alone ? BY_ATTRIBUTES_ALONE[name] : undefined) ?? signals[name].weight);
}

/** @param trained the weights of added models that have just been trained */
function assemble(
  others: Others,
  data: TrainingData,
  options: BlendOptions,
  random: Random,
  trained: Record<string, NamedArrays> = {},
): { signalSet: SignalSet; start: Weights } {
  const { signals: names, seed, epochs } = options.fitted ?? unfitted(data, options, random);
  const added = options.add.map((name): SignalDefinition => {
    const own = { ...optionsOfAdded(others, options, name), serving: options.serving };
    return otherModel(name, others[name], { options: own, seed, epochs: epochs[name] ?? own.epochs }, trained[name]);
  });
  const definitions = [...names.map((name) => signals[name]), ...added];
  return {
    signalSet: new SignalSet(data, definitions, guessFactors(data.train, options), seed),
    start: linearWeights([...startingWeights(data, names), ...added.map(({ weight }) => weight)]),
  };
}

/** Tunes and trains every signal on the training pairs, then fits their weights on the validation pairs. */
async function settleBlend(
  others: Others,
  given: BlendOptions,
  context: TuningContext,
): Promise<Settled<BlendOptions>> {
  const { data, random, progress } = context;
  const choices = unfitted(data, given, random, context.valid.period);
  if (data.train.indices.length === 0) return { options: { ...given, fitted: choices } };
  const addedOptions: Record<string, object> = {};
  const trained: Record<string, NamedArrays> = {};
  for (const name of given.add) {
    const own = { ...context, random: new Random(choices.seed, name), stage: `training ${name}` };
    const settled = await settle(others[name], optionsOfAdded(others, given, name), own);
    const { model, result } = await fitted(others[name], settled, own);
    addedOptions[name] = settled.options;
    choices.epochs[name] = result.bestEpoch;
    trained[name] = model.parameters.snapshot();
    model.dispose();
  }
  const options = { ...given, ...(await tuneFactors(given, context)), addedOptions, fitted: choices };
  const { signalSet, start } = assemble(others, data, options, random, trained);
  try {
    await fit(new Blend(signalSet, start), options, { data, random, progress, stage: "training signals" });
    const rising = choices.signals.flatMap((name, input) => (signals[name].rising ? input : []));
    const weights = await fitWeights(await gatherExamples(signalSet, start, context), start, context, rising);
    const { candidates = data.items.size >= MANY_ITEMS } = given;
    const breadth = candidates
      ? await breadthNeeded(signalSet, weights, context, given.candidates === true)
      : undefined;
    return { options: { ...options, fitted: { ...choices, breadth } }, weights: arraysOf(weights) };
  } finally {
    signalSet.dispose();
  }
}

/** The blend, able to add the score of any of the other models as a signal. */
export function blendOver<Name extends string>(
  others: Readonly<Record<Name, ModelDefinition>>,
): ModelDefinition<BlendOptions<Name>> {
  const name = z.enum(Object.keys(others) as Name[]);
  const options = z.object({
    add: z
      .array(name)
      .refine((names) => new Set(names).size === names.length, "A model can be added only once")
      .default([])
      .describe("other models to train, whose scores become signals"),
    addedOptions: z.partialRecord(name, z.looseObject({})).default({}).meta({ flag: false }),
    without: z.array(z.enum(signalNames)).default([]).describe("signals to leave out"),
    candidates: z
      .boolean()
      .optional()
      .describe(
        "rank a few hundred candidates, and not every item (default: on a large catalogue, if lists hardly change)",
      ),
    ...factorOptions,
    ...loopOptions({ epochs: 6, patience: 6 }),
    fitted: fittedSchema.optional().meta({ flag: false }),
  });
  return {
    summary: "factors, neighbours, friends, attributes and popularity, weighed on validation",
    options: options as ModelDefinition<BlendOptions<Name>>["options"],
    capabilities: ["vectors", "explanations", "newcomers"],
    scoresAreLogits: true,
    social: true,
    footprint(data, given) {
      const stray = Object.keys(given.addedOptions).find((other) => !given.add.includes(other as Name));
      if (stray) throw new InputError(`blend: addedOptions names ${stray}, which is not in add.`);
      const added = given.add.map((other) => others[other].footprint(data, optionsOfAdded(others, given, other)));
      // The blend keeps a copy of an added model's weights, the related items, and a table of every signal for one person.
      const forEachItem = 2 * relatedWidth(data.items.size) + signalNames.length + added.length;
      const own = 1.25 * factorFootprint(data, given) + forEachItem * data.items.size;
      return added.reduce((sum, floats) => sum + 1.5 * floats, own);
    },
    settle: (given, context) =>
      settleBlend(others, given, withEnoughValidation(context)) as Promise<Settled<BlendOptions<Name>>>,
    create(data, given, random) {
      const { signalSet, start } = assemble(others, data, given, random);
      return new Blend(signalSet, start, given.fitted);
    },
  };
}
