// The cores and memory that this process may use, which in a container are not all of the machine's.
// It is an entry of its own, since every command needs it and few need what `/node` loads.
import { readFileSync } from "node:fs";
import { availableParallelism, freemem, totalmem } from "node:os";

/** Empty where there is no such file, as on any system but Linux. */
function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** The cores' worth of time that a control group may take. Without a limit, version 2 says "max" and version 1 says -1. */
function quotaOf(group: string, version: 1 | 2): number {
  const [quota, period] =
    version === 2
      ? textOf(`/sys/fs/cgroup${group}/cpu.max`).split(" ")
      : ["quota", "period"].map((name) => textOf(`/sys/fs/cgroup/cpu${group}/cpu.cfs_${name}_us`));
  const cores = Number(quota) / Number(period);
  return cores > 0 ? cores : Number.POSITIVE_INFINITY;
}

/** The machine's cores, or a container's CPU quota rounded up. Node 20 ignores the quota, and later ones a quota below 1. */
export function usableCores(): number {
  let cores = availableParallelism();
  for (const [, controllers, path] of textOf("/proc/self/cgroup").matchAll(/^\d+:([^:]*):(.*)$/gm)) {
    if (controllers !== "" && !controllers.split(",").includes("cpu")) continue;
    // The limit may be set on any group above the process's own.
    const names = path.split("/");
    for (let depth = 1; depth <= names.length; depth++) {
      cores = Math.min(cores, Math.ceil(quotaOf(names.slice(0, depth).join("/"), controllers === "" ? 2 : 1)));
    }
  }
  return cores;
}

/** In bytes: the machine's memory, or a container's limit. Without one, Node gives nothing, zero or a huge number. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

/** In bytes, within `usableMemory`. */
export function freeMemory(): number {
  // macOS does not count its file cache as free, so it has almost nothing free.
  const free = process.platform === "darwin" ? totalmem() / 2 : freemem();
  return Math.min(free, usableMemory() - process.memoryUsage.rss());
}
