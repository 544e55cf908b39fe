// What shops, trackers and public logs call things. A new platform is one entry, and needs no logic.
import { INTERACTION_TYPES, type InteractionType } from "../../snapshot/interactions";

/**
 * What an event's name stands for. `uncart` and `unlike` take an earlier row back, `rate` is a like or a dislike by
 * the row's rating, and `none` shows nothing of a person's taste.
 */
export type EventKind = InteractionType | "uncart" | "unlike" | "rate" | "none";

/** Headers, events and codes are compact: in lower case, with letters and digits only. */
export interface Platform {
  readonly name: string;
  /** A table is this platform's if it has all the headers of one of these sets. */
  readonly signatures?: readonly string[];
  /** Its own headers, each with the usual header that it stands for, or "" if it must not be read. */
  readonly headers?: Readonly<Record<string, string>>;
  /** By usual header, its own codes, each with the usual word that it stands for. */
  readonly codes?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** These count in any table. */
  readonly events?: Partial<Record<EventKind, string>>;
}

export const PLATFORMS: readonly Platform[] = [
  {
    name: "Shopify orders",
    signatures: ["name lineitemname", "name lineitemsku"],
    headers: { name: "orderid", id: "", tags: "", lineitemprice: "price" },
  },
  {
    name: "Shopify products",
    signatures: ["handle variantsku", "handle option1value", "handle variantprice", "urlhandle"],
    headers: {
      urlhandle: "handle",
      variantprice: "price",
      variantinventoryqty: "stock",
      variantinventorytracker: "trackstock",
      inventorytracker: "trackstock",
      variantinventorypolicy: "backorders",
      continuesellingwhenoutofstock: "backorders",
      publishedononlinestore: "published",
      imagesrc: "image",
    },
    codes: { backorders: { continue: "yes", deny: "no" }, trackstock: { "": "no" } },
  },
  {
    name: "Shopify API products",
    signatures: ["handle inventorymanagement"],
    headers: { inventorymanagement: "trackstock", producttype: "type" },
    codes: { trackstock: { "": "no" } },
  },
  {
    name: "Shopify pixels",
    events: {
      cart: "productaddedtocart paymentinfosubmitted",
      purchase: "checkoutcompleted",
      uncart: "productremovedfromcart",
      none: "collectionviewed searchsubmitted",
    },
  },
  { name: "Wix products", signatures: ["handleid fieldtype"], headers: { handleid: "handle" } },
  {
    name: "Squarespace products",
    signatures: ["productid variantid productpage"],
    headers: { productid: "handle", producttype: "", producturl: "", hostedimageurls: "image" },
  },
  {
    name: "WooCommerce products",
    signatures: ["visibilityincatalog", "type regularprice parent"],
    headers: {
      type: "",
      visibilityincatalog: "visibility",
      regularprice: "price",
      saleprice: "price",
      backordersallowed: "backorders",
      externalurl: "link",
    },
    // 2 is a product that awaits review.
    codes: { published: { 2: "no" }, backorders: { notify: "yes" } },
  },
  {
    name: "Magento products",
    signatures: ["sku productonline", "sku attributesetcode", "sku storeviewcode", "sku configurablevariations"],
    headers: {
      productonline: "enabled",
      producttype: "trackstock",
      managestock: "trackstock",
      isinstock: "instockiftracked",
      storeviewcode: "storeview",
      configurablevariations: "variations",
      baseimage: "image",
      weight: "",
    },
    codes: {
      enabled: { 2: "no" },
      visibility: { 1: "no" },
      // Bundles and sets have no count of their own, but their flag holds.
      trackstock: { bundle: "parts", grouped: "parts", configurable: "parts" },
    },
  },
  {
    name: "Magento orders",
    signatures: ["incrementid", "qtyordered"],
    headers: { producttype: "", name: "itemname" },
    codes: { status: { closed: "refunded" }, state: { closed: "refunded" }, orderstatus: { closed: "refunded" } },
  },
  {
    name: "Google Analytics 4",
    signatures: ["eventname userpseudoid"],
    events: {
      view: "viewitem selectitem selectcontent",
      cart: "addtocart addtowishlist viewcart begincheckout addshippinginfo addpaymentinfo",
      purchase: "purchase inapppurchase",
      return: "refund",
      uncart: "removefromcart",
      none: "viewitemlist viewpromotion selectpromotion viewsearchresults sessionstart firstvisit userengagement scroll",
    },
  },
  {
    name: "Segment",
    signatures: ["event anonymousid"],
    headers: { type: "", name: "itemname", url: "link" },
    events: {
      view: "productviewed productclicked productshared viewedproduct",
      cart:
        "productadded addedproduct cartviewed cartshared checkoutstarted orderupdated productaddedtowishlist " +
        "wishlistproductaddedtocart",
      purchase: "ordercompleted completedorder",
      return: "orderrefunded ordercancelled ordercanceled",
      rate: "productreviewed",
      uncart: "productremoved removedproduct productremovedfromwishlist",
      none: "productlistviewed productlistfiltered productssearched promotionviewed promotionclicked",
    },
  },
  { name: "Gorse", events: { view: "read", like: "star like", dislike: "dislike" } },
  { name: "Amazon Personalize", events: { view: "view click", like: "watch", rate: "rating" } },
  { name: "RetailRocket", events: { purchase: "transaction" } },
  { name: "Taobao", events: { view: "pv", cart: "cart", like: "fav", purchase: "buy" } },
  {
    name: "OTTO",
    signatures: ["session aid"],
    headers: { aid: "itemid" },
    events: { view: "clicks", cart: "carts", purchase: "orders" },
  },
  {
    name: "Goodreads",
    signatures: ["exclusiveshelf"],
    headers: { exclusiveshelf: "event" },
    codes: {
      event: { read: "like", currentlyreading: "like", toread: "cart", didnotfinish: "dislike", dnf: "dislike" },
    },
  },
  {
    name: "Letterboxd",
    signatures: ["letterboxduri name"],
    headers: { letterboxduri: "itemid", name: "itemname", year: "itemyear", tags: "" },
  },
  {
    name: "socialrec",
    signatures: ["user item type value"],
    headers: { value: "storedvalue" },
    events: Object.fromEntries(INTERACTION_TYPES.map((type) => [type, type])),
  },
  {
    name: "plain English",
    events: {
      view:
        "views viewed clicked pageview detail detailview detailpageview productview itemview viewproduct viewcontent " +
        "productclick productdetail visit visited open opened browse share shared comment",
      cart:
        "addcart addedtocart cartadd basket addtobasket addtobag wishlist wish watchlist save saved bookmark checkout " +
        "addedtobasket addedtobag addedtowishlist initiatecheckout startcheckout startedcheckout",
      like:
        "liked likes love loved favorite favourite favorited favourited starred thumbsup up upvote follow play played " +
        "listen listened watched download downloaded install borrow positive",
      purchase: "purchased purchases bought order ordered orderedproduct placedorder sale sold payment conversion",
      dislike: "disliked dislikes thumbsdown down downvote hate hide hidden block notinterested negative",
      return: "returned returns refunded refunds cancel canceled cancelled cancellation chargeback",
      rate: "rate rated review reviewed",
      uncart: "remove removed removecart cartremove removedfromcart removefrombasket removefromwishlist unsave",
      unlike: "unlike unliked unfavorite unfavourite unstar unfollow",
      none: "impression impressions search skip skipped",
    },
  },
];

export const EVENTS: ReadonlyMap<string, EventKind> = new Map(
  PLATFORMS.flatMap(({ events = {} }) =>
    Object.entries(events).flatMap(([kind, words]) =>
      words.split(" ").map((word) => [word, kind as EventKind] as const),
    ),
  ),
);

/** In a compact status: the sale did not go through, or was taken back whole. WooCommerce puts "wc-" in front. */
export const UNDONE = new RegExp(
  "^(?!.*(?:partial|partly|partiel|parcial|teilweise|request|reversal)|(?:no[nt]?|un)(?:ref|ret|can)|" +
    "(?:return|refund|cancell?ation)(?:rejected|denied|declined|failed|cancel))" +
    ".*(?:cancel|refund|return(?!ing)|void|fail|declined|denied|expired|rejected|chargeback|restocked|fraud|trash|draft|" +
    "abandoned|unavailable|incomplete|paymenterror|" +
    // German, French, Spanish, Italian, Portuguese and Dutch.
    "storn|erstattet|retour|fehlgeschlagen|annul|anulad|rembours|reembols|devuelt|devolvid|rimbors|terugbetaald)",
);

/** In the compact status of a return or a refund: it was turned down, or is not settled yet. */
export const NOT_GRANTED =
  /^(?:no|un|in)|reject|denied|declin|cancel|fail|void|expired|withdrawn|pending|request|open|partial/;
/** In the same, unless it is not granted: it went through. */
export const GRANTED = /approved|accepted|complete|received|processed|closed|succe|full|refund|return|restocked/;

/** The name of an order's line that is a charge, and nothing to recommend. */
export const FEE =
  /^(?:(?:\w+ )?(?:postage|fee|surcharge)|(?:carriage|shipping|delivery)(?: costs?| charges?| protection)?|bank charges|discount|manual|tip)$/i;

/** What is written for a customer who is not known. */
export const GUEST =
  /^(?:(?:guest|anonymous|walk[- ]?in)(?: customer| user| checkout)?|cash customer|\(not set\)|\\N)$/i;
/** These may stand for all guests, or be somebody's id. */
export const PERHAPS_GUESTS: readonly string[] = "0 0.0 -1 NA N/A NaN nan null NULL None undefined".split(" ");
/** What is written for an item or a value that is not known. */
export const NOT_SET = "(not set)";

export function platformOf(words: readonly string[]): Platform | undefined {
  return PLATFORMS.find(({ signatures }) =>
    signatures?.some((signature) => signature.split(" ").every((word) => words.includes(word))),
  );
}
