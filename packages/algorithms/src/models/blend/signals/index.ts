import type { TrainingData } from "@socialrec/graph-data";
import type { SignalDefinition } from "../signal";
import { attributeFit, likeness } from "./attributes";
import { factors, tastes } from "./factors";
import {
  activity,
  attributeAppeal,
  attributeCount,
  audience,
  audienceTaste,
  friendCount,
  mainstream,
  popularity,
  reach,
} from "./facts";
import { circle, followers, friends, neighbours } from "./votes";

/** Saved runs hold weights for these by name: to change what a signal computes, give it a new name. */
export const signals = {
  factors,
  tastes,
  neighbours,
  friends,
  followers,
  circle,
  attributeFit,
  likeness,
  popularity,
  audience,
  audienceTaste,
  attributeCount,
  attributeAppeal,
  activity,
  mainstream,
  reach,
  friendCount,
} satisfies Record<string, SignalDefinition>;

export type SignalName = keyof typeof signals;

export const signalNames = Object.keys(signals) as SignalName[];

/** A catalogue without interactions gives these nothing to be estimated from. */
const LEARNED: readonly SignalName[] = ["factors", "tastes", "attributeFit"];

/** The signals that have something to say about this data. */
export function signalsFor({ train, friends, directed, itemAttributes }: TrainingData): SignalName[] {
  const has = {
    friends: friends.indices.length > 0,
    "directed friends": directed && friends.indices.length > 0,
    attributes: itemAttributes.indices.length > 0,
  };
  return signalNames.filter((name) => {
    if (train.indices.length === 0 && LEARNED.includes(name)) return false;
    const { needs } = signals[name];
    return needs === undefined || has[needs];
  });
}
