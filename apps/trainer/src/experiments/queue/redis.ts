// What a study and its workers agree on in Redis. Nothing imports this folder's BullMQ files unless --queue is given.
import { isIP } from "node:net";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@socialrec/graph-data";
import { Redis } from "ioredis";
import { VERSION } from "../releases";
import { sha256, type Task } from "../tasks";
import { checkAddress } from "./address";

export const PREFIX = "socialrec";
/** Each version has a queue of its own, so a worker never sees a task that it would compute differently. */
export const QUEUE = `trials-${sha256(VERSION).slice(0, 12)}`;
/** Whatever a killed study leaves behind expires. */
export const KEPT_SECONDS = 24 * 60 * 60;

/** The set of versions that workers have had, and a key for each that lives as long as one of its workers does. */
export const VERSIONS = `${PREFIX}:versions`;
export const presenceOf = (version: string): string => `${PREFIX}:present:${version}`;

/** Two hashes for each study, by the key of a step: the files that tasks start from, and what came of tasks. */
export const inputsOf = (study: string): string => `${PREFIX}:inputs:${study}`;
export const outcomesOf = (study: string): string => `${PREFIX}:outcomes:${study}`;

/** Redis's default limit on one value. */
export const MOST_BYTES = 2 ** 29;
export const TOO_LARGE =
  "its data and weights are over 512 MiB, which is more than Redis takes. Run it without --queue.";

export interface JobData {
  readonly study: string;
  readonly key: string;
  readonly input: string;
  readonly task: Task;
}

const CONNECT_MS = 10_000;
const RETRY_MS = 1000;

export interface Connection {
  readonly redis: Redis;
  /** The address without its password. */
  readonly shown: string;
  /** An error's message without the password, which a server may echo. */
  describe(error: unknown): string;
}

/** Connects at the first try, or refuses. A connection that is lost later is tried again once a second, `retries` times. */
export async function connect(address: string, retries: number): Promise<Connection> {
  const shown = checkAddress(address);
  const url = new URL(address);
  const password = decodeURIComponent(url.password) || process.env.SOCIALREC_REDIS_PASSWORD;
  const describe = (error: unknown): string => {
    const { message, code } = error as NodeJS.ErrnoException;
    return password ? (message || String(code)).replaceAll(password, "***") : message || String(code);
  };
  const host = url.hostname.replace(/^\[|\]$/g, "");
  let connected = false;
  const redis = new Redis(shown, {
    username: decodeURIComponent(url.username) || undefined,
    password,
    // Hosted servers choose their certificate by this name. TLS allows no address in its place.
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    lazyConnect: true,
    keepAlive: CONNECT_MS,
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => (connected && attempt <= retries ? RETRY_MS : null),
  });
  try {
    await new Promise((resolve, reject) => {
      // The listener stays, or the client would print each later error whole, with the command that caused it.
      redis.on("error", reject);
      redis.connect().then(() => redis.ping().then(resolve, reject), reject);
      setTimeout(CONNECT_MS, new Error("it does not answer"), { ref: false }).then(reject);
    });
  } catch (error) {
    redis.disconnect();
    throw new InputError(`Cannot use Redis at ${shown}: ${describe(error)}`);
  }
  connected = true;
  return { redis, shown, describe };
}
