import { conversationFigures, figure, table } from "@socialrec/common";
import type { Played } from "@socialrec/crs-policy";
import { columnCounts, type TrainingData } from "@socialrec/graph-data";

/** The figures of all the conversations, and of those whose target has training interactions (warm) or none (cold). */
export function reportOf(
  data: TrainingData,
  played: readonly Played[],
  maxTurns: number,
): { json: object; text: string } {
  const popularity = columnCounts(data.train);
  const [all, warm, cold] = [
    played,
    played.filter(({ target }) => popularity[target] > 0),
    played.filter(({ target }) => popularity[target] === 0),
  ].map((part) => conversationFigures(part, maxTurns));
  const rows = Object.entries({ all, warm, cold }).map(([targets, { cells }]) => [targets, ...cells]);
  const curve = all.successByTurn.map(({ mean }, turn) => `${turn + 1}: ${figure(mean, 3)}`);
  return {
    json: { ...all.json, warm: warm.json, cold: cold.json },
    text: [
      table(["targets", ...all.head], rows),
      "Brackets hold 95% intervals. A cold target has no training interaction.",
      `Success by turn: ${curve.join("  ")}`,
    ].join("\n"),
  };
}
