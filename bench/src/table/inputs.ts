import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { timeCommand } from "../process";
import { dataFolder } from "../scale/data";

/** Where the lines of the table find their inputs. */
export class Inputs {
  constructor(
    private readonly dataSets: string,
    readonly workspace: string,
  ) {}

  /** `yelp1` is generated. Any other name is a folder of the user's. */
  async data(name: string): Promise<string> {
    return name === "yelp1" ? dataFolder(this.workspace, name) : join(this.dataSets, name);
  }

  /** A run with default settings and this trained policy. It is trained on first use, and kept. */
  async run(data: string, model: string, policy?: string): Promise<string> {
    const folder = join(this.workspace, [data, model, policy].filter(Boolean).join("-"));
    if (existsSync(folder)) return folder;
    const unfinished = `${folder}.partial`;
    rmSync(unfinished, { recursive: true, force: true });
    timeCommand("trainer", ["train", await this.data(data), "--model", model, "--all-ratings", "--out", unfinished]);
    if (policy) timeCommand("trainer", ["policy", unfinished, "--policy", policy]);
    renameSync(unfinished, folder);
    return folder;
  }
}
