import { conversationFigures, table } from "@socialrec/common";
import type { Protocol } from "@socialrec/crs-policy";
import type { Run, SimulationSettings } from "@socialrec/models";

/** Plays the same conversations with each policy, and gives a row of figures for each. */
export async function conversationReport(
  run: Run,
  policies: readonly string[],
  settings: SimulationSettings & Protocol,
): Promise<{ json: Record<string, object>; text: string }> {
  const { split = "test", maxTurns, onNo } = settings;
  const rows = [];
  for (const policy of policies) {
    rows.push({ policy, ...conversationFigures(await run.simulate({ ...settings, policy }), maxTurns) });
  }
  const heading = `${run.manifest.model} in ${split} conversations with --on-no ${onNo}, and 95% intervals:`;
  const results = table(
    ["policy", ...rows[0].head],
    rows.map(({ policy, cells }) => [policy, ...cells]),
  );
  return { json: Object.fromEntries(rows.map(({ policy, json }) => [policy, json])), text: `${heading}\n${results}` };
}
