import { barX, dot, ruleX, ruleY } from "@observablehq/plot";
import { colourOf, labelsOf, render, widthOf } from "./canvas";
import type { RangeChart } from "./chart";

/** Longer names of pairs take two lines. */
const ONE_LINE = 26;

export function drawRanges({ kind, x, rows }: RangeChart): string {
  const short = labelsOf(rows.flatMap(({ name, less }) => [name, less ?? name]));
  const names = rows.map(({ less }, at) => [short[2 * at], ...(less === undefined ? [] : [`− ${short[2 * at + 1]}`])]);
  const stacked = names.some((lines) => lines.length > 1 && lines.join(" ").length > ONE_LINE);
  const labels = names.map((lines) => lines.join(stacked ? "\n" : " "));
  const data = rows.map((row, y) => ({
    ...row,
    y,
    fill: colourOf(row.look),
    from: row.inner?.low,
    to: row.inner?.high,
  }));
  const whiskers = ruleY(data, { y: "y", x1: "low", x2: "high", strokeWidth: 1.2 });
  const marks =
    kind === "bars"
      ? [barX(data, { y: "y", x: "mean", fill: "fill", fillOpacity: 0.75 }), whiskers]
      : [
          whiskers,
          ruleY(data, { y: "y", x1: "from", x2: "to", stroke: "fill", strokeWidth: 5 }),
          dot(data, { y: "y", x: "mean", r: 3.5, fill: "currentColor" }),
        ];
  return render({
    height: rows.length * (stacked ? 34 : 26) + 54,
    marginTop: 8,
    marginBottom: 44,
    marginLeft: widthOf(stacked ? names.flat() : labels) + 14,
    marginRight: 24,
    x: { label: x, labelAnchor: "center", labelArrow: "none", labelOffset: 36, grid: true, nice: true, ticks: 4 },
    y: {
      type: "band",
      domain: [...rows.keys()],
      label: null,
      tickSize: 0,
      padding: 0.25,
      tickFormat: (at: number) => labels[at],
    },
    marks: [ruleX([0]), ...marks, dot(data, { y: "y", x: "reference", symbol: "diamond2", r: 4, strokeWidth: 1.4 })],
  });
}
