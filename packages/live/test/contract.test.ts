// What a live run promises, whichever database holds its log.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { datasetFromRows, train } from "@socialrec/models";
import { openRun, saveRun, updateRun } from "@socialrec/models/node";
import fc from "fast-check";
import Libsql from "libsql";
import pg from "pg";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { LIMITS, openLive, refresh } from "../src";
import { hasPostgres, Postgres, query } from "./postgres";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });
vi.stubEnv("SOCIALREC_DATABASE_URL", undefined);
if (!hasPostgres) console.log("SKIPPED: the log's tests on PostgreSQL need its initdb on the PATH.");

const WAIT = { timeout: 30_000, interval: 20 };
const DAY = 86_400_000;
const START = Date.UTC(2020, 0, 1);
const items = Array.from({ length: 20 }, (_, at) => ({ item: `i${at}`, fields: { price: at, genre: `g${at % 4}` } }));
const interactions = Array.from({ length: 150 }, (_, at) => ({
  user: at % 30 === 0 ? "greta-secret" : `u${at % 30}`,
  item: `i${(at * 7 + Math.floor(at / 30)) % 20}`,
  type: "purchase",
  time: START + at * DAY,
}));
const friends = [{ user: "u1", friend: "greta-secret" }];

const scratch = mkdtempSync(join(tmpdir(), "socialrec-"));
let postgres: Postgres;
const opened = [];
beforeAll(async () => {
  if (hasPostgres) postgres = await Postgres.create();
});
afterEach(() => Promise.all(opened.splice(0).map((live) => live.close())));
afterAll(async () => {
  await postgres?.remove();
  rmSync(scratch, { recursive: true });
});

async function trainOn(folder, rows = {}, settings = {}) {
  const dataset = datasetFromRows({ interactions, items, friends, ...rows });
  const run = await train(dataset, { model: "popular", calibrate: false, ...settings });
  await saveRun(run, folder, { force: true });
  run.dispose();
  return run.fingerprint;
}

async function shopOn(database, settings) {
  const folder = mkdtempSync(join(scratch, "run-"));
  const databaseUrl = database === "PostgreSQL" ? await postgres.newDatabase() : undefined;
  await trainOn(folder, {}, settings);
  const open = async (options) => {
    const live = await openLive(folder, { databaseUrl, ...options });
    opened.push(live);
    return live;
  };
  const refreshed = async (options) => {
    const { run, changes } = await refresh(folder, { databaseUrl, ...options });
    run.dispose();
    return { fingerprint: run.fingerprint, manifest: run.manifest, changes };
  };
  const sql = async (text) =>
    databaseUrl ? query(databaseUrl, text) : new Libsql(join(folder, "changes.sqlite")).exec(text);
  return { folder, databaseUrl, open, refreshed, sql };
}

/** The items of a user's rows, repeats included. */
function rowsOf({ run: { snapshot } }, id) {
  const user = snapshot.users.find(id);
  return user === undefined
    ? []
    : Array.from(snapshot.interactionsOf(user).item, (at) => snapshot.catalogue.items.ids[at]);
}

const bought = (user, ...names) => ({ interactions: names.map((item) => ({ user, item, type: "purchase" })) });
const serving = (live, fingerprint) => vi.waitFor(() => expect(live.run.fingerprint).toBe(fingerprint), WAIT);

describe.each(hasPostgres ? ["SQLite", "PostgreSQL"] : ["SQLite"])("on %s", (database) => {
  test("a change counts at once, in another process soon, and after a restart", async () => {
    const { open } = await shopOn(database);
    const [first, second] = await Promise.all([open(), open()]);
    const odd = "nul\u0000 'quote' $1 \ud800";
    const rows = [
      { user: odd, item: "i3", time: new Date(START) },
      { user: 7n, item: "new" },
    ];
    expect(await first.write({ interactions: rows, items: [{ item: "i4", available: false }] })).toEqual({
      position: 3,
      duplicate: false,
    });
    const listed = ({ run }) => run.recommend(odd, { k: 30 }).map(({ id }) => id);
    const list = listed(first);
    expect([list.includes("i3"), list.includes("i4"), list.includes("new")]).toEqual([false, false, true]);
    await vi.waitFor(() => expect(listed(second)).toEqual(list), WAIT);
    await first.close();
    await expect(first.write(bought("ann", "i1"))).rejects.toThrow(/closed/);
    const again = await open();
    expect([listed(again), rowsOf(again, "7")]).toEqual([list, ["new"]]);
  });

  test("a retry adds nothing, even at the same moment elsewhere or after a refresh", async () => {
    const { open, refreshed } = await shopOn(database);
    const [first, second] = [await open(), await open()];
    const batch = { id: "order-1", ...bought("ann", "i1") };
    const receipts = await Promise.all([first, first, first, second].map((live) => live.write(batch)));
    expect(receipts.map(({ position }) => position)).toEqual([1, 1, 1, 1]);
    expect(receipts.filter(({ duplicate }) => !duplicate)).toHaveLength(1);
    await expect(first.write({ ...batch, ...bought("ann", "i2") })).rejects.toMatchObject({ name: "ConflictError" });
    await serving(first, (await refreshed()).fingerprint);
    expect(await first.write(batch)).toEqual({ position: 1, duplicate: true });
    expect([rowsOf(first, "ann"), rowsOf(second, "ann")]).toEqual([["i1"], ["i1"]]);
  });

  test("a bad batch names its row, and changes neither the log nor the batches beside it", async () => {
    const { open } = await shopOn(database);
    const live = await open();
    const good = { user: "bad", item: "i1" };
    const nested = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
    const bad = [
      [{ interactions: [good, { user: "bad" }] }, /interactions\[1\]: "item"/],
      [{ interactions: [good, { ...good, time: Infinity }] }, /interactions\[1\]: "time"/],
      [{ interactions: [{ ...good, typ: "view" }] }, /interactions\[0\]: .*"typ"/],
      [{ interactions: [{ ...good, user: nested }] }, /interactions\[0\]: "user"/],
      [{ interactions: [{ ...good, user: { toString: 1 } }] }, /interactions\[0\]: "user"/],
      [{ interactions: [good], items: [{ item: "i1", fields: { price: "dear" } }] }, /items\[0\]: .*"price"/],
      [{ items: [{ item: "i1", price: 3 }] }, /items\[0\]: .*"price"/],
      [{ items: [{ item: "i1", name: { en: "Dune" } }] }, /items\[0\]: "name"/],
      [{ items: [null] }, /items\[0\]/],
      [{ conversations: [{ events: [], notes: nested }, 3] }, /conversations\[1\]/],
      [{ interactions: new Set([good]) }, /must be a list/],
      [{ erased: ["x"] }, /"erased"/],
      [{ id: "", interactions: [good] }, /"id"/],
      [{ interactions: Array(LIMITS.changes + 1).fill(good) }, /at most 10000/],
      [null, /an object/],
    ];
    await Promise.all(
      bad.flatMap(([changes, message]) => [
        live.write(bought("good", "i1")),
        expect(live.write(changes)).rejects.toMatchObject({
          name: "InputError",
          message: expect.stringMatching(message),
        }),
      ]),
    );
    const again = await open();
    expect([rowsOf(again, "bad"), rowsOf(again, "good").length]).toEqual([[], bad.length]);
    expect(again.status).toMatchObject({ position: bad.length, skipped: 0 });
  });

  test("of batches that contradict each other, only the first is taken", async () => {
    const { open } = await shopOn(database);
    const [first, second] = [await open(), await open()];
    const weigh = (live, weight) => live.write({ items: [{ item: "i1", fields: { weight } }] });
    const busy = first.write(bought("ann", "i1"));
    const both = await Promise.allSettled([weigh(first, 3), weigh(first, "heavy"), busy]);
    expect(both.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    await expect(weigh(second, "heavy")).rejects.toThrow(/"weight" holds a number/);
  });

  test("writers at the same time all end with every change, in one order", async () => {
    const { open } = await shopOn(database);
    const writers = [await open(), await open(), await open()];
    const write = async (live, name) => {
      for (let at = 0; at < 15; at++) await live.write(bought("ann", ...Array(50).fill(`${name}-${at}`)));
    };
    await Promise.all(writers.flatMap((live, at) => [write(live, `a${at}`), write(live, `b${at}`)]));
    await Promise.all(writers.map((live) => live.catchUp()));
    const expected = rowsOf(await open(), "ann");
    expect([expected.length, new Set(expected).size]).toEqual([4500, 90]);
    for (const live of writers) expect(rowsOf(live, "ann")).toEqual(expected);
  });

  test("a refresh keeps the model, options and policies, and loses nothing that is written meanwhile", async () => {
    const { folder, open, refreshed } = await shopOn(database, { model: "bpr", options: { epochs: 2 }, seed: 5 });
    const before = await updateRun(folder, (run) => run.trainPolicy("planner", { k: 3 }));
    before.dispose();
    const live = await open();
    await live.write(bought("ann", "i1", "new"));
    expect(await live.needsRefresh()).toBe(true);
    let during: Promise<unknown> | undefined;
    const onProgress = () => {
      during ??= live.write(bought("ann", "i2"));
    };
    const { fingerprint, manifest, changes } = await refreshed({ onProgress });
    await during;
    const kept = ({ model, options, seed, policies }) => [
      model,
      options,
      seed,
      policies.map((one) => [one.name, one.protocol]),
    ];
    expect([kept(manifest), changes]).toEqual([kept(before.manifest), 2]);
    await serving(live, fingerprint);
    const saved = await openRun(folder);
    expect([rowsOf({ run: saved }, "ann"), rowsOf(live, "ann")]).toEqual([
      ["i1", "new"],
      ["i1", "new", "i2"],
    ]);
    saved.dispose();
    await serving(live, (await refreshed()).fingerprint);
    expect([rowsOf(live, "ann"), await live.needsRefresh()]).toEqual([["i1", "new", "i2"], false]);
  });

  test("a refresh keeps what logs taught the planner, counts each conversation once, and forgets", async () => {
    const { folder, open, refreshed } = await shopOn(database);
    const talk = (user) => ({
      user,
      events: [{ type: "answer", attribute: "genre:g1", answer: "yes" }],
      accepted: "i1",
    });
    const teach = async (logs) => (await updateRun(folder, (run) => run.trainPolicy("planner", { logs }))).dispose();
    const learnedFrom = async () => (await refreshed()).manifest.policies[0].values.conversations;
    await teach(["u1", "greta-secret", "stranger-secret", null].map(talk));
    expect(await learnedFrom()).toBe(4);
    const live = await open();
    await live.write({ conversations: [talk("u2")] });
    expect([await learnedFrom(), await learnedFrom()]).toEqual([5, 5]);
    await live.write({ forget: ["greta-secret"] });
    expect(await learnedFrom()).toBe(4);
    expect(spawnSync("grep", ["-rao", "[a-z-]*secret", folder], { encoding: "utf8" }).stdout).toBe("");
    await teach(undefined);
    expect(await learnedFrom()).toBe(1);
  });

  test("training from an export loses no change that it lacks, and doubles none that it holds", async () => {
    const { folder, open, refreshed } = await shopOn(database);
    const live = await open();
    const row = (item, more) => ({ user: "ann", item, type: "purchase", ...more });
    const noon = START + 200.5 * DAY;
    const sent = [
      row("i1", { time: noon }),
      row("i2", { order: "A-7" }),
      row("i3"),
      row("i1", { time: noon + 9 * DAY }),
      row("i2", { order: "A-8" }),
      row("i3", { type: "return" }),
    ];
    await live.write({ interactions: [...sent, { user: "u1", item: interactions[1].item, type: "purchase" }] });
    const [ann, u1] = ["ann", "u1"].map((user) => rowsOf(live, user).sort());
    await refreshed();
    await serving(live, await trainOn(folder, {}, { seed: 2 }));
    expect([rowsOf(live, "ann").sort(), rowsOf(live, "u1").sort()]).toEqual([ann, u1]);

    const time = noon - DAY / 2;
    const exported = [row("i1", { time }), row("i2", { order: "A-7", time }), row("i3", { time })];
    await serving(live, await trainOn(folder, { interactions: [...interactions, ...exported] }));
    expect(rowsOf(live, "ann").sort()).toEqual(ann);
    // What comes after the export is never taken for a part of it.
    await live.write({ interactions: [exported[0]] });
    expect(rowsOf(await open(), "ann")).toHaveLength(ann.length + 1);
  });

  test("a new run that refuses a logged row takes the others, and a damaged one is not used", async () => {
    const { folder, open } = await shopOn(database);
    const report = vi.fn();
    const live = await open({ report });
    await live.write({ items: [{ item: "i1", fields: { size: "large" } }], ...bought("ann", "i1") });
    const fingerprint = await trainOn(folder, { items: items.map(({ item }) => ({ item, fields: { size: 1 } })) });
    await serving(live, fingerprint);
    expect([rowsOf(live, "ann"), live.status.skipped]).toEqual([["i1"], 1]);
    expect(report).toHaveBeenCalledWith(expect.stringMatching(/refuses.*"size"/));
    writeFileSync(join(folder, "manifest.json"), "{");
    await vi.waitFor(() => expect(report).toHaveBeenCalledWith(expect.stringMatching(/Not reloaded.*damaged/)), WAIT);
    await live.write(bought("ann", "i2"));
    expect(live.run.fingerprint).toBe(fingerprint);
  });

  test("a forgotten user leaves replies at once and storage at the next refresh, and no export brings them back", async () => {
    const { folder, databaseUrl, open, refreshed, sql } = await shopOn(database);
    const live = await open();
    const user = "greta-secret";
    const stored = async () => {
      const files = readdirSync(folder).map((name) => join(folder, name));
      if (databaseUrl) {
        await sql("CHECKPOINT");
        const [{ oid }] = await sql("SELECT oid FROM pg_database WHERE datname = current_database()");
        const base = join(postgres.folder, "data/base", String(oid));
        files.push(...readdirSync(base).map((name) => join(base, name)));
      }
      // Closing a descriptor of SQLite's file would drop this process's locks on it, so another process reads.
      return spawnSync("grep", ["-l", user, ...files], { encoding: "utf8" }).stdout;
    };
    for (let at = 0; at < 20; at++) {
      await live.write({
        id: `${user}-${at}`,
        interactions: [
          { user, item: "i1" },
          { user: "ann", item: "i2" },
        ],
      });
    }
    await live.write({
      friends: [{ user: "ann", friend: user }],
      conversations: [{ user, events: [], accepted: "i5" }],
    });
    // Someone who comes back, and buys what the export says that they bought before.
    await live.write({ forget: [user, "u2"], ...bought("u2", "i1") });
    await live.write({ interactions: [interactions[2]] });
    if (databaseUrl) await sql("ANALYZE");
    const replies = () =>
      JSON.stringify([live.run.search("users", "greta"), live.run.friends("u1"), live.run.friends("ann")]);
    expect(replies()).not.toContain(user);
    expect(await stored()).toMatch(databaseUrl ? /base/ : /sqlite/);

    await serving(live, (await refreshed()).fingerprint);
    expect(await stored()).toBe("");
    expect(readdirSync(folder).filter((name) => name.startsWith("interactions"))).toHaveLength(1);
    expect(await live.write({ id: `${user}-0`, ...bought(user, "i1") })).toMatchObject({ duplicate: true });
    await serving(live, await trainOn(folder, { interactions: interactions.slice(0, -1) }));
    expect(replies()).not.toContain(user);
    expect([rowsOf(live, user), rowsOf(live, "ann").length, rowsOf(live, "u2")]).toEqual([[], 20, ["i14"]]);
    await refreshed();
    expect(await stored()).toBe("");
  });

  test("any mix of changes, restarts, refreshes and retraining gives what the changes alone give", async () => {
    const [user, item] = [fc.constantFrom("u1", "u2", "ann", "bob"), fc.constantFrom("i1", "i2", "new")];
    const rows = (row) => fc.array(row, { maxLength: 3 });
    const changes = fc.record(
      {
        interactions: rows(fc.record({ user, item, type: fc.constantFrom("view", "purchase", "return") })),
        items: rows(fc.record({ item: fc.constantFrom("i1", "i2"), available: fc.boolean() })),
        friends: rows(fc.record({ user, friend: user })),
        unfriend: rows(fc.record({ user, friend: user })),
        forget: fc.array(user, { maxLength: 1 }),
      },
      { requiredKeys: [] },
    );
    const steps = fc.array(fc.oneof(changes, fc.constantFrom("restart", "refresh", "train")), { minLength: 8 });
    const stateOf = (run) => {
      const { users, catalogue } = run.snapshot;
      const friendsOf = (id) =>
        users.find(id) === undefined
          ? []
          : run
              .friends(id)
              .friends.map((one) => one.id)
              .sort();
      const available = ["i1", "i2"].map((id) => catalogue.availability[catalogue.items.find(id)]);
      return [available, ["u1", "u2", "ann", "bob"].map((id) => [rowsOf({ run }, id), friendsOf(id)])];
    };
    const property = fc.asyncProperty(steps, async (sequence) => {
      const { folder, open, refreshed } = await shopOn(database);
      const plain = await openRun(folder);
      let live = await open();
      for (const step of sequence) {
        if (step === "restart") live = await live.close().then(() => open());
        else if (typeof step === "string")
          await (step === "train" ? trainOn(folder) : refreshed()).then(() => live.reload());
        else await live.write(step).then(() => plain.update(step));
        expect(stateOf(live.run)).toEqual(stateOf(plain));
      }
      plain.dispose();
      await live.close();
    });
    await fc.assert(property, { seed: 1, numRuns: 5 });
  });

  test("a log of a newer version is refused", async () => {
    const { open, sql } = await shopOn(database);
    await (await open()).close();
    await sql("UPDATE socialrec_log SET version = 2");
    await expect(open()).rejects.toThrow(/version 2.*Upgrade/);
  });

  test("a write that the database fails changes nothing, and later ones succeed", async () => {
    const { open, sql } = await shopOn(database);
    const report = vi.fn();
    const live = await open({ report });
    await sql("CREATE UNIQUE INDEX obstacle ON socialrec_changes (to_erase)");
    await live.write(bought("ann", "i1"));
    await expect(live.write(bought("ann", "i2"))).rejects.toMatchObject({ name: "LogUnavailableError" });
    expect([rowsOf(live, "ann"), live.status.available]).toEqual([["i1"], false]);
    await sql("DROP INDEX obstacle");
    await live.write(bought("ann", "i3"));
    expect([rowsOf(live, "ann"), live.status.available, report.mock.calls.length]).toEqual([["i1", "i3"], true, 2]);
  });
});

test("nothing is acknowledged once the log's file has been moved away", async () => {
  const { folder, open } = await shopOn("SQLite");
  const live = await open();
  renameSync(folder, `${folder}-old`);
  await expect(live.write(bought("ann", "i1"))).rejects.toMatchObject({ name: "LogUnavailableError" });
});

test("a change without a time gets that of its arrival, unless the data is from long ago", async () => {
  const { folder, open } = await shopOn("SQLite");
  const live = await open();
  const timesOf = (id) => Array.from(live.run.snapshot.interactionsOf(live.run.snapshot.users.find(id)).time ?? []);
  await live.write(bought("ann", "i1"));
  const sent = Date.now();
  await trainOn(folder, { interactions: interactions.map((row, at) => ({ ...row, time: sent - at * DAY })) });
  await live.reload();
  const batch = { id: 1, ...bought("bob", "i1"), conversations: [{ user: "bob", events: [], accepted: "i2" }] };
  await live.write(batch);
  expect([timesOf("ann"), timesOf("bob").map((time) => time >= sent)]).toEqual([[], [true, true]]);
  expect((await live.write(batch)).duplicate).toBe(true);
});

test("a refresh teaches the planner the logged conversations, but not those of a forgotten user", async () => {
  const events = [
    { type: "want", attribute: "genre:g1" },
    { type: "answer", attribute: "genre:g2", answer: "yes" },
  ];
  const plannerAfter = async (...batches) => {
    const { folder, open, refreshed } = await shopOn("SQLite", { calibrate: true, neverAsk: ["genre:g3"] });
    const live = await open();
    for (const changes of batches) await live.write(changes);
    const { policies } = (await refreshed()).manifest;
    expect((await refreshed()).manifest.policies).toEqual(policies);
    expect(policies).toMatchObject([{ name: "planner", options: { neverAsk: ["genre:g3"] } }]);
    return JSON.stringify([policies[0].values, readdirSync(folder).find((name) => name.startsWith("policy"))]);
  };
  const said = (user, given = events) => ({ conversations: Array(30).fill({ user, events: given, accepted: "i1" }) });
  const plain = await plannerAfter();
  expect(await plannerAfter(said(undefined))).not.toBe(plain);
  expect(await plannerAfter(said("ann"), { forget: ["ann"] })).toBe(plain);
  expect(await plannerAfter(said(undefined, [{ type: "want", attribute: "gone" }]))).toBe(plain);
});

test("a refresh of a run without a log creates none", async () => {
  const { folder, refreshed } = await shopOn("SQLite");
  expect([(await refreshed()).changes, existsSync(join(folder, "changes.sqlite"))]).toEqual([undefined, false]);
});

describe.skipIf(!hasPostgres)("only on PostgreSQL", () => {
  test("a transaction that commits late is not skipped", async () => {
    const { databaseUrl, open, sql } = await shopOn("PostgreSQL");
    const [slow, quick, reader] = [await open(), await open(), await open()];
    // The slow batch is held at its commit, after it has taken its position.
    await sql(`
      CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON socialrec_changes INITIALLY DEFERRED
        FOR EACH ROW WHEN (NEW.changes LIKE '%slow%') EXECUTE FUNCTION hold()`);
    const gate = new pg.Client(databaseUrl);
    await gate.connect();
    await gate.query("SELECT pg_advisory_lock(7)");
    const waiting = (count) =>
      vi.waitFor(async () => expect(await sql("SELECT 1 FROM pg_locks WHERE NOT granted")).toHaveLength(count), WAIT);
    const writes = [slow.write(bought("ann", "slow"))];
    await waiting(1);
    writes.push(quick.write(bought("ann", "quick")));
    await waiting(2);
    await reader.catchUp();
    await gate.end();
    await Promise.all(writes);
    await reader.catchUp();
    expect(rowsOf(reader, "ann")).toEqual(["slow", "quick"]);
  });

  test("while it is down, writes are refused and lists go on, and afterwards all is as before", async () => {
    const { open } = await shopOn("PostgreSQL");
    const [writer, reader] = [await open(), await open()];
    await writer.write(bought("ann", "i1"));
    await postgres.crash();
    await expect(writer.write(bought("ann", "i2"))).rejects.toMatchObject({ name: "LogUnavailableError" });
    await expect(open()).rejects.toThrow(/Cannot use the log of changes in PostgreSQL/);
    expect(writer.run.recommend("ann")).toHaveLength(10);
    await postgres.start();
    await writer.write(bought("ann", "i3"));
    await vi.waitFor(() => expect(rowsOf(reader, "ann")).toEqual(["i1", "i3"]), WAIT);
  });

  test("changes in the folder's own log are not left behind", async () => {
    const { folder, open } = await shopOn("SQLite");
    await (await open()).write(bought("ann", "i1"));
    await expect(openLive(folder, { databaseUrl: await postgres.newDatabase() })).rejects.toThrow(/holds changes/);
  });
});
