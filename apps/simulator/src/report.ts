import { figure, figuresByTarget, table } from "@socialrec/common";
import type { Played } from "@socialrec/crs-policy";
import type { TrainingData } from "@socialrec/graph-data";

export function reportOf(
  data: TrainingData,
  played: readonly Played[],
  maxTurns: number,
): { json: object; text: string } {
  const { json, head, rows, successByTurn } = figuresByTarget(data, played, maxTurns);
  const curve = successByTurn.map(({ mean }, turn) => `${turn + 1}: ${figure(mean, 3)}`);
  return {
    json,
    text: [
      table(head, rows),
      "Brackets hold 95% intervals. A cold target has no training interaction.",
      `Success by turn: ${curve.join("  ")}`,
    ].join("\n"),
  };
}
