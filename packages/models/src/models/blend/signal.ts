// What a signal is. To add one, write a file in signals/ and name it in signals/index.ts.
import type { Vectors } from "@socialrec/crs-policy";
import type { Parameters } from "@socialrec/tensor";
import type { Learner, Reasons } from "../../model";
import type { FactorOptions } from "../ials/factors";
import type { Community, Profile } from "./community";

export interface Signal {
  /** Prepares for a batch of people. The result overwrites `out`, one value an item, for the person at a position. */
  read(people: readonly Profile[]): (position: number, out: Float32Array) => void;
  /** The facts behind the signal's value for one item. */
  explain?(person: Profile, item: number): Reasons;
  /** For a signal that learns. It keeps what it learns in the parameters that it was created with. */
  learner?(): Pick<Learner, "epoch">;
  /** For finding similar items or users. */
  vectors?(of: "items" | "users"): Vectors;
  refresh?(): void;
  dispose?(): void;
}

export interface SignalContext {
  readonly community: Community;
  readonly parameters: Parameters;
  readonly factors: FactorOptions;
}

export interface SignalDefinition {
  /** Its weight before validation has a say, in logits per unit. */
  readonly weight: number;
  /** The part of the data without which it is left out. */
  readonly needs?: "friends" | "directed friends" | "attributes";
  create(context: SignalContext): Signal;
}

/** A signal that reads each person on their own. `out` starts at zero. */
export function eachPerson(write: (person: Profile, out: Float32Array) => void): Signal {
  return { read: (people) => (position, out) => write(people[position], out.fill(0)) };
}

/** A fact about an item, the same for everyone. */
export function itemFact(value: (community: Community, item: number) => number): SignalDefinition["create"] {
  return ({ community }) => {
    const values = new Float32Array(community.data.items.size);
    for (let item = 0; item < values.length; item++) values[item] = value(community, item);
    return { read: () => (_, out) => out.set(values) };
  };
}

/** A fact about a person. Alone it moves no item, but it tells the network how far to trust the other signals. */
export function personFact(value: (community: Community, person: Profile) => number): SignalDefinition["create"] {
  return ({ community }) => ({ read: (people) => (position, out) => out.fill(value(community, people[position])) });
}

/** The mean of a value over some indices, or zero if there are none. */
export function meanOver(indices: Int32Array, value: (index: number) => number): number {
  let sum = 0;
  for (let i = 0; i < indices.length; i++) sum += value(indices[i]);
  return sum / Math.max(1, indices.length);
}
