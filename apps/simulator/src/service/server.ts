import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, Server, type Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { InputError } from "@socialrec/graph-data";
import type { App } from "./app";
import { refusal } from "./requests";

const EVERY_REPLY = new Map([
  ["cache-control", "no-store"],
  [
    "content-security-policy",
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  ],
  ["cross-origin-resource-policy", "same-origin"],
  ["referrer-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
]);

/** A client that sends slowly cannot hold a connection. Idle ones outlast a proxy's usual 60 s, so that it closes first. */
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  keepAliveTimeout: 65_000,
  connectionsCheckingInterval: 2000,
};
/** In a drain, how long an idle connection is left open for a request that is already on its way. */
const GRACE_MS = 250;
/** Shorter than the 10 s after which container runtimes kill a process. */
export const DRAIN_MS = 8000;

export interface Listening {
  readonly url: string;
  /** Takes no new connections, and resolves when every request that had begun is answered or has had its time. */
  drain(): Promise<void>;
}

/** @param ready what a request must wait for, if anything */
export async function listen(
  app: App,
  address: string,
  port: number,
  ready?: () => Promise<unknown> | undefined,
): Promise<Listening> {
  const respond = getRequestListener(app.fetch, {
    errorHandler: () => refusal(400, "The Host or the path is malformed."),
  });
  const sockets = new Set<Socket>();
  const server = createServer(TIMEOUTS, (request, response) => {
    for (const [name, value] of EVERY_REPLY) response.setHeader(name, value);
    if (!server.listening) response.shouldKeepAlive = false;
    const waiting = ready?.();
    void (waiting ? waiting.then(() => respond(request, response)) : respond(request, response));
  });
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  await once(server.listen(port, address), "listening").catch(({ code, message }: NodeJS.ErrnoException) => {
    const cause = code === "EADDRINUSE" ? "it is in use. Choose another with --port" : message;
    throw new InputError(`Cannot listen on port ${port} of ${address}: ${cause}.`);
  });

  const closeIdle = (): void => {
    server.closeIdleConnections();
    // Browsers open connections in advance, which Node counts as busy.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async drain(): Promise<void> {
      // The HTTP server's own close() would cut idle connections at once. Timers run before sockets are read.
      const closed = once(Server.prototype.close.call(server), "close");
      const sweep = setInterval(() => setImmediate(closeIdle), GRACE_MS);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
