// usage: node crashing-child.mjs FOLDER N. Trains into the folder, and kills itself at its Nth change to the disk.
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";

const [folder, fatal] = process.argv.slice(2);
let changes = 0;
for (const name of ["writeFile", "rename", "rm"]) {
  const original = fs[name];
  fs[name] = async (path, content, ...rest) => {
    if (++changes !== Number(fatal)) return original(path, content, ...rest);
    if (name === "writeFile") await original(path, content.subarray(0, content.length >> 1));
    process.kill(process.pid, "SIGKILL");
  };
}
syncBuiltinESMExports();

const { trainInto } = await import("@socialrec/models/node");
const { dataset, settings } = await import("./small-job.mjs");
// A clock that races makes every epoch worth a checkpoint.
let now = 0;
performance.now = () => now;
await trainInto(folder, dataset, { ...settings, force: true, onProgress: () => (now += 1000) });
console.log(changes);
