// The program of a study's worker processes. The pool ends it when its parent goes, however that happens.
import { enableRelaxedSimd } from "@socialrec/common/cli";
import workerpool from "workerpool";
import { perform } from "./experiments/perform";

enableRelaxedSimd();
// Ctrl-C reaches every process of the terminal. The parent stops this one, and would take an earlier exit for a crash.
process.on("SIGINT", () => {});
workerpool.worker({ perform });
