import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, describe, expect, test } from "vitest";
import { makeRun, rows, serve, TOKEN } from "./live";

const items = [...rows.items].map((row, at) => ({ ...row, fields: { price: at, brand: at % 3 ? "Acme" : "Bolt" } }));
const { run, folder } = await makeRun("run", { from: { ...rows, items }, model: "popular", options: {} });
const service = await serve(folder, [], { SOCIALREC_TOKEN: TOKEN });
const authorization = `Bearer ${TOKEN}`;
const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const transports = {
  stdio: new StdioClientTransport({ command: process.execPath, args: [cli, "mcp", folder] }),
  http: new StreamableHTTPClientTransport(new URL("/mcp", service.url), {
    requestInit: { headers: { authorization } },
  }),
};

describe.each(Object.keys(transports))("over %s", async (name) => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transports[name]);
  afterAll(() => client.close());
  const call = async (tool, input = {}) => {
    const { isError, content } = await client.callTool({ name: tool, arguments: input });
    return isError ? { error: content[0].text } : JSON.parse(content[0].text);
  };

  test("the tools only read, and take the library's requests", async () => {
    const { tools } = await client.listTools();
    expect(tools.map((tool) => tool.name)).toEqual(["fields", "search", "recommend", "next_step", "explain"]);
    for (const { annotations } of tools) expect(annotations.readOnlyHint).toBe(true);
    expect(tools[2].inputSchema.properties.where.description).toContain("$lt");
    expect(JSON.stringify(tools[3].inputSchema.properties.events)).toContain("require");
  });

  test("a model can go from the fields to a filtered list and its reasons", async () => {
    const { fields } = await call("fields");
    expect(fields).toContainEqual({ name: "brand", kind: "one", values: ["Acme", "Bolt"] });
    expect(fields).toContainEqual({ name: "price", kind: "number", min: 0, median: 149, max: 299 });
    const where = { brand: "Bolt", price: { $lt: 30 } };
    const { items: listed } = await call("recommend", { user: "ada", where });
    expect(listed.map(({ id }) => id)).toEqual(run.recommend("ada", { where, k: 5 }).map(({ id }) => id));
    expect(listed[0].fields).toMatchObject({ brand: "Bolt" });
    expect((await call("search", { q: listed[0].name })).results).toContainEqual(listed[0]);
    const events = [{ type: "want", attribute: "Bolt" }];
    expect((await call("explain", { item: listed[0].id, events })).sentences[0]).toContain("Bolt");
  });

  test("a conversation offers options beside a list, within its limits", async () => {
    const events = [{ type: "require", where: { price: { $gte: 100 } } }];
    const step = await call("next_step", { events });
    expect(step).toMatchObject({ action: "choose", items: Array(5).fill({ fields: {} }) });
    const [options, rejected] = [step.options, step.items].map((list) => list.map(({ id }) => id));
    const next = await call("next_step", {
      events: [...events, { type: "choose", options, picked: [options[0]], rejected }],
    });
    expect(next.items.filter(({ id, fields }) => rejected.includes(id) || fields.price < 100)).toEqual([]);
  });

  test.each([
    ["recommend", { where: { colour: "red" } }, /no field "colour". The fields are: .*brand.*The tool fields/],
    ["recommend", { history: ["Made Up"] }, /Unknown item "Made Up". Take an item's id from search/],
    ["recommend", { limit: 3 }, /limit/],
    ["recommend", { k: 500 }, /50/],
    ["next_step", { events: [{ type: "want", attribute: "dramma" }] }, /Unknown attribute.*search/],
  ])("an error of %s says how to mend the call", async (tool, input, message) => {
    expect((await call(tool, input)).error).toMatch(message);
  });
});

test("/mcp is behind the service's guards", async () => {
  const ping = { jsonrpc: "2.0", id: 1, method: "ping" };
  const accepted = { authorization, accept: "application/json, text/event-stream", "content-type": "application/json" };
  const statusOf = async (headers, body = ping) =>
    (await service.ask("/mcp", body, { headers: { ...accepted, ...headers }, agent: false })).status;
  expect(await statusOf({})).toBe(200);
  expect(await statusOf({ authorization: "" })).toBe(401);
  expect(await statusOf({ origin: "https://other.example" })).toBe(403);
  expect(await statusOf({ host: "other.example" })).toBe(403);
  expect(await statusOf({}, [ping, ping])).toBe(400);
  expect(await statusOf({}, { ...ping, params: { text: "x".repeat(2 ** 21) } })).toBe(413);
});

test("the fields follow live changes, and count only what is available", async () => {
  const { folder } = await makeRun("live", { from: { ...rows, items }, model: "popular", options: {} });
  const live = await serve(folder, ["--live"]);
  const soldOut = items.filter(({ fields }) => fields.brand === "Bolt").map(({ item }) => ({ item, available: false }));
  const amended = [1, 2].map((at) => ({ item: items[at].item, fields: { brand: "Dune", price: 1000 * at } }));
  await live.ask("/v1/changes", { items: [...soldOut, ...amended, { item: "new", fields: { brand: "Cove" } }] });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", live.url)));
  const { fields } = JSON.parse((await client.callTool({ name: "fields", arguments: {} })).content[0].text);
  await client.close();
  expect(fields).toContainEqual({ name: "brand", kind: "one", values: ["Acme", "Dune", "Cove"] });
  expect(fields).toContainEqual({ name: "price", kind: "number", min: 4, median: 152, max: 2000 });
});
