import { CHECKPOINTS, policyGradientOptions } from "./learning/options";
import { policyGradient } from "./learning/policy-gradient";
import { fourPartState, fpanHistory } from "./learning/state";

const SCORE_SCALE = 5;

/** The policy of FPAN (Xu et al., WSDM 2021), which SocialCRS uses unchanged. */
export const reinforce = policyGradient({
  summary: "FPAN's policy network, trained to imitate Max Entropy and then by REINFORCE",
  options: policyGradientOptions({ conversations: 60_000, patience: CHECKPOINTS }),
  requires: ["attributeScores"],
  agent: ({ data, scorer }) => ({
    encoder: fourPartState(data.attributes.size, {
      entropyUnit: 1,
      history: fpanHistory,
      preferences(conversations) {
        const scores = scorer.scoreAttributes?.(conversations) as Float32Array;
        return scores.map((score) => score / SCORE_SCALE);
      },
    }),
  }),
});
