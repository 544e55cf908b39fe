// Dislikes as evidence against similar items. It stands outside the network, which would learn the opposite from ratings:
// people go on to rate what resembles the things that they disliked. And a dislike must count in data that had none.
import { TYPE } from "@socialrec/graph-data";
import { peek, tf } from "@socialrec/tensor";
import type { Profile } from "./graph";
import type { Weighted } from "./recent";
import type { PairValues, Signal, SignalContext, Where } from "./signal";
import { attributeCosine } from "./signals/attributes";
import { factorCosine } from "./signals/factors";

/** The logits that an item loses for a cosine of 1, if dislikes are all that is known of the person. */
const STRENGTH = 2;

/** A returned item is left out, since the next size up is often just what they want. */
function dislikesOf({ query: { history } }: Profile): Weighted {
  if (history.disliked.length === 0) return new Map();
  const { item, type } = history.interactions;
  const said = new Set(item.filter((_, row) => type[row] === TYPE.dislike));
  return new Map(
    Array.from(
      history.disliked.filter((one) => said.has(one)),
      (one) => [one, 1],
    ),
  );
}

export class Aversion {
  private readonly cosines: (PairValues & Pick<Signal, "refresh" | "dispose">)[] = [];

  constructor(context: SignalContext) {
    if (context.learned.has("factors")) this.cosines.push(factorCosine(context, "factors", dislikesOf));
    if (context.graph.data.itemAttributes.indices.length > 0)
      this.cosines.push(attributeCosine(context.graph, dislikesOf));
  }

  /** Lowers one person's logits for some items by each squared cosine, times the dislikes' share of their history. */
  lower(person: Profile, where: Where, logits: Float32Array): void {
    const { size } = dislikesOf(person);
    if (size === 0) return;
    const strength = (STRENGTH * size) / (size + person.items.length);
    tf.tidy(() => {
      for (const read of this.cosines.map((cosine) => cosine.read([person]))) {
        const cosines = peek(read(where));
        for (let at = 0; at < cosines.length; at++) logits[at] -= strength * Math.max(0, cosines[at]) ** 2;
      }
    });
  }

  refresh(): void {
    for (const cosine of this.cosines) cosine.refresh?.();
  }

  dispose(): void {
    for (const cosine of this.cosines) cosine.dispose?.();
  }
}
