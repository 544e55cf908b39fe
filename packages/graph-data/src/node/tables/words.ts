export const USER_NOUNS =
  "user|customer|client|member|buyer|shopper|visitor|reviewer|reader|listener|viewer|player|person|subscriber|student|patron";
export const ITEM_NOUNS =
  "item|product|article|movie|film|book|artist|track|song|album|business|game|video|recipe|listing|anime|course|bookmark|" +
  "venue|poi|restaurant";
export const ATTRIBUTE_NOUNS = "attribute|attr|tag|genre|category|categorie|keyword|feature|interest|topic";

const ID = "(?:id|no|nr|num|number|code|key|ref|uuid|guid|idx|index|identifier)";
const USER = `(?:${USER_NOUNS}|account|profile|cust|usr|contact)`;
const ITEM = `(?:${ITEM_NOUNS}|prod|content|app|post|place|location|news|show)`;
/** "Rating out of 5", "Rating 1-5". */
const SCALE = String.raw`(?:outof\d+|\d+(?:to\d+)?)?`;
const QUANTITY = "(?:quantity|qty|units)";

/** Patterns for whole compact headers, best first. */
function ranked(...patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));
}

/** The usual headers for each meaning. Those marked "perhaps" count only if the column's values fit. */
export const HEADERS = {
  user: ranked(
    `(?:user|customer)unique${ID}`,
    `(?:user|customer)s?${ID}|id(?:user|customer)|uid`,
    `${USER}${ID}|id${USER}`,
    `${USER}?email(?:address)?`,
    "(?:billing|buyer)email(?:address)?|emailbilling",
    "users?|customers?",
    `${USER}|username|login|userpseudoid`,
    `${USER}name`,
  ),
  item: ranked(
    `(?:item|product)s?${ID}|id(?:item|product)|iid`,
    `(?:${ITEM}|variant|lineitem|seller)?sku${ID}?|stockcode`,
    `${ITEM}${ID}|id${ITEM}`,
    "parentasin",
    "asin|isbn|ean|upc|gtin|barcode|sid|pid",
    `isbn1[03]|variant${ID}`,
    "items?|products?",
    ITEM,
    `(?:${ITEM}|lineitem)(?:name|title)`,
    "title",
  ),
  /** A table's own key, whatever it lists. */
  key: ranked(`${ID}|handle|slug`),
  time: ranked(
    "(?:unix|event)?timestamp(?:ms|utc)?|(?:unix|event|date|unixreview)time|ts",
    "(?:order|purchase|invoice|transaction|sale|review|rating|event)(?:date|time|datetime|timestamp)",
    "(?:created|ordered|purchased|rated|played|viewed)(?:at|on|date)?|date",
    "time|when|day|tdat|paidat|dateadded",
  ),
  rating: ranked(
    "(?:user|my|star|review|overall|book)?ratings?(?:value)?|stars|overall|reviewscore",
    `(?:${USER_NOUNS}|my|your|own|personal|given|review)?(?:(?:star)?ratings?|stars)(?:value|score|stars|given)?${SCALE}`,
  ),
  itemRating: ranked(`${ITEM}rating`),
  perhapsRating: ranked("(?:user|my|your)?score|label|liked?"),
  quantity: ranked(
    "net(?:quantity|qty)",
    `(?:${ITEM}|lineitem|order)?${QUANTITY}(?:ordered|sold|purchased|bought)?`,
    `(?:total|line|ordered|sales?|sold|purchased?)${QUANTITY}`,
    `(?:invoiced?|billed)${QUANTITY}|${QUANTITY}(?:invoiced|billed)`,
    `(?:shipped|delivered)${QUANTITY}|${QUANTITY}(?:shipped|delivered)`,
  ),
  perhapsQuantity: ranked("weight|count|plays|playcount|listencount|clicks|views"),
  returned: ranked(`${QUANTITY}(?:returned|refunded)|(?:return|refund)(?:ed)?${QUANTITY}`),
  /** Says of a whole row that the sale was undone. */
  perhapsUndone: ranked("(?:is|was)?(?:returned|refunded|cancell?ed)"),
  part: ranked("split|set|subset|partition"),
  /** Names that can only be an item's. */
  itemName: ranked(`(?:${ITEM}|lineitem)(?:name|title)`),
  name: ranked("name|displayname", "title|primarytitle", `${ITEM}|label`, `${ITEM}?description`),
  attributes: ranked(
    `(?:${ITEM}|main|sub|primary)?(?:${ATTRIBUTE_NOUNS})s?(?:name|value|list|code|[1-9])?|class|producttype`,
    `${ITEM}?(?:${ATTRIBUTE_NOUNS})s?ids?`,
  ),
  available: ranked("(?:is)?(?:available|availability|instock|forsale)|stockstatus"),
  perhapsAvailable: ranked("(?:is)?(?:active|enabled|published)"),
  withdrawn: ranked("(?:is)?(?:discontinued|deleted|archived|unavailable|outofstock|soldout)"),
  status: ranked("status|state"),
  /** The one who is influenced. */
  follower: ranked(`(?:follower|followedby|trust[oe]r|trustedby|requester|source|src|from)(?:${USER}|node)?${ID}?`),
  followed: ranked(
    `(?:friends?|follow(?:ee|ed|ing|s)|trust(?:ee|ed|s)|addressee|target|dst|dest|to|contact)(?:${USER}|node)?${ID}?s?|fid|sid`,
  ),
  /** Either end of a link. */
  end: ranked(`(?:${USER}|node|uid|id|u)${ID}?[12ab]${ID}?`),
  strength: ranked("(?:trust)?(?:value|weight|score|rating)|trust|sign|strength"),
} as const;

/** A header without case, punctuation, a bracketed unit or RecBole's type: "Customer ID" is "customerid". */
export function compact(header: string): string {
  return header
    .slice(0, 200)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/:(?:token|float)(?:_seq)?\s*$|(?<=\S)\s*[([][^()[\]]*[)\]]\s*$/, "")
    .replace(/(?<=\p{L})\s*#\s*$/u, "no")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** "Lineitem sku" and "Variant SKU" name the same thing. */
export function sameWord(first: string, second: string): boolean {
  return first === second || (first.endsWith("sku") && second.endsWith("sku"));
}

const ANY_HEADER = Object.values(HEADERS).flat();

export function isHeaderWord(cell: string): boolean {
  const word = compact(cell);
  return ANY_HEADER.some((pattern) => pattern.test(word));
}

const YES = ranked("true|t|yes|y|x|on|active|available|instock|published?|enabled|live|(?:on)?backorder|preorder")[0];
const NO = ranked(
  "false|f|no|n|off|inactive|unavailable|notavailable|outofstock|soldout|discontinued|archived|draft|disabled|deleted|hidden|unlisted|private",
)[0];

/** Undefined for a word that says neither. A number says yes if it is above zero. */
export function truthOf(cell: string): boolean | undefined {
  if (/^-?\d+(?:[.,]\d+)?$/.test(cell)) return Number(cell.replace(",", ".")) > 0;
  const word = compact(cell);
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

/** How exports write "no value" in a column of numbers, times or flags. Ids are never read this way. */
export function isMissing(cell: string): boolean {
  return /^(?:|-|–|\?|#?n\/?a|nan|nat|null|none|\\n)$/i.test(cell);
}
