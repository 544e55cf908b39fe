import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generateDataset, Random } from "@socialrec/graph-data";
import { InputError, loadRun, modelNames, type Run, train } from "@socialrec/models";
import { openRun, saveRun, trainInto, updateRun } from "@socialrec/models/node";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { dataset, settings } from "./small-job.mjs";

const root = mkdtempSync(join(tmpdir(), "socialrec-"));
// The child's checkpoints are resumed here, so it must round as this process does.
const simdFlags = process.execArgv.filter((flag) => flag.includes("relaxed-simd"));
const child = [...simdFlags, fileURLToPath(new URL("crashing-child.mjs", import.meta.url))];
const newFolder = () => mkdtempSync(join(root, "run-"));
const namesIn = (folder) => readdirSync(folder).sort();
let expected: Run;
let older: Run;

beforeAll(async () => {
  expected = await train(dataset, settings);
  older = await train(dataset, { model: "popular" });
});
afterAll(() => rmSync(root, { recursive: true }));

async function folderWith(run) {
  const folder = newFolder();
  await saveRun(run, folder);
  return folder;
}

/** Aborts at the first progress report that passes the test, or lets training finish. */
function interrupted(folder, when, job = settings) {
  const controller = new AbortController();
  const onProgress = (progress) => when(progress) && controller.abort(new Error("stop"));
  return trainInto(folder, dataset, { ...job, signal: controller.signal, onProgress });
}

describe("a crash", () => {
  test("at any point leaves a whole run, and resuming gives the uninterrupted one", async () => {
    const changes = Number(spawnSync(process.execPath, [...child, await folderWith(older), "0"]).stdout);
    expect(changes).toBeGreaterThan(50);
    const random = new Random(5);
    const points = [...Array.from({ length: 6 }, () => 1 + random.int(changes)), changes - 3, changes - 10];
    const found = new Set();
    for (const point of points) {
      const folder = await folderWith(older);
      expect(spawnSync(process.execPath, [...child, folder, String(point)]).signal).toBe("SIGKILL");
      found.add((await openRun(folder)).fingerprint);
      const resumed = await trainInto(folder, dataset, { ...settings, resume: true, force: true });
      expect(resumed.fingerprint).toBe(expected.fingerprint);
      expect(namesIn(folder)).toEqual(Object.keys(expected.toFiles()).sort());
    }
    expect(found).toEqual(new Set([older.fingerprint, expected.fingerprint]));
  });

  test("of the disk, which takes no more bytes, leaves the old run", async () => {
    const folder = await folderWith(older);
    const { stderr } = spawnSync("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, ...child, folder, "0"]);
    expect(String(stderr)).toMatch(/Cannot write to .*What was saved before is intact/);
    expect(namesIn(folder)).toEqual(Object.keys(older.toFiles()).sort());
    expect((await openRun(folder)).fingerprint).toBe(older.fingerprint);
  });
});

describe("an interrupted training", () => {
  test.each([
    ["training", 2.5, 3],
    ["refitting on all the data", 0, 0],
  ])("in the stage %s goes on from where it stopped", async (stage, after, first) => {
    const folder = newFolder();
    await expect(interrupted(folder, (at) => at.stage === stage && at.done > after)).rejects.toThrow("stop");
    await expect(openRun(folder)).rejects.toThrow(/unfinished/);
    await expect(trainInto(folder, dataset, settings)).rejects.toThrow(/--resume/);
    const seen = [];
    const run = await trainInto(folder, dataset, { ...settings, resume: true, onProgress: (at) => seen.push(at) });
    expect(run.fingerprint).toBe(expected.fingerprint);
    expect(seen[0].stage).toBe(stage);
    expect(seen[0].done).toBeGreaterThan(first);
  });

  test.each(modelNames.filter((name) => name !== "popular"))("of %s resumes to the same files", async (model) => {
    const folder = newFolder();
    const job = { model, options: { epochs: 3, width: 8 }, refit: false, calibrate: false };
    await expect(interrupted(folder, (at) => at.stage === "training" && at.done > 1, job)).rejects.toThrow("stop");
    const resumed = await trainInto(folder, dataset, { ...job, resume: true });
    expect(resumed.fingerprint).toBe((await train(dataset, job)).fingerprint);
  });

  test("does not repeat the trials that it had finished", async () => {
    const folder = newFolder();
    const data = generateDataset({ users: 80, items: 60, attributes: 0, interactions: 1500 });
    const controller = new AbortController();
    const laterTrial = ({ stage, done }) => stage === "choosing regularisation" && done > 0;
    const onProgress = (at) => laterTrial(at) && controller.abort(new Error("stop"));
    await expect(trainInto(folder, data, { model: "ials", signal: controller.signal, onProgress })).rejects.toThrow(
      "stop",
    );
    const seen = [];
    const resumed = await trainInto(folder, data, { model: "ials", resume: true, onProgress: (at) => seen.push(at) });
    expect(laterTrial(seen[0])).toBe(true);
    expect(resumed.fingerprint).toBe((await train(data, { model: "ials" })).fingerprint);
  });

  test("refuses changed options and data by name", async () => {
    const folder = newFolder();
    await expect(interrupted(folder, ({ done }) => done > 1)).rejects.toThrow("stop");
    const changed = { ...settings, options: { epochs: 6, patience: 2 }, seed: 8, resume: true };
    await expect(trainInto(folder, dataset, changed)).rejects.toThrow(
      "epochs was 5 and is now 6; seed was 7 and is now 8",
    );
    const other = generateDataset({ users: 40, items: 50, attributes: 4, interactions: 500, seed: 2 });
    await expect(trainInto(folder, other, { ...settings, resume: true })).rejects.toThrow(/the data.* has changed/);
  });
});

describe("a folder", () => {
  test("keeps its run without force, and always keeps files that are not ours", async () => {
    const folder = await folderWith(older);
    const foreign = ["notes.txt", "weights.safetensors", "weights-0123456789abcdef.safetensors"];
    for (const name of foreign) writeFileSync(join(folder, name), "mine");
    await expect(saveRun(expected, folder)).rejects.toThrow(/already holds a run/);
    await saveRun(expected, folder, { force: true });
    expect(namesIn(folder)).toEqual([...Object.keys(expected.toFiles()), ...foreign].sort());
  });

  test("keeps someone else's manifest even with force", async () => {
    const folder = newFolder();
    writeFileSync(join(folder, "manifest.json"), '{"name": "a web app"}');
    await expect(saveRun(older, folder, { force: true })).rejects.toThrow(/not part of a run/);
    expect(namesIn(folder)).toEqual(["manifest.json"]);
    const beside = await folderWith(older);
    writeFileSync(join(beside, "checkpoint.json"), '{"step": 3}');
    await expect(saveRun(older, beside, { force: true })).rejects.toThrow(/checkpoint.json is not part of a run/);
  });

  test("has one writer at a time", async () => {
    const folder = await folderWith(older);
    await updateRun(folder, async () => {
      const { stderr } = spawnSync(process.execPath, [...child, folder, "0"]);
      expect(String(stderr)).toContain("Another process is writing");
    });
    expect((await openRun(folder)).fingerprint).toBe(older.fingerprint);
  });

  test("is not followed through a link", async () => {
    const folder = await folderWith(older);
    const name = namesIn(folder).find((one) => one.startsWith("pairs"));
    renameSync(join(folder, name), join(root, name));
    symlinkSync(join(root, name), join(folder, name));
    await expect(openRun(folder)).rejects.toThrow(`${name} is not a plain file`);
  });
});

describe("a damaged run", () => {
  test("is refused by the name of the file, wherever it is cut or altered", async () => {
    const files = expected.toFiles();
    const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(), fc.constantFrom("cut", "flip", "lose"));
    await fc.assert(
      fc.asyncProperty(damage, async ([name, position, kind]) => {
        const at = position % files[name].length;
        const flipped = files[name].map((byte, i) => (i === at ? byte ^ 0x41 : byte));
        const attempt = loadRun({ ...files, [name]: { cut: files[name].slice(0, at), flip: flipped }[kind] });
        await expect(attempt).rejects.toThrow(InputError);
        await expect(attempt).rejects.toThrow(name);
      }),
      { seed: 1 },
    );
  });

  /** The run with a changed manifest and a checksum that fits it. */
  function edited(change) {
    const files = expected.toFiles();
    const { checksum: _, ...manifest } = JSON.parse(Buffer.from(files["manifest.json"]));
    change(manifest);
    const checksum = createHash("sha256").update(JSON.stringify(manifest)).digest("hex");
    return { ...files, "manifest.json": Buffer.from(JSON.stringify({ ...manifest, checksum })) };
  }

  test("of a newer format, or one that names a file elsewhere, is refused", async () => {
    await expect(loadRun(edited((manifest) => manifest.formatVersion++))).rejects.toThrow(
      /manifest.json has format version 3/,
    );
    const escaping = edited(({ files }) => Object.assign(files, { "../ids-0123456789abcdef.json": "" }));
    await expect(loadRun(escaping)).rejects.toThrow(/manifest.json is damaged/);
  });

  test("is not what a run from before an option existed is", async () => {
    const run = await loadRun(edited(({ settledOptions }) => delete settledOptions.patience));
    expect(run.recommend()).toEqual(expected.recommend());
  });

  test("can be replaced with force", async () => {
    const folder = await folderWith(older);
    writeFileSync(join(folder, "manifest.json"), readFileSync(join(folder, "manifest.json")).subarray(0, 10));
    await saveRun(expected, folder, { force: true });
    expect(namesIn(folder)).toEqual(Object.keys(expected.toFiles()).sort());
  });
});
