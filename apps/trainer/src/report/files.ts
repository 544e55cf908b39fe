import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Output, safe } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { makeFolder } from "@socialrec/graph-data/node";
import { draw } from "./charts/draw";
import { type Figure, gridsOf, nameOf, type Report } from "./document";
import { GRID_FORMATS } from "./formats";
import { htmlReport } from "./formats/html";
import { latexReport } from "./formats/latex";
import { markdownReport } from "./formats/markdown";
import { terminalReport } from "./formats/terminal";

const STATISTICS = "report.json";

/** Moves a report of other results to the first free name of FOLDER-1, FOLDER-2, …, and gives that name. */
async function setAside(folder: string, statistics: string): Promise<string | undefined> {
  const path = join(folder, STATISTICS);
  if (!existsSync(folder) || (existsSync(path) && (await readFile(path, "utf8")) === statistics)) return undefined;
  let number = 1;
  while (existsSync(`${folder}-${number}`)) number++;
  await rename(folder, `${folder}-${number}`);
  return `${folder}-${number}`;
}

async function save(files: ReadonlyMap<string, string>, folder: string): Promise<string | undefined> {
  try {
    const earlier = await setAside(folder, files.get(STATISTICS) ?? "");
    for (const part of ["tables", "figures"]) makeFolder(join(folder, part));
    for (const [name, content] of files) await writeFile(join(folder, name), content);
    return earlier;
  } catch (error) {
    throw new InputError(`Cannot write to ${folder}: ${(error as Error).message}. Finished work is intact.`);
  }
}

/** Writes a report in every format, and gives what its command prints. */
export async function publish(
  report: Report,
  statistics: object,
  folder: string,
  log?: (message: string) => void,
): Promise<Output> {
  const files = new Map<string, string>();
  const drawings = new Map<Figure, string>();
  for (const section of report.sections) {
    for (const grid of gridsOf(section)) {
      for (const { extension, write } of GRID_FORMATS) {
        files.set(`tables/${nameOf(section, grid)}.${extension}`, write(section, grid));
      }
    }
    for (const figure of section.parts.flatMap(({ figures }) => figures)) {
      const svg = draw(figure.chart);
      drawings.set(figure, svg);
      files.set(`figures/${nameOf(section, figure)}.svg`, svg);
    }
  }
  files.set("report.html", await htmlReport(report, drawings));
  files.set("report.md", markdownReport(report));
  files.set("report.tex", latexReport(report));
  files.set(STATISTICS, `${safe(JSON.stringify(statistics))}\n`);

  const earlier = await save(files, folder);
  const page = join(folder, "report.html");
  if (earlier) log?.(`The earlier report has moved to ${earlier}`);
  return {
    json: { ...statistics, report: page },
    text: `${terminalReport(report)}\n\nThe full report is ${safe(page)}`,
  };
}
