import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Run } from "@socialrec/models";
import { saveRun } from "@socialrec/models/node";

const SIMULATOR = fileURLToPath(new URL("../../../apps/simulator/dist/cli.js", import.meta.url));
/** Loaded into the service, which alone knows its memory. It answers each message, after collecting garbage. */
const PROBE =
  'data:text/javascript,process.on("message",()=>{gc();process.send({...process.memoryUsage(),...process.cpuUsage()})});process.channel.unref()';

export interface Service {
  readonly url: string;
  usage(): Promise<NodeJS.MemoryUsage & NodeJS.CpuUsage>;
}

/** Serves the run with the real command, in a process of its own on a free loopback port, while `work` lasts. */
export async function withService<T>(run: Run, work: (service: Service) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "socialrec-"));
  await saveRun(run, folder);
  const child = fork(SIMULATOR, ["serve", folder, "--port", "0", "--json"], {
    execArgv: ["--expose-gc", "--import", PROBE],
    env: { ...process.env, SOCIALREC_TOKEN: undefined },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  try {
    const [announced] = await Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), exited]);
    if (!Buffer.isBuffer(announced)) throw new Error("The service did not start.");
    const usage: Service["usage"] = async () => {
      child.send("usage");
      return (await once(child, "message"))[0];
    };
    return await work({ url: JSON.parse(String(announced)).url, usage });
  } finally {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  }
}
