// Who may ask: the token, the Host and the Origin.
import { createHash, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";
import { InputError } from "@socialrec/graph-data";
import { HTTPException } from "hono/http-exception";

export const TOKENS = {
  read: { variable: "SOCIALREC_TOKEN", flag: "--token-file", shortest: 16 },
  write: { variable: "SOCIALREC_WRITE_TOKEN", flag: "--write-token-file", shortest: 16 },
  // Every visitor holds a signature against which they can try guesses offline.
  visitor: { variable: "SOCIALREC_VISITOR_SECRET", flag: "--visitor-secret-file", shortest: 32 },
} as const;
/** What a header can carry unchanged. */
const TOKEN = /^[\x21-\x7e]{1,1024}$/;

export type Permission = "nothing" | "read" | "write";

export interface PublicAccess {
  /** What the shop's back end signs visitors' tokens with. Without it, every visitor is a guest. */
  readonly secret?: string;
  /** Requests a minute for one visitor. */
  readonly rateLimit: number;
  /** How many proxies stand in front. */
  readonly proxies: number;
}

export interface Access {
  /** Present with --public, under which a caller without either token is a visitor. */
  readonly visitors?: PublicAccess;
  readonly token?: string;
  readonly writeToken?: string;
  /** The names that the service answers to besides loopback's own. Without a list, it answers to any. */
  readonly hosts?: readonly string[];
  /** Other sites whose pages may call the service. */
  readonly origins: readonly string[];
}

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

export function isLoopback(address: string): boolean {
  const version = isIP(address);
  return version !== 0 && loopback.check(address, version === 6 ? "ipv6" : "ipv4");
}

/** From a file or the environment, and never from a flag, which every user of the machine could list. */
export async function readToken(kind: keyof typeof TOKENS, file?: string): Promise<string | undefined> {
  const { variable, flag, shortest } = TOKENS[kind];
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    // The path is left out, in case it was the token itself that was typed.
    throw new InputError(`Cannot read the file given as ${flag} (${code}).`);
  };
  const text = file === undefined ? process.env[variable] : await readFile(file, "utf8").catch(unreadable);
  const token = text?.trim();
  if (token === undefined || (TOKEN.test(token) && token.length >= shortest)) return token;
  throw new InputError(
    `The token in ${file ?? variable} must be ${shortest} to 1024 ASCII characters without spaces. Make one with: openssl rand -hex 24`,
  );
}

/** Digests have one length, so the time that a comparison takes tells nothing of the token, not even its length. */
function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

/** Whether a caller must send a token. With a token for reading and none for writing, no one may write. */
export function needsToken(needs: Permission = "read", { token, writeToken, visitors }: Access): boolean {
  return needs !== "nothing" && Boolean(visitors || token || (needs === "write" && writeToken));
}

export function bearerOf({ authorization = "" }: IncomingHttpHeaders): string {
  return /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
}

/** What the service's own tokens allow the caller. */
export function permissionOf(headers: IncomingHttpHeaders, access: Access): Permission {
  const [reads, writes] = [access.token, access.writeToken].map(
    (token) => token !== undefined && timingSafeEqual(digest(bearerOf(headers)), digest(token)),
  );
  return writes ? "write" : reads ? "read" : "nothing";
}

/** The token for writing may also read. */
export function checkToken(headers: IncomingHttpHeaders, access: Access, needs: Permission = "read"): void {
  if (!needsToken(needs, access)) return;
  const permission = permissionOf(headers, access);
  if (permission === "write" || permission === needs) return;
  if (permission === "read") {
    const message = `That token can only read. Changes need the one in ${TOKENS.write.variable} or ${TOKENS.write.flag}.`;
    throw new HTTPException(403, { message });
  }
  const message = bearerOf(headers)
    ? "The token is wrong."
    : 'This service needs a token: send "Authorization: Bearer TOKEN".';
  throw new HTTPException(401, { message });
}

/** A host's name or address, without port or brackets. */
export function nameOf(host: string): string {
  return host
    .toLowerCase()
    .replace(/:\d+$/, "")
    .replace(/^\[(.*)\]$/, "$1");
}

/** A site can point its own name at 127.0.0.1 and so pass for the same origin, but it cannot change the Host. */
export function checkHost({ host = "" }: IncomingHttpHeaders, { hosts }: Access): void {
  const name = nameOf(host);
  if (!hosts || name === "127.0.0.1" || name === "localhost" || hosts.includes(name) || isLoopback(name)) return;
  throw new HTTPException(403, { message: "This service does not answer to that Host. See --allow-host." });
}

/** Other sites' requests are refused outright, so that they cannot even make the service work unseen. */
export function checkOrigin({ origin, host, "sec-fetch-site": site }: IncomingHttpHeaders, { origins }: Access): void {
  if (origin === undefined || origins.includes(origin)) return;
  // Behind a proxy the Host may have been rewritten, and the browser's own word decides.
  if (site === "same-origin" || origin.replace(/^https?:\/\//, "") === host) return;
  throw new HTTPException(403, { message: "Pages of that origin may not call this service. See --allow-origin." });
}
