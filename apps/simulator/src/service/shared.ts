/** What the processes of one service have in common. */
export interface Shared {
  /** Counts a visitor's request, and gives the milliseconds that they must wait, or 0. */
  count(key: string): Promise<number>;
  /** Once it resolves, every process answers from the log up to this position. */
  wrote(position: number): Promise<void>;
  /** Those of all the processes, as Prometheus reads them. */
  metrics(): Promise<string>;
  log(message: string): void;
}
