// SocialCRS (Gao et al.), Eq. 1-8: from the graph and a conversation's feedback to a preference vector.
import { embeddingTable, FeedbackGates, GraphSage, glorot, type Noise } from "@socialrec/encoders";
import { type EdgeKind, heterogeneousGraph, type Random, socialGraph, type TrainingData } from "@socialrec/graph-data";
import { type Attended, dotProductAttention } from "@socialrec/social-attention";
import {
  gatherRows,
  type Parameter,
  Parameters,
  type Pattern,
  pattern,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import type { States } from "../../conversational/batch";
import type { Layout } from "./layout";

export interface Architecture {
  readonly width: number;
  readonly layers: number;
  readonly edges: readonly EdgeKind[];
  /** α and β of Eq. 8. A part whose weight is zero is not built. */
  readonly alpha: number;
  readonly beta: number;
}

/** What the graph alone decides, whatever the conversation. */
export interface Representations {
  readonly layout: Layout;
  /** Eq. 2, in the rows that the layout gives. */
  readonly nodes: Tensor2D;
  /** α·e_social + β·e_attention of Eq. 8, for every user. Absent if both weights are zero. */
  readonly social?: Tensor2D;
}

export class Network {
  readonly parameters = new Parameters();
  private readonly everyUser: Int32Array;
  private readonly table: Parameter;
  private readonly sage: GraphSage;
  private readonly gates: FeedbackGates;
  private readonly socialSage?: GraphSage;
  private readonly attention?: { query: Parameter; key: Parameter; friends: Pattern };

  constructor(
    readonly data: TrainingData,
    private readonly architecture: Architecture,
    random: Random,
  ) {
    const { width, layers, edges, alpha, beta } = architecture;
    const { parameters } = this;
    const ids = data.users.size + data.items.size + data.attributes.size;
    this.everyUser = Int32Array.from(data.users.ids.keys());
    this.table = embeddingTable(parameters, "nodes", { ids, width }, random);
    this.sage = new GraphSage(parameters, "sage", { graph: heterogeneousGraph(data, edges), width, layers }, random);
    this.gates = new FeedbackGates(parameters, "gates", width, random);
    if (alpha > 0) {
      this.socialSage = new GraphSage(parameters, "social", { graph: socialGraph(data), width, layers }, random);
    }
    if (beta > 0) {
      const square = (name: string): Parameter => parameters.add(name, [width, width], glorot([width, width], random));
      this.attention = {
        query: square("attention.query"),
        key: square("attention.key"),
        friends: pattern(data.friends),
      };
    }
  }

  /** Eq. 1-6. No conversation changes them, so a user's friends are read once however many states are theirs. */
  represent(layout: Layout, noise?: Noise): Representations {
    const { alpha, beta } = this.architecture;
    const nodes = this.sage.encode(this.table.all(), noise, layout.nodes);
    if (alpha + beta === 0) return { layout, nodes };
    const social = tf.tidy(() => {
      const users = gatherRows(nodes, this.everyUser);
      const terms: [number, Tensor2D][] = [];
      if (this.socialSage) terms.push([alpha, this.socialSage.encode(users, noise)]);
      const attended = this.attend(users, users);
      if (attended) terms.push([beta, attended.vectors]);
      return weightedSum(...terms);
    });
    return { layout, nodes, social };
  }

  /** Eq. 4-6 for some users and their friend lists, which by default are everyone's. */
  attend(users: Tensor2D, everyone: Tensor2D, friends?: Pattern): Attended | undefined {
    if (!this.attention) return undefined;
    const weights = { query: this.attention.query.all(), key: this.attention.key.all() };
    return dotProductAttention(users, friends ?? this.attention.friends, everyone, weights);
  }

  /** Eq. 8: e_all = α·e_social + β·e_attention + γ·e_online, as [states, width]. */
  prefer({ layout, nodes, social }: Representations, states: States, noise?: Noise): Tensor2D {
    const { alpha, beta } = this.architecture;
    const feedback = {
      acceptedAttributes: layout.attributes(states.acceptedAttributes),
      rejectedAttributes: layout.attributes(states.rejectedAttributes),
      rejectedItems: layout.items(states.rejectedItems),
    };
    const online = this.gates.encode(gatherRows(nodes, states.users), nodes, feedback, noise);
    return social ? weightedSum([1, gatherRows(social, states.users)], [1 - alpha - beta, online]) : online;
  }

  dispose(): void {
    this.sage.dispose();
    this.socialSage?.dispose();
    tf.dispose(this.attention?.friends);
    this.parameters.dispose();
  }
}
