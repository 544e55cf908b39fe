import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfigFile } from "../src/experiments/config-file";
import { cwd, trainer } from "./cli";

const YAML = "# Café\ntables:\n  - id: lists\n    rows: [{ model: popular }]\n";
const JSON_TEXT = JSON.stringify(
  { title: "Café", tables: [{ id: "lists", rows: [{ model: "popular" }] }] },
  null,
  "\t",
);
/** The choice of a table is checked after the whole config, and before any data is read. */
const UNDERSTOOD = /There is no table "other".*lists/;

test.each([
  [
    "a byte-order mark, old line ends and no-break spaces",
    "yaml",
    `\ufeff${YAML.replaceAll("\n", "\r").replaceAll(" ", "\u00a0")}`,
    UNDERSTOOD,
  ],
  ["a byte-order mark, tabs and Windows line ends", "json", `\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}`, UNDERSTOOD],
  ["Windows-1252", "json", Buffer.from(JSON_TEXT, "latin1"), /not UTF-8/],
  ["UTF-16", "yaml", Buffer.from(YAML.replace("é", "e"), "utf16le"), /not UTF-8/],
  ["only a comment", "yaml", "# Later\n", /it is empty/],
  ["a repeated key", "json", JSON_TEXT.replace("{", '{"title": "Tea",'), /keys must be unique at line 2/],
  ["curly quotes", "json", JSON_TEXT.replace('"Café"', "“Café”"), /“Café”.* at line 2/],
  ["a // comment", "json", `// Mine\n${JSON_TEXT}`, /line 1 is a comment/],
  ["a code fence", "yaml", `\`\`\`yaml\n${YAML}\`\`\`\n`, /line 1 is a Markdown code fence/],
  ["two documents", "yaml", `${YAML}---\n${YAML}`, /second document begins on line 5/],
])("a config with %s, as %s", (_, extension, content, message) => {
  writeFileSync(join(cwd, `study.${extension}`), content);
  const { status, stderr } = trainer(`compare shop --config study.${extension} --out study --only-table other`);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
});

test("names and titles that look like numbers are text, as typed", () => {
  const rows = "[{ label: 1.10, model: bpr, options: { width: 8 } }]";
  const path = join(cwd, "numbers.yaml");
  writeFileSync(path, `title: 2024\ntables: [{ id: 007, data: [2024], seeds: { data: 2 }, rows: ${rows} }]`);
  expect(readConfigFile(path, "it")).toEqual({
    title: "2024",
    tables: [
      { id: "007", data: ["2024"], seeds: { data: 2 }, rows: [{ label: "1.10", model: "bpr", options: { width: 8 } }] },
    ],
  });
});
