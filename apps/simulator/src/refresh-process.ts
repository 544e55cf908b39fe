// The program that `serve --refresh-every` starts for each refresh.
import { constants, setPriority } from "node:os";
import { isRefusal, safeLines } from "@socialrec/common";
import { enableRelaxedSimd } from "@socialrec/common/cli";
import { refresh } from "@socialrec/live";

enableRelaxedSimd();
setPriority(constants.priority.PRIORITY_LOW);
// Ctrl-C and a closed terminal reach every process of the group. Stopping is the service's to do, however it ends.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => undefined);
process.on("disconnect", () => process.exit(1));
if (!process.connected) process.exit(1);

const { folder, ...options } = JSON.parse(process.argv[2]);
try {
  await refresh(folder, { ...options, report: (message) => console.error(safeLines(message)) });
  process.exit(0);
} catch (error) {
  if (!isRefusal(error as Error)) throw error;
  console.error(safeLines((error as Error).message));
  process.exit(2);
}
