// "More like this": how likely someone who is after an item is to point at another.
import { degreeOf, type Relation, type TrainingData } from "@socialrec/graph-data";
import { sampleRow } from "./inference";

/** The likelihood of an item with nothing in common, where the most alike has about 1. */
const UNRELATED = 1e-4;
const AUDIENCE_SAMPLE = 200;
/** Added to an item's audience, so that one shared person does not make two rare items twins. */
const AUDIENCE_SHRINKAGE = 10;

/** Likeness is the mean of two cosines, each as a share of its highest value: of attributes, by rarity, and of audiences. */
export class Likeness {
  private readonly rarities: Float64Array;
  private readonly attributeNorms: Float64Array;

  /** @param audiences items × users */
  constructor(
    private readonly data: TrainingData,
    private readonly audiences: Relation,
  ) {
    const { attributeItems, items } = data;
    this.rarities = Float64Array.from(
      data.attributes.ids,
      (_, one) => Math.log1p(items.size / (1 + degreeOf(attributeItems, one))) ** 2,
    );
    this.attributeNorms = new Float64Array(items.size);
    for (let one = 0; one < attributeItems.rows; one++)
      addToRow(this.attributeNorms, attributeItems, one, this.rarities[one]);
  }

  /** Multiplies each item's chance by the likelihood of a like for this one. That is the sixth power of their likeness, so that a few close items outweigh many distant, popular ones. */
  weigh(chances: Float32Array, liked: number): void {
    const { itemAttributes, attributeItems, train } = this.data;
    const { audiences } = this;
    const [shared, together] = [new Float64Array(chances.length), new Float64Array(chances.length)];
    for (let at = itemAttributes.offsets[liked]; at < itemAttributes.offsets[liked + 1]; at++) {
      addToRow(shared, attributeItems, itemAttributes.indices[at], this.rarities[itemAttributes.indices[at]]);
    }
    const people = sampleRow(audiences, liked, AUDIENCE_SAMPLE, (at) =>
      addToRow(together, train, audiences.indices[at], 1),
    );
    shared[liked] = together[liked] = 0;
    let [mostShared, mostTogether] = [Number.MIN_VALUE, Number.MIN_VALUE];
    for (let item = 0; item < chances.length; item++) {
      if (shared[item] > 0) shared[item] /= Math.sqrt(this.attributeNorms[item]);
      if (together[item] > 0) together[item] /= Math.sqrt(degreeOf(audiences, item) + AUDIENCE_SHRINKAGE);
      mostShared = Math.max(mostShared, shared[item]);
      mostTogether = Math.max(mostTogether, together[item]);
    }
    // A small audience says little, and then the attributes say more.
    const byAudience = people / (people + AUDIENCE_SHRINKAGE) / (degreeOf(itemAttributes, liked) > 0 ? 2 : 1);
    for (let item = 0; item < chances.length; item++) {
      const likeness = (1 - byAudience) * (shared[item] / mostShared) + byAudience * (together[item] / mostTogether);
      const cubed = likeness * likeness * likeness;
      chances[item] *= UNRELATED + cubed * cubed;
    }
  }
}

function addToRow(sums: Float64Array, { offsets, indices }: Relation, row: number, amount: number): void {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) sums[indices[at]] += amount;
}
