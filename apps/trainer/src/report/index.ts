// Import this lazily: it loads the plotting library.
import type { Output } from "@socialrec/common";
import type { StudyResults } from "../experiments/results";
import { analyse } from "./analysis";
import { paragraphsIn } from "./document";
import { publish } from "./files";
import type { Search } from "./search";
import { searchSection } from "./sections/search";
import { dataSentence, tableSection } from "./sections/table";
import { GLOSSARY } from "./sections/wording";

export type { Candidate, Search } from "./search";

export function writeReport(
  { tables, ...study }: StudyResults,
  folder: string,
  log?: (message: string) => void,
): Promise<Output> {
  const analyses = tables.map(analyse);
  const report = {
    title: study.title,
    paragraphs: [
      ...paragraphsIn(study.note),
      ...new Set(tables.map(({ data }) => dataSentence(data))),
      `This report was made by socialrec: ${study.version}.`,
    ],
    sections: tables.map((table, at) => tableSection(table, analyses[at])),
    glossary: GLOSSARY,
  };
  return publish(report, { ...study, tables: analyses }, folder, log);
}

export function reportSearch(search: Search, folder: string, log?: (message: string) => void): Promise<Output> {
  const { title, data, measure, candidates, best, command } = search;
  const sections = [searchSection(search)];
  const test = search.test && analyse(search.test);
  if (search.test && test) sections.push(tableSection(search.test, test));
  const trials = candidates.map(({ options, valid, dropped, trainedBy }) => ({ options, valid, dropped, trainedBy }));
  const commands = candidates.map((one) => one.command);
  const report = { title, paragraphs: [dataSentence(data)], sections, glossary: GLOSSARY };
  return publish(report, { title, data, measure, best: trials[best], command, trials, commands, test }, folder, log);
}
