import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Run } from "@socialrec/models";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { makeRun, rows, type Service, serve, TOKEN, WAIT } from "./live";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
if (!executablePath) console.log("SKIPPED: the web page's tests need chromium on the PATH.");

const MARKUP = "<img src=x onerror=alert(1)>";
const marked = (name) => `${name}${MARKUP}`;
const ADA = marked("ada");

/** Every name that the page shows is markup. One user has no friends, and one has every item. */
const from = {
  items: [...rows.items].map(({ item, name }) => ({ item, name: marked(name) })),
  itemAttributes: [...rows.itemAttributes].map(({ item, attribute }) => ({ item, attribute: marked(attribute) })),
  friends: [...rows.friends].map(({ user, friend }) => ({ user: marked(user), friend: marked(friend) })),
  interactions: [
    ...[...rows.interactions].map(({ user, item }) => ({ user: marked(user), item })),
    ...[...rows.items].map(({ item }) => ({ user: "collector", item })),
  ],
};

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Browser;
  let run: Run;
  let service: Service;
  let page: Page;
  let mishaps: string[];

  beforeAll(async () => {
    const made = await makeRun("run", { from });
    run = made.run;
    service = await serve(made.folder, ["-k", "3"]);
    browser = await chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    expect(mishaps).toEqual([]);
    await page.close();
  });

  async function open(options = {}, { url } = service) {
    page = await browser.newPage(options);
    page.setDefaultTimeout(WAIT.timeout);
    mishaps = [];
    page.on("pageerror", (error) => mishaps.push(error.message));
    page.on("dialog", () => mishaps.push("A name ran as a script."));
    page.on("request", (request) => request.url().startsWith(url) || mishaps.push(request.url()));
    page.on("console", (line) => /Content.Security|Trusted/i.test(line.text()) && mishaps.push(line.text()));
    return page.goto(url);
  }
  const button = (name) => page.getByRole("button", { name }).first();
  const shows = (selector, texts) => expect.poll(() => page.locator(selector).allTextContents(), WAIT).toEqual(texts);
  const showsLikeliest = (request) =>
    shows(
      ".ranking .figure",
      run.likeliest(request).map(({ probability }) => `${(100 * probability).toFixed(1)}%`),
    );
  async function become(text) {
    await button("Change user").click();
    await page.getByLabel("Search users").fill(text);
    await page.keyboard.press("Enter");
  }

  test("a user converses by keyboard, sees probabilities, reasons and friends, and names stay text", async () => {
    const response = await open();
    expect(response.headers()["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
    await page.getByText("You are a guest").waitFor();
    await showsLikeliest({});
    await become("ada");
    await shows(
      ".friends .name",
      run.friends(ADA, { k: 12 }).friends.map(({ id }) => id),
    );
    await page.locator(".graph canvas.sigma-nodes").waitFor();

    const request = { user: ADA, k: 3, events: [{ type: "want", attribute: marked("drama") }] };
    await page.getByLabel("Search attributes").pressSequentially("dram\n");
    const offered = () => run.next(request).items;
    while (!offered()) {
      const { attribute } = run.next(request);
      await shows(".present b", [attribute.name]);
      await showsLikeliest(request);
      await page.keyboard.press("y");
      request.events.push({ type: "answer", attribute: attribute.id, answer: "yes" });
    }
    expect(request.events.length).toBeGreaterThan(1);
    const names = offered().map(({ name }) => name);
    await shows(".offer .name", names);
    await page.keyboard.press("n");
    await page.locator(".person", { hasText: "None of these" }).waitFor();
    await page.keyboard.press("u");
    await shows(".offer .name", names);
    await showsLikeliest(request);

    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await shows(".why li", run.why(request, offered()[0].id).sentences);
    await page.getByText(`influence on ${names[0]}`).waitFor();
    expect(await page.locator("img").count()).toBe(1);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByText(`Enjoy ${names[0]}!`).waitFor();
    expect(await page.locator("img").count()).toBe(1);
  });

  test("a narrow phone in the dark: nothing overflows, and the theme can be changed for good", async () => {
    await open({ viewport: { width: 320, height: 640 }, colorScheme: "dark", hasTouch: true });
    await become("ada");
    await page.locator(".graph").waitFor();
    await button("drama").tap();
    await page.locator(".present .actions", { hasText: /Yes|None/ }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
    expect(await scheme()).toBe("dark");
    await button("Dark mode").tap();
    await page.reload();
    await expect.poll(scheme, WAIT).toBe("light");
  });

  test("empty states say what is missing, and a lost connection loses no answer", async () => {
    await open();
    await page.getByLabel("Search attributes").fill("zzz");
    await page.getByText("Nothing has that in its name").waitFor();
    await become("collector");
    await page.getByText("No friends in the data").waitFor();
    await page.getByText("No items left").waitFor();
    await button("drama").waitFor();
    await page.context().setOffline(true);
    await button("drama").click();
    await page.locator(".conversation").getByText("The service did not answer").waitFor();
    await page.context().setOffline(false);
    await button("Try again").click();
    await page.getByText("I have nothing left to offer").waitFor();
    await shows(".problem", []);
  });

  test("it asks for the token, keeps it for the tab, and lists for a run that cannot converse", async () => {
    const plain = await makeRun("plain", { model: "popular", options: {}, from: { interactions: rows.interactions } });
    await open({}, await serve(plain.folder, [], { SOCIALREC_TOKEN: TOKEN }));
    await page.getByLabel("Token").fill("not-the-token");
    await page.keyboard.press("Enter");
    await page.getByText("That token is wrong").waitFor();
    await page.getByLabel("Token").fill(TOKEN);
    await page.keyboard.press("Enter");
    await page.getByText("Nothing to ask about").waitFor();
    await page.reload();
    await shows(
      ".ranking .name",
      plain.run.recommend().map(({ name }) => name),
    );
    expect(page.url()).not.toContain(TOKEN);
  });
});
