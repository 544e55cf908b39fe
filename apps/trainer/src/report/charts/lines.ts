import { areaY, dot, line, type Markish, ruleX, text } from "@observablehq/plot";
import { colourOf, labelOf, labelsOf, render, symbolOf, WIDTH, widthOf } from "./canvas";
import type { LineChart, Point, Series } from "./chart";

const MARGIN_LEFT = 48;
const LEGEND_ROW = 17;
const AXIS = 44;
/** With a longer line in the chart, only the last points have symbols. */
const MOST_DOTS = 20;

/** Plot's own legends are HTML, which a saved SVG would lose. */
function legendOf(series: readonly Series[]): { marks: Markish[]; height: number } {
  const labels = labelsOf(
    series.map(({ name }) => name),
    56,
  );
  const width = widthOf(labels) + 26;
  const columns = Math.max(1, Math.floor((WIDTH - MARGIN_LEFT + 20) / width));
  const marks = series.flatMap(({ look }, at) => {
    const dx = (at % columns) * width - 20;
    const dy = AXIS + 12 + Math.floor(at / columns) * LEGEND_ROW;
    return [
      dot([0], {
        frameAnchor: "bottom-left",
        dx,
        dy,
        r: 4,
        fill: colourOf(look),
        symbol: symbolOf(look),
        x: null,
        y: null,
      }),
      text([labels[at]], { frameAnchor: "bottom-left", lineAnchor: "middle", dx: dx + 9, dy }),
    ];
  });
  return { marks, height: Math.ceil(series.length / columns) * LEGEND_ROW + 6 };
}

function marksOf(points: readonly Point[], look: number, whiskers: boolean, dotted: boolean): Markish[] {
  const colour = colourOf(look);
  const spread = { x: "x", y1: "low", y2: "high" };
  return [
    whiskers
      ? ruleX(points, { ...spread, stroke: colour, strokeOpacity: 0.7 })
      : areaY(points, { ...spread, fill: colour, fillOpacity: 0.14 }),
    line(points, { x: "x", y: "mean", stroke: colour, strokeWidth: 1.6 }),
    dot(dotted ? points : points.slice(-1), {
      x: "x",
      y: "mean",
      r: 3,
      fill: colour,
      symbol: symbolOf(look),
    }),
  ];
}

export function drawLines({ x, y, steps, series }: LineChart): string {
  const legend = legendOf(series);
  const dotted = series.every(({ lines }) => lines.every(({ length }) => length <= MOST_DOTS));
  const marks = series.flatMap(({ look, lines }, at) => {
    // Series stand a little apart at each step, so that their whiskers do not hide each other.
    const shift = steps ? (at - (series.length - 1) / 2) * Math.min(0.05, 0.4 / series.length) : 0;
    return lines.flatMap((points) =>
      marksOf(
        points.map((point) => ({ ...point, x: point.x + shift })),
        look,
        steps !== undefined,
        dotted,
      ),
    );
  });
  const ticks = labelsOf(steps ?? [], 14);
  const scale = steps
    ? {
        domain: [-0.4, steps.length - 0.6],
        ticks: [...steps.keys()],
        tickFormat: (at: number) => ticks[at],
      }
    : {
        inset: 6,
        ticks: 4,
        tickFormat: (value: number) => (Number.isInteger(value) ? value.toLocaleString("en-US") : ""),
      };
  return render({
    height: 290 + legend.height,
    marginTop: 28,
    marginLeft: MARGIN_LEFT,
    marginBottom: AXIS + legend.height,
    x: { label: labelOf(x, 60), labelAnchor: "center", labelArrow: "none", labelOffset: 36, ...scale },
    y: { label: labelOf(y, 60), labelArrow: "none", grid: true, nice: true, ticks: 6 },
    marks: [...marks, ...legend.marks],
  });
}
