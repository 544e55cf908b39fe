import type { Run } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { canConverse, type LiveOptions, rulesOf } from "../live";

/** A run builds its model and policy on first use. Using it here finds its faults before any request can. */
async function openProven(folder: string, options: LiveOptions, mustConverse: boolean): Promise<Run> {
  const run = await openRun(folder, options);
  try {
    const [user] = run.dataset.training.users.ids;
    run.recommend({ user });
    if (mustConverse || canConverse(run)) run.next({ ...rulesOf(options), user });
    return run;
  } catch (error) {
    run.dispose();
    throw error;
  }
}

/** The run in a folder, which can be read again while it serves. */
export class RunSource {
  private latest: Promise<unknown> = Promise.resolve();
  private waiting?: Promise<Run>;

  private constructor(
    public run: Run,
    private readonly folder: string,
    private readonly options: LiveOptions,
  ) {}

  static async open(folder: string, options: LiveOptions): Promise<RunSource> {
    return new RunSource(await openProven(folder, options, false), folder, options);
  }

  /** Rejects, and keeps the old run, if the new one cannot do its work. Calls during a reload share one more. */
  reload(): Promise<Run> {
    this.waiting ??= this.latest.then(async () => {
      this.waiting = undefined;
      const old = this.run;
      this.run = await openProven(this.folder, this.options, canConverse(old));
      old.dispose();
      return this.run;
    });
    this.latest = Promise.allSettled([this.waiting]).then(() => undefined);
    return this.waiting;
  }
}
