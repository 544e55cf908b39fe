import {
  type Aggregator,
  AggregatorRegistry,
  Counter,
  collectDefaultMetrics,
  Gauge,
  Histogram,
  Registry,
} from "prom-client";
import type { Source } from "./source";

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export type MetricValues = Awaited<ReturnType<Registry["getMetricsAsJSON"]>>;

/** One process's part of `/metrics`. No label holds anything that a caller wrote. */
export class Metrics {
  readonly registry = new Registry();
  private readonly requests = new Counter({
    name: "socialrec_requests_total",
    help: "Requests answered.",
    labelNames: ["route", "status"],
    registers: [this.registry],
  });
  private readonly latency = new Histogram({
    name: "socialrec_request_duration_seconds",
    help: "From a request's headers to its reply.",
    labelNames: ["route"],
    buckets: SECONDS,
    registers: [this.registry],
  });

  constructor(source: Source) {
    collectDefaultMetrics({ register: this.registry });
    this.gauge("processes", "sum", "Processes that answer requests.", () => 1);
    this.gauge(
      "run_age_seconds",
      "max",
      "Since the serving run was saved.",
      () => (Date.now() - source.savedAt) / 1000,
    );
    const { live } = source;
    if (!live) return;
    new Counter({
      name: "socialrec_changes_total",
      help: "Changes that this service has written to the log.",
      registers: [this.registry],
      collect() {
        this.reset();
        this.inc(live.status.written);
      },
    });
    this.gauge("log_position", "min", "The changes of the log that replies reflect.", () => live.status.position);
    this.gauge(
      "log_lag_changes",
      "max",
      "The changes of the log that are yet to be applied.",
      () => live.status.behind,
    );
    this.gauge(
      "log_lag_seconds",
      "max",
      "Since replies were known to reflect the whole log.",
      () => live.status.lagSeconds,
    );
    this.gauge("log_up", "min", "0 while the log cannot be read or written.", () => Number(live.status.available));
    this.gauge(
      "log_skipped_changes",
      "max",
      "Changes of the log that the serving run refuses.",
      () => live.status.skipped,
    );
  }

  /** @param route the route's own path, and never the request's */
  observe(route: string, status: number, seconds: number): void {
    this.requests.inc({ route, status });
    this.latency.observe({ route }, seconds);
  }

  /** @param aggregator how the values of several processes become one */
  private gauge(name: string, aggregator: Aggregator, help: string, read: () => number): void {
    new Gauge({
      name: `socialrec_${name}`,
      help,
      aggregator,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}

/** The metrics of several processes as one. Those that have ended still count, so that no counter ever falls. */
export class SummedMetrics<Process> {
  private readonly latest = new Map<Process, MetricValues>();
  private ended: MetricValues = [];

  note(process: Process, values: MetricValues): void {
    // prom-client would leave out the time at which a process started.
    const kept = values.map((one) => (one.aggregator === "omit" ? { ...one, aggregator: "min" as const } : one));
    this.latest.set(process, kept);
  }

  retire(process: Process): void {
    const counted = (this.latest.get(process) ?? []).filter(({ type }) => String(type) !== "gauge");
    this.latest.delete(process);
    const sum = AggregatorRegistry.aggregate([this.ended, counted]);
    this.ended = sum.getMetricsAsArray() as MetricValues;
  }

  text(): Promise<string> {
    return AggregatorRegistry.aggregate([...this.latest.values(), this.ended]).metrics();
  }
}
