import { figuresByTarget, table } from "@socialrec/common";
import type { Protocol } from "@socialrec/crs-policy";
import type { Run, SimulationSettings } from "@socialrec/models";

/** Plays the same conversations with each policy, and gives the figures of each. */
export async function conversationReport(
  run: Run,
  policies: readonly string[],
  settings: SimulationSettings & Protocol,
): Promise<{ json: Record<string, object>; text: string }> {
  const { split = "test", maxTurns, onNo } = settings;
  const played = [];
  for (const policy of policies) {
    played.push({
      policy,
      ...figuresByTarget(run.dataset.training, await run.simulate({ ...settings, policy }), maxTurns),
    });
  }
  const heading = `${run.manifest.model} in ${split} conversations with --on-no ${onNo}, and 95% intervals. A cold target has no training interaction.`;
  const results = table(
    ["policy", ...played[0].head],
    played.flatMap(({ policy, rows }) => rows.map((cells) => [policy, ...cells])),
  );
  return { json: Object.fromEntries(played.map(({ policy, json }) => [policy, json])), text: `${heading}\n${results}` };
}
