import { defineCommand } from "@socialrec/common";
import { generateRows, generatorOptions } from "@socialrec/graph-data";
import { writeRows } from "@socialrec/graph-data/node";

export default defineCommand({
  arguments: { "<folder>": "a new or empty folder to write the data in" },
  options: generatorOptions,
  async run({ args: [folder], options }) {
    const files = await writeRows(folder, generateRows(options));
    return { json: { folder, files }, text: `Wrote ${files.join(", ")} in ${folder}.` };
  },
});
