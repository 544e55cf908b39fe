import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pairRows, Random } from "@socialrec/graph-data";
import { readDataset } from "@socialrec/graph-data/node";
import { split } from "shlex";
import { beforeAll, expect, it } from "vitest";
import { cwd, json, trainer } from "./cli";
import { SMALL, stepsIn, workIn } from "./studies";

const GRID = "--model bpr --epochs 9 --search width=4,8,16 rate=0.000001,0.05,0.2,1";
let grid: ReturnType<typeof json>;

/** Two folders with the same training and validation pairs. The second's test pairs have their items shuffled. */
beforeAll(async () => {
  json(`generate shop ${SMALL}`);
  const { training, valid, test } = await readDataset(join(cwd, "shop"));
  const lines = (pairs, items = pairs.indices) => Array.from(pairRows(pairs), (user, at) => `u${user}\ti${items[at]}`);
  const known = [...lines(training.train), ...lines(valid.pairs)];
  const shuffled = lines(test.pairs, new Random(1).shuffle(test.pairs.indices.slice()));
  for (const [folder, held] of Object.entries({ real: lines(test.pairs), other: shuffled })) {
    mkdirSync(join(cwd, folder));
    const files = {
      train: lines(training.train),
      valid: lines(valid.pairs),
      test: held.filter((one) => !known.includes(one)),
    };
    for (const [name, rows] of Object.entries(files)) {
      writeFileSync(join(cwd, folder, `${name}.tsv`), ["user\titem", ...rows].join("\n"));
    }
    writeFileSync(join(cwd, folder, "items.tsv"), ["item", ...training.items.ids.map((_, at) => `i${at}`)].join("\n"));
  }
  grid = json(`tune real ${GRID} --out grid --threads 1`);
});

it("gives few settings all their epochs, and picks the best of those", () => {
  const epochs = Object.values(workIn("grid")).flatMap(({ task }) =>
    task.kind === "model" ? task.options.epochs : [],
  );
  expect(epochs.sort()).toEqual([...Array(12).fill(1), 3, 3, 3, 3, 9, 9]);
  const finalists = grid.trials.filter(({ dropped }) => !dropped);
  expect(finalists).toHaveLength(2);
  expect(grid.best.valid).toBe(Math.max(...finalists.map(({ valid }) => valid)));
  expect(finalists.map(({ options }) => options.rate)).not.toContain(0.000001);
});

it("reads test once, and gives the figures that training the winner gives", () => {
  expect(Object.values(workIn("grid")).filter(({ task }) => task.split === "test")).toHaveLength(1);
  const { width, rate } = grid.best.options;
  const alone = json(`train real --model bpr --epochs 9 --width ${width} --rate ${rate} --out winner`);
  expect(grid.best.valid).toBeCloseTo(alone.valid["ndcg@10"], 12);
  expect(grid.test.rows[0].metrics["ndcg@10"].mean).toBeCloseTo(alone.test["ndcg@10"], 12);
});

it("prints commands that give its figures again, with the seed and the data flags", () => {
  const line =
    "tune shop --model bpr --epochs 3 --search width=2,3,4,5 --seed 5 --test-share 0.3 --limit 20 --out flags";
  const { command, commands, trials, test } = json(line);
  expect(trainer(line).stdout).toContain(`To train the winner: ${command}\n`);
  expect(json(split(command).slice(1)).test["ndcg@10"]).toBeCloseTo(test.rows[0].metrics["ndcg@10"].mean, 12);
  const dropped = trials.findIndex(({ dropped }) => dropped);
  expect(json(split(commands[dropped]).slice(1)).valid["ndcg@10"]).toBeCloseTo(trials[dropped].valid, 12);
});

it("chooses the same with other test pairs and more workers", () => {
  const other = json(`tune other ${GRID} --out moved --threads 3`);
  expect(other.trials).toEqual(grid.trials);
  expect(other.best).toEqual(grid.best);
  expect(other.test.rows[0].metrics["ndcg@10"].mean).toBeLessThan(grid.test.rows[0].metrics["ndcg@10"].mean);
});

it("draws within ranges, leaves test unread if asked, and goes on from a smaller search", () => {
  const line = "tune real --model bpr --epochs 2 --no-drop --valid-only --out drawn --search rate=0.01..1 width=2..8";
  const few = json(`${line} --trials 3`);
  const { stdout, stderr } = trainer(`${line} --trials 5 --json`);
  const { trials, test } = JSON.parse(stdout);
  expect(trials.slice(0, 3)).toEqual(few.trials);
  expect(stepsIn(stderr)).toHaveLength(4);
  expect(test).toBeUndefined();
  expect(Object.values(workIn("drawn")).some(({ task }) => task.split === "test")).toBe(false);
  for (const { rate, width } of trials.map(({ options }) => options)) {
    expect(rate >= 0.01 && rate <= 1).toBe(true);
    expect([2, 3, 4, 5, 6, 7, 8]).toContain(width);
  }
});

it.each([
  ["width=8,0", /width cannot be 0/],
  ["rate=1..0.1", /a range is LOW..HIGH/],
])("refuses --search %s before any training", (search, message) => {
  const { status, stderr } = trainer(`tune real --model bpr --out refused --search ${search}`);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stepsIn(stderr)).toEqual([]);
});
