import type { AbstractGraph, Attributes } from "graphology-types";
import type { CleanedDataset } from "../construct/assemble";
import { InputError, quoted } from "../errors";
import type { DatasetOptions } from "../options";
import type { Id } from "../row-values";
import { datasetFromRows, type Rows } from "../rows";

const KINDS = ["user", "item", "attribute"];

type RowLists = { [Table in keyof Rows]-?: NonNullable<Rows[Table]> extends Iterable<infer Row> ? Row[] : never };

interface End {
  readonly kind: string;
  readonly id: Id;
}

function endOf(key: string, attributes: Attributes): End {
  const kind = attributes.kind ?? attributes.type;
  if (KINDS.includes(kind)) return { kind, id: attributes.id ?? key };
  throw new InputError(`The node ${quoted(key)} needs the attribute kind: "user", "item" or "attribute".`);
}

/**
 * A data set from a graph whose nodes have a `kind` (or `type`) and perhaps an `id`, else their key is the id. An item
 * may have a `name` (or `label`) and `available`, and a user-item edge a `time`, `rating` or `quantity`. An undirected
 * edge between users is a friendship, and a directed one points at the user who is followed.
 */
export function fromGraphology(graph: AbstractGraph, options?: DatasetOptions): CleanedDataset {
  const rows: Omit<RowLists, "train" | "valid" | "test"> = {
    interactions: [],
    friends: [],
    follows: [],
    items: [],
    itemAttributes: [],
    userAttributes: [],
  };
  graph.forEachNode((key, attributes) => {
    const { kind, id } = endOf(key, attributes);
    if (kind === "item")
      rows.items.push({ item: id, name: attributes.name ?? attributes.label, available: attributes.available });
  });
  graph.forEachEdge((_edge, { time, rating, quantity, derived }, source, target, ofSource, ofTarget, undirected) => {
    const ends = [endOf(source, ofSource), endOf(target, ofTarget)];
    // The sort is stable, so a link between two users keeps its direction.
    const [a, b] = ends.sort((first, second) => KINDS.indexOf(first.kind) - KINDS.indexOf(second.kind));
    switch (`${a.kind}-${b.kind}`) {
      case "user-item":
        rows.interactions.push({ user: a.id, item: b.id, time, rating, quantity });
        break;
      case "user-user":
        rows[undirected ? "friends" : "follows"].push({ user: a.id, friend: b.id });
        break;
      case "item-attribute":
        rows.itemAttributes.push({ item: a.id, attribute: b.id });
        break;
      case "user-attribute":
        // Derived edges were made from pairs that may now be held out.
        if (!derived) rows.userAttributes.push({ user: a.id, attribute: b.id });
        break;
      default:
        throw new InputError(
          `The edge from ${quoted(source)} to ${quoted(target)} joins two ${a.kind}s. Remove such edges first.`,
        );
    }
  });
  return datasetFromRows(rows, options);
}
