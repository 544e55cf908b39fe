// Every English word that the reader of typed requests knows. Words are in lower case and have no apostrophes.
import pluralize from "pluralize";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));
/** Longest first, so that "no more than" is tried before "no". */
const phrases = (text: string): string[][] =>
  text
    .split(/,\s*/)
    .map((phrase) => phrase.split(" "))
    .sort((a, b) => b.length - a.length);

export const singular: (word: string) => string = pluralize.singular;

export const ARTICLES = words("the a an");

/** They carry no wish, so they are not reported as unread. */
export const FILLERS =
  words(`a an the i im id ive me my we us our you your it its that this these those is are was be been am do does
  have has had can could would will should want wanna wanted need like prefer look looking search searching find show give get got see
  watch read buy recommend suggest please thanks hi hello hey some something any anything one ones thing things stuff kind type sort
  item items product products movie movies film films book books of for in on at to from by with about as and or but so too very really
  quite just only also maybe perhaps rather more good nice great best fine ok okay mood today tonight now made released set what which
  there here than then fan into around costs costing priced up both either`);

export const PHRASES = {
  negation:
    phrases(`no, not, non, without, except, excluding, exclude, never, nothing, none, neither, nor, dont, doesnt, arent, isnt,
    hate, dislike, avoid, cant stand, anything but, everything but, other than, apart from, sick of, tired of`),
  /** They look like a negation, but what follows is neither wanted nor ruled out. */
  indifference: phrases(`dont mind, do not mind, dont care, do not care, doesnt matter, no matter, not only, not just,
    not necessarily, doesnt have to be, doesnt need to be, not fussy`),
  /** They end a negation. */
  contrast: phrases(
    "but, instead, however, rather, though, although, give me, show me, i want, i need, i prefer, id like, i like, i love",
  ),
  /** An item's name may follow. */
  likeness:
    phrases(`like, liked, love, loved, enjoyed, similar to, such as, in the style of, in the vein of, along the lines of,
    reminds me of, fan of`),
  $lt: phrases("under, below, less than, cheaper than, lower than, before, older than, earlier than, pre, <"),
  $lte: phrases("up to, at most, max, maximum, within, until, budget, budget is, budget of, < ="),
  $gt: phrases("over, above, more than, higher than, after, newer than, later than, post, >"),
  $gte: phrases("at least, min, minimum, since, starting at, > ="),
  /** After a number. */
  orLess: phrases(
    "or less, or under, or below, or cheaper, or earlier, or older, or before, and under, and below, max, at most, tops",
  ),
  orMore: phrases("or more, or over, or above, or later, or newer, or after, and up, and above, and later, onwards, +"),
  near: phrases("around, about, roughly, approximately, circa, ~"),
  between: phrases("between, from"),
  to: phrases("to, -, and, through, until"),
} as const;

/** They join the members of a list. */
export const CONJUNCTIONS = words("or nor and / &");
/** They join a number's words to the rest, as in "from the 90s". */
export const BEFORE_NUMBER = words("the from in of year");
/** The comparisons that are only said of times. */
export const TEMPORAL = words("before after since older newer earlier later until pre post onwards");
export const CURRENCIES = words("$ € £ ¥ ₹ euro euros eur dollar dollars usd bucks pound pounds gbp quid yen rupees");
export const PRICE_FIELD = /price|cost/;
export const YEAR_FIELD = /year/;

export const DECADES = "twenties thirties forties fifties sixties seventies eighties nineties".split(" ");
/** The years of a decade that each word stands for. */
export const PARTS_OF_A_DECADE: ReadonlyMap<string, readonly [first: number, last: number]> = new Map([
  ["early", [0, 3]],
  ["mid", [3, 6]],
  ["late", [7, 9]],
]);

/** Tried where the catalogue does not have the words as typed. */
export const SYNONYMS: Readonly<Record<string, string>> = {
  funny: "comedy",
  scary: "horror",
  romantic: "romance",
  "love story": "romance",
  romcom: "romance comedy",
  animated: "animation",
  cartoon: "animation",
  "science fiction": "sci-fi",
  scifi: "science fiction",
  kid: "children",
  lady: "women",
  gray: "grey",
  grey: "gray",
};
