import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { basename, extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { count, type Invocation, type Output, safe } from "@socialrec/common";
import { InputError, isPerson, toCsv } from "@socialrec/graph-data";
import type { NamedItem, Recommendation, RecommendOptions, Run } from "@socialrec/models";

interface Format {
  readonly start: string;
  list(user: string, items: readonly Recommendation[], position: number): string;
  readonly end: string;
}

/** Makes an item's text once, however many lists it is in. */
function oncePerItem(text: (item: NamedItem) => string): (item: NamedItem) => string {
  const texts = new Map<string, string>();
  return (item) => texts.get(item.id) ?? (texts.set(item.id, text(item)).get(item.id) as string);
}

/** @param variants whether the catalogue has any, and so the file a column for the product */
function csv(variants: boolean, offset: number): Format {
  const cells = (...values: string[]): string => toCsv([values]).slice(0, -1);
  const itemCells = oncePerItem(({ id, name }) => cells(id, name));
  const ending = variants ? oncePerItem(({ product = "" }) => `,${product && cells(product)}\n`) : (): string => "\n";
  return {
    start: toCsv([["user", "rank", "item", "name", "score", ...(variants ? ["product"] : [])]]),
    list(user, items) {
      const userCell = cells(user);
      return items.reduce(
        (text, item, at) => `${text}${userCell},${offset + at + 1},${itemCells(item)},${item.score}${ending(item)}`,
        "",
      );
    },
    end: "",
  };
}

/** `{ user, items }` as JSON. */
function jsonWriter(): (user: string, items: readonly Recommendation[]) => string {
  const upToScore = oncePerItem(
    ({ id, name, product }) => `${safe(JSON.stringify({ id, name, product })).slice(0, -1)},"score":`,
  );
  const add = (text: string, item: Recommendation, at: number): string =>
    `${text}${at > 0 ? "," : ""}${upToScore(item)}${Number.isFinite(item.score) ? item.score : null}}`;
  return (user, items) => `{"user":${safe(JSON.stringify(user))},"items":[${items.reduce(add, "")}]}`;
}

const FORMATS: Readonly<Record<string, (variants: boolean, offset: number) => Format>> = {
  ".csv": csv,
  ".jsonl"() {
    const json = jsonWriter();
    return { start: "", list: (user, items) => `${json(user, items)}\n`, end: "" };
  },
  ".json"() {
    const json = jsonWriter();
    return {
      start: '{"users":[',
      list: (user, items, at) => `${at > 0 ? ",\n" : ""}${json(user, items)}`,
      end: "]}\n",
    };
  },
};

/** Characters written at once. */
const CHUNK = 2 ** 16;

/** Streams every user's list to a file, which appears only once it is complete, or else to stdout. */
export async function writeAllLists(
  run: Run,
  settings: RecommendOptions,
  file: string | undefined,
  force: boolean,
  { json, onProgress, interruptibly }: Invocation<unknown>,
): Promise<Output | undefined> {
  const format = FORMATS[file === undefined ? (json ? ".json" : ".jsonl") : extname(file).toLowerCase()]?.(
    run.snapshot.catalogue.hasVariants,
    settings.offset ?? 0,
  );
  if (format === undefined) throw new InputError(`--all writes ${Object.keys(FORMATS).join(", ")} files, not ${file}.`);
  const lists = run.recommendAll(settings);
  const users = run.snapshot.users.ids.filter(isPerson).length;
  function* chunks(): Generator<string> {
    let text = format.start;
    let done = 0;
    for (const [user, items] of lists) {
      text += format.list(user, items, done++);
      if (text.length < CHUNK) continue;
      yield text;
      text = "";
      if (file !== undefined) onProgress({ stage: "recommending", done, total: users });
    }
    yield text + format.end;
  }
  if (file === undefined) {
    await pipeline(chunks, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
      // A reader such as `head` may close the pipe early, which is no error.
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
