// A study's folder. Its work is named after its content and written in one rename, so it needs no lock, and
// whatever is damaged or deleted is simply made again.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@socialrec/graph-data";
import { makeFolder } from "@socialrec/graph-data/node";
import type { Files } from "@socialrec/models";
import writeAtomically from "write-file-atomic";
import { z } from "zod";
import { FIRST_RELEASE, type Release, THIS_RELEASE } from "./releases";
import type { DataFacts } from "./results";
import { dataStep, type Failure, type Outcome, type PackedData, type StudyStep, sha256 } from "./tasks";

const RESULTS = join("work", "results");
const FILES = join("work", "files");
const RELEASES = join("work", "releases.json");
const PLAN = join("work", "compare.json");

const recordSchema = z
  .union([
    z.object({ result: z.looseObject({}), files: z.record(z.string(), z.hash("sha256")) }),
    z.object({ error: z.string(), badInput: z.boolean().optional() }),
  ])
  .and(z.object({ from: z.string() }));

type Saved = z.output<typeof recordSchema>;

function readIfPresent(path: string): Buffer | undefined {
  return existsSync(path) ? readFileSync(path) : undefined;
}

function readJson<Value>(path: string): Value | undefined {
  const text = readIfPresent(path)?.toString();
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  /** The releases that have worked in this folder, the latest first. */
  readonly otherReleases: readonly Release[];
  private readonly records = new Map<string, Saved | undefined>();
  private readonly intact = new Set<string>();

  /** Refuses a folder that holds anything but a study, whose files a report might replace. */
  constructor(readonly folder: string) {
    const releases = this.exists ? (readJson<Release[]>(join(folder, RELEASES)) ?? [FIRST_RELEASE]) : [];
    this.otherReleases = releases.filter(({ name }) => name !== THIS_RELEASE.name);
    if (!existsSync(folder) || this.exists) return;
    if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, and a study needs a folder.`);
    if (readdirSync(folder).some((name) => !name.startsWith("."))) {
      throw new InputError(`${folder} is neither empty nor a study's folder. Use another --out.`);
    }
  }

  get exists(): boolean {
    return existsSync(join(this.folder, RESULTS));
  }

  create(): void {
    this.writing(() => {
      for (const part of [RESULTS, FILES]) makeFolder(resolve(this.folder, part));
      writeAtomically.sync(join(this.folder, RELEASES), JSON.stringify([THIS_RELEASE, ...this.otherReleases]));
    });
  }

  /** What the last `compare` asked for. */
  plan<Plan>(): Plan | undefined {
    return readJson(join(this.folder, PLAN));
  }

  /** It leaves out the files of the data. */
  savePlan(plan: object): void {
    const text = JSON.stringify(plan, (_, value) => (value?.key && value.files ? { key: value.key } : value));
    this.writing(() => writeAtomically.sync(join(this.folder, PLAN), text));
  }

  /** The data sets that the folder's reports describe. */
  reportedData(): DataFacts[] {
    return readdirSync(this.folder)
      .flatMap(
        (name) => readJson<{ tables?: { data: DataFacts }[] }>(join(this.folder, name, "report.json"))?.tables ?? [],
      )
      .map(({ data }) => data);
  }

  /** Whether one of these releases has trained a model on the data. It may read every record. */
  hasWorkOn(data: PackedData, releases: readonly Release[]): boolean {
    const keys = releases.map((release) => dataStep(data, release).key);
    const results = join(this.folder, RESULTS);
    return readdirSync(results).some((name) => keys.includes(readJson<Saved>(join(results, name))?.from ?? ""));
  }

  result<Result>(step: StudyStep): Result | undefined {
    const saved = this.record(step);
    return saved && "result" in saved ? (saved.result as Result) : undefined;
  }

  failure(step: StudyStep): Failure | undefined {
    const saved = this.record(step);
    return saved && "error" in saved ? saved : undefined;
  }

  /** Whether the step is finished, and the run that it left is whole. */
  hasFiles(step: StudyStep): boolean {
    return this.result(step) !== undefined && this.checksums(step).every(([, checksum]) => this.holds(checksum));
  }

  files(step: StudyStep): Files {
    const read = (checksum: string): Buffer => readFileSync(join(this.folder, FILES, checksum));
    return Object.fromEntries(this.checksums(step).map(([name, checksum]) => [name, read(checksum)]));
  }

  /** Runs share their data and a model's weights, which are kept once. The record is written last, since it marks the step as finished. */
  save(step: StudyStep, outcome: Outcome): void {
    this.writing(() => {
      const files: Record<string, string> = {};
      for (const [name, bytes] of Object.entries("files" in outcome ? outcome.files : {})) {
        files[name] = sha256(bytes);
        if (!this.holds(files[name])) writeAtomically.sync(join(this.folder, FILES, files[name]), Buffer.from(bytes));
      }
      const record = { name: step.name, task: step.task, from: this.originOf(step), ...outcome, files };
      writeAtomically.sync(this.pathOf(step), JSON.stringify(record));
      this.records.delete(step.key);
    });
  }

  forget(step: StudyStep): void {
    this.writing(() => rmSync(this.pathOf(step), { force: true }));
    this.records.delete(step.key);
  }

  /** What a step starts from now. If a model is trained again and comes out otherwise, the steps built on it are done again. */
  private originOf({ input }: StudyStep): string {
    return "task" in input ? sha256(JSON.stringify(this.checksums(input))) : input.key;
  }

  private pathOf({ key }: StudyStep): string {
    return join(this.folder, RESULTS, `${key}.json`);
  }

  private record(step: StudyStep): Saved | undefined {
    if (!this.records.has(step.key))
      this.records.set(step.key, recordSchema.safeParse(readJson(this.pathOf(step))).data);
    const saved = this.records.get(step.key);
    return saved?.from === this.originOf(step) ? saved : undefined;
  }

  private checksums(step: StudyStep): [name: string, checksum: string][] {
    const saved = this.record(step);
    return Object.entries(saved && "files" in saved ? saved.files : {});
  }

  private holds(checksum: string): boolean {
    if (this.intact.has(checksum)) return true;
    const bytes = readIfPresent(join(this.folder, FILES, checksum));
    if (bytes === undefined || sha256(bytes) !== checksum) return false;
    this.intact.add(checksum);
    return true;
  }

  private writing(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw new InputError(`Cannot write to ${this.folder}: ${(error as Error).message}. Finished work is intact.`);
    }
  }
}
