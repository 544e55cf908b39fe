import type { TrainingData } from "@socialrec/graph-data";
import type { Observer, Recommender } from "../model";
import { Timeline } from "./timeline";
import { HALF_LIVES, type HalfLife } from "./trends";

/** A trend needs this much weight in all to stand out from chance. */
const ENOUGH_WEIGHT = 100;
/** The usual rate is taken at a half-life at least this many times as long. */
const LONGER = 10;

/** What sells now and what is rising, from everyone's interactions as they come. Nothing is trained. */
export class Sales {
  private readonly timeline: Timeline;

  constructor(interactions: TrainingData["interactions"]) {
    this.timeline = new Timeline(interactions);
  }

  readonly observe: Observer = (users, historyOf) => {
    for (const user of users) this.timeline.set(user, historyOf(user).interactions);
    this.timeline.settle();
  };

  /** Whether any interaction has a date. */
  get dated(): boolean {
    return Number.isFinite(this.timeline.trends.now);
  }

  /**
   * Each item's popularity.
   * @param halfLife in days. Without one, or without dates, every interaction counts alike.
   */
  popularity(items: number, halfLife?: HalfLife): Float32Array {
    const { timeline } = this;
    const decayed = halfLife !== undefined && this.dated;
    return new Float32Array(items).map((_, item) =>
      decayed ? timeline.trends.popularity(halfLife, item) : timeline.countOf(item),
    );
  }

  /**
   * How far each item's recent popularity is above what its usual share would give it, in standard deviations of a
   * Poisson count: the signed root of the deviance. "Recent" is the shortest half-life from two days on that holds enough.
   */
  rises(items: number): Float32Array {
    const total = (values: Float32Array): number => values.reduce((sum, value) => sum + value, 0);
    const lives = HALF_LIVES.filter((days) => days >= 2);
    const short = lives.find((days) => total(this.popularity(items, days)) >= ENOUGH_WEIGHT) ?? lives[1];
    const [recent, usual] = [short, lives.find((days) => days >= LONGER * short)].map((days) =>
      this.popularity(items, days),
    );
    const share = total(recent) / (total(usual) || 1);
    return recent.map((count, item) => {
      // One more than its share, so that a single sale of a rare item is no trend.
      const expected = share * usual[item] + 1;
      const deviance = 2 * ((count + 1) * Math.log((count + 1) / expected) - (count + 1 - expected));
      return Math.sign(count + 1 - expected) * Math.sqrt(Math.max(0, deviance));
    });
  }

  /** The same list for everyone, as a baseline. */
  bestSellers(items: number, halfLife?: HalfLife): Pick<Recommender, "scoreItems"> {
    return {
      scoreItems: (queries) => {
        const [row, scores] = [this.popularity(items, halfLife), new Float32Array(queries.length * items)];
        for (let at = 0; at < scores.length; at += items) scores.set(row, at);
        return scores;
      },
    };
  }
}
