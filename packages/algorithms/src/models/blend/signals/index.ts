import type { TrainingData } from "@socialrec/graph-data";
import type { SignalDefinition } from "../signal";
import { attributeFit } from "./attribute-fit";
import { circle } from "./circle";
import { factors, tastes } from "./factors";
import { followers, friends } from "./friends";
import { attributeAppeal, attributeCount, audience, audienceTaste, popularity } from "./items";
import { likeness } from "./likeness";
import { neighbours } from "./neighbours";
import { activity, friendCount, mainstream, reach } from "./people";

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

/** The signals that have something to say about this data. */
export function signalsFor({ friends, directed, itemAttributes }: TrainingData): SignalName[] {
  const has = {
    friends: friends.indices.length > 0,
    "directed friends": directed && friends.indices.length > 0,
    attributes: itemAttributes.indices.length > 0,
  };
  return signalNames.filter((name) => {
    const { needs } = signals[name];
    return needs === undefined || has[needs];
  });
}
