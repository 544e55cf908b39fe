import { useEffect, useState } from "preact/hooks";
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
} as const;

type Name = keyof typeof PATHS;

const PATIENCE_MS = 15_000;
/** The token lasts as long as the tab, and never enters an address, where history and logs would keep it. */
export const TOKEN_KEY = "socialrec-token";

export interface Failure {
  /** Absent if no reply came. */
  readonly status?: number;
  readonly message: string;
}

type Outcome<Data> = { readonly data: Data; readonly failure?: never } | { readonly data?: never; failure: Failure };

async function call<Route extends Name>(name: Route, json: string): Promise<Outcome<Reply<Route>>> {
  const token = sessionStorage.getItem(TOKEN_KEY);
  const get = name === "run" || name === "search";
  try {
    const response = await fetch(get ? `${PATHS[name]}?${new URLSearchParams(JSON.parse(json))}` : PATHS[name], {
      ...(!get && { method: "POST", body: json }),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.json();
    return response.ok ? { data: body } : { failure: { status: response.status, message: body.message } };
  } catch {
    return { failure: { message: "The service did not answer. Is it still running?" } };
  }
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
export function useReply<Route extends Name>(name: Route, request: object = {}): Asked<Reply<Route>> {
  const json = JSON.stringify(request);
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<Outcome<Reply<Route>> & { key: string }>();
  const key = `${attempt} ${json}`;
  useEffect(() => {
    let wanted = true;
    const retry = (): void => setAttempt(attempt + 1);
    void call(name, json).then((outcome) => {
      if (!wanted) return;
      if (outcome.failure) retriers.add(retry);
      setLast({ ...outcome, key });
    });
    return () => {
      wanted = false;
      retriers.delete(retry);
    };
  }, [name, key]);
  return { data: last?.data, failure: last?.failure, loading: last?.key !== key };
}
