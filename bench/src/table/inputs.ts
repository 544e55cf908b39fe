import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Figures } from "../figures";
import { costOf, timeCommand } from "../process";
import { dataFolder, isGenerated } from "./data";

/** A run that the table trains. */
export interface RunName {
  readonly model: string;
  readonly data: string;
  readonly policy?: string;
  /** Flags of `train`, beside its defaults. */
  readonly flags?: readonly string[];
}

/** Where the lines of the table find their inputs. Each is made on first use, and kept for the other lines. */
export class Inputs {
  constructor(
    private readonly dataSets: string,
    readonly workspace: string,
  ) {}

  /** A generated data set, or else one of the user's. Of `gowalla`, it is the training file alone. */
  async data(name: string): Promise<string> {
    if (isGenerated(name)) return dataFolder(this.workspace, name);
    return join(this.dataSets, name === "gowalla" ? "gowalla/train.tsv.gz" : name);
  }

  /** The run's folder, and what it took to train on every core. */
  async run({ model, data, policy, flags = [] }: RunName): Promise<{ folder: string; figures: Figures }> {
    const folder = join(this.workspace, [data, model, policy, ...flags].filter(Boolean).join("-").replace(/-+/g, "-"));
    // It is written last, so a run without it is unfinished.
    const record = `${folder}.json`;
    if (!existsSync(record)) {
      rmSync(folder, { recursive: true, force: true });
      const args = ["train", await this.data(data), "--model", model, "--all-ratings", ...flags];
      const trained = timeCommand("trainer", [...args, "--out", folder, "--json"]);
      const figures: Figures = { ...costOf(trained), "test NDCG@10": JSON.parse(trained.stdout).test["ndcg@10"] };
      if (policy)
        figures["seconds for the policy"] = timeCommand("trainer", ["policy", folder, "--policy", policy]).seconds;
      writeFileSync(record, JSON.stringify(figures));
    }
    return { folder, figures: JSON.parse(readFileSync(record, "utf8")) };
  }
}
