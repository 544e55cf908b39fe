import { EDGE_KINDS } from "@socialrec/graph-data";
import { exponentFor } from "../../conversational/options";
import type { ModelDefinition, Settled, TuningContext } from "../../model";
import { SocialCrsModel } from "./model";
import { SocialCrsNetwork } from "./network";
import {
  type FpanOptions,
  footprint,
  fpanOptions,
  type SocialCrsOptions,
  socialCrsOptions,
  withDefaults,
} from "./options";

async function settle<Options extends FpanOptions>(
  options: Options,
  { data, valid }: TuningContext,
): Promise<Settled<Options>> {
  const { popularityExponent = exponentFor(data, valid) } = options;
  return { options: withDefaults(data, { ...options, popularityExponent }) };
}

export const socialcrs: ModelDefinition<SocialCrsOptions> = {
  summary: "SocialCRS: graph convolutions, attention over friends and gated conversation feedback",
  options: socialCrsOptions,
  capabilities: ["attributeScores", "vectors", "attributeVectors", "explanations"],
  social: true,
  footprint: (data, options) => footprint(data, options, true),
  settle,
  create(data, options, random) {
    const edges = EDGE_KINDS.filter((kind) => kind !== "user-user" || options.friendEdges !== false);
    return new SocialCrsModel(new SocialCrsNetwork(data, { ...options, edges }, random), withDefaults(data, options));
  },
};

export const fpan: ModelDefinition<FpanOptions> = {
  summary: "FPAN: SocialCRS without friends and without user-attribute edges",
  options: fpanOptions,
  capabilities: ["attributeScores", "vectors", "attributeVectors"],
  social: false,
  footprint: (data, options) => footprint(data, options, false),
  settle,
  create(data, options, random) {
    const network = new SocialCrsNetwork(
      data,
      { ...options, alpha: 0, beta: 0, edges: ["user-item", "item-attribute"] },
      random,
    );
    return new SocialCrsModel(network, withDefaults(data, options));
  },
};
