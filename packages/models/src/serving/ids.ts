// From the caller's ids to indices, and back.
import type { Catalogue, Id } from "@socialrec/graph-data";

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface NamedItem extends Named {
  /** The product of which the item is a variant. */
  readonly product?: string;
}

export function namedItem(catalogue: Catalogue, item: number): NamedItem {
  const [id, name, product] = [catalogue.items.ids[item], catalogue.nameOf(item), catalogue.productOf(item)];
  return product === undefined ? { id, name } : { id, name, product };
}

export function namedAttribute(catalogue: Catalogue, attribute: number): Named {
  return { id: catalogue.attributes.ids[attribute], name: catalogue.attributeName(attribute) };
}

/** Reads the item ids of one request. A product's id stands for all its variants. */
export class ItemIds {
  private readonly unknown = new Set<string>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly strict: boolean = false,
  ) {}

  /** The unknown ids that were skipped, as a part of a reply. */
  get ignored(): { ignored?: string[] } {
    return this.unknown.size > 0 ? { ignored: [...this.unknown] } : {};
  }

  /** An item that the request is about, so that it cannot be skipped. */
  one(id: Id): number {
    const { catalogue } = this;
    return catalogue.find(String(id))?.[0] ?? catalogue.items.indexOf(String(id));
  }

  /** The items of each id, less the ids that the run does not know. */
  all(ids: readonly Id[] = []): number[] {
    return ids.flatMap((id) => this.of(id));
  }

  of(id: Id): readonly number[] {
    const found = this.catalogue.find(String(id));
    if (found) return found;
    if (this.strict) return [this.one(id)];
    this.unknown.add(String(id));
    return [];
  }
}
