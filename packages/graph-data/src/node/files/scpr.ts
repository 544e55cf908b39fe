import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors";
import type { ReadSettings } from "../../options";
import { isRecord, readJsonDocument } from "../formats/json";
import { cellText, type Role, tableOf } from "../table";
import { textFile } from "./open";
import type { Layout, Source } from "./source";

const GRAPH = "Graph_generate_data";

/** These ids are indices, so 7.0 is 7. */
function indexText(value: unknown): string {
  return cellText(value).replace(/^(\d+)\.0+$/, "$1");
}

/**
 * The JSON files of EAR, SCPR and UNICORN. Their user_item.json holds the test pairs, and a user's `like` was made
 * from all of them, so neither is read.
 */
export async function scprLayout(folder: string, settings: ReadSettings): Promise<Layout> {
  const present = (name: string): boolean => existsSync(join(folder, name));

  async function entriesOf(name: string): Promise<[string, unknown][]> {
    const document = await readJsonDocument(await textFile(join(folder, name), settings));
    if (!isRecord(document)) throw new InputError(`${name} must hold an object with ids as keys.`);
    return Object.entries(document);
  }

  // Yelp* has a file with its tags' words. LastFM's tags are only numbered.
  const tagMap = `${GRAPH}/second-layer_oringinal_tag_map.json`;
  const tags = present(tagMap) ? await entriesOf(tagMap) : [];
  const attributeWords = new Map(tags.map(([word, index]) => [indexText(index), word]));

  /** @param rowsOf the rows for one id and its list, which is the entry itself or its `field` */
  function source(
    role: Role,
    name: string,
    field: string | undefined,
    header: string[],
    rowsOf: (id: string, list: string[]) => string[][],
  ): Source[] {
    const open: Source["open"] = async () => {
      const rows = (await entriesOf(name)).flatMap(([id, entry]) => {
        const list = field !== undefined && isRecord(entry) ? entry[field] : entry;
        if (!Array.isArray(list))
          throw new InputError(`${name} has no list${field ? ` "${field}"` : ""} for ${JSON.stringify(id)}.`);
        return rowsOf(id, list.map(indexText));
      });
      return [{ ...tableOf(name, "JSON", rows, header), attributeWords }];
    };
    return present(name) ? [{ role, name, certain: true, open }] : [];
  }

  // Yelp* is Yelp with its 590 original tags.
  const items = [`${GRAPH}/item_dict-original_tag.json`].find(present) ?? `${GRAPH}/item_dict.json`;
  const pairs = (id: string, list: string[]): string[][] => list.map((other) => [id, other]);
  const tagged = (id: string, tags: string[]): string[][] => [[id, JSON.stringify(tags)]];
  return {
    name: "EAR, SCPR and UNICORN",
    sources: [
      ...(["train", "valid", "test"] as const).flatMap((part) =>
        source(part, `UI_Interaction_data/review_dict_${part}.json`, undefined, ["user", "item"], pairs),
      ),
      ...source("friends", `${GRAPH}/user_dict.json`, "friends", ["user", "friend"], pairs),
      ...source("items", items, "feature_index", ["item", "attributes"], tagged),
    ],
  };
}
