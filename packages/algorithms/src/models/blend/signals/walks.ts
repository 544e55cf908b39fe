// Signals that walk the timeline from the person's latest items: what came after them, and what shared their orders.
// They take in everyone's new interactions at once, as nothing about them is learned.
import { topK } from "@socialrec/tensor";
import { DAY, grown } from "../../../time/steps";
import type { Timeline } from "../../../time/timeline";
import type { InteractionGraph } from "../graph";
import type { Weighted } from "../recent";
import type { SignalDefinition } from "../signal";
import { type Sparse, topVoters } from "../sparse";
import { eachPerson } from "../sparse-rows";

/** The steps that one walk starts from, shared among its items, each of which brings its latest. It bounds the work. */
const STARTS = { inAll: 8000, fewest: 100, most: 1000 };
/** How far a walk goes, and how much less each further step counts. */
const REACH = 7;
const DECAY = 0.6;
/** The items that a second hop starts from. */
const SECOND_HOP = 30;

/** Older orders still vote where there are no newer ones. */
const MOST_HALVINGS = 20;

type Direction = "next" | "previous";

/** The latest steps of one of `count` items. */
function startsOf(timeline: Timeline, item: number, count: number): readonly number[] {
  return timeline
    .stepsOf(item)
    .slice(-Math.max(STARTS.fewest, Math.min(STARTS.most, Math.floor(STARTS.inAll / count))));
}

/** Transition counts from some items, over the root of both items' popularity. */
function transitions(graph: InteractionGraph, from: Weighted, directions: readonly Direction[]): Sparse {
  const timeline = graph.timeline as Timeline;
  const sums = graph.accumulators.items;
  const { item: items } = timeline.steps;
  for (const [item, weight] of from) {
    const starts = startsOf(timeline, item, from.size);
    const share = (weight * Math.sqrt(timeline.countOf(item))) / starts.length;
    for (const direction of directions) {
      const links = timeline.steps[direction];
      for (const start of starts) {
        for (
          let step = links[start], apart = 0, amount = share;
          step >= 0 && apart < REACH;
          step = links[step], apart++, amount *= DECAY
        ) {
          sums.addOne(items[step], amount);
        }
      }
    }
  }
  const { indices, values } = sums.take();
  for (let at = 0; at < values.length; at++) values[at] /= Math.sqrt(timeline.countOf(indices[at]));
  return { indices, values };
}

function roots({ indices, values }: Sparse): Sparse {
  for (let at = 0; at < values.length; at++) values[at] = 3 * Math.sqrt(values[at]);
  return { indices, values };
}

/** What people took soon after the person's last or latest items, or soon before them. */
export function followsIn(direction: Direction, view: "last" | "fading", weight: number): SignalDefinition {
  return {
    weight,
    needs: "sequences",
    create: ({ graph }) => eachPerson((person) => roots(transitions(graph, person.recent()[view], [direction]))),
  };
}

/** The same in either direction, and then once more from the best that were found. It reaches items that never met. */
export function twoHops(view: "last" | "fading", weight: number): SignalDefinition {
  return {
    weight,
    needs: "sequences",
    create: ({ graph }) =>
      eachPerson((person) => {
        const { indices, values } = transitions(graph, person.recent()[view], ["next", "previous"]);
        const best = new Map(Array.from(topK(values, SECOND_HOP), (at) => [indices[at], values[at]]));
        return roots(transitions(graph, best, ["next", "previous"]));
      }),
  };
}

/**
 * The orders most like the person's last or latest items vote for their others (session-based nearest neighbours).
 * @param halfLife in days: an order counts half as much for each
 */
export function sharedOrders(view: "last" | "fading", halfLife: number, weight: number): SignalDefinition {
  return {
    weight,
    needs: halfLife < Infinity ? ["orders", "dates"] : "orders",
    rising: true,
    create({ graph }) {
      const timeline = graph.timeline as Timeline;
      /** By an order's first step. It is all zeros between two people. */
      let overlap: Float32Array = new Float32Array(0);
      return eachPerson((person) => {
        const { order, size, time, next, item: items, length } = timeline.steps;
        const [from, orders] = [person.recent()[view], [] as number[]];
        overlap = grown(overlap, length);
        for (const [item, weight] of from) {
          const rarity = weight / (timeline.countOf(item) + 5) ** 0.25;
          for (const step of startsOf(timeline, item, from.size)) {
            if (overlap[order[step]] === 0) orders.push(order[step]);
            overlap[order[step]] += rarity;
          }
        }
        // A vote is the square of the cosine with the order, as far as that differs between orders.
        const votes = new Float32Array(orders.length).map((_, at) => {
          const first = orders[at];
          const age = Math.max(0, timeline.trends.now - time[first]) / DAY / halfLife || 0;
          return size[first] > 1
            ? (overlap[first] ** 2 / size[first]) * Math.exp(-Math.LN2 * Math.min(age, MOST_HALVINGS))
            : 0;
        });
        for (const first of orders) overlap[first] = 0;
        let total = 0;
        for (const at of topVoters(votes, new Int32Array(votes.length))) {
          const first = orders[at];
          for (let step = first, left = size[first]; left > 0; step = next[step], left--)
            graph.accumulators.items.addOne(items[step], votes[at]);
          total += votes[at] * size[first];
        }
        return graph.takeVotes(total);
      });
    },
  };
}

/** Whether the person has lately viewed this very item, or put it in a cart. */
export function interest(view: "viewed" | "carted"): SignalDefinition {
  return {
    weight: 2,
    needs: "interest",
    rising: true,
    create: ({ graph: { accumulators } }) =>
      eachPerson((person) => {
        for (const [item, weight] of person.recent()[view]) accumulators.items.addOne(item, Math.sqrt(weight));
        return accumulators.items.take();
      }),
  };
}
