import { once } from "node:events";
import { createServer } from "node:http";
import { SignJWT } from "jose";
import { afterAll, describe, expect, test } from "vitest";
import { executablePath, openPage, seriousFindings, shows } from "./browser";
import { makeRun, serve, TOKEN, WAIT } from "./live";

const SECRET = "a-secret-of-at-least-32-characters";
const MARKUP = "<img src=x onerror=alert(1)>";

/** The shop, on an origin of its own. The first token that it signs has expired. */
let signed = 0;
const shop = createServer(async ({ url }, response) => {
  if (url === "/token") {
    const token = new SignJWT({ sub: "nadia" }).setProtectedHeader({ alg: "HS256" });
    return response.end(await token.setExpirationTime(signed++ === 0 ? "-5m" : "5m").sign(Buffer.from(SECRET)));
  }
  if (url === "/picture.svg") {
    response.setHeader("content-type", "image/svg+xml");
    return response.end('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  }
  response.setHeader("content-type", "text/html");
  response.setHeader(
    "content-security-policy",
    `default-src 'self' ${service.url}; require-trusted-types-for 'script'`,
  );
  response.end(`<!doctype html><html lang="en"><title>Shop</title><meta name="viewport" content="width=device-width">
    <script src="${service.url}/widget.js" async></script>
    <socialrec-assistant currency="EUR" link="/products/{id}" ${url === "/signed" ? 'token-url="/token" log' : ""}></socialrec-assistant>`);
});
await once(shop.listen(0, "127.0.0.1"), "listening");
afterAll(() => shop.close());
const SHOP = `http://127.0.0.1:${shop.address().port}`;

const [types, colours] = [
  ["jacket", "scarf", "boot", "hat"],
  ["red", "green", "blue", "black", "white"],
];
const items = Array.from({ length: 120 }, (_, at) => ({
  item: `p${at}`,
  name: `Model ${at} ${MARKUP}`,
  fields: {
    ...{ type: types[at % 4], color: colours[at % 5], price: 10 + at, image: `${SHOP}/picture.svg` },
    ...{ tags: at >= 110 ? ["waterproof"] : [], link: "javascript:alert(1)" },
  },
}));
const { run, folder } = await makeRun("shop", { from: { items }, model: "blend", options: {} });
const service = await serve(folder, ["--public", "--live", "--allow-origin", SHOP], {
  SOCIALREC_VISITOR_SECRET: SECRET,
  SOCIALREC_WRITE_TOKEN: TOKEN,
});
const RULES = { k: 4, choices: 5, withList: true };
const turnAfter = async (events) => (await service.ask("/v1/conversation/next", { ...RULES, events })).body;
const namesAfter = async (events) => (await turnAfter(events)).items.map(({ name }) => name);

test("the script is under 30 kB as it is sent", async () => {
  const { headers } = await service.ask("/widget.js", undefined, { headers: { "accept-encoding": "gzip" } });
  expect(headers).toMatchObject({ "content-encoding": "gzip", "cross-origin-resource-policy": "cross-origin" });
  expect(Number(headers["content-length"])).toBeLessThan(30_000);
});

describe.skipIf(!executablePath)("in Chromium, on a page of another origin", () => {
  const type = async (page, text) => {
    await page.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };

  test("from typed words to a chosen product, by keyboard alone, at 390 px and in the dark", async () => {
    const page = await openPage([`${SHOP}/signed`, SHOP, service.url], {
      viewport: { width: 390, height: 760 },
      colorScheme: "dark",
    });
    await page.evaluate(() =>
      document.addEventListener("socialrec-choose", ({ detail }) => Object.assign(window, { detail })),
    );
    const tabTo = async (target, key = "Tab") => {
      for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
        expect(presses).toBeLessThan(40);
        await page.keyboard.press(key);
      }
    };
    await page.locator(".options").waitFor();
    await tabTo(page.getByRole("textbox"), "Shift+Tab");
    const text = "a jacket under 90 zzqx";
    await page.keyboard.type(`${text}\n`);
    const { events } = run.understand(text);
    await shows(page, ".exchange .chips .name", [expect.stringMatching(/jacket/), expect.stringMatching(/90/)]);
    await shows(page, ".unread", [expect.stringContaining("zzqx")]);
    await shows(page, ".offer .name", await namesAfter(events));
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await page.locator(".panel").evaluate((panel) => getComputedStyle(panel).colorScheme)).toBe("dark");

    const [{ id, name }] = (await turnAfter(events)).items;
    const { price } = items.find(({ item }) => item === id).fields;
    const card = page.locator(".offer li").first();
    expect([await card.locator("a").getAttribute("href"), await card.locator(".price").textContent()]).toEqual([
      `/products/${id}`,
      `€${price}.00`,
    ]);
    await expect.poll(() => card.locator("img").evaluate((image) => image.naturalWidth), WAIT).toBe(9);
    await tabTo(page.getByRole("button", { name: `Choose ${name}` }), "Shift+Tab");
    await page.keyboard.press("Enter");
    await page.getByText(`You chose ${name}`).waitFor();
    expect(await page.evaluate("detail")).toEqual({ item: { id, name, price, image: `${SHOP}/picture.svg` }, events });
    // The conversation was logged for the token's user, who now has the item.
    const offered = () =>
      service.ask(
        "/v1/recommendations",
        { user: "nadia", allow: [id] },
        { headers: { authorization: `Bearer ${TOKEN}` } },
      );
    await expect.poll(async () => (await offered()).body, WAIT).toMatchObject({ guest: false, items: [] });
  });

  test("options stand beside a list; what is unmet or matches nothing is said, and can be taken back", async () => {
    const page = await openPage([SHOP, service.url]);
    const { options } = await turnAfter([]);
    await page.locator(".options button").first().click();
    const [question, list] = [
      await page.locator(".question").boundingBox(),
      await page.locator(".listed").boundingBox(),
    ];
    expect(question.x + question.width).toBeLessThan(list.x);
    await page
      .locator("socialrec-assistant")
      .evaluate((host) => host.style.setProperty("--socialrec-accent", "rgb(0, 90, 60)"));
    expect(
      await page.getByRole("button", { name: "Send" }).evaluate((send) => getComputedStyle(send).backgroundColor),
    ).toBe("rgb(0, 90, 60)");
    expect(await seriousFindings(page)).toEqual([]);
    const sent = page.waitForRequest((one) => one.method() === "POST" && one.url().endsWith("/next"));
    await page.getByRole("button", { name: "Continue" }).click();
    const events = [{ type: "choose", options: options.map(({ id }) => id), picked: [options[0].id] }];
    expect((await sent).postDataJSON().events).toEqual(events);
    await shows(page, ".offer .name", await namesAfter(events));
    await page.getByRole("button", { name: "More like this" }).first().click();
    events.push({ type: "like", item: (await turnAfter(events)).items[0].id });
    await shows(page, ".offer .name", await namesAfter(events));
    await page.reload();
    await shows(page, ".offer .name", await namesAfter(events));

    await page.getByRole("button", { name: "Restart" }).click();
    await type(page, "waterproof under 50");
    await shows(page, ".unmet", [expect.stringMatching(/^None of these is known to fit .*waterproof/)]);
    await type(page, "over 100");
    await page.getByText("Nothing matches all that you asked for").waitFor();
    await page
      .locator(".present")
      .getByRole("button", { name: /Take back .*50/ })
      .click();
    await shows(page, ".offer .name", await namesAfter(run.understand("waterproof over 100").events));
  });
});
