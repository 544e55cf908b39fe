// The page has no script and loads nothing. The `html` tag escapes every value that is put into it.
import { safe, safeLines } from "@socialrec/common";
import { html, raw } from "hono/html";
import { type Cell, type Figure, type Grid, nameOf, type Part, partsOf, type Report, type Section } from "../document";
import { GRID_FORMATS } from "./index";
import { STYLE } from "./style";

type Markup = ReturnType<typeof html>;

/** A longer text may wrap in its cell. */
const LONG_TEXT = 28;

/** Each figure's SVG. */
export type Drawings = ReadonlyMap<Figure, string>;

function download(text: string, name: string, type: string, content: string): Markup {
  const address = `data:${type};charset=utf-8;base64,${Buffer.from(content).toString("base64")}`;
  return html`<a download="${name}" href="${address}">${text}</a>`;
}

function paragraphsOf(texts: readonly string[], style = ""): Markup[] {
  return texts.map((text) => html`<p class="${style}">${safe(text)}</p>`);
}

function styleOf(text: string): string {
  return text.length > LONG_TEXT ? "long" : "";
}

function cellOf(cell: Cell): Markup {
  if (typeof cell === "string") return html`<td class="${styleOf(cell)}">${safe(cell)}</td>`;
  const { value, interval } = partsOf(cell);
  const [shown, ends] = [value, interval].map((text) => text.replace(/-(?=\d)/g, "−"));
  const mark = cell.mark && html`<sup>${cell.mark}</sup>`;
  return html`<td class="${cell.style}">${shown}${mark}${ends && html` <small>${ends}</small>`}</td>`;
}

function rowOf(cells: readonly Cell[], nameColumn: number): Markup {
  const named = (cell: Cell): Markup => {
    const text = typeof cell === "string" ? cell : partsOf(cell).value;
    return html`<th scope="row" class="name ${styleOf(text)}">${safe(text)}</th>`;
  };
  return html`<tr>${cells.map((cell, at) => (at === nameColumn ? named(cell) : cellOf(cell)))}</tr>\n`;
}

function gridOf(section: Section, grid: Grid): Markup {
  const name = nameOf(section, grid);
  const { nameColumn = 0 } = grid;
  const head = grid.head.map(
    (text, at) => html`<th scope="col" class="${at === nameColumn ? "name" : ""}">${safe(text)}</th>`,
  );
  const sources = GRID_FORMATS.map((format) => {
    const source = format.write(section, grid);
    const save = download("Save as a file", `${name}.${format.extension}`, "text/plain", source);
    return html`<details name="${name}"><summary>${format.name}</summary><pre tabindex="0">${safeLines(source.trimStart())}</pre>${save}</details>`;
  });
  return html`<figure id="${name}">
<figcaption>${safe(grid.title)}</figcaption>
<div class="scroll" tabindex="0"><table style="--columns: ${head.length}"><thead><tr>${head}</tr></thead>
<tbody>${grid.rows.map((row) => rowOf(row, nameColumn))}</tbody></table></div>
${paragraphsOf(grid.note ? [grid.note] : [], "note")}<div class="sources">${sources}</div>
</figure>`;
}

function figureOf(section: Section, figure: Figure, svg: string): Markup {
  const name = nameOf(section, figure);
  return html`<figure id="${name}">
<figcaption>${safe(figure.title)} ${download("SVG", `${name}.svg`, "image/svg+xml", svg)}</figcaption>
<div role="img" aria-label="${safe(figure.title)}">${raw(svg)}</div>
${paragraphsOf(figure.note ? [figure.note] : [], "note")}
</figure>`;
}

function partOf(section: Section, { title, grids, figures }: Part, drawings: Drawings): Markup {
  if (grids.length + figures.length === 0) return html``;
  const plots = figures.map((figure) => figureOf(section, figure, drawings.get(figure) ?? ""));
  const content = html`${grids.map((grid) => gridOf(section, grid))}<div class="plots">${plots}</div>`;
  return title ? html`<details class="more"><summary>${safe(title)}</summary>${content}</details>` : content;
}

function commandsOf({ commands }: Section): Markup {
  if (commands.length === 0) return html``;
  const entries = commands.map(([name, line]) => html`<dt>${safe(name)}</dt><dd><code>${safe(line)}</code></dd>`);
  return html`<details class="more"><summary>Commands</summary><dl>${entries}</dl></details>`;
}

function sectionOf(section: Section, drawings: Drawings): Markup {
  return html`<section id="${section.id}">
<h2>${safe(section.title)} <span class="data">${safe(section.data)}</span></h2>
${paragraphsOf(section.paragraphs)}${paragraphsOf(section.warnings, "warning")}
${section.parts.map((part) => partOf(section, part, drawings))}${commandsOf(section)}
</section>`;
}

function contentsOf(sections: readonly Section[]): Markup {
  const entries = [...new Set(sections.map(({ title }) => title))].map((title) => {
    const same = sections.filter((section) => section.title === title);
    return html`<li>${safe(title)} ${same.map(({ id, data }) => html`<a class="data" href="#${id}">${safe(data)}</a> `)}</li>`;
  });
  return html`<nav><ul>${sections.length > 1 ? entries : ""}<li><a href="#reading">How to read this</a></li></ul></nav>`;
}

export async function htmlReport(
  { title, paragraphs, sections, glossary }: Report,
  drawings: Drawings,
): Promise<string> {
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${safe(title)}</title>
<style>${raw(STYLE)}</style>
</head>
<body><main>
<h1>${safe(title)}</h1>
${paragraphsOf(paragraphs)}${contentsOf(sections)}
${sections.map((section) => sectionOf(section, drawings))}
<section id="reading"><h2>How to read this</h2>
<dl>${glossary.map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl></section>
</main></body>
</html>
`;
  return page.toString();
}
