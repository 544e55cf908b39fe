import { defineCommand, table } from "@socialrec/common";
import { datasetFromRows, generateRows, Random } from "@socialrec/graph-data";
import { train } from "@socialrec/models";
import { z } from "zod";
import { median } from "./timing";

const REQUESTS = 300;

export default defineCommand({
  arguments: {},
  options: z.object({ items: z.int().min(100).default(100_000).describe("items in the generated catalogue") }),
  async run({ options }) {
    const rows = generateRows({ users: 2000, items: options.items, attributes: 600 });
    const items = Array.from(rows.items, (row, at) => ({
      ...row,
      fields: { price: at % 200, year: 1950 + (at % 70) },
    }));
    const run = await train(datasetFromRows({ ...rows, items }), { model: "popular", calibrate: false });
    const random = new Random(1);
    const values = run.snapshot.catalogue.attributes.ids;
    const value = (): string => values[random.int(values.length)];
    const name = (): string => String(items[random.int(items.length)].name);
    const texts: Record<string, () => string> = {
      "wants and limits": () => `a ${value()} from the 90s, no ${value()} or ${value()}, under 30 euros`,
      "with a name": () => `${value()} for a rainy evening, like ${name()}`,
      "with a typo in the name": () => `like ${name().replace(/(?<=\p{L}{4})\p{L}/u, "")}`,
    };
    const json = Object.entries(texts).map(([kind, text]) => {
      const times = Array.from({ length: REQUESTS }, text).map((typed) => {
        const started = performance.now();
        run.understand(typed);
        return performance.now() - started;
      });
      return { kind, median: median(times), slowest: Math.max(...times) };
    });
    return { json, text: table(["request", "ms, median", "ms, slowest"], json.map(Object.values)) };
  },
});
