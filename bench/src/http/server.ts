import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const SIMULATOR = fileURLToPath(new URL("../../../apps/simulator/dist/cli.js", import.meta.url));
/** Loaded into the service, which alone knows its memory. It answers each message, after collecting garbage. */
const PROBE =
  'data:text/javascript,process.on("message",(m)=>{if(m!=="usage")return;gc();process.send({...process.memoryUsage(),...process.cpuUsage(),...process.resourceUsage()})});process.argv[2]!=="serve"||process.channel.unref()';

export interface Service {
  readonly url: string;
  signal(name: NodeJS.Signals): void;
  usage(): Promise<NodeJS.MemoryUsage & NodeJS.CpuUsage & NodeJS.ResourceUsage>;
}

export interface ServiceSettings {
  readonly flags?: readonly string[];
  readonly databaseUrl?: string;
}

/** Serves a run's folder with the real command, on a free loopback port. It has one process, unless the flags say otherwise. */
export function startService(
  folder: string,
  { flags = [], databaseUrl }: ServiceSettings = {},
): { ready: Promise<Service>; stop(signal?: NodeJS.Signals): Promise<void> } {
  const tokens = { SOCIALREC_TOKEN: undefined, SOCIALREC_WRITE_TOKEN: undefined };
  const child = fork(SIMULATOR, ["serve", folder, "--port", "0", "--json", "--threads", "1", ...flags], {
    execArgv: ["--expose-gc", "--import", PROBE],
    env: { ...process.env, ...tokens, SOCIALREC_DATABASE_URL: databaseUrl },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const usage: Service["usage"] = async () => {
    child.send("usage");
    return (await once(child, "message"))[0];
  };
  const announced = Promise.race([once(child.stdout as NodeJS.ReadableStream, "data"), exited]);
  return {
    get ready() {
      return announced.then(([line]) => {
        if (!Buffer.isBuffer(line)) throw new Error("The service did not start.");
        return { url: JSON.parse(String(line)).url, usage, signal: (name: NodeJS.Signals) => void child.kill(name) };
      });
    },
    async stop(signal) {
      child.kill(signal);
      await exited;
    },
  };
}

/** Serves a run's folder while `work` lasts. */
export async function withService<T>(
  folder: string,
  work: (service: Service) => Promise<T>,
  settings?: ServiceSettings,
): Promise<T> {
  const { ready, stop } = startService(folder, settings);
  return ready.then(work).finally(() => stop());
}
