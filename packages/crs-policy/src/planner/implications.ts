// What an earlier answer already says about other attributes, so that the planner does not ask it.
import { degreeOf, type Relation, rowOf, type TrainingData, transpose, union } from "@socialrec/graph-data";
import type { Statement } from "./evidence";
import { isExclusive, RowBuilder, sampleRow } from "./inference";

/** One attribute implies another that this share of its items have, or the smaller share if its name holds the other's. */
const SHARE = { usual: 0.95, named: 0.4 };
const ITEMS = { fewest: 3, sampled: 256 };
/** It also rules out an attribute that is common among all items and rare among its own, as "men" does "women". */
const OPPOSITE = { common: 0.25, rare: 0.08, fewestItems: 20 };
/** The most attributes that one implies. */
const MOST = 16;

export class Implications {
  /** attributes × attributes: what a yes settles, and what a no does. */
  private readonly afterYes: Relation;
  private readonly afterNo: Relation;

  constructor(private readonly data: TrainingData) {
    const { attributeItems, itemAttributes, attributeNames } = data;
    const ones = { ...itemAttributes, values: new Float32Array(itemAttributes.indices.length).fill(1) };
    const words = attributeNames.map((name) => ` ${name.toLowerCase().replace(/[\s_-]+/g, " ")} `);
    const rows = new RowBuilder(attributeItems.rows);
    const opposites = new RowBuilder(attributeItems.rows);
    const described = itemAttributes.offsets.filter((start, item, offsets) => start < offsets[item + 1]).length;
    const common = [...words.keys()].filter((one) => degreeOf(attributeItems, one) >= OPPOSITE.common * described);
    for (let one = 0; one < attributeItems.rows; one++) {
      const sampled = degreeOf(attributeItems, one) < ITEMS.fewest ? 0 : ITEMS.sampled;
      const items = sampleRow(attributeItems, one, sampled, (at) => rows.add(ones, attributeItems.indices[at], 1));
      for (const other of Int32Array.from(rows.best(MOST + 1)).sort()) {
        const share = words[one].includes(words[other]) ? SHARE.named : SHARE.usual;
        if (other !== one && rows.sums[other] >= share * items) rows.push(other, 1);
      }
      for (const other of items >= OPPOSITE.fewestItems ? common : []) {
        if (rows.sums[other] <= OPPOSITE.rare * items) opposites.push(other, 1);
      }
      opposites.endRow();
      rows.endRow();
    }
    const wider = rows.finish();
    this.afterYes = union(wider, opposites.finish());
    this.afterNo = transpose(wider);
  }

  /** Tells whether the statements give or imply the answer about an attribute. */
  settledBy(statements: readonly Statement[]): (attribute: number) => boolean {
    const { attributeFields } = this.data;
    const [attributes, fields] = [new Set<number>(), new Set<number>()];
    for (const { option, answer } of statements) {
      if (typeof option !== "number") continue;
      attributes.add(option);
      if (answer === "unsure") continue;
      for (const other of rowOf(answer === "yes" ? this.afterYes : this.afterNo, option)) attributes.add(other);
      if (answer === "yes" && isExclusive(this.data, option)) fields.add(attributeFields[option]);
    }
    return (attribute) => attributes.has(attribute) || (fields.size > 0 && fields.has(attributeFields[attribute]));
  }
}
