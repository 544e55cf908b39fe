import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { count, type Invocation, type Output, safe } from "@socialrec/common";
import { InputError, toCsv } from "@socialrec/graph-data";
import type { Recommendation, RecommendOptions, Run } from "@socialrec/models";

interface Format {
  readonly start: string;
  list(user: string, items: readonly Recommendation[], position: number): string;
  readonly end: string;
}

const FORMATS: Readonly<Record<string, Format>> = {
  ".csv": {
    start: toCsv([["user", "rank", "item", "name", "score"]]),
    list: (user, items) =>
      items.length === 0 ? "" : toCsv(items.map(({ id, name, score }, at) => [user, at + 1, id, name, score])),
    end: "",
  },
  ".jsonl": { start: "", list: (user, items) => `${safe(JSON.stringify({ user, items }))}\n`, end: "" },
  ".json": {
    start: '{"users":[',
    list: (user, items, position) => `${position > 0 ? ",\n" : ""}${safe(JSON.stringify({ user, items }))}`,
    end: "]}\n",
  },
};

/** Streams every user's list to a file, which appears only once it is complete, or else to stdout. */
export async function writeAllLists(
  run: Run,
  settings: RecommendOptions,
  file: string | undefined,
  force: boolean,
  { json, onProgress, interruptibly }: Invocation<unknown>,
): Promise<Output | undefined> {
  const format = FORMATS[file === undefined ? (json ? ".json" : ".jsonl") : extname(file).toLowerCase()];
  if (format === undefined) throw new InputError(`--all writes ${Object.keys(FORMATS).join(", ")} files, not ${file}.`);
  const lists = run.recommendAll(settings);
  const users = run.dataset.training.users.size;
  function* chunks(): Generator<string> {
    yield format.start;
    let done = 0;
    for (const [user, items] of lists) {
      yield format.list(user, items, done++);
      if (file !== undefined) onProgress({ stage: "recommending", done, total: users });
    }
    yield format.end;
  }
  if (file === undefined) {
    await pipeline(chunks, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
      // A reader such as `head` may have had enough.
      if (error.code !== "EPIPE") throw error;
    });
    return undefined;
  }

  if (Object.hasOwn(run.toFiles(), basename(file)))
    throw new InputError(`${basename(file)} is the name of a run's file. Use another.`);
  if (!force && existsSync(file)) throw new InputError(`${file} exists. Use another name, or --force to replace it.`);
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    await interruptibly((signal) =>
      pipeline(chunks, createWriteStream(partial, { flags: "wx" }), { signal }).finally(() => signal.throwIfAborted()),
    );
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw error instanceof Error && "syscall" in error
      ? new InputError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
  return { json: { file, users }, text: `Wrote the lists of ${count(users)} users to ${file}.` };
}
