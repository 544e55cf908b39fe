import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { usableCores } from "@socialrec/graph-data/node/machine";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const [GROUPS, ROOT] = ["/proc/self/cgroup", "/sys/fs/cgroup"];
const version1 = (quota) => ({
  [GROUPS]: "5:cpuset:/docker/1f\n4:cpu,cpuacct:/docker/1f\n0::/\n",
  [`${ROOT}/cpu/cpu.cfs_quota_us`]: `${quota}\n`,
  [`${ROOT}/cpu/cpu.cfs_period_us`]: "100000\n",
});

test.for([
  ["no control groups", {}, 64],
  ["no quota", { [GROUPS]: "0::/\n", [`${ROOT}/cpu.max`]: "max 100000\n" }, 64],
  ["docker --cpus 2.5", { [GROUPS]: "0::/\n", [`${ROOT}/cpu.max`]: "250000 100000\n" }, 3],
  ["a quarter of a core", { [GROUPS]: "0::/\n", [`${ROOT}/cpu.max`]: "25000 100000\n" }, 1],
  ["a quota above the machine", { [GROUPS]: "0::/\n", [`${ROOT}/cpu.max`]: "12800000 100000\n" }, 64],
  [
    "a quota on a group above",
    {
      [GROUPS]: "0::/shop.slice/recs.service\n",
      [`${ROOT}/shop.slice/cpu.max`]: "400000 100000\n",
      [`${ROOT}/shop.slice/recs.service/cpu.max`]: "max 100000\n",
    },
    4,
  ],
  ["version 1", version1(200_000), 2],
  ["version 1 without a quota", version1(-1), 64],
])("the usable cores of 64, with %s", ([, files, cores]) => {
  vi.spyOn(os, "availableParallelism").mockReturnValue(64);
  vi.spyOn(fs, "readFileSync").mockImplementation((path) => {
    if (path in files) return files[path];
    throw new Error("ENOENT");
  });
  syncBuiltinESMExports();
  expect(usableCores()).toBe(cores);
});
