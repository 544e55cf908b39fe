import type { Vectors } from "@socialrec/crs-policy";
import type { Query } from "@socialrec/graph-data";
import { rowOf } from "@socialrec/graph-data";
import {
  compressRows,
  compute,
  gatherRows,
  matMul,
  type Parameters,
  pattern,
  sddmm,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";
import { statesOf } from "../../conversational/batch";
import type { Learner, Model, ModelQuery, Reasons } from "../../model";
import { trainedUser } from "../../queries";
import { DotProducts } from "../../ranking/dot-products";
import { vectorsOf } from "../../vectors";
import { SocialCrsLearner } from "./learner";
import type { Representations, SocialCrsNetwork } from "./network";
import { NodeLayout } from "./network";
import type { SettledOptions } from "./options";

type Encoded = Representations & { readonly [kind in "users" | "items" | "attributes"]: Tensor2D };

export class SocialCrsModel implements Model {
  readonly parameters: Parameters;
  private cache?: Encoded;
  private readonly products = new DotProducts(
    () => this.encoded().items,
    (queries) => this.prefer(queries),
  );
  readonly topItems = this.products.topItems;

  constructor(
    private readonly network: SocialCrsNetwork,
    private readonly options: SettledOptions,
  ) {
    this.parameters = network.parameters;
  }

  /** The graph is encoded once, without dropout, and serves every conversation until the weights change. */
  private encoded(): Encoded {
    if (this.cache) return this.cache;
    const layout = new NodeLayout(this.network.data);
    const tensors = tf.tidy(() => {
      const { nodes, social } = this.network.represent(layout);
      const between = (first: number, end: number): Tensor2D =>
        tf.keep(
          gatherRows(
            nodes,
            new Int32Array(end - first).map((_, at) => first + at),
          ),
        );
      return {
        nodes: tf.keep(nodes),
        social: social && tf.keep(social),
        users: between(0, layout.firstItem),
        items: between(layout.firstItem, layout.firstAttribute),
        attributes: between(layout.firstAttribute, nodes.shape[0]),
      };
    });
    this.cache = { layout, ...tensors };
    return this.cache;
  }

  private prefer(queries: readonly ModelQuery[]): Tensor2D {
    return this.network.prefer(this.encoded(), statesOf(this.network.data, queries));
  }

  private score(queries: readonly ModelQuery[], kind: "items" | "attributes"): Float32Array {
    const graph = this.encoded();
    return compute(() => matMul(this.prefer(queries), graph[kind], "b"));
  }

  /** Eq. 9: f(i, u) = e_all · e_i. */
  scoreItems(queries: readonly ModelQuery[]): Float32Array {
    return this.score(queries, "items");
  }

  scoreCandidates(queries: readonly ModelQuery[], candidates: readonly Int32Array[]): Float32Array {
    const graph = this.encoded();
    const lists = compressRows(candidates, graph.items.shape[0]);
    return compute(() => sddmm(pattern(lists), this.prefer(queries), graph.items));
  }

  /** Eq. 10: g(a, u) = e_all · e_a. */
  scoreAttributes(queries: readonly ModelQuery[]): Float32Array {
    return this.score(queries, "attributes");
  }

  itemVectors(): Vectors {
    return vectorsOf(this.encoded().items);
  }

  userVectors(): Vectors {
    return vectorsOf(this.encoded().users);
  }

  attributeVectors(): Vectors {
    return vectorsOf(this.encoded().attributes);
  }

  /** The weights of Eq. 5, which are the same for every item. */
  explain(query: Query): Reasons {
    const user = trainedUser(query);
    const { users } = this.encoded();
    const ids = rowOf(this.network.data.friends, user);
    const weights = tf.tidy(() => {
      const list = pattern(compressRows([ids], users.shape[0]));
      return this.network.attend(gatherRows(users, Int32Array.of(user)), users, list)?.weights.dataSync();
    });
    if (!weights) return {};
    const friends = Array.from(ids, (friend, at) => ({ friend, weight: weights[at] }));
    return { friends: friends.sort((a, b) => b.weight - a.weight) };
  }

  refresh(): void {
    this.products.refresh();
    const { layout: _, ...tensors } = this.cache ?? {};
    tf.dispose(tensors);
    this.cache = undefined;
  }

  learner(): Learner {
    return new SocialCrsLearner(this.network, this, this.options);
  }

  dispose(): void {
    this.refresh();
    this.network.dispose();
  }
}
