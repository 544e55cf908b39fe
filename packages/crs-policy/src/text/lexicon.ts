// What typed words can stand for in one catalogue. It follows the snapshot as items and attributes are added.
import { hasValues, type Snapshot, type Where } from "@socialrec/graph-data";
import { NameIndex } from "./name-index";

/** Of the names that match equally well, only this many are compared by how common they are. */
const MOST_COMPARED = 50;

export class Lexicon {
  private readonly itemNames = new NameIndex(false);
  private readonly attributeNames = new NameIndex(true);

  /** @param source its `snapshot` is read anew each time */
  constructor(private readonly source: { readonly snapshot: Snapshot }) {}

  get snapshot(): Snapshot {
    return this.source.snapshot;
  }

  get items(): NameIndex {
    const [{ catalogue }, names] = [this.snapshot, this.itemNames];
    while (names.size < catalogue.items.size) names.set(names.size, catalogue.nameOf(names.size));
    return names;
  }

  get attributes(): NameIndex {
    const [{ catalogue }, names] = [this.snapshot, this.attributeNames];
    while (names.size < catalogue.attributes.size) names.set(names.size, catalogue.attributeName(names.size));
    return names;
  }

  /** Call it with the items that a change has amended. */
  rename(items: readonly number[]): void {
    for (const item of items)
      if (item < this.itemNames.size) this.itemNames.set(item, this.snapshot.catalogue.nameOf(item));
  }

  /** The one that most people have. */
  likeliestItem(items: readonly number[]): number | undefined {
    return greatest(items, (item) => this.snapshot.popularityOf(item) + 1);
  }

  /** The one that most items have, in this field if one is named. Nothing if no item has any. */
  likeliestAttribute(attributes: readonly number[], named?: string): number | undefined {
    const fields = [...this.snapshot.catalogue.fields.values()]
      .filter(hasValues)
      .filter(({ name }) => name === (named ?? name));
    return greatest(attributes, (attribute) =>
      fields.reduce((sum, { values }) => sum + values.rowsWith(attribute).length, 0),
    );
  }

  /** The filter that leaves out every item with one of the attributes. */
  without(attributes: readonly number[], named?: string): Where {
    const { catalogue } = this.snapshot;
    const fields = [...catalogue.fields.values()].filter(hasValues).filter(({ name }) => name === (named ?? name));
    const conditions = fields.flatMap(({ name, bare, values }) => {
      const held = attributes.filter((attribute) => values.rowsWith(attribute).length > 0);
      const $nin = held.map((attribute) =>
        bare ? catalogue.attributes.ids[attribute] : catalogue.attributeName(attribute),
      );
      return $nin.length > 0 ? [[name, { $nin }] as const] : [];
    });
    return Object.fromEntries(conditions);
  }
}

function greatest(candidates: readonly number[], countOf: (candidate: number) => number): number | undefined {
  let [best, most]: [number | undefined, number] = [undefined, 0];
  for (const candidate of candidates.slice(0, MOST_COMPARED)) {
    const count = countOf(candidate);
    if (count > most) [best, most] = [candidate, count];
  }
  return best;
}
