import { InputError } from "../errors";
import { Random } from "../random";
import { type Relation, relationOf, rowOf, transpose, union } from "../relation";
import { WeightedSampler } from "../samplers";

export interface WorldSize {
  readonly users: number;
  readonly items: number;
  readonly attributes: number;
  readonly interactions: number;
  readonly friends: number;
  readonly tastes: number;
  readonly seed: number;
}

/** Generated data by index. User u's main taste is u mod `tastes`, and likewise for items. */
export interface World {
  readonly likes: Relation;
  readonly friends: Relation;
  readonly itemAttributes: Relation;
}

/** Where a like comes from, as cumulative chances. What is left goes to anything popular. */
const LIKE_SOURCE = { friend: 0.2, mainTaste: 0.7, secondTaste: 0.9 };
const FRIEND_SHARES_TASTE = 0.8;
const ATTRIBUTE_FITS_TASTE = 0.55;
/** Draws that may hit something already taken before any free one will do. */
const TRIES = 8;

/** Draws from 0 … size − 1 with a long tail, among all of them or among those of one taste. */
class TasteSampler {
  private readonly all: WeightedSampler;
  private readonly byTaste: WeightedSampler[];

  constructor(size: number, tastes: number, weightOf: (index: number) => number) {
    const weights = Float64Array.from({ length: size }, (_, index) => weightOf(index));
    const groups = Math.min(tastes, size);
    this.all = new WeightedSampler(weights);
    this.byTaste = Array.from({ length: groups }, (_, taste) => {
      const length = Math.ceil((size - taste) / groups);
      return new WeightedSampler(Float64Array.from({ length }, (_, rank) => weights[taste + rank * groups]));
    });
  }

  draw(random: Random, taste?: number): number {
    if (taste === undefined) return this.all.draw(random);
    const group = taste % this.byTaste.length;
    return group + this.byTaste[group].draw(random) * this.byTaste.length;
  }
}

/** Exactly `counts[row]` distinct columns a row. `draw` may look at the finished rows. */
function drawRows(
  counts: Int32Array,
  columns: number,
  random: Random,
  draw: (row: number, finished: Relation) => number,
): Relation {
  const offsets = new Int32Array(counts.length + 1);
  for (let row = 0; row < counts.length; row++) offsets[row + 1] = offsets[row] + counts[row];
  const relation = { rows: counts.length, columns, offsets, indices: new Int32Array(offsets[counts.length]) };
  const takenBy = new Int32Array(columns).fill(-1);
  for (let row = 0; row < counts.length; row++) {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      let column = draw(row, relation);
      for (let tries = 1; takenBy[column] === row; tries++)
        column = tries < TRIES ? draw(row, relation) : random.int(columns);
      takenBy[column] = row;
      relation.indices[at] = column;
    }
    rowOf(relation, row).sort();
  }
  return relation;
}

/** How many likes each user has: at least one where there are enough, and log-normal beyond that. */
function activity({ users, items, interactions }: WorldSize, random: Random): Int32Array {
  const counts = new Int32Array(users).fill(interactions >= users ? 1 : 0);
  const sampler = new WeightedSampler(Float64Array.from(counts, () => Math.exp(0.7 * random.normal())));
  for (let left = interactions - counts[0] * users; left > 0; left--) {
    let user = sampler.draw(random);
    while (counts[user] === items) user = random.int(users);
    counts[user]++;
  }
  return counts;
}

function drawFriends({ users, friends, tastes }: WorldSize, random: Random): Relation {
  const sampler = new TasteSampler(users, tastes, () => Math.exp(0.8 * random.normal()));
  const [left, right]: number[][] = [[], []];
  for (let link = 0; link < (users * friends) / 2; link++) {
    const user = sampler.draw(random);
    const friend = sampler.draw(random, random.float() < FRIEND_SHARES_TASTE ? user % tastes : undefined);
    if (friend === user) continue;
    left.push(user);
    right.push(friend);
  }
  const links = relationOf(users, users, left, right);
  return union(links, transpose(links));
}

function drawAttributes({ items, attributes, tastes }: WorldSize, random: Random): Relation {
  const sampler = new TasteSampler(attributes, tastes, (attribute) => 1 / (attribute + 3));
  const counts = new Int32Array(items).map(() => Math.min(2 + random.int(5), Math.ceil(attributes / 2)));
  return drawRows(counts, attributes, random, (item) =>
    sampler.draw(random, random.float() < ATTRIBUTE_FITS_TASTE ? item % tastes : undefined),
  );
}

function drawLikes(size: WorldSize, friends: Relation, random: Random): Relation {
  const rank = random.permutation(size.items);
  const sampler = new TasteSampler(size.items, size.tastes, (item) => (rank[item] + 10) ** -0.8);
  const secondTaste = new Int32Array(size.users).map(() => random.int(size.tastes));
  return drawRows(activity(size, random), size.items, random, (user, finished) => {
    const source = random.float();
    if (source < LIKE_SOURCE.friend) {
      // Copying makes a friend say more about a user than their common taste does.
      const friend = random.pick(rowOf(friends, user)) ?? user;
      const copied = friend < user ? random.pick(rowOf(finished, friend)) : undefined;
      if (copied !== undefined) return copied;
    }
    if (source < LIKE_SOURCE.mainTaste) return sampler.draw(random, user % size.tastes);
    return sampler.draw(random, source < LIKE_SOURCE.secondTaste ? secondTaste[user] : undefined);
  });
}

export function generateWorld(size: WorldSize): World {
  if (size.interactions > size.users * size.items) {
    throw new InputError(
      `${size.users} users and ${size.items} items cannot have ${size.interactions} distinct pairs.`,
    );
  }
  const random = new Random(size.seed, "generate");
  const friends = drawFriends(size, random.derive("friends"));
  return {
    friends,
    likes: drawLikes(size, friends, random.derive("likes")),
    itemAttributes: drawAttributes(size, random.derive("attributes")),
  };
}
