import cluster from "node:cluster";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { defineCommand, runArgument, safe } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { z } from "zod";
import { liveOptions } from "../live";
import { Service, type Started } from "../processes/service";
import { type Access, isLoopback, nameOf, readToken, TOKENS } from "../service/access";
import { duration, refreshRegularly } from "../service/refreshing";

const origin = z
  .string()
  .refine((text) => /^https?:\/\/[^/*]+\/?$/i.test(text) && URL.canParse(text), "Give one like https://shop.example");
const hostName = z.string().regex(/^[\w.:[\]-]+$/, "Give a name like recs.example");

const RATE_LIMIT = 120;

const options = z.object({
  port: z.int().min(0).max(65_535).default(8080).describe("the port to listen on; 0 takes a free one"),
  host: z
    .string()
    .min(1)
    .default("127.0.0.1")
    .meta({ placeholder: "address" })
    .describe("the address to listen on; any but loopback needs a token or --public"),
  tokenFile: z
    .string()
    .min(1)
    .optional()
    .meta({ placeholder: "file" })
    .describe(`a file with the token that callers must send; otherwise it is taken from ${TOKENS.read.variable}`),
  live: z.boolean().default(false).describe("take changes at POST /v1/changes, and keep them in the run's log"),
  writeTokenFile: z
    .string()
    .min(1)
    .optional()
    .meta({ placeholder: "file" })
    .describe(`a file with the token that may send changes; otherwise it is taken from ${TOKENS.write.variable}`),
  refreshEvery: duration
    .optional()
    .meta({ placeholder: "time" })
    .describe("with --live, train again this often if there are new changes, as in 30m or 6h"),
  public: z.boolean().default(false).describe("let a shop's visitors call without the token, as the widget does"),
  visitorSecretFile: z
    .string()
    .min(1)
    .optional()
    .meta({ placeholder: "file" })
    .describe(
      `a file with the secret that signs visitors' tokens; otherwise it is taken from ${TOKENS.visitor.variable}`,
    ),
  rateLimit: z.int().min(1).optional().describe(`requests a minute for one visitor (default: ${RATE_LIMIT})`),
  proxies: z.int().min(0).optional().describe("proxies in front, whose X-Forwarded-For gives a visitor's address"),
  allowOrigin: z.array(origin).default([]).meta({ placeholder: "origin" }).describe("sites whose pages may call"),
  allowHost: z
    .array(hostName)
    .default([])
    .meta({ placeholder: "name" })
    .describe("more names to answer to, such as that of a proxy in front"),
  ...liveOptions.shape,
  threads: liveOptions.shape.threads.describe("processes that answer requests, one for each core if not given"),
});

async function accessOf(typed: z.output<typeof options>): Promise<Access & { address: string }> {
  const { host, tokenFile, allowHost, allowOrigin, rateLimit = RATE_LIMIT, proxies = 0 } = typed;
  const token = await readToken("read", tokenFile);
  const writeToken = typed.live ? await readToken("write", typed.writeTokenFile) : undefined;
  if (token !== undefined && token === writeToken) {
    throw new InputError("The token for writing must differ from the one for reading.");
  }
  const secret = typed.public ? await readToken("visitor", typed.visitorSecretFile) : undefined;
  if (secret !== undefined && [token, writeToken].includes(secret)) {
    throw new InputError("The secret for visitors' tokens must differ from the service's own tokens.");
  }
  const visitors = typed.public ? { secret, rateLimit, proxies } : undefined;
  const { address } = await lookup(host).catch(() => {
    throw new InputError(`--host ${host} is not an address, nor the name of one.`);
  });
  const local = isLoopback(address);
  if (!local && token === undefined && !visitors) {
    throw new InputError(
      `Other machines can reach ${host}, so it needs a token. Put one in ${TOKENS.read.variable}, or give --token-file.`,
    );
  }
  const hosts = local || allowHost.length > 0 ? [host, ...allowHost].map(nameOf) : undefined;
  return { address, token, writeToken, visitors, hosts, origins: allowOrigin.map((text) => new URL(text).origin) };
}

/** What would otherwise be found out only from a request that fails. */
function noticesOf({ converses, hasPage }: Started, access: Access, live: boolean): string[] {
  const notices: string[] = [];
  if (!converses) notices.push("No item has an attribute, so this run can list but not converse.");
  if (!hasPage) notices.push("The web page has not been built, so only the API is served.");
  if (access.visitors && access.origins.length === 0) {
    notices.push("No other site's page can call without --allow-origin.");
  }
  const { variable } = TOKENS.write;
  if (live && access.visitors && !access.writeToken) {
    notices.push(`Only visitors' views and conversations can be sent. For other changes, put a token in ${variable}.`);
  } else if (live && access.token && !access.writeToken) {
    notices.push(`The token can only read, so no one can send changes. Put another in ${variable}.`);
  }
  return notices;
}

export default defineCommand({
  arguments: runArgument,
  options: options
    .refine(
      ({ live, refreshEvery, writeTokenFile }) => live || (refreshEvery ?? writeTokenFile) === undefined,
      "--refresh-every and --write-token-file need --live.",
    )
    .refine(
      (typed) => typed.public || (typed.visitorSecretFile ?? typed.rateLimit ?? typed.proxies) === undefined,
      "--visitor-secret-file, --rate-limit and --proxies need --public.",
    ),
  async run({ args: [folder], options: typed, json, interruptibly, log }) {
    const access = await accessOf(typed);
    const { port, refreshEvery: every } = typed;
    // Under a process manager's cluster mode, this process is one of several already.
    const processes = cluster.isPrimary ? typed.threads : 1;
    const service = new Service({ folder, options: typed, access, port, processes, refreshes: Boolean(every), log });
    try {
      const starting = service.start();
      // A SIGHUP during the first load may announce a run that this load has missed.
      process.on("SIGHUP", () => service.reload());
      const started = await starting;
      for (const notice of noticesOf(started, access, typed.live)) log(notice);
      if (started.processes < processes) log(`The free memory holds ${started.processes} of ${processes} processes.`);

      await interruptibly(async (signal) => {
        const { url, fingerprint, model } = started;
        const lines = [
          `Serving ${safe(folder)} (${model}, ${typed.policy}) at ${url}`,
          access.visitors
            ? `Visitors may call, and the widget is at ${url}/widget.js. All else needs the service's token.`
            : `Open that address for the page; /openapi.json describes the API.${access.token ? " Calls need the token." : ""}`,
          `Ctrl-C stops it, and kill -HUP ${process.pid} reads the run again.`,
        ];
        console.log(json ? JSON.stringify({ url, pid: process.pid, fingerprint }) : lines.join("\n"));
        if (every) void refreshRegularly(service, { ...typed, folder, every, signal: service.stopping, log });
        await Promise.race([once(signal, "abort"), service.failed]);
        log("Stopping once the open requests are answered.");
      });
    } finally {
      await service.stop();
    }
    return undefined;
  },
});
