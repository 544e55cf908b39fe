import type { Part } from "../../construct/collector";
import type { Role } from "../table";
import { ATTRIBUTE_NOUNS, ITEM_NOUNS, USER_NOUNS } from "../tables/words";

const WORDS = {
  follows: "trust|trusted|trustnetwork|follow|follower|following|followee",
  friends: "friend|friendship",
  network: "social|socialnetwork|network|link|edge|relation|relationship|connection|contact",
  train: "train|training|trainset",
  valid: "valid|validation|validset|val|dev|vad",
  test: "test|testing|testset",
  interactions:
    "interaction|inter|rating|order|purchase|transaction|sale|invoice|event|click|view|play|listen|like|review|checkin|" +
    "history|feedback|favou?rite|download|rental|loan|visit|activity",
  attributes: ATTRIBUTE_NOUNS,
  users: `${USER_NOUNS}|people`,
  items: `${ITEM_NOUNS}|catalog|catalogue|inventory|sku`,
};
type Topic = keyof typeof WORDS;

/** Hidden files, Office's lock files and notes. */
export const NOT_DATA = /^[.~]|^(?:read_?me|licen[cs]e|changelog|notes?|citation|requirements|package)\b/i;

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
/** What tells the parts of one table apart: a date, a number or a random id. "v2" is another version, not a part. */
const PART_MARK = new RegExp(
  `^part-.*|[\\da-f]{8}(?:-?[\\da-f]{4}){3}-?[\\da-f]{12}|(?<![a-z])(?:${MONTH}|part)(?![a-z])|(?<!(?<![a-z])v\\d*)\\d+`,
  "g",
);

/** The same text for all parts of one table: "orders" for "Orders 2024-05-31" and for "orders_part2". */
export function familyOf(stem: string): string {
  // Instacart's lines come in two files, named for how its contest used them.
  const name = stem.toLowerCase().replace(/(?<=^order_products)__(?:prior|train)$/, "");
  return name.replace(PART_MARK, "").replace(/[^\p{L}\d]/gu, "");
}

/** A name's words, in lower case. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

/** A name's role. If it is not certain, the table is skipped when its columns do not fit. */
export interface Guess {
  readonly role: Role;
  readonly certain: boolean;
}

export function partOf(word: string): Part | undefined {
  return (["train", "valid", "test"] as const).find((part) => new RegExp(`^(?:${WORDS[part]})$`, "i").test(word));
}

/** What a name speaks of. Whole words count first, so that "filmtrust_ratings" is not about trust. */
function topicsOf(name: string): Set<Topic> {
  const words = wordsOf(name);
  const topics = Object.keys(WORDS) as Topic[];
  const whole = topics.filter((topic) => words.some((word) => new RegExp(`^(?:${WORDS[topic]})(?:e?s)?$`).test(word)));
  if (whole.length > 0) return new Set(whole);
  // Then words run together, such as "useritems" or "ratingsdata", where a longer word must begin or end the run.
  const long = (topic: Topic): string =>
    WORDS[topic]
      .split("|")
      .filter((word) => word.length > 4 || /^(?:user|item)$/.test(word))
      .join("|");
  return new Set(
    topics.filter((topic) => words.some((word) => new RegExp(`^(?:${long(topic)})|(?:${long(topic)})s?$`).test(word))),
  );
}

/** @param splits whether words such as "test" mean a part of a split, which they do only beside a training file */
export function guessRole(name: string, splits: boolean): Guess | undefined {
  const topics = topicsOf(name);
  const certain = (role: Role): Guess => ({ role, certain: true });
  const part = (["train", "valid", "test"] as const).find(
    (topic) => splits && topics.has(topic) && !name.startsWith("order_products__"),
  );
  const links = (["friends", "follows"] as const).find((topic) => topics.has(topic));
  if (/distrust|unfollow|unfriend|dislike/i.test(name)) return undefined;
  // "trust_ratings" is about trust, but "film-trust-ratings" is about films.
  if (links && !topics.has("items")) return certain(links);
  if (topics.has("attributes") && !topics.has("interactions")) {
    const role = topics.has("users") && !topics.has("items") ? "userAttributes" : "itemAttributes";
    // "categories" alone may only name the categories, and "user_features" is more often ages than tastes.
    const owned = (topics.has("items") || topics.has("users")) && !/feature/i.test(name);
    return { role, certain: owned || /attr/i.test(name) };
  }
  if (part) return certain(part);
  if (topics.has("interactions") || (topics.has("users") && topics.has("items"))) return certain("interactions");
  if (links) return { role: links, certain: false };
  if (topics.has("network")) return { role: "follows", certain: /social|network|relation/i.test(name) };
  return topics.has("items") ? certain("items") : undefined;
}

export function isAboutUsers(name: string): boolean {
  return topicsOf(name).has("users");
}

/** Research sets often put the role in the extension: "douban.trust", "ml.train.rating". */
export function isRoleWord(word: string): boolean {
  const { follows, friends, train, valid, test } = WORDS;
  return new RegExp(`^(?:${[follows, friends, train, valid, test].join("|")}|rating|edge)s?$`, "i").test(word);
}
