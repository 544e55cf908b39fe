import { type Changes, InputError, type InteractionRow, parseOptions, type Snapshot } from "@socialrec/graph-data";
import { type RunChanges, requestSchemas } from "../requests";

/** The changes that a snapshot takes, with each conversation's accepted item as a like. An unknown item is skipped. */
export function snapshotChanges(changes: RunChanges, { catalogue }: Snapshot): Changes {
  if (changes?.conversations === undefined) return changes;
  const { conversations, ...others } = changes;
  if (!Array.isArray(conversations)) throw new InputError('"conversations" must be a list.');
  const named = new Set(
    [others.items, others.interactions].flatMap((rows) =>
      Array.from(Array.isArray(rows) ? rows : [], (row) => String(row?.item)),
    ),
  );
  const likes = conversations.flatMap((line, at): InteractionRow[] => {
    const { user, events, accepted } = line ?? {};
    const checked = parseOptions(`conversations[${at}]`, requestSchemas.logged, { user, events, accepted });
    const item = typeof checked.accepted === "object" ? checked.accepted?.id : checked.accepted;
    const time = Number.isFinite(line.time) ? (line.time as number) : undefined;
    const known = item !== undefined && (catalogue.find(String(item)) !== undefined || named.has(String(item)));
    return known && checked.user !== undefined && checked.user !== null ? [{ user: checked.user, item, time }] : [];
  });
  const { interactions = [] } = others;
  return Array.isArray(interactions) ? { ...others, interactions: [...interactions, ...likes] } : others;
}
