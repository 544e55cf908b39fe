// SocialCRS (Gao et al.), Eq. 1-8: from the graph and a conversation's feedback to a preference vector.

import { embeddingTable, FeedbackGates, GraphSage, type Noise } from "@socialrec/encoders";
import { type EdgeKind, heterogeneousGraph, type Random, socialGraph, type TrainingData } from "@socialrec/graph-data";
import {
  type Attended,
  addDotProductWeights,
  type DotProductWeights,
  dotProductAttention,
} from "@socialrec/social-attention";
import {
  type CompressedRows,
  gatherRows,
  type Parameter,
  Parameters,
  type Pattern,
  pattern,
  type Tensor2D,
  tf,
  weightedSum,
} from "@socialrec/tensor";
import type { Batch, States } from "../../conversational/batch";
import { isLarge } from "./options";

/** Picking rows copies them, which pays only if it leaves out more than a fifth. */
const MOST_PICKED = 0.8;

/** Marks the items that the batches name. */
function markItems(marks: Uint8Array, batches: readonly Batch[]): void {
  for (const { general, specific, rejectedItems } of batches) {
    for (const items of [
      general.positives,
      general.negatives.indices,
      specific.negatives.indices,
      rejectedItems.indices,
    ]) {
      for (let at = 0; at < items.length; at++) marks[items[at]] = 1;
    }
  }
}

/** Where each node stands among the encoded ones: every user, then the items that are read, then every attribute. */
export class NodeLayout {
  readonly firstItem: number;
  readonly firstAttribute: number;
  /** The nodes to encode, unless all are. */
  readonly nodes?: Int32Array;
  private readonly rows: number;
  /** Each item's row, unless every item has one. */
  private readonly itemRows?: Int32Array;

  /** @param batches all that will be read. Without them, every node is encoded. */
  constructor({ users, items, attributes }: TrainingData, batches?: readonly Batch[]) {
    const all = users.size + items.size + attributes.size;
    this.firstItem = users.size;
    this.rows = all;
    if (batches) {
      const wanted = new Uint8Array(all).fill(1).fill(0, users.size, users.size + items.size);
      markItems(wanted.subarray(users.size), batches);
      const nodes = new Int32Array(all);
      const rowOfNode = new Int32Array(all).fill(-1);
      let rows = 0;
      for (let node = 0; node < all; node++) {
        if (wanted[node] === 0) continue;
        rowOfNode[node] = rows;
        nodes[rows++] = node;
      }
      if (rows <= MOST_PICKED * all) {
        this.rows = rows;
        this.nodes = nodes.subarray(0, rows);
        this.itemRows = rowOfNode.subarray(users.size);
      }
    }
    this.firstAttribute = this.rows - attributes.size;
  }

  itemRow(item: number): number {
    return this.itemRows ? this.itemRows[item] : this.firstItem + item;
  }

  /** Lists of items as lists of rows. */
  items({ offsets, indices }: CompressedRows): CompressedRows {
    const rows = new Int32Array(indices.length);
    for (let at = 0; at < rows.length; at++) rows[at] = this.itemRow(indices[at]);
    return { columns: this.rows, offsets, indices: rows };
  }

  /** Lists of attributes as lists of rows. */
  attributes({ offsets, indices }: CompressedRows): CompressedRows {
    const rows = new Int32Array(indices.length);
    for (let at = 0; at < rows.length; at++) rows[at] = this.firstAttribute + indices[at];
    return { columns: this.rows, offsets, indices: rows };
  }
}

interface Architecture {
  readonly width: number;
  readonly layers: number;
  readonly edges: readonly EdgeKind[];
  /** α and β of Eq. 8. A part whose weight is zero is not built. */
  readonly alpha: number;
  readonly beta: number;
}

/** What the graph alone decides, whatever the conversation. */
export interface Representations {
  readonly layout: NodeLayout;
  /** Eq. 2, in the rows that the layout gives. */
  readonly nodes: Tensor2D;
  /** α·e_social + β·e_attention of Eq. 8, for every user. Absent if both weights are zero. */
  readonly social?: Tensor2D;
}

export class SocialCrsNetwork {
  readonly parameters = new Parameters();
  private readonly everyUser: Int32Array;
  private readonly table: Parameter;
  private readonly sage: GraphSage;
  private readonly gates: FeedbackGates;
  private readonly socialSage?: GraphSage;
  private readonly attention?: { weights: () => DotProductWeights; friends: Pattern };

  constructor(
    readonly data: TrainingData,
    private readonly architecture: Architecture,
    random: Random,
  ) {
    const { width, layers, edges, alpha, beta } = architecture;
    const { parameters } = this;
    const ids = data.users.size + data.items.size + data.attributes.size;
    this.everyUser = Int32Array.from(data.users.ids.keys());
    const sizes = { width, layers, mapFirst: isLarge(ids, width) };
    this.table = embeddingTable(parameters, "nodes", { ids, width }, random);
    this.sage = new GraphSage(parameters, "sage", { graph: heterogeneousGraph(data, edges), ...sizes }, random);
    this.gates = new FeedbackGates(parameters, "gates", width, random);
    if (alpha > 0) {
      this.socialSage = new GraphSage(parameters, "social", { graph: socialGraph(data), ...sizes }, random);
    }
    if (beta > 0) {
      this.attention = {
        weights: addDotProductWeights(parameters, "attention", width, random),
        friends: pattern(data.friends),
      };
    }
  }

  /** Eq. 1-6. No conversation changes them, so a user's friends are read once however many states are theirs. */
  represent(layout: NodeLayout, noise?: Noise): Representations {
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
    return dotProductAttention(users, friends ?? this.attention.friends, everyone, this.attention.weights());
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
