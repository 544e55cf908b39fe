// A generated world as a clothes shop: products with fields, and a year of dated orders.
import { Random } from "../random";
import { rowOf } from "../relation";
import type { InteractionRow, ItemRow } from "../row-values";
import { BRANDS, COLOURS, lineName, PRODUCT_TYPES, shopTag, userId } from "./names";
import type { World, WorldSize } from "./world";

const FIRST_DAY = Date.UTC(2025, 0, 1);
const DAY_MS = 86_400_000;
const DAYS = 365;
/** The standard deviation of a product's sales about its best day. */
const SEASON_DAYS = 50;
/** What a customer wants within this many days, they buy in one order. */
const ORDER_DAYS = 12;
const BRAND_FITS_TASTE = 0.7;

const productId = (item: number): string => `sku${item + 1}`;

export function productsOf({ itemAttributes }: World, { items, tastes, seed }: WorldSize): ItemRow[] {
  const random = new Random(seed, "products");
  return Array.from({ length: items }, (_, item) => {
    const { type, price, materials } = random.pick(PRODUCT_TYPES);
    const brand = random.float() < BRAND_FITS_TASTE ? (item % tastes) % BRANDS.length : random.int(BRANDS.length);
    const [material, color] = [random.pick(materials), random.pick(COLOURS)];
    const fields = {
      ...{ type, brand: BRANDS[brand], material, color },
      price: Math.ceil(price * (0.7 + brand / BRANDS.length) * Math.exp(0.2 * random.normal())),
      tags: Array.from(rowOf(itemAttributes, item), shopTag),
    };
    return { item: productId(item), name: `${lineName(item)} ${color} ${material} ${type}`, fields };
  });
}

/** Each like is a purchase in its product's season. The rows are made anew each time that they are gone through. */
export function ordersOf({ likes }: World, { items, seed }: WorldSize): Iterable<InteractionRow> {
  return {
    *[Symbol.iterator](): Iterator<InteractionRow> {
      const random = new Random(seed, "orders");
      const bestDay = new Int32Array(items).map(() => random.int(DAYS));
      const dayFor = (item: number): number => (((bestDay[item] + SEASON_DAYS * random.normal()) % DAYS) + DAYS) % DAYS;
      let order = 1000;
      for (let user = 0; user < likes.rows; user++) {
        const wanted = Array.from(rowOf(likes, user), (item) => ({ item, day: dayFor(item) }));
        let ordered = -Infinity;
        for (const { item, day } of wanted.sort((a, b) => a.day - b.day)) {
          if (day > ordered + ORDER_DAYS) [ordered, order] = [day, order + 1];
          const time = FIRST_DAY + 1000 * Math.floor((ordered * DAY_MS) / 1000);
          yield { user: userId(user), item: productId(item), type: "purchase", time, order };
        }
      }
    },
  };
}
