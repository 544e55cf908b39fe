// The same facts under other headers, words and layouts than the platforms' usual ones.
import { INTERACTION_TYPES } from "@socialrec/graph-data";
import { describe, expect, it } from "vitest";
import { itemsOf, offeredIn, open, read } from "./helpers";

const csv = (text) => text.replaceAll(" / ", "\n");
const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
const likedIn = async (name, text) => (await read({ [name]: csv(text) })).liked.join(" ");

describe("events", () => {
  it.each([
    ["Metric", "Viewed Product / Ordered Product / Added to basket", "view purchase cart"],
    ["what", "view / buy / dislike", "view purchase dislike"],
    ["eventAction", "Product Click / PRODUCT_PURCHASED / product_added_to_cart", "view purchase cart"],
    ["reaction", "like / dislike", "like dislike"],
    ["rating", "up / down", "like dislike"],
    ["vote", "1 / -1", "like dislike"],
    ["clicked,purchased", "1,0 / 1,1 / 0,0", "view purchase"],
    ["purchased", "0 / 1 / ask Tom / 2 / 1", "view purchase view purchase purchase"],
    ["is_purchased", "no / yes", "view purchase"],
    ["disliked", "true / false", "dislike like"],
    ["source", "search / click / wishlist", "like like like"],
    ["category", "watch / basket", "like like"],
  ])("are read from %s", async (header, cells, types) => {
    const rows = cells.split(" / ").map((cell, at) => `u,i${at},${cell}`);
    const { training } = await open(
      { "log.csv": [`user,item,${header}`, ...rows].join("\n") },
      { validShare: 0, testShare: 0 },
    );
    expect([...training.interactions.type].map((type) => INTERACTION_TYPES[type]).join(" ")).toBe(types);
  });

  it("take `recommended` for a verdict only among reviews", async () => {
    const text = "user,item,is_recommended / u,a,true / u,b,false";
    expect(await likedIn("reviews.csv", text)).toBe("u>a");
    expect(await likedIn("orders.csv", text)).toBe("u>a u>b");
  });
});

describe("an order", () => {
  it.each([
    ["Order Status", "Awaiting Fulfillment", "Incomplete"],
    ["current_state", "Payment accepted", "Payment error"],
    ["order_status_name", "Teilweise erstattet", "Storniert"],
    ["status", "Granular", "Annulée"],
    ["status", "Return rejected", "Returned"],
    ["Return Status", "Rejected", "Completed"],
    ["Return Status", "Not Returned", "Returned"],
    ["cancel_reason", "NULL", "customer"],
    ["item_cancelled", "no", "yes"],
    ["Total,Refunded Amount", "$20.00,$2.00", "$30.00,$30.00"],
  ])("stands under %s with %s, and is undone with %s", async (header, kept, undone) => {
    expect(await likedIn("orders.csv", `order_id,user,item,${header} / 1,u,a,${kept} / 2,u,b,${undone}`)).toBe("u>a");
  });

  it("is not undone by a refund that only equals one line's total", async () => {
    const text = "order_id,user,item,total,refunded_amount / 1,u,a,20,30 / 1,u,b,30,30";
    expect(await likedIn("orders.csv", text)).toBe("u>a u>b");
  });

  it("is undone by a negative amount, unless that is how the table writes purchases", async () => {
    for (const refund of ["-20", "−20", "20.00-", "($20)"])
      expect(await likedIn("sales.csv", `user,item,amount / u,a,10 / u,b,20 / u,b,${refund}`)).toBe("u>a");
    expect(await likedIn("sales.csv", "user,item,amount / u,a,-10 / u,b,-20")).toBe("u>a u>b");
  });

  it.each([
    "order_id,sku,status / 1,a,rejected / 2,b,approved",
    "order_id,amount / 1,2.50 / 2,10 / 2,20",
    "order_id,amount,status / 1,20,failed / 2,30,succeeded",
  ])("is undone by a table of returns with %s", async (returns) => {
    const files = { "orders.csv": csv("order_id,user,sku,total / 1,u,a,20 / 2,u,b,30"), "returns.csv": csv(returns) };
    expect((await read(files)).liked).toEqual(["u>a"]);
  });

  it("is undone by a nested key that comes after hundreds of others", async () => {
    const meta = Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`k${at}`, 1]));
    const text = jsonLines([
      { user: "u", item: "a", meta },
      { user: "u", item: "b", order: { status: "cancelled" } },
    ]);
    expect((await read({ "orders.jsonl": text })).liked).toEqual(["u>a"]);
  });

  it("keeps the lines under its merged cells", async () => {
    const text = "Order #,Email,Status,SKU / 1,u,Paid,a / ,,,b / 2,v,Cancelled,a / ,,,c / ,v,Paid,d / ,,,e";
    expect(await likedIn("orders.csv", text)).toBe("u>a u>b v>d");
  });

  it("names the products of its variants, where there is no catalogue", async () => {
    const { a, b, c } = itemsOf(await open({ "orders.csv": csv("user,sku,parent_sku / u,a,P / v,b,P / v,c,NULL") }));
    expect([a.product, b.product, c.product]).toEqual(["P", "P", undefined]);
  });

  it("of a walk-in customer is nobody's", async () => {
    const text = "Bill No,Customer,SKU / 1,Walk-in Customer,a / 2,Walk-in Customer,b / 3,Ann,a";
    expect(await likedIn("sales.csv", text)).toBe("(order) 1>a (order) 2>b Ann>a");
  });
});

describe("a catalogue", () => {
  const orders = csv("user,sku / u,a / u,b / v,c");

  it.each([
    ["Product Visible?,Track Inventory,Current Stock Level", "Y,none,0", "N,none,0", "Y,by product,0"],
    ["Current Quantity Main Street,Show on website", "3,Yes", "0,Yes", "3,No"],
    ["stock_london,stock_leeds", "0,1", "0,0", "-1,0"],
    ["is_draft,purchasable", "0,1", "1,1", "0,0"],
    ["Hide from store,Discontinued Date", ",0000-00-00", "yes,", ",2023-01-01"],
    ["Visibility,Inventory Status", "both,LOW_STOCK", "none,IN_STOCK", "both,OUT_OF_STOCK"],
    ["Availability", "Only 2 left in stock", "Currently unavailable", "No longer available"],
  ])("offers by %s", async (header, a, b, c) => {
    const products = csv(`sku,${header} / a,${a} / b,${b} / c,${c}`);
    expect(offeredIn(await open({ "orders.csv": orders, "products.csv": products }))).toEqual(["a"]);
  });

  it.each(["Style Code", "product_code", "Master SKU", "variant_of", "Product Handle"])(
    "groups by %s",
    async (header) => {
      const { a, b, c } = itemsOf(
        await open({ "orders.csv": orders, "products.csv": csv(`sku,${header} / a,P / b,P / c,Q`) }),
      );
      expect([a.product, b.product, c.product]).toEqual(["P", "P", "Q"]);
    },
  );

  it.each([
    [
      "Wix",
      {
        "products.csv": csv(
          "handleId,fieldType,name,sku,visible,inventory / 1,Product,Tee,,true,InStock / 1,Variant,,a,true,InStock / " +
            "1,Variant,,b,true,OutOfStock / 2,Product,Cap,,false,3 / 2,Variant,,c,true,3",
        ),
      },
    ],
    [
      "Squarespace",
      {
        "products.csv": csv(
          "Product ID [Non Editable],Variant ID [Non Editable],Product Page,Title,SKU,Stock,Visible / " +
            "1,v1,shop,Tee,b,0,Yes / ,v2,,,a,Unlimited, / 2,v3,shop,Cap,d,1,No / ,v4,,,c,1,",
        ),
      },
    ],
    [
      "Shopify's API",
      {
        "products.jsonl": jsonLines(
          [
            ["Tee", "a", null],
            ["Tee", "b", "shopify"],
            ["Cap", "c", "shopify"],
          ].map(([title, sku, inventory_management]) => ({
            title,
            handle: title,
            variants: [{ sku, title: "S", inventory_management, inventory_quantity: 0 }],
          })),
        ),
      },
    ],
    [
      "a database",
      {
        "products.csv": csv("id,name,active / 1,Tee,1 / 2,Cap,0"),
        "product_variants.csv": csv("sku,product_id,name,stock / a,1,S,1 / b,1,M,0 / c,2,S,3"),
      },
    ],
  ])("has variants as %s lists them", async (_, files) => {
    const dataset = await open({ "orders.csv": orders, ...files });
    const { a, b } = itemsOf(dataset);
    expect(offeredIn(dataset)).toEqual(["a"]);
    expect(a).toMatchObject({ name: "Tee", product: expect.any(String) });
    expect(b.product).toBe(a.product);
  });

  it.each([
    ["9780306406157", "978-0-306-40615-7"],
    ["gid://shopify/Product/11", "11"],
  ])("matches %s to %s", async (ordered, listed) => {
    const files = { "orders.csv": `user,item\nu,${ordered}`, "products.csv": `item,name\n${listed},Atlas` };
    expect((await read(files)).liked).toEqual([`u>${listed}`]);
  });

  it("loses Shopify's apostrophe when it is read alone", async () => {
    const products = csv("Handle,Title,Variant SKU / cap,Cap,'00169 / mug,Mug,'00170");
    expect(offeredIn(await open({ "products.csv": products }))).toEqual(["00169", "00170"]);
  });
});
