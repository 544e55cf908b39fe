import { defineCommand, runArgument, seedOption } from "@socialrec/common";
import { ATTRIBUTES, degreeOf, InputError, Random, type Relation, type Where } from "@socialrec/graph-data";
import { type Event, modelsWith, type Run, type TurnRequest } from "@socialrec/models";
import { openRun } from "@socialrec/models/node";
import { z } from "zod";
import { type Figures, latencies, named, outputOf, peakMegabytes, secondsOf } from "./figures";

/** A slow kind of request gets fewer calls. */
const SECONDS_EACH = 3;

function longestRow(relation: Relation): number {
  let longest = 0;
  for (let row = 0; row < relation.rows; row++)
    if (degreeOf(relation, row) > degreeOf(relation, longest)) longest = row;
  return longest;
}

/** Each kind of request, about users, items and attributes drawn anew at each call. Those that change the run are last. */
function kindsOf(run: Run, random: Random): Record<string, () => unknown> {
  const { users, items, itemNames, attributes, attributeFields, fields, friends, train } = run.dataset.training;
  const anyOf = (ids: readonly string[]): string => ids[random.int(ids.length)];
  const [user, item, attribute] = [users, items, attributes].map(
    ({ ids }) =>
      () =>
        anyOf(ids),
  );
  const some = (count: number): string[] => Array.from({ length: count }, item);
  const having = (): Where => {
    const one = random.int(attributes.size);
    const field = fields[attributeFields[one]]?.name ?? ATTRIBUTES;
    return { [field]: field === ATTRIBUTES ? attributes.ids[one] : attributes.ids[one].slice(field.length + 1) };
  };
  const turn = (request: TurnRequest = {}, ...events: Event[]): unknown =>
    run.next({ user: user(), ...request, events: [{ type: "want", attribute: attribute() }, ...events] });
  const everything = (id: string): void => {
    for (const { id: first } of run.recommend(id, { k: 1 })) run.why({ user: id }, first);
    run.friends(id);
    if (attributes.size > 0) turn({ user: id });
  };
  const [hub, collector] = [friends, train].map((relation) => users.ids[longestRow(relation)]);
  return {
    list: () => run.recommend(user()),
    "list by history": () => run.recommend({ history: some(20) }),
    "list with diversity": () => run.recommend(user(), { diversity: 0.5 }),
    together: () => run.together(some(3)),
    trending: () => run.trending(),
    ...(modelsWith(["vectors"]).some((name) => name === run.manifest.model) && {
      similar: () => run.similarItems(item()),
    }),
    why: () => run.why({ user: user() }, item()),
    ...(attributes.size > 0 && {
      "list with where": () => run.recommend(user(), { where: having() }),
      "list with boost": () => run.recommend(user(), { boost: [{ where: having(), factor: 2 }] }),
      turn: () => turn(),
      "turn with options": () => turn({ choices: 4, withList: true }),
      "turn with require": () => turn({}, { type: "require", where: having() }),
      "turn with like": () => turn({}, { type: "like", item: item() }),
      "turn with boost": () => turn({ choices: 4, withList: true, boost: [{ where: having(), factor: 2 }] }),
      understand: () => run.understand(`a ${attribute()} from the 90s, no ${attribute()}, under 30 euros`),
      "understand a name": () => run.understand(`${attribute()} for a rainy evening, like ${anyOf(itemNames)}`),
      "understand a typo": () => run.understand(`like ${anyOf(itemNames).replace(/(?<=\p{L}{4})\p{L}/u, "")}`),
    }),
    "everything for the user with most friends": () => everything(hub),
    "everything for the user with most items": () => everything(collector),
    "change an interaction": () => run.update({ interactions: [{ user: user(), item: item(), type: "view" }] }),
    "change an interaction, then list": () => {
      const id = user();
      run.update({ interactions: [{ user: id, item: item() }] });
      run.recommend(id);
    },
    ...(attributes.size > 0 && {
      "change a price, then turn": () => {
        run.update({ items: [{ item: item(), fields: { price: 1 + random.int(100) } }] });
        turn();
      },
    }),
  };
}

export default defineCommand({
  arguments: runArgument,
  options: z.object({
    only: z.array(z.string()).optional().describe("only the kinds of request whose names match one of these patterns"),
    calls: z.int().min(1).default(300).describe("the most calls of each kind, after the first"),
    seed: seedOption,
  }),
  async run({ args: [folder], options: { only = [""], calls, seed } }) {
    const run = await openRun(folder, { threads: 1 });
    const all = kindsOf(run, new Random(seed));
    const kinds = Object.keys(all).filter((kind) => only.some((pattern) => kind.match(pattern)));
    if (kinds.length === 0) throw new InputError(`--only matches none of ${Object.keys(all).join("; ")}.`);
    const figures: Figures = {};
    for (const kind of kinds) {
      // The first call builds whatever indexes this kind is the first to need.
      const first = 1000 * secondsOf(all[kind]);
      const times: number[] = [];
      for (const end = performance.now() + 1000 * SECONDS_EACH; times.length < calls && performance.now() < end; )
        times.push(1000 * secondsOf(all[kind]));
      Object.assign(figures, named(kind, { ...latencies(times), "ms at first": first }));
    }
    return outputOf({ ...figures, "peak MB": peakMegabytes(process.resourceUsage()) });
  },
});
