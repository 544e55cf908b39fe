import type { HttpBindings } from "@hono/node-server";
import { InputError } from "@socialrec/graph-data";
import type { Run } from "@socialrec/models";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import type { LiveRules } from "../live";
import { type Access, checkHost, checkOrigin, checkToken } from "./access";
import { openApiDocument } from "./openapi";
import type { PageFile } from "./page";
import { checkRequest, readJson, refusal } from "./requests";
import { routes } from "./routes";

export type App = Hono<{ Bindings: HttpBindings }>;

export interface AppSettings {
  /** Read anew for each request. */
  readonly source: { readonly run: Run };
  readonly rules: LiveRules;
  readonly access: Access;
  readonly page: ReadonlyMap<string, PageFile>;
  log(message: string): void;
}

export function createApp({ source, rules, access, page, log }: AppSettings): App {
  const app: App = new Hono();
  app.use(({ env: { incoming } }, next) => {
    checkHost(incoming.headers, access);
    checkOrigin(incoming.headers, access);
    return next();
  });
  if (access.origins.length > 0) {
    const allowHeaders = ["authorization", "content-type"];
    app.use(cors({ origin: [...access.origins], allowMethods: ["GET", "POST"], allowHeaders, maxAge: 600 }));
  }

  for (const route of Object.values(routes)) {
    app.on(route.method, route.path, async (context) => {
      const { incoming } = context.env;
      if (!route.open) checkToken(incoming.headers, access);
      const given = route.method === "POST" ? await readJson(incoming) : context.req.query();
      return context.json(route.answer(source.run, checkRequest(route.request, given), rules) as object);
    });
  }

  // These hold nothing of the run, so they need no token. The page asks for it.
  app.get("/openapi.json", (context) => context.json(openApiDocument(access.token !== undefined)));
  for (const [path, { type, bytes }] of page) {
    app.get(path, (context) => context.body(bytes, 200, { "content-type": type }));
  }

  app.notFound(({ req: { path } }) => {
    const method = Object.values(routes).find((route) => route.path === path)?.method;
    if (method) return refusal(405, `Use ${method}.`, { allow: method });
    return refusal(404, "There is nothing at this path. /openapi.json lists the routes.");
  });
  app.onError((error) => {
    if (error instanceof InputError) return refusal(400, error.message);
    if (error instanceof HTTPException) {
      return refusal(error.status, error.message, error.status === 401 ? { "www-authenticate": "Bearer" } : {});
    }
    log(error.stack ?? error.message);
    return refusal(500, "The service failed to answer. Its log has the cause.");
  });
  return app;
}
