// Real people's answers and logged conversations, from the caller's ids to indices.
import {
  type ConversationEvent,
  type Goal,
  type LoggedConversation as Log,
  type Option,
  rangeOf,
  sameOption,
} from "@socialrec/crs-policy";
import { type Dataset, GUEST, type Id, InputError, parseOptions } from "@socialrec/graph-data";
import { z } from "zod";
import { type Event, type LoggedConversation, requestSchemas } from "../requests";

const { id } = requestSchemas;

/** As many conversations as the planner learns from. */
const MOST_KEPT = 20_000;

/** What a person said of an item: they open with `opening`, say yes to `yes` and no to all else, and take only `item`. */
export const personAnswersSchema = z.looseObject({
  user: id,
  item: id,
  opening: id.nullish(),
  yes: z.array(id).readonly(),
});

export type PersonAnswers = Readonly<z.output<typeof personAnswersSchema>>;

/** Finds what the run knows. An item stands for its product. */
function lookups({
  snapshot: { catalogue },
  training,
}: Dataset): Record<"items" | "attributes", (ids: readonly (Id | null | undefined)[]) => number[]> {
  const known = (ids: readonly (Id | null | undefined)[]): string[] => ids.filter((one) => one != null).map(String);
  return {
    items: (ids) =>
      known(ids)
        .flatMap((one) => catalogue.find(one)?.slice(0, 1) ?? [])
        .map((item) => catalogue.representativeOf(item)),
    attributes: (ids) =>
      known(ids).flatMap((one) => {
        try {
          return training.attributes.find(one) ?? catalogue.attributeIndex(one);
        } catch (error) {
          if (error instanceof InputError) return [];
          throw error;
        }
      }),
  };
}

/** A word that is no attribute is skipped, since no question will be about it. An unknown user or item is an error. */
export function goalsOfPeople(dataset: Dataset, people: readonly PersonAnswers[]): Goal[] {
  const { items, attributes } = lookups(dataset);
  const { training } = dataset;
  return people.map((line, at) => {
    const { user, item, opening, yes } = parseOptions(
      `people[${at}]`,
      personAnswersSchema,
      pick(line, personAnswersSchema),
    );
    const [target = training.items.indexOf(String(item))] = items([item]);
    return {
      user: training.users.indexOf(String(user)),
      target,
      says: { opening: attributes([opening])[0], yes: attributes(yes) },
    };
  });
}

/** A log outlives the catalogue that it was written on, so whatever the run does not know is skipped. */
export function logsByIndex(dataset: Dataset, logs: readonly LoggedConversation[]): Log[] {
  const { items, attributes } = lookups(dataset);
  const { training } = dataset;
  const options = (ids: readonly Id[]): Option[] =>
    ids.flatMap<Option>((one) => rangeOf(training, String(one)) ?? attributes([one]));
  const byIndex = (event: Event): ConversationEvent[] => {
    if (event.type === "require") return [];
    if (event.type === "reject") return [{ ...event, items: items(event.items) }];
    if (event.type === "like") return items([event.item]).map((item) => ({ ...event, item }));
    if (event.type !== "choose") return attributes([event.attribute]).map((attribute) => ({ ...event, attribute }));
    const offered = options(event.options);
    const picked = options(event.picked).filter((one) => offered.some((other) => sameOption(one, other)));
    return [{ ...event, options: offered, picked, rejected: items(event.rejected ?? []) }];
  };
  const usable = logs.flatMap((line, at): Log[] => {
    const { user, events, accepted } = parseOptions(
      `logs[${at}]`,
      requestSchemas.logged,
      pick(line, requestSchemas.logged),
    );
    const [item] = items([typeof accepted === "object" ? accepted?.id : accepted]);
    const known = events.flatMap(byIndex);
    // A conversation that ended on an item that has gone since was no failure.
    if (known.length === 0 || (accepted != null && item === undefined)) return [];
    return [
      {
        person: (user == null ? undefined : training.users.find(String(user))) ?? GUEST,
        events: known,
        accepted: item,
      },
    ];
  });
  if (usable.length > 0) return usable;
  throw new InputError("None of the logged conversations is about this run's items and attributes.");
}

/** The latest lines, as a run keeps them: without other keys, and without the id of someone who counted as a guest. */
export function encodeLogs({ training }: Dataset, logs: readonly LoggedConversation[]): Uint8Array {
  const lines = logs.slice(-MOST_KEPT).map(({ user, events, accepted }) => ({
    user: user == null || training.users.find(String(user)) === undefined ? undefined : String(user),
    events,
    accepted: typeof accepted === "object" ? accepted?.id : accepted,
  }));
  return new TextEncoder().encode(
    JSON.stringify(lines, (_, value) => (typeof value === "bigint" ? String(value) : value)),
  );
}

/** A line may hold other keys, such as a time. */
function pick(line: object, { shape }: z.ZodObject): object {
  return Object.fromEntries(Object.entries(line ?? {}).filter(([key]) => Object.hasOwn(shape, key)));
}
