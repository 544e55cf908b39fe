import { Sales } from "@socialrec/algorithms";
import { type Applied, parseOptions, type Snapshot } from "@socialrec/graph-data";
import { requestSchemas, type SimilarOptions } from "../requests";
import { ItemIds } from "./ids";
import { Order, type Recommendation } from "./order";
import { Rules } from "./rules";

/** What is rising now. It reads the snapshot alone, so it is the same with every model. */
export class Trending {
  private sales?: Sales;
  /** The users whose changes `sales` has not taken in. */
  private readonly waiting = new Set<number>();
  private cached?: Float32Array;

  /** @param trained the snapshot before any change */
  constructor(private readonly trained: Snapshot) {}

  follow({ histories, described }: Applied): void {
    for (const { user } of histories) this.waiting.add(user);
    if (histories.length > 0 || described) this.cached = undefined;
  }

  list(snapshot: Snapshot, options: SimilarOptions): Recommendation[] {
    const request = parseOptions("trending", requestSchemas.similar, options);
    const { catalogue } = snapshot;
    const order = new Order(catalogue, new Rules(catalogue, new ItemIds(catalogue, request.strict), request), request);
    this.cached ??= this.scores(snapshot);
    return order.pageOf(this.cached.slice(), "linear");
  }

  /** Without dates nothing can be seen to rise, and the most popular items stand in. */
  private scores(snapshot: Snapshot): Float32Array {
    this.sales ??= new Sales(this.trained.pooledInteractions());
    const { sales, waiting } = this;
    sales.observe(waiting, (user) => snapshot.historyOf(user));
    waiting.clear();
    const { size } = snapshot.catalogue.items;
    const popularity = sales.popularity(size);
    const scores = sales.dated ? sales.rises(size) : popularity;
    return scores.map((score, item) => (popularity[item] > 0 ? score : Number.NEGATIVE_INFINITY));
  }
}
