import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { executablePath, openPage, seriousFindings, shows } from "./browser";
import { makeRun, rows, serve, TOKEN, WAIT } from "./live";

const MARKUP = "<img src=x onerror=alert(1)>";
const marked = (name) => `${name}${MARKUP}`;
const ADA = marked("ada");

/** Every name but the one that is typed is markup. One user has no friends, and one has every item. */
const from = {
  items: [...rows.items].map(({ item, name }) => ({
    item,
    name: marked(`${name}, in a long edition that differs from the others only at its end: ${item}`),
  })),
  itemAttributes: [...rows.itemAttributes].map(({ item, attribute }) => ({
    item,
    attribute: attribute === "drama" ? "tearjerker" : marked(attribute),
  })),
  friends: [...rows.friends].map(({ user, friend }) => ({ user: marked(user), friend: marked(friend) })),
  interactions: [
    ...[...rows.interactions].map(({ user, item }) => ({ user: marked(user), item })),
    ...[...rows.items].map(({ item }) => ({ user: "collector", item })),
  ],
};

const { run, folder } = await makeRun("run", { from });
const service = await serve(folder, ["-k", "3", "--max-turns", "4"]);
const RULES = { k: 3, maxTurns: 4, choices: 5 };
const WANT = [{ type: "want", attribute: "tearjerker" }];

describe.skipIf(!executablePath)("in Chromium", () => {
  let page: Page;
  async function open(options = {}, { url } = service) {
    page = await openPage([url], options);
  }
  const button = (name) => page.getByRole("button", { name }).first();
  const showsLikeliest = (request, of = run) =>
    shows(
      page,
      ".ranking .name",
      of.likeliest(request).map(({ name }) => name),
    );
  async function enter(label, text) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press("Enter");
  }
  const say = (text) => enter("Say what you are looking for", text);
  async function become(text, opener = "Change user") {
    await button(opener).click();
    await enter("Search users", text);
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  const answered = () => page.locator(".present .actions").waitFor();

  test("a user converses by keyboard, sees probabilities, reasons and friends, and names stay text", async () => {
    expect((await service.ask("/")).headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
    await open();
    await say("tearjerker");
    await showsLikeliest({ events: WANT });
    // Picking a user keeps the conversation, and the focus.
    await become("ada", "Pick a user");
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe(`Change user: ${ADA}`);
    const request = { user: ADA, ...RULES, events: WANT };
    const likeliest = run.likeliest(request);
    await shows(
      page,
      ".ranking .figure",
      likeliest.map(({ probability }) => `${(100 * probability).toFixed(1)}%`),
    );
    await shows(
      page,
      ".friends .name",
      run.friends(ADA, { k: 12 }).friends.map(({ id }) => id),
    );
    await page.locator(".graph canvas.sigma-nodes").waitFor();

    await page.locator(".ranking .why-button").first().click();
    await shows(page, ".why li", run.why(request, likeliest[0].id).sentences);
    expect(await seriousFindings(page)).toEqual([]);
    // The keys work after "Why?", until the turns have run out.
    for (let turn = 1; turn <= RULES.maxTurns; turn++) {
      await answered();
      await page.keyboard.press("n");
      await page.getByText(`${turn} of 4 turns used`).waitFor();
    }
    await page.getByText("I have run out of").waitFor();
    await page.locator(".ranking .take").first().click();
    await page.getByText("You chose").waitFor();
    await page.keyboard.press("u");
    await page.getByText("I have run out of").waitFor();
    expect(await page.locator("img").count()).toBe(1);
  });

  test("a newcomer names items and friends, and neither a reload nor Back loses anything", async () => {
    await open();
    await say("tearjerker");
    await button("Change user").click();
    await enter("Name an item that you have", "film7");
    await button("Take back The").waitFor();
    await enter("Name a friend", "ada");
    await button("Take back ada").waitFor();
    await button("Done").click();
    const request = { history: ["film7"], friends: [ADA], events: WANT };
    await showsLikeliest(request);
    await page.reload();
    await shows(page, ".friends .name", [ADA]);
    await page.goto(`${service.url}/healthz`);
    await page.goBack();
    await showsLikeliest(request);
  });

  test("the friends' caption names an item only if the weights depend on it", async () => {
    const captions = [];
    for (const model of ["samn", "socialcrs"]) {
      const made = model === "samn" ? await makeRun(model, { from, model, options: { epochs: 1 } }) : { run, folder };
      await open({}, made.run === run ? service : await serve(made.folder));
      await become("ada");
      await showsLikeliest({ user: ADA }, made.run);
      await page.locator(".friends .note", { hasText: "by overall influence" }).waitFor();
      const [{ id, name }] = made.run.likeliest({ user: ADA });
      const weights = (item) =>
        made.run
          .friends(ADA, { item })
          .friends.map(({ weight }) => (100 * weight).toFixed(1))
          .join();
      const depends = weights(id) !== weights(undefined);
      const asked = page.waitForResponse(
        (reply) => reply.url().endsWith("friends") && reply.request().postData().includes(id),
      );
      await page.locator(".ranking .why-button").first().click();
      await Promise.all([asked, page.locator(".why li").first().waitFor()]);
      await shows(page, ".friends .note", [
        expect.stringContaining(depends ? `influence on ${name}` : "overall influence"),
      ]);
      captions.push(depends);
    }
    expect(captions.sort()).toEqual([false, true]);
  });

  test("on a narrow phone in the dark, names are whole, the tools stay in view, and Why? changes only its row", async () => {
    await open({ viewport: { width: 320, height: 640 }, colorScheme: "dark", hasTouch: true });
    await become("ada");
    for (let turn = 1; turn <= 3; turn++) {
      // Taps that follow so quickly can count as one double tap, whose second half the page ignores.
      await page.locator('.present [aria-keyshortcuts="N"]').click();
      await page.getByText(`${turn} of 4 turns used`).waitFor();
    }
    await answered();
    for (const name of ["Undo", "Restart"]) expect((await button(name).boundingBox()).y).toBeGreaterThan(0);
    const cut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
    expect(await page.locator(".ranking .name").evaluateAll(cut)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const asked = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await page.locator(".ranking .why-button").first().tap();
    await page.locator(".why li").first().waitFor();
    expect(asked).toEqual(["/v1/explanation"]);

    const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
    expect(await scheme()).toBe("dark");
    await button("Dark mode").tap();
    await page.reload();
    await expect.poll(scheme, WAIT).toBe("light");
  });

  test("empty states say what is missing, and a lost connection loses no answer", async () => {
    await open();
    await answered();
    await page.context().setOffline(true);
    await page.keyboard.press("n");
    await page.locator(".conversation").getByText("The service did not answer").waitFor();
    await page.context().setOffline(false);
    await button("Try again").click();
    await answered();
    await shows(page, ".problem", []);
    await page.getByText("1 of 4 turns used").waitFor();
    await become("collector");
    await page.getByText("No friends in the data").waitFor();
    await page.getByText("No items left").waitFor();
  });

  test("after a restart it asks for the new token, keeps the conversation, and follows another run", async () => {
    let serving = await serve(folder);
    async function restart(folder) {
      serving.child.kill("SIGKILL");
      await serving.exited;
      serving = await serve(folder, ["--port", new URL(serving.url).port], { SOCIALREC_TOKEN: TOKEN });
    }
    await open({}, serving);
    await say("tearjerker");
    await showsLikeliest({ events: WANT });
    await restart(folder);
    await page.locator(".ranking .why-button").first().click();
    await enter("Token", "not-the-token");
    await page.getByText("That token is wrong").waitFor();
    await enter("Token", TOKEN);
    await showsLikeliest({ events: WANT });
    expect(page.url()).not.toContain(TOKEN);

    // This run has no such attribute, so the conversation cannot go on.
    const other = await makeRun("other", { model: "popular", options: {} });
    await restart(other.folder);
    await page.locator(".ranking .why-button").first().click();
    await page.getByText("popular model").waitFor();
    await button("Start again").click();
    await showsLikeliest({}, other.run);
    await shows(page, ".problem", []);
  });

  test("it lists for a run that cannot converse", async () => {
    const plain = await makeRun("plain", { model: "popular", options: {}, from: { interactions: rows.interactions } });
    await open({}, await serve(plain.folder));
    await page.getByText("Nothing to ask about").waitFor();
    await shows(
      page,
      ".ranking .name",
      plain.run.recommend().map(({ name }) => name),
    );
  });
});
