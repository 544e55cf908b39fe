// The last step of every list: boosts, variety and the page.
import { DIVERSITY_BLOCK, diversify } from "@socialrec/algorithms";
import { type Catalogue, itemsWhereEach, nameWords } from "@socialrec/graph-data";
import { exclude, topK } from "@socialrec/tensor";
import type { SimilarOptions } from "../requests";
import { type NamedItem, namedItem } from "./ids";
import type { Rules } from "./rules";

export const DEFAULT_LENGTH = 10;

export interface Recommendation extends NamedItem {
  readonly score: number;
}

function cosine<Member>(a: readonly Member[], b: readonly Member[]): number {
  return a.filter((member) => b.includes(member)).length / Math.sqrt(a.length * b.length);
}

/** How alike two listed items look: the mean of the cosines of their names' words and of their attributes. */
export function likenessAmong(catalogue: Catalogue, items: readonly number[]): (a: number, b: number) => number {
  const words = items.map((item) => nameWords(catalogue.nameOf(item)));
  const attributes = items.map((item) => catalogue.attributesOf(item));
  return (a, b) => {
    const [names, others] = [cosine(words[a], words[b]) || 0, cosine(attributes[a], attributes[b])];
    return Number.isNaN(others) ? names : (names + others) / 2;
  };
}

export class Order {
  /** By product: the logarithm of the product of the factors that apply. Absent without boosts. */
  readonly logBoosts?: Float32Array;
  /** How many of the best items `page` needs. */
  readonly depth: number;
  private readonly offset: number;
  private readonly end: number;
  private readonly diversity: number;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly rules: Rules,
    {
      k = DEFAULT_LENGTH,
      offset = 0,
      diversity = 0,
      boost = [],
    }: Pick<SimilarOptions, "k" | "offset" | "diversity" | "boost">,
  ) {
    [this.offset, this.end, this.diversity] = [offset, offset + k, diversity];
    const depth = diversity > 0 ? DIVERSITY_BLOCK * Math.ceil(this.end / DIVERSITY_BLOCK) : this.end;
    this.depth = Math.min(depth, catalogue.items.size);
    const masks = itemsWhereEach(
      catalogue,
      boost.map(({ where }) => where),
    );
    for (const [at, { factor }] of boost.entries()) {
      this.logBoosts ??= new Float32Array(catalogue.items.size);
      const boosted = rules.openAmong(masks[at]);
      const [logBoosts, logFactor] = [this.logBoosts, Math.log(factor)];
      for (let item = 0; item < boosted.length; item++) logBoosts[item] += boosted[item] * logFactor;
    }
  }

  /** The positions that make the page, from products and their falling scores. */
  positions(products: ArrayLike<number>, scores: ArrayLike<number>): number[] {
    const { catalogue, diversity, offset, end } = this;
    if (diversity > 0) {
      return diversify(Array.from(scores), diversity, likenessAmong(catalogue, Array.from(products)), end).slice(
        offset,
      );
    }
    const positions: number[] = [];
    for (let at = offset; at < Math.min(end, products.length); at++) positions.push(at);
    return positions;
  }

  /** @param products the best `depth`, or all that are open, with their boosts in their falling `scores` */
  page(products: ArrayLike<number>, scores: ArrayLike<number>): Recommendation[] {
    return this.positions(products, scores).map((at) => {
      // Spelled out, since a spread would take as long as ranking the item did.
      const { id, name, product } = namedItem(this.catalogue, this.rules.variantOf(products[at]));
      return product === undefined ? { id, name, score: scores[at] } : { id, name, product, score: scores[at] };
    });
  }

  /**
   * The page from a score for each product, which it overwrites.
   * @param scale "log" for logarithms of probabilities; "linear" for amounts, such as a cosine, which a boost multiplies
   * @param hidden products to leave out besides those that the rules close
   */
  pageOf(scores: Float32Array, scale: "log" | "linear", hidden: ArrayLike<number> = []): Recommendation[] {
    const { logBoosts = [] } = this;
    for (let item = 0; item < logBoosts.length; item++) {
      const boost = logBoosts[item];
      if (boost === 0) continue;
      scores[item] = scale === "log" ? scores[item] + boost : scores[item] * Math.exp(Math.sign(scores[item]) * boost);
    }
    exclude(scores, { forAll: this.rules.closed(), forRow: () => [hidden] });
    const best = topK(scores, this.depth);
    return this.page(
      best,
      Float32Array.from(best, (item) => scores[item]),
    );
  }
}
