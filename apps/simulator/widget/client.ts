// Calls to the service, for the widget and the page.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Reply } from "../src/service/schemas";

export type { Reply };

const PATHS = {
  run: "v1/run",
  turn: "v1/conversation/next",
  likeliest: "v1/conversation/likeliest",
  recommendations: "v1/recommendations",
  explanation: "v1/explanation",
  friends: "v1/friends",
  search: "v1/search",
  understand: "v1/understand",
  changes: "v1/changes",
} as const;

type Name = keyof typeof PATHS;
type Data<Route extends Name> = Route extends "changes" ? object : Reply<Exclude<Route, "changes">>;

const PATIENCE_MS = 15_000;

export interface Failure {
  /** Absent if no reply came. */
  readonly status?: number;
  readonly message: string;
}

export type Outcome<Data> =
  { readonly data: Data; readonly failure?: never } | { readonly data?: never; readonly failure: Failure };

/** Everything is asked again when this object is replaced. */
export interface Service {
  /** The address that paths are relative to. */
  readonly base: string;
  /** @param renew whether the last one was refused */
  token(renew: boolean): string | undefined | Promise<string | undefined>;
  /** Sees every reply. */
  onOutcome?(outcome: Outcome<object>): void;
  /** Drops all that the person has said. */
  onReset?(): void;
}

export const ServiceContext = createContext<Service>({ base: "", token: () => undefined });

async function send<Route extends Name>(
  { base }: Service,
  name: Route,
  request: object,
  token?: string,
): Promise<Outcome<Data<Route>>> {
  const get = name === "run" || name === "search";
  const query = get ? `?${new URLSearchParams({ ...request })}` : "";
  try {
    const response = await fetch(new URL(PATHS[name] + query, base), {
      // With no Content-Type of its own, a guest's request from another origin needs no preflight.
      ...(!get && { method: "POST", body: JSON.stringify(request) }),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.json();
    return response.ok ? { data: body } : { failure: { status: response.status, message: body.message } };
  } catch {
    return { failure: { message: "The service did not answer." } };
  }
}

export async function call<Route extends Name>(
  service: Service,
  name: Route,
  request: object,
): Promise<Outcome<Data<Route>>> {
  const token = await service.token(false);
  let outcome = await send(service, name, request, token);
  if (outcome.failure?.status === 401) {
    const renewed = await service.token(true);
    if (renewed !== token) outcome = await send(service, name, request, renewed);
  }
  service.onOutcome?.(outcome);
  return outcome;
}

const retriers = new Set<() => void>();

/** What broke one request has mostly broken the others, so one click mends them all. */
export function retryFailed(): void {
  for (const retry of retriers) retry();
}

export interface Asked<Data> {
  /** While loading, the reply to the request before, so that the page does not flicker. */
  readonly data?: Data;
  readonly failure?: Failure;
  readonly loading: boolean;
}

/** Asks again whenever the request changes. A reply that comes after a later request was sent is dropped. */
export function useReplyOf<Route extends Name>(service: Service, name: Route, request: object): Asked<Data<Route>> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<Outcome<Data<Route>> & { key: string; service: Service }>();
  const key = `${attempt} ${JSON.stringify(request)}`;
  useEffect(() => {
    let wanted = true;
    const retry = (): void => setAttempt(attempt + 1);
    void call(service, name, request).then((outcome) => {
      if (!wanted) return;
      if (outcome.failure) retriers.add(retry);
      setLast({ ...outcome, key, service });
    });
    return () => {
      wanted = false;
      retriers.delete(retry);
    };
  }, [service, name, key]);
  return { data: last?.data, failure: last?.failure, loading: last?.key !== key || last.service !== service };
}

export function useReply<Route extends Name>(name: Route, request: object): Asked<Data<Route>> {
  return useReplyOf(useContext(ServiceContext), name, request);
}
