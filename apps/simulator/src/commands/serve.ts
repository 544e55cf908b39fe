import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { defineCommand, runArgument, safe } from "@socialrec/common";
import { InputError } from "@socialrec/graph-data";
import { z } from "zod";
import { canConverse, liveOptions, rulesOf } from "../live";
import { type Access, isLoopback, nameOf, readToken, TOKENS } from "../service/access";
import { createApp } from "../service/app";
import { readPage } from "../service/page";
import { duration, refreshRegularly } from "../service/refreshing";
import { listen } from "../service/server";
import { openSource } from "../service/source";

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
    const opening = openSource(folder, typed, log);
    // A SIGHUP during the first load may announce a run that this load has missed.
    process.on("SIGHUP", () => {
      opening
        .then((source) => source.reload())
        .then(
          ({ fingerprint }) => log(`Reloaded: now serving run ${fingerprint}.`),
          (error: Error) => log(`Not reloaded, and the old run goes on serving. ${error.message}`),
        );
    });
    const [source, page] = await Promise.all([opening, readPage()]);
    if (!canConverse(source.run)) log("No item has an attribute, so this run can list but not converse.");
    if (page.size === 0) log("The web page has not been built, so only the API is served.");
    if (access.visitors && access.origins.length === 0) log("No other site's page can call without --allow-origin.");
    if (source.live && access.visitors && !access.writeToken) {
      log(
        `Only visitors' views and conversations can be sent. For other changes, put a token in ${TOKENS.write.variable}.`,
      );
    } else if (source.live && access.token && !access.writeToken) {
      log(`The token can only read, so no one can send changes. Put another in ${TOKENS.write.variable}.`);
    }

    await interruptibly(async (signal) => {
      const stopped = once(signal, "abort");
      const app = createApp({ source, rules: rulesOf(typed), synonyms: typed.synonyms, access, page, log });
      const { url, drain } = await listen(app, access.address, typed.port);
      const { fingerprint, manifest } = source.run;
      const lines = [
        `Serving ${safe(folder)} (${manifest.model}, ${typed.policy}) at ${url}`,
        access.visitors
          ? `Visitors may call, and the widget is at ${url}/widget.js. All else needs the service's token.`
          : `Open that address for the page; /openapi.json describes the API.${access.token ? " Calls need the token." : ""}`,
        `Ctrl-C stops it, and kill -HUP ${process.pid} reads the run again.`,
      ];
      console.log(json ? JSON.stringify({ url, pid: process.pid, fingerprint }) : lines.join("\n"));
      const { refreshEvery: every } = typed;
      if (source.live && every) void refreshRegularly(source.live, { ...typed, folder, every, signal, log });
      await stopped;
      log("Stopping once the open requests are answered.");
      await drain();
    }).finally(() => source.close());
    return undefined;
  },
});
