import { defineCommand } from "@socialrec/common";
import { askingOptions } from "@socialrec/crs-policy";
import { readOptions } from "@socialrec/graph-data";
import { loadData } from "../data-flags";
import { inspect } from "../inspection/inspect";
import { inspectionText } from "../inspection/text";
import { dataArgument } from "../training";

export default defineCommand({
  arguments: dataArgument,
  options: readOptions.safeExtend(askingOptions.shape),
  async run({ args, options }) {
    const inspection = await inspect(await loadData(args[0], options), options);
    return { json: inspection, text: inspectionText(inspection) };
  },
});
