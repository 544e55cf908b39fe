// Chromium, for the page and the widget.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { WAIT } from "./live";

export const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!executablePath) console.log("SKIPPED: the tests of the page and the widget need chromium on the PATH.");

let browser: Browser;
const pages = [];
const mishaps = [];
afterAll(() => browser?.close());
afterEach(async () => {
  for (const page of pages.splice(0)) await page.close();
  expect(mishaps.splice(0)).toEqual([]);
});

/** A page that fails its test if a script errs, a name runs as a script, or it asks any server but these. */
export async function openPage(servers: string[], options = {}): Promise<Page> {
  browser ??= await chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
  const page = await browser.newPage(options);
  pages.push(page);
  page.setDefaultTimeout(WAIT.timeout);
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("dialog", () => mishaps.push("A name ran as a script."));
  page.on("request", (request) => servers.some((url) => request.url().startsWith(url)) || mishaps.push(request.url()));
  page.on("console", (line) => /Content.Security|Trusted/i.test(line.text()) && mishaps.push(line.text()));
  await page.goto(servers[0]);
  return page;
}

export function shows(page: Page, selector: string, texts: unknown) {
  return expect.poll(() => page.locator(selector).allTextContents(), WAIT).toEqual(texts);
}

export async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}
