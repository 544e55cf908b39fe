// SocialCRS (Gao et al.), Eq. 1-8: from the graph and a conversation's feedback to a preference vector.
import type { Feedback } from "@socialrec/crs-policy";
import { embeddingTable, FeedbackGates, type FeedbackRows, GraphSage, glorot, type Noise } from "@socialrec/encoders";
import {
  type EdgeKind,
  heterogeneousGraph,
  type Random,
  rowOf,
  socialGraph,
  type TrainingData,
} from "@socialrec/graph-data";
import { type Attended, dotProductAttention } from "@socialrec/social-attention";
import {
  type CompressedRows,
  compressRows,
  gatherRows,
  type Parameter,
  Parameters,
  pattern,
  type Tensor2D,
  tf,
} from "@socialrec/tensor";

export interface Architecture {
  readonly width: number;
  readonly layers: number;
  readonly edges: readonly EdgeKind[];
  /** α and β of Eq. 8. A part whose weight is zero is not built. */
  readonly alpha: number;
  readonly beta: number;
}

/** What the graph alone decides, whatever the conversation. */
export type Representations = {
  /** Eq. 2: users, then items, then attributes. */
  readonly nodes: Tensor2D;
  /** The users' rows of `nodes`. */
  readonly users: Tensor2D;
  /** Eq. 3, for every user. */
  readonly social?: Tensor2D;
};

export class Network {
  readonly parameters = new Parameters();
  /** The nodes at which items and attributes begin. */
  readonly firstItem: number;
  readonly firstAttribute: number;
  readonly nodeCount: number;
  private readonly everyUser: Int32Array;
  private readonly table: Parameter;
  private readonly sage: GraphSage;
  private readonly gates: FeedbackGates;
  private readonly socialSage?: GraphSage;
  private readonly attention?: { query: Parameter; key: Parameter };

  constructor(
    readonly data: TrainingData,
    private readonly architecture: Architecture,
    random: Random,
  ) {
    const { width, layers, edges, alpha, beta } = architecture;
    const { parameters } = this;
    this.firstItem = data.users.size;
    this.firstAttribute = this.firstItem + data.items.size;
    this.nodeCount = this.firstAttribute + data.attributes.size;
    this.everyUser = Int32Array.from(data.users.ids.keys());
    this.table = embeddingTable(parameters, "nodes", { ids: this.nodeCount, width }, random);
    this.sage = new GraphSage(parameters, "sage", { graph: heterogeneousGraph(data, edges), width, layers }, random);
    this.gates = new FeedbackGates(parameters, "gates", width, random);
    if (alpha > 0) {
      this.socialSage = new GraphSage(parameters, "social", { graph: socialGraph(data), width, layers }, random);
    }
    if (beta > 0) {
      const square = (name: string): Parameter => parameters.add(name, [width, width], glorot([width, width], random));
      this.attention = { query: square("attention.query"), key: square("attention.key") };
    }
  }

  /** Eq. 1-3. */
  represent(noise?: Noise): Representations {
    const nodes = this.sage.encode(this.table.all(), noise);
    const users = gatherRows(nodes, this.everyUser);
    return { nodes, users, social: this.socialSage?.encode(users, noise) };
  }

  /** Eq. 4-6, for the given users. */
  attend({ users }: Representations, ids: Int32Array): Attended | undefined {
    if (!this.attention) return undefined;
    const friends = compressRows(
      Array.from(ids, (user) => rowOf(this.data.friends, user)),
      this.firstItem,
    );
    const weights = { query: this.attention.query.all(), key: this.attention.key.all() };
    return dotProductAttention(gatherRows(users, ids), pattern(friends), users, weights);
  }

  /** Eq. 8: e_all = α·e_social + β·e_attention + γ·e_online, as [conversations, width]. */
  prefer(graph: Representations, conversations: readonly Feedback[], noise?: Noise): Tensor2D {
    const { alpha, beta } = this.architecture;
    const ids = Int32Array.from(conversations, ({ person }) => person as number);
    const online = this.gates.encode(
      gatherRows(graph.users, ids),
      graph.nodes,
      this.feedbackRows(conversations),
      noise,
    );
    const attended = this.attend(graph, ids);
    let all: Tensor2D = tf.mul(online, 1 - alpha - beta);
    if (graph.social) all = tf.add(all, tf.mul(gatherRows(graph.social, ids), alpha));
    if (attended) all = tf.add(all, tf.mul(attended.vectors, beta));
    return all;
  }

  /** Lists of items or attributes as lists of nodes. */
  asNodes(lists: readonly ArrayLike<number>[], firstNode: number): CompressedRows {
    const rows = compressRows(lists, this.nodeCount);
    for (let edge = 0; edge < rows.indices.length; edge++) rows.indices[edge] += firstNode;
    return rows;
  }

  private feedbackRows(conversations: readonly Feedback[]): FeedbackRows {
    const rows = (kind: keyof FeedbackRows, firstNode: number): CompressedRows =>
      this.asNodes(
        conversations.map((conversation) => conversation[kind]),
        firstNode,
      );
    return {
      acceptedAttributes: rows("acceptedAttributes", this.firstAttribute),
      rejectedAttributes: rows("rejectedAttributes", this.firstAttribute),
      rejectedItems: rows("rejectedItems", this.firstItem),
    };
  }

  dispose(): void {
    this.sage.dispose();
    this.socialSage?.dispose();
    this.parameters.dispose();
  }
}
