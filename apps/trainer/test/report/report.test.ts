import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { reportSearch, writeReport } from "../../src/report";
import { cwd } from "../cli";
import { data, row, table } from "./results";

async function reportOf(tables, title = "Study", folder = mkdtempSync(join(cwd, "report-"))) {
  const output = await writeReport({ title, version: "0", tables }, folder);
  return { ...output, folder, read: (name) => readFileSync(join(folder, name), "utf8") };
}

const steady = (skill) => [skill, skill + 0.005, skill - 0.005];
const lists = (label, skills, more) => row("lists", label, skills, more);

describe("verdicts", () => {
  const rows = [
    lists("base", steady(0.2), { reference: { "ndcg@10": 0.093 } }),
    lists("good", steady(0.7), { reference: { "ndcg@10": 0.1034 } }),
    lists("lucky", [0.9, 0.2, 0.25]),
    lists("once", [0.7]),
    lists("same", steady(0.2)),
  ];
  const comparisons = rows.slice(1).map(({ label }) => [label, "base"]);

  it("call a method better only if it holds over seeds, and mark it so", async () => {
    const { json, read, text } = await reportOf([table("lists", rows, { comparisons })]);
    const tests = json.tables[0].comparisons.slice(0, 4).map(({ metrics }) => metrics["ndcg@10"]);
    const inTheseRuns = "better in these runs";
    expect(tests.map(({ verdict }) => verdict)).toEqual(["better", inTheseRuns, inTheseRuns, "inconclusive"]);
    // Three pairs have several seeds, and this is the smallest of their p-values.
    expect(tests[0].pHolm).toBeCloseTo(3 * tests[0].pValue, 12);

    const [head, ...lines] = read("tables/lists_toy_ndcg.csv").trim().split("\n");
    expect(head).toContain('#,Method,Seeds,NDCG@10,NDCG@10 low,NDCG@10 high,NDCG@10 mark,"NDCG@10, paper"');
    const cells = lines.map((line) => line.split(","));
    expect(cells.map((line) => line[6])).toEqual(["", "a", "(a)", "(a)", ""]);
    const hits = rows[1].trials.flatMap(({ result }) => result.metrics["ndcg@10"]);
    expect(Number(cells[1][3])).toBeCloseTo(hits.reduce((a, b) => a + b) / hits.length, 12);
    expect(cells[1][7]).toBe("0.1034");
    expect(text).toContain("+0.0104");
    expect(text).toContain("or users alone where there is one seed");
  });

  it("test the best row against the runner-up", async () => {
    const three = [rows[0], lists("middle", steady(0.45)), rows[1]];
    const { json, read } = await reportOf([
      table("lists", three, {
        comparisons: [
          ["middle", "base"],
          ["good", "base"],
        ],
      }),
    ]);
    expect(json.tables[0].comparisons.slice(2)).toMatchObject([{ first: "good", second: "middle" }]);
    expect(read("tables/lists_toy_ndcg.md")).toMatch(/good .*<sup>ab<\/sup>/);
  });

  it("know that fewer turns are better, whichever row comes first", async () => {
    const both = [row("conversations", "slow", steady(0.2)), row("conversations", "fast", steady(0.9))];
    const { json, read } = await reportOf([table("conversations", both, { comparisons: [["slow", "fast"]] })]);
    const { averageTurns } = json.tables[0].comparisons[0].metrics;
    expect([Math.sign(averageTurns.mean), averageTurns.verdict]).toEqual([1, "worse"]);
    expect(read("tables/conversations_toy_results.md")).toMatch(/fast .*\*\*1\d\.\d\d\*\*<sup>a<\/sup>/);
  });
});

it("pairs trials by seed when some are missing, and says what is missing", async () => {
  const whole = lists("whole", [0.1, 0.5, 0.9]);
  const part = { ...whole, label: "part", trials: whole.trials.slice(1), missing: [{ seed: 1, error: "No memory." }] };
  const none = lists("none", [], { missing: [{ seed: 1 }] });
  const comparisons = [part, none].map(({ label }) => [label, "whole"]);
  const { json, text, read } = await reportOf([
    table("lists", [whole, part, none], { comparisons, plots: ["bars"] }),
    table("conversations", [none], { plots: ["success-by-turn"] }),
    table("attention", [none]),
    table("auc", [row("auc", "part", [0.5]), row("auc", "whole", [0.6]), none], { comparisons, plots: ["bars"] }),
  ]);
  expect(json.tables[0].comparisons[0]).toMatchObject({ seeds: [2, 3], metrics: { "ndcg@10": { mean: 0, pHolm: 1 } } });
  expect(text).toContain("part failed with seed 1, which is left out: No memory.");
  expect(text).toContain("Not run yet: 1 trial, of none.");
  expect(text + read("report.html").replace(/base64,[^"]*/g, "")).not.toMatch(/NaN|undefined/);
});

it("warns where a policy is measured on the pairs that it learned from", async () => {
  const textOn = async (split) =>
    (await reportOf([table("conversations", [row("conversations", "learner", [0.5])], { split })])).text;
  expect(await textOn("valid")).toContain("learner was trained on validation pairs");
  expect(await textOn("test")).not.toContain("was trained on");
});

it("breaks results down by activity, friends and cold targets", async () => {
  const only = row("conversations", "only", [0.5]);
  const { result } = only.trials[0];
  result.turns = result.friends.map((friends) => (friends === 0 ? 0 : 3));
  const [activity, friends, target] = (await reportOf([table("conversations", [only])])).json.tables[0].breakdowns;
  expect(friends.groups.map(({ label }) => label)).toEqual(["0", "1–2", "3–4", "5–6", "7–8"]);
  expect(friends.rows[0].estimates.map(({ mean }) => mean)).toEqual([0, 1, 1, 1, 1]);
  expect(activity.groups.map(({ users }) => users)).toEqual([80, 80, 70, 70]);
  expect(target.groups.map(({ label }) => label)).toEqual(["warm", "cold"]);
});

it("leaves no table of an earlier study behind", async () => {
  const { folder } = await reportOf([table("lists", [lists("a", [0.5])], { id: "old" })]);
  await reportOf([table("lists", [lists("a", [0.5])])], "Study", folder);
  expect(readdirSync(join(folder, "tables")).filter((name) => !name.startsWith("lists_"))).toEqual([]);
});

describe("every format", async () => {
  const command = "socialrec-trainer compare café --models bpr --set bpr.epochs=3";
  const long = (rate) => `A long name that both rows share, rate ${rate}, and an end that they share too`;
  const rows = [0.1, 0.2, 0.3, 0.4].map((rate) => lists(long(rate), [rate], { command }));
  const note = "One line\nand another.\n\nA second paragraph.";
  const { read, text } = await reportOf([table("lists", rows, { note, plots: ["bars", "learning-curves"] })]);

  it("has each row's command", () => {
    for (const name of ["report.html", "report.md", "report.json", "tables/lists_toy_ndcg.csv"])
      expect(read(name)).toContain(command);
    expect(read("report.tex").replaceAll("{-}", "-")).toContain(command);
    expect(text).toContain(command);
  });

  it("sets a note of several lines as paragraphs", () => {
    expect(read("report.html")).toMatch(/>One line and another\.<\/p><p[^>]*>A second/);
    for (const name of ["report.md", "report.tex"]) expect(read(name)).toContain("One line and another.\n\nA second");
    expect(text).toContain("One line and another.\nA second");
  });

  it("has the plots' notes, and a mark that tells Excel the encoding", () => {
    expect(read("report.md")).toMatch(/learning-1\.svg\)\n\n.*One line for each seed/);
    expect(read("tables/lists_toy_ndcg.csv")[0]).toBe("\ufeff");
  });

  it("tells long labels, and the series' colours, apart", () => {
    for (const name of ["bars-ndcg-10", "learning-1"]) {
      expect(new Set(read(`figures/lists_toy_${name}.svg`).match(/rate 0\.\d/g)).size).toBe(4);
    }
    const bars = [...parseHTML(read("figures/lists_toy_bars-ndcg-10.svg")).document.querySelectorAll("g rect")];
    const colours = bars.map((bar) => [...Buffer.from(bar.getAttribute("fill").slice(1), "hex")]);
    const distances = colours.flatMap((a, at) =>
      colours.slice(0, at).map((b) => Math.hypot(...a.map((part, k) => part - b[k]))),
    );
    expect(distances.filter((distance) => distance > 120)).toHaveLength(6);
  });
});

describe("a name full of markup", async () => {
  const name = '=1<i>&"|*_\\x{$%\u001b[2J\n日';
  const shown = name.replace("\u001b", "\\u001b").replace("\n", "\\u000a");
  const named = { title: name, note: name, data: { ...data, referenceLabel: name } };
  const rows = [name, "b"].map((label) => row("conversations", label, [0.5], { reference: { "sr@15": 0.5 } }));
  const points = [8, 16].map((value) => lists(`${name}${value}`, [0.5], { point: { series: name, value } }));
  const plots = ["success-by-turn", "learning-curves", "bars"];
  const { folder, read, text } = await reportOf(
    [
      table("conversations", rows, { ...named, plots, comparisons: [[name, "b"]] }),
      table("lists", points, { ...named, sweep: name }),
      table("attention", [row("attention", name, [1])], named),
    ],
    name,
  );

  it("stays text in the page, which loads nothing and has every kind of plot", () => {
    const { document } = parseHTML(read("report.html"));
    expect(document.querySelector("h1").textContent).toBe(shown);
    expect(document.querySelector("i, script, link, [src]")).toBeNull();
    for (const link of document.querySelectorAll("[href]")) expect(link.getAttribute("href")).toMatch(/^(#|data:)/);
    const drawn = [...document.querySelectorAll("figure:has(svg)")].map(({ id }) => id.split("_")[2]);
    const kinds = ["success-by-turn", "learning-1", "learning-policies", "bars-sr-15", "sweep-ndcg-10"];
    expect(drawn).toEqual(expect.arrayContaining([...kinds, "plot-friends-1", "plot-aspects-1"]));
  });

  it("stays text in every SVG", () => {
    const figures = readdirSync(join(folder, "figures")).map((file) => read(`figures/${file}`));
    for (const svg of figures) expect(svg).not.toMatch(/<i>|&(?!amp;|lt;|gt;|quot;|#\d+;)|[^\P{Cc}\n]/u);
    expect(read("figures/conversations_toy_success-by-turn.svg")).toContain("=1&lt;i&gt;&amp;");
  });

  it("stays text in Markdown, LaTeX, CSV and the terminal", () => {
    const results = (extension) => read(`tables/conversations_toy_results.${extension}`);
    expect(results("md")).toContain(String.raw`| \=1\<i\>\&"\|\*\_\\x{\$%\\u001b\[2J\\u000a${"日"} |`);
    expect(results("tex")).toContain(
      String.raw`a & =1\textless{}i\textgreater{}\&"\textbar{}{*}\_\textbackslash{}x\{\$\%\textbackslash{}u001b{[}2J`,
    );
    expect(read("report.tex")).toContain("\\DeclareUnicodeCharacter{65E5}");
    expect(results("csv")).toContain(`a,"'=1<i>`);
    expect(text).toContain(shown);
    expect(text).not.toContain("\u001b");
    expect(JSON.parse(read("report.json")).title).toBe(name);
  });
});

it("reports a search with its winner first, and test only if it was read", async () => {
  const history = [1, 2].map((epoch) => ({ epoch, loss: 1, valid: epoch / 10 }));
  const training = { history, measure: "NDCG among candidates" };
  const candidates = [
    { options: { width: 8, loss: "bpr" }, valid: 0.3, dropped: true, training },
    { options: { width: 16, loss: "bpr" }, valid: null, dropped: false },
    { options: { width: 32, loss: "=x" }, valid: 0.2, dropped: false, training },
  ];
  const folder = join(cwd, "search");
  const search = { title: "Search", data, measure: "ndcg@10", candidates, best: 2, command: "train" };
  expect((await reportSearch(search, folder)).json.test).toBeUndefined();
  expect(readFileSync(join(folder, "tables/search_trials.csv"), "utf8").split("\n").slice(1, -1)).toEqual([
    `3,32,"'=x",0.2,best`,
    "1,8,bpr,0.3,dropped early",
    "2,16,bpr,,failed",
  ]);
  expect(readFileSync(join(folder, "figures/search_learning.svg"), "utf8")).toContain(`Validation ${training.measure}`);
  const { json } = await reportSearch({ ...search, test: table("lists", [lists("bpr", [1])]) }, folder);
  expect(json).toMatchObject({ best: { options: { width: 32 } }, test: { rows: [{ seeds: [1] }] } });
});

it("shows a search's settings in full", async () => {
  const candidates = [0.1231, 0.1234].map((rate) => ({ options: { rate }, valid: 0.5, dropped: false }));
  const search = { title: "Search", data, measure: "ndcg@10", candidates, best: 0, command: "train" };
  expect((await reportSearch(search, join(cwd, "close"))).text).toMatch(/│ 0\.1231 .*│ 0\.1234 /s);
});
