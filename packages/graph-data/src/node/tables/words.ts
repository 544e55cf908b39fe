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

const EMAIL = `(?:${USER}|billing|order|traits|contexttraits)?email(?:address|billing)?`;
const DEVICE = `(?:userpseudo|anonymous|fullvisitor|cookie|distinct)${ID}`;
const OF_ITEM = `(?:${ITEM}|lineitem|variant)`;
const UNDONE = "(?:return(?:ed)?|refund(?:ed)?|cancel(?:l?ed|l?ation)?|void(?:ed)?)";

/** The usual headers for each meaning. Those marked "perhaps" count only if the column's values fit. */
export const HEADERS = {
  user: ranked(
    `(?:user|customer)unique${ID}`,
    `(?:user|customer)s?${ID}|id(?:user|customer)|uid`,
    `${USER}${ID}|id${USER}`,
    `${USER}?email(?:address)?`,
    EMAIL,
    "users?|customers?",
    DEVICE,
    `${USER}|username|login`,
    `${USER}name`,
  ),
  /** Those that tell people apart, as names do not. */
  userId: ranked(`${USER}s?(?:unique)?${ID}|id${USER}|uid`, EMAIL, DEVICE),
  session: ranked(`(?:user|ga)?session${ID}?`),
  order: ranked(
    "orderid|incrementid",
    `(?:order|invoice|transaction|basket|receipt|bill|cart)${ID}|ordername`,
    "order|invoice|basket",
  ),
  event: ranked(
    "(?:event|feedback|action|behaviou?r|interaction|activity)(?:type|name)|eventaction|event|action|behaviou?r",
  ),
  perhapsEvent: ranked(
    "(?:transaction)?type|feedback|interaction|activity|reaction|vote|metric(?:name)?|kind|sentiment",
    "rating",
  ),
  /** Yes or no, where a log has a column for each event. */
  eventFlag: ranked("(?:is|has|was)?(?:click(?:ed)?|viewed|add(?:ed)?tocart|purchased?|bought|disliked?)"),
  /** The rating in a row whose event is one. */
  eventValue: ranked("eventvalue"),
  /** As `prepare` writes them, to be kept as they are. */
  storedValue: ranked("storedvalue"),
  position: ranked("timeindex"),
  item: ranked(
    `(?:item|product)s?${ID}|id(?:item|product)|iid`,
    `(?:${ITEM}|variant|lineitem|seller)?sku${ID}?|stockcode`,
    `${ITEM}${ID}|id${ITEM}|productreference`,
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
    "(?:order)?(?:created|ordered|purchased|rated|played|viewed)(?:at|on|date)?|date|datecreated(?:gmt)?|orderpurchasetimestamp",
    "time|when|day|tdat|paidat|dateadded",
  ),
  rating: ranked(
    "(?:user|my|star|review|overall|book)?ratings?(?:value)?|stars|overall|reviewscore",
    `(?:${USER_NOUNS}|my|your|own|personal|given|review)?(?:(?:star)?ratings?|stars)(?:value|score|stars|given)?${SCALE}`,
  ),
  itemRating: ranked(`${ITEM}rating`),
  perhapsRating: ranked("(?:user|my|your)?score|label|(?:is)?liked?|vote"),
  /** Yes or no. Outside a table of reviews, it may say that the shop recommended the item. */
  verdict: ranked("(?:is|would|do)?recommend(?:ed|s)?(?:ind)?|votedup"),
  quantity: ranked(
    "net(?:quantity|qty)",
    `(?:${ITEM}|lineitem|order)?${QUANTITY}(?:ordered|sold|purchased|bought)?`,
    `(?:total|line|ordered|sales?|sold|purchased?)${QUANTITY}`,
    `(?:invoiced?|billed)${QUANTITY}|${QUANTITY}(?:invoiced|billed)`,
    `(?:shipped|delivered)${QUANTITY}|${QUANTITY}(?:shipped|delivered)`,
  ),
  perhapsQuantity: ranked("weight|count|plays|playcount|listencount|clicks|views"),
  returned: ranked(`${QUANTITY}${UNDONE}|${UNDONE}${QUANTITY}`),
  /** Yes, or a date, if the row's sale was undone. */
  undone: ranked(`(?:is|was|date)?(?:order|item|line|lineitem|product)?(?:is)?${UNDONE}(?:at|on|date|flag)?`),
  /** Filled in only if the row's sale was undone. */
  undoneReason: ranked(`${UNDONE}reason`),
  /** The money that was paid back, and the order's total to compare it with. */
  refund: ranked("(?:order|total)?(?:refund(?:ed)?(?:amount|total)|(?:amount|total)refunded)"),
  total: ranked("(?:order|grand)total(?:amount)?|orderamount", "total(?:amount|price|paid)?|amount"),
  /** Below zero, the row is a refund. */
  amount: ranked("(?:line|net|sales?|total)?(?:amount|total|price)|revenue"),
  /** A status of the whole order, which only its first row may state. */
  orderStatus: ranked(
    "(?:order|financial|payment|post|transaction|invoice|sale|purchase|current)?(?:status(?:name|label|code|description)?|state)|ordertype",
  ),
  lineStatus: ranked(
    "(?:line|item|lineitem|orderitem)?(?:fulfill?ment|delivery|shipping|shipment|return|refund)?status|(?:transaction|line)?type",
  ),
  part: ranked("split|set|subset|partition"),
  /** Names that can only be an item's. */
  itemName: ranked(`(?:${ITEM}|lineitem)(?:name|title)`),
  name: ranked("name|displayname", "title|primarytitle", `${ITEM}|label`, `${ITEM}?description`),
  attributes: ranked(
    `(?:${ITEM}|main|sub|primary)?(?:${ATTRIBUTE_NOUNS})s?(?:name|value|list|code|[1-9])?|class|producttype`,
    `${ITEM}?(?:${ATTRIBUTE_NOUNS})s?ids?`,
  ),
  /** Fields that are the item's in any table. */
  itemValues: ranked(
    `${OF_ITEM}?(?:brand|vendor|manufacturer|maker|designer|author|director|publisher|studio|colou?r|size|material|` +
      `fabric|flavou?r|aisle|categoryl[1-9])s?(?:name)?|${OF_ITEM}(?:type|style|group|line|department|collection)`,
  ),
  /** In a table of interactions, these may describe the order or the customer. */
  perhapsValues: ranked(
    `${ITEM}?(?:type|kind|style|department|album|section|collection|series|format|binding|pattern|season|condition|artist|` +
      "cuisine|label|language|languagecode|gender|agegroup)s?(?:name)?",
  ),
  price: ranked(`${OF_ITEM}?(?:unit|sale|list|retail|regular|base|selling)?price(?:each|perunit|usd|eur|gbp)?`),
  itemNumbers: ranked(
    `(?:original)?(?:${ITEM}|release|publication|model)year|year(?:published|ofpublication|released)|(?:numberof|num)?pages|runtime`,
  ),
  perhapsNumbers: ranked("year"),
  date: ranked("(?:release|publication|publish|launch|premiere)date|released|datepublished"),
  image: ranked(
    `variantimage(?:url)?`,
    `${ITEM}?(?:main|featured)?(?:image|img|picture|photo|poster|cover)s?(?:url|link|src|path)?[sml]?`,
    "thumbnail(?:url)?",
  ),
  link: ranked(`${ITEM}?(?:url|link|permalink)`),
  /** "Option1 Name" says which field "Option1 Value" is. */
  optionName: ranked(String.raw`(?:option|attribute)\dname`),
  /** "color=Red,size=M". */
  assignments: ranked("additionalattributes"),
  /** The variants of a product have the same value here. */
  group: ranked("(?:product)?handle|itemgroupid", "productid|parentasin", "productcode|style(?:code|no|number)"),
  /** The same, in an order's line. */
  orderedProduct: ranked("(?:parent|master)(?:product)?sku|producthandle|itemgroupid"),
  /** A variant names its product's row here. */
  parent: ranked(`parent(?:product)?(?:sku|${ID})?|master(?:product)?sku|variantof`),
  /** A product's row names its variants here: "sku=a,size=S|sku=b,size=M". */
  variations: ranked("variations"),
  /** A row with a value here only translates the item's main row. */
  storeView: ranked("storeview"),
  available: ranked("(?:is)?(?:available|availability|instock|forsale|availableforsale)|stockstatus"),
  perhapsAvailable: ranked(
    `${ITEM}?(?:(?:is)?(?:active|enabled|published|visible|online|listed|purchasable|sell?able|saleable)|status|state)|` +
      `ispublic|inventorystatus|allowpurchases|availablefororder|show(?:on|in)(?:web|website|site|store|storefront|shop|catalog)`,
  ),
  /** A variant is shown if its product is. */
  visibility: ranked("(?:catalog)?visibility"),
  withdrawn: ranked(
    "(?:is)?(?:discontinued|deleted|archived|unavailable|outofstock|soldout|hidden|disabled|inactive|unpublished)(?:at|on|date)?|" +
      "is(?:draft|private)|hide(?:from(?:website|site|store|storefront|shop|catalog))?",
  ),
  stock: ranked(
    `(?:current|total|available)?(?:stock|inventory)(?:${QUANTITY}|level|count|onhand|available)?|` +
      `(?:available)?(?:quantity|qty)|${QUANTITY}?onhand|${QUANTITY}(?:instock|available)|currentquantity.*`,
  ),
  /** The stock in each of several places. */
  perhapsStock: ranked(
    "(?:stock|inventory)(?!code|id|no|num|m[ai][nx]|value|cost|price|low|alert|threshold|reserved|sold).+",
  ),
  inStock: ranked("instockiftracked"),
  tracked: ranked("(?:track|manage)(?:stock|inventory)|inventorytracking"),
  backorders: ranked("(?:allow)?backorders?(?:allowed)?|inventorypolicy"),
  /** How many people gave an item a tag. */
  count: ranked("(?:tag)?(?:count|weight|votes|frequency)"),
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

/** Headers of an items table that describe the shop's own business, and are no field unless an option names them. */
export const INTERNAL = new RegExp(
  String.raw`\b(?:${ID}s?|skus?|count|rank|ratings|reviews|sales|sold|views|clicks|popularity|cost|margin|profit|supplier|` +
    "warehouse|bin|tax|vat|currency|unit|notes?|comments?|description|summary|title|name|seo|meta|created|updated|modified|" +
    String.raw`added|by|time|timestamp|position|order|sort|status|stock|shipping|compare|lat|latitude|lon|lng|longitude|zip|postal|phone|email|unnamed)\b`,
);

/** A header's words, in lower case and with spaces between them. */
export function spaced(header: string): string {
  return header
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** "Lineitem sku" and "Variant SKU" name the same thing. */
export function sameWord(first: string, second: string): boolean {
  return first === second || (first.endsWith("sku") && second.endsWith("sku"));
}

/** Words such as "brand" and "view" are left out, as they may as well be the data's own. */
const ANY_HEADER = (
  "user item key time rating itemRating perhapsRating quantity perhapsQuantity returned part itemName name attributes " +
  "available status follower followed end strength session event price stock"
)
  .split(" ")
  .flatMap((meaning) => HEADERS[meaning as keyof typeof HEADERS]);

export function isHeaderWord(cell: string): boolean {
  const word = compact(cell);
  return ANY_HEADER.some((pattern) => pattern.test(word));
}

const ANY_MEANING = new RegExp(
  Object.values(HEADERS)
    .flat()
    .map(({ source }) => source)
    .join("|"),
);

/** Whether a nested key, with or without the name of its record, is a usual header for anything. */
export function isUsualKey(key: string): boolean {
  return ANY_MEANING.test(compact(key.slice(key.indexOf(".") + 1))) || ANY_MEANING.test(compact(key));
}

const YES = ranked(
  "true|t|yes|y|x|on|active|available|(?:https?schemaorg)?instock|published?|enabled|live|visible|continue|(?:on)?backorder|preorder|lowstock|limitedavailability|" +
    "availablefororder|unlimited|(?:only)?[1-9]\\d*(?:left|instock|available)+",
)[0];
const NO = ranked(
  "false|f|no|n|off|inactive|(?:https?schemaorg|currently|temporarily)?(?:unavailable|outofstock|soldout)|" +
    "(?:not|nolonger|0)(?:available|instock)|retired|obsolete|ended|expired|removed|sold|discontinued|archived|draft|disabled|deleted|hidden|unlisted|private|" +
    "unpublished|pending|trash|notvisible(?:individually)?",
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
