// One writer for a folder. Both locks here are the operating system's, so they end with the process however that ends,
// which the libraries that lock by a file's age cannot promise.
import { once } from "node:events";
import { constants, type FileHandle, lstat, open, rm } from "node:fs/promises";
import { createServer, type Server } from "node:net";
import { join } from "node:path";
import { InputError } from "@socialrec/graph-data";
import { codeOf } from "./folder";

const LOCK = ".socialrec.lock";
/** Held in a variable so that no bundler follows it. Its version is pinned because 1.6 crashes Node 20 on loading. */
const ADDON: string = "fs-native-extensions";
/** Where a system has names that only one process can listen on. */
const NAME_PREFIX: Partial<Record<NodeJS.Platform, string>> = { linux: "\0", win32: "\\\\?\\pipe\\" };
/** macOS has no such names, but can lock a file as it opens it: O_EXLOCK. */
const LOCK_ON_OPEN = process.platform === "darwin" ? 0x20 | constants.O_NONBLOCK : 0;

/** A file lock, which also holds between containers. Its native addon has no build for Alpine, and is in no bundle. */
async function lockFile(handle: FileHandle): Promise<boolean> {
  const addon = await import(/* @vite-ignore */ /* webpackIgnore: true */ ADDON).catch(() => undefined);
  return addon?.tryLock(handle.fd) ?? true;
}

/** A lock that needs no addon: listening on a name made from the file's identity. Nothing is ever read from it. */
async function lockName(server: Server, { dev, ino }: { dev: bigint; ino: bigint }): Promise<void> {
  const prefix = NAME_PREFIX[process.platform];
  if (prefix) await once(server.listen({ path: `${prefix}socialrec-${dev}-${ino}`, exclusive: true }), "listening");
}

/** Gives the function that lets go. */
async function acquire(folder: string): Promise<() => Promise<void>> {
  // Reading a run does not need the data readers that come with this.
  const { makeFolder } = await import("@socialrec/graph-data/node");
  const path = join(folder, LOCK);
  makeFolder(folder);
  const handle = await open(path, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW | LOCK_ON_OPEN);
  const server = createServer((socket) => socket.destroy()).unref();
  const release = (): Promise<void> => {
    server.close();
    return handle.close();
  };
  try {
    const file = await handle.stat({ bigint: true });
    await lockName(server, file);
    // The last holder deletes the file before it lets go, so the lock counts only if the file is still in its place.
    const inPlace = async (): Promise<boolean> =>
      file.ino === (await lstat(path, { bigint: true }).catch(() => undefined))?.ino;
    if ((await lockFile(handle)) && (await inPlace())) return release;
    throw busy(folder);
  } catch (error) {
    await release();
    throw error;
  }
}

function busy(folder: string): InputError {
  return new InputError(`Another process is writing to ${folder}. Wait for it, or use another folder.`);
}

/**
 * Works as a folder's only writer, or throws an `InputError` if it has one.
 * @param folder made if it is missing
 * @param work what to do while the lock is held
 */
export async function withLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const release = await acquire(folder).catch((error: Error) => {
    const code = codeOf(error);
    if (code === "EADDRINUSE" || code === "EAGAIN") throw busy(folder);
    throw code ? new InputError(`Cannot write to ${folder}: ${error.message}`) : error;
  });
  try {
    return await work();
  } finally {
    await rm(join(folder, LOCK), { force: true }).finally(release);
  }
}
