import { cell, text } from "@observablehq/plot";
import { figure } from "@socialrec/common";
import { labelsOf, render, WIDTH, widthOf } from "./canvas";
import type { HeatMap } from "./chart";

const ROW = 30;
/** A narrower cell has no room for its number. */
const NARROWEST_NUMBERED = 30;

export function drawHeat({ x, rows, columns, cells }: HeatMap): string {
  const [left, top] = [labelsOf(rows, 24), labelsOf(columns, 16)];
  const data = cells.flatMap((row, y) => row.map((one, x) => ({ ...one, x, y })));
  const most = data.reduce((highest, { weight }) => Math.max(highest, weight), Number.EPSILON);
  const marginLeft = widthOf(left) + 14;
  const width = (WIDTH - marginLeft) / columns.length;
  const slanted = widthOf(top) > width;
  const marginBottom = 44 + (slanted ? 0.7 * widthOf(top) : 0);
  const numbers = (light: boolean): ReturnType<typeof text> =>
    text(
      data.filter(({ weight }) => weight > 0.6 * most === light),
      {
        x: "x",
        y: "y",
        fill: light ? "white" : "black",
        fontSize: 11,
        text: ({ weight, marked }) => `${width < NARROWEST_NUMBERED ? "" : figure(weight, 2)}${marked ? "•" : ""}`,
      },
    );
  return render({
    height: rows.length * ROW + marginBottom + 4,
    marginTop: 4,
    marginRight: 0,
    marginLeft,
    marginBottom,
    padding: 0.04,
    x: { label: x, tickSize: 0, tickRotate: slanted ? -45 : 0, tickFormat: (at: number) => top[at] },
    y: { label: null, tickSize: 0, tickFormat: (at: number) => left[at] },
    color: { type: "linear", scheme: "blues", domain: [0, most] },
    marks: [cell(data, { x: "x", y: "y", fill: "weight" }), numbers(true), numbers(false)],
  });
}
