import { count, table } from "@socialrec/common";
import { type Estimate, summarizeConversations } from "@socialrec/eval";
import type { Run, SimulationSettings } from "@socialrec/models";
import { withInterval } from "./reports";

/** Plays the same conversations with each policy, and gives a row of figures for each. */
export async function conversationReport(
  run: Run,
  policies: readonly string[],
  settings: SimulationSettings,
): Promise<{ json: Record<string, object>; text: string }> {
  const { maxTurns, onNo } = run.rulesOf(settings).rules;
  const json: Record<string, object> = {};
  const rows: string[][] = [];
  for (const policy of policies) {
    const played = await run.simulate({ ...settings, policy });
    const { conversations, successByTurn, averageTurns, hdcg } = summarizeConversations(played, maxTurns);
    const estimates: [string, Estimate][] = [
      [`sr@${maxTurns}`, successByTurn[maxTurns - 1]],
      ["averageTurns", averageTurns],
      ["hdcg", hdcg],
    ];
    json[policy] = {
      conversations,
      ...Object.fromEntries(estimates.map(([name, { mean }]) => [name, mean])),
      intervals: Object.fromEntries(estimates.map(([name, { low, high }]) => [name, [low, high]])),
    };
    const cells = estimates.map(([, { mean, low, high }]) => withInterval(mean, low, high, 3));
    rows.push([policy, count(conversations), ...cells]);
  }
  const heading = `${run.manifest.model} in ${settings.split ?? "test"} conversations, --on-no ${onNo}, with 95% intervals:`;
  return { json, text: `${heading}\n${table(["policy", "played", `SR@${maxTurns}`, "average turns", "hDCG"], rows)}` };
}
