import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { writeReport } from "../../src/report";
import { cwd } from "../cli";
import { row, table } from "./results";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!executablePath) console.log("SKIPPED: the report page's tests need chromium on the PATH.");

describe.skipIf(!executablePath)("in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    const labels = ["Max Entropy", "SocialCRS without its social negatives", ..."ABCDEFGHIJKLMN"];
    const reference = { "sr@15": 0.5, averageTurns: 9 };
    const rows = labels.map((label, at) =>
      row("conversations", label, [0.2 + at / 30, 0.3], { reference, command: "a b" }),
    );
    const comparisons = labels.slice(1).map((label) => [label, labels[0]]);
    const tables = [table("conversations", rows, { comparisons, plots: ["bars"] })];
    await writeReport({ title: "Study", version: "0", tables }, join(cwd, "report"));
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  async function open(name, width, media = {}) {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    await page.emulateMedia(media);
    await page.goto(pathToFileURL(join(cwd, "report", name)).href);
    return page;
  }

  it("prints every column, and what is folded away", async () => {
    // A4 less its margins.
    const page = await open("report.html", 718, { media: "print" });
    const cells = await page.$$eval("td, code", (all) =>
      all.map((cell) => cell.checkVisibility() && cell.getBoundingClientRect().right <= innerWidth),
    );
    expect(new Set(cells)).toEqual(new Set([true]));
  });

  it("keeps a row's name beside its last figure on a phone", async () => {
    const page = await open("report.html", 360);
    for (const id of ["results", "differences"]) {
      const [name, last] = await page.$eval(`#conversations_toy_${id} .scroll`, (scroll) => {
        scroll.scrollLeft = scroll.scrollWidth;
        return ["tbody th", "tbody td:last-child"].map((cell) =>
          scroll.querySelector(cell).getBoundingClientRect().toJSON(),
        );
      });
      expect([name.left >= 0, name.right <= last.left, last.right <= 360]).toEqual([true, true, true]);
    }
  });

  it("draws plots light on the dark page, and on their own ground in a file", async () => {
    const look = (svg) => [
      getComputedStyle(svg.querySelector("text")).fill,
      getComputedStyle(svg.querySelector("rect")).display,
    ];
    const [page, file] = await Promise.all(
      ["report.html", "figures/conversations_toy_bars-sr-15.svg"].map((name) =>
        open(name, 800, { colorScheme: "dark" }),
      ),
    );
    expect(await page.$eval("svg", look)).toEqual(["rgb(228, 232, 237)", "none"]);
    expect(await file.$eval("svg", look)).toEqual(["rgb(27, 31, 36)", "inline"]);
  });
});
