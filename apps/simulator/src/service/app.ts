import type { HttpBindings } from "@hono/node-server";
import type { Synonyms } from "@socialrec/crs-policy";
import { InputError } from "@socialrec/graph-data";
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import type { LiveRules } from "../live";
import { type Access, checkHost, checkOrigin, checkToken, permissionOf } from "./access";
import { changesRoute } from "./changes";
import type { Metrics } from "./metrics";
import { openApiDocument } from "./openapi";
import type { PageFile } from "./page";
import { answerVisitor, openRoute, VISITOR_LIMITS } from "./public";
import { checkRequest, readJson, refusal } from "./requests";
import { type Route, routes as reading, understandRoute } from "./routes";
import type { Shared } from "./shared";
import type { Source } from "./source";
import { type Visitor, Visitors } from "./visitors";

export type App = Hono<{ Bindings: HttpBindings; Variables: { visitor?: Visitor } }>;

export interface AppSettings {
  readonly source: Source;
  readonly rules: LiveRules;
  readonly synonyms?: Synonyms;
  readonly access: Access;
  readonly page: ReadonlyMap<string, PageFile>;
  readonly metrics: Metrics;
  readonly shared: Shared;
}

const HEADERS_BY_STATUS: Readonly<Record<number, Record<string, string>>> = {
  401: { "www-authenticate": "Bearer" },
  503: { "retry-after": "1" },
};

export function createApp({ source, rules, synonyms, access, page, metrics, shared }: AppSettings): App {
  const app: App = new Hono();
  const routes: Record<string, Route> = {
    ...reading,
    understand: understandRoute(synonyms),
    ...(source.live && { changes: changesRoute(source.live, shared) }),
  };
  let paths: ReadonlySet<string> | undefined;
  app.use(async (context, next) => {
    const started = performance.now();
    await next();
    paths ??= new Set(app.routes.map(({ path }) => path));
    const { path } = context.req;
    metrics.observe(paths.has(path) ? path : "other", context.res.status, (performance.now() - started) / 1000);
  });
  app.use(({ env: { incoming } }, next) => {
    checkHost(incoming.headers, access);
    checkOrigin(incoming.headers, access);
    return next();
  });
  if (access.origins.length > 0) {
    const allowHeaders = ["authorization", "content-type"];
    app.use(cors({ origin: [...access.origins], allowMethods: ["GET", "POST"], allowHeaders, maxAge: 600 }));
  }
  if (access.visitors) {
    const visitors = new Visitors(access.visitors, shared);
    // It stands before every path, so one that is added later is closed until `openRoute` lists it.
    app.use(async (context, next) => {
      const [{ incoming }, { path }] = [context.env, context.req];
      if (path !== reading.health.path && !page.has(path) && permissionOf(incoming.headers, access) === "nothing") {
        const visitor = await visitors.admit(incoming);
        openRoute(path, visitor);
        context.set("visitor", visitor);
      }
      await next();
    });
  }

  for (const route of Object.values(routes)) {
    app.on(route.method, route.path, async (context) => {
      const { incoming } = context.env;
      const visitor = context.get("visitor");
      if (!visitor) checkToken(incoming.headers, access, route.needs);
      const given =
        route.method === "POST" ? await readJson(incoming, visitor && VISITOR_LIMITS.bodyBytes) : context.req.query();
      const reply = visitor
        ? answerVisitor(route, source.run, given, rules, visitor)
        : route.answer(source.run, checkRequest(route.request, given), rules);
      return context.json((await reply) as object);
    });
  }
  app.all("/mcp", async ({ env: { incoming }, req }) => {
    checkToken(incoming.headers, access);
    // No session is kept, so there is no stream to open and none to end.
    if (req.method !== "POST") return refusal(405, "Use POST.", { allow: "POST" });
    return (await import("../mcp/http")).answerMcp(req.raw, await readJson(incoming), source, rules);
  });
  app.get("/metrics", async (context) => {
    checkToken(context.env.incoming.headers, access);
    return context.body(await shared.metrics(), 200, { "content-type": metrics.registry.contentType });
  });

  // These hold nothing of the run, so they need no token. The page asks for it.
  app.get("/openapi.json", (context) => context.json(openApiDocument(routes, access)));
  for (const [path, { headers, bytes, gzipped }] of page) {
    app.get(path, (context) =>
      accepts(context, { header: "Accept-Encoding", supports: ["gzip"], default: "identity" }) === "gzip"
        ? context.body(gzipped, 200, { ...headers, "content-encoding": "gzip" })
        : context.body(bytes, 200, headers),
    );
  }

  app.notFound(({ req: { path } }) => {
    const method = Object.values(routes).find((route) => route.path === path)?.method;
    if (method) return refusal(405, `Use ${method}.`, { allow: method });
    if (path === "/v1/changes") return refusal(404, "This service takes no changes. Start it with --live.");
    return refusal(404, "There is nothing at this path. /openapi.json lists the routes.");
  });
  app.onError((error) => {
    if (error instanceof InputError) return refusal(400, error.message);
    if (error instanceof HTTPException) {
      const headers = error.res ? Object.fromEntries(error.res.headers) : HEADERS_BY_STATUS[error.status];
      return refusal(error.status, error.message, headers);
    }
    shared.log(error.stack ?? error.message);
    return refusal(500, "The service failed to answer. Its log has the cause.");
  });
  return app;
}
