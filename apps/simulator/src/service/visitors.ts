// With --public: who a caller without one of the service's tokens is, and how often they may ask.
import type { IncomingMessage } from "node:http";
import { HTTPException } from "hono/http-exception";
import ipaddr from "ipaddr.js";
import { errors, jwtVerify } from "jose";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { bearerOf, type PublicAccess } from "./access";
import type { Shared } from "./shared";

/** A stolen token is of use for no longer than this. */
const LIFETIME_SECONDS = 3600;
const CLOCK_TOLERANCE_SECONDS = 30;

export interface Visitor {
  /** Absent for a guest. */
  readonly user?: string;
  /** Whether replies may tell of the user's friends. */
  readonly friends: boolean;
}

function unauthorized(reason: string): HTTPException {
  return new HTTPException(401, { message: `The token is not valid: ${reason}.` });
}

async function visitorIn(token: string, secret: string | undefined): Promise<Visitor> {
  if (secret === undefined) throw unauthorized("this service has no secret for visitors' tokens");
  const { payload } = await jwtVerify(token, Buffer.from(secret), {
    algorithms: ["HS256"],
    requiredClaims: ["sub", "exp"],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error: unknown) => {
    throw error instanceof errors.JOSEError ? unauthorized(error.message) : error;
  });
  const { sub: user, exp = Infinity, friends } = payload;
  if (typeof user !== "string" || user === "") throw unauthorized('"sub" must be the id of a user, as text');
  if (exp > Date.now() / 1000 + LIFETIME_SECONDS + CLOCK_TOLERANCE_SECONDS) {
    throw unauthorized('"exp" must be at most an hour away, in seconds since 1970');
  }
  return { user, friends: friends === true };
}

/** Each proxy appends its caller to X-Forwarded-For. What stands further left, the visitor may have written. */
function networkOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...String(headers["x-forwarded-for"] ?? "").split(","), socket.remoteAddress ?? ""];
  const text = hops.at(-1 - proxies)?.trim() ?? "";
  if (!ipaddr.isValid(text)) return socket.remoteAddress ?? "";
  const address = ipaddr.process(text);
  // One home has a whole /64 of IPv6 addresses.
  return address.toByteArray().slice(0, 8).join(".");
}

/** @param limit requests a minute for one key */
export function rateLimiter(limit: number): Shared["count"] {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  return (key) =>
    limiter.consume(key).then(
      () => 0,
      ({ msBeforeNext }: { msBeforeNext: number }) => Math.max(1, msBeforeNext),
    );
}

export class Visitors {
  constructor(
    private readonly access: PublicAccess,
    private readonly shared: Pick<Shared, "count">,
  ) {}

  /** Counts the request against the signed user, or else against the address, even if its token is bad. */
  async admit(incoming: IncomingMessage): Promise<Visitor> {
    const network = `network ${networkOf(incoming, this.access.proxies)}`;
    const token = bearerOf(incoming.headers);
    const visitor: Visitor = !token
      ? { friends: false }
      : await visitorIn(token, this.access.secret).catch(async (error: unknown) => {
          await this.count(network);
          throw error;
        });
    await this.count(visitor.user === undefined ? network : `user ${visitor.user}`);
    return visitor;
  }

  private async count(key: string): Promise<void> {
    const seconds = Math.ceil((await this.shared.count(key)) / 1000);
    if (seconds === 0) return;
    throw new HTTPException(429, {
      message: `Too many requests. Try again in ${seconds} s.`,
      res: new Response(null, { headers: { "retry-after": String(seconds) } }),
    });
  }
}
