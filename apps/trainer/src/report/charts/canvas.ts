// What all charts share. An SVG is dark on a white ground of its own, which the page swaps for its theme's colours.
import { type PlotOptions, plot, type SymbolName } from "@observablehq/plot";
import { safe } from "@socialrec/common";
import { parseHTML } from "linkedom/worker";

export const WIDTH = 480;

/** The first five are near Okabe and Ito's, which stay apart for colour-blind readers. There is no red beside the orange. */
const COLOURS = [
  "#4269d0",
  "#e69f00",
  "#009e73",
  "#cc79a7",
  "#56b4e9",
  "#9c6b4e",
  "#a463f2",
  "#97b52b",
  "#1f7a8c",
  "#8b9098",
];
const SYMBOLS: readonly SymbolName[] = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];

export function colourOf(look: number): string {
  return COLOURS[look % COLOURS.length];
}

export function symbolOf(look: number): SymbolName {
  return SYMBOLS[look % SYMBOLS.length];
}

/** A name as one line that XML allows. A long one loses its middle, since names tend to differ at their ends. */
export function labelOf(name: string, most = 32, cutAt = Math.floor(most / 2)): string {
  const characters = [...safe(name)];
  if (characters.length > most) characters.splice(cutAt, characters.length - most + 1, "…");
  return characters.join("");
}

/** Names that would become the same keep the part where they first differ. Failing that, they are numbered. */
export function labelsOf(names: readonly string[], most = 32): string[] {
  const twinsOf = (labels: readonly string[], at: number): string[] =>
    names.filter((name, other) => labels[other] === labels[at] && name !== names[at]);
  const short = names.map((name) => labelOf(name, most));
  const distinct = names.map((name, at) => {
    const twins = twinsOf(short, at);
    if (twins.length === 0) return short[at];
    let shared = 0;
    while (twins.every((twin) => twin[shared] === name[shared])) shared++;
    // The word before often says what the differing one is, as in "width 32".
    const from = name.slice(0, shared).search(/\S* ?\S*$/);
    const start = [...name].slice(0, most / 4).join("");
    return labelOf(`${start}…${name.slice(shared - from < most / 3 ? from : shared)}`, most, most - 1);
  });
  return distinct.map((label, at) =>
    twinsOf(distinct, at).length > 0 ? `${label} (${[...new Set(names)].indexOf(names[at]) + 1})` : label,
  );
}

/** A guess at the widest label, since nothing measures text without a browser. Capitals and most scripts are wider. */
export function widthOf(labels: readonly string[]): number {
  const guess = (label: string): number => 6.8 * label.length + 3 * (label.match(/[A-Zmw]|\P{ASCII}/gu)?.length ?? 0);
  return labels.reduce((most, label) => Math.max(most, guess(label)), 0);
}

export function render(options: PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const svg = plot({ document, width: WIDTH, ...options });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.setAttribute("font-size", "12");
  svg.setAttribute("color", "#1b1f24");
  const paper = document.createElementNS(svg.namespaceURI, "rect");
  for (const entry of Object.entries({ class: "paper", width: "100%", height: "100%", fill: "#fff" }))
    paper.setAttribute(...entry);
  svg.prepend(paper);
  return svg.outerHTML;
}
