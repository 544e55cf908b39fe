import { summarize } from "@socialrec/graph-data";
import { describe, expect, it } from "vitest";
import { caseOf, contentOf, itemsOf, open, read, refusal } from "./helpers";

const liked = async (text, options) => (await read({ "orders.csv": text }, options)).liked;

describe("customers", () => {
  it.each([
    ["woo-guests", 12, 24],
    ["shopify-follow-on-rows", 6, 12],
  ])("are told apart in %s", async (name, users, interactions) => {
    expect(summarize(await caseOf(name))).toMatchObject({ users, interactions });
  });

  it("who share the guests' id go by their email, which may be a member's, or else by their order", async () => {
    const text = "order_id,customer_id,email,sku\n1,0,Ann@x.org,a\n2,7,ann@x.org,b\n3,0,bob@x.org,a\n4,0,,a\n4,0,,b";
    expect(await liked(text)).toEqual(["(order) 4>a", "(order) 4>b", "7>a", "7>b", "bob@x.org>a"]);
    expect(await liked(text, { guestIds: "none" })).toEqual(["0>a", "0>b", "7>b"]);
    expect(await liked("order_id,customer_id,sku\n1,0,a\n2,0,b\n3,1,a")).toEqual(["(order) 1>a", "(order) 2>b", "1>a"]);
  });

  it("may be numbered from 0", async () => {
    expect(await liked("order_id,user_id,sku\n1,0,a\n2,0,b\n3,1,a\n4,1,b")).toEqual(["0>a", "0>b", "1>a", "1>b"]);
  });

  it("are in doubt where one id has most rows and nothing tells them apart", async () => {
    const text = `user,item\n${Array.from({ length: 200 }, (_, row) => `${row % 2 ? row : 0},${row}`).join("\n")}`;
    expect(await refusal({ "orders.csv": text })).toMatch(/user "0".*--guest-ids=0/);
    expect(await liked(text, { guestIds: "0" })).toHaveLength(100);
    expect(await liked(text, { guestIds: "none" })).toHaveLength(200);
  });

  it("are one person if their emails differ in case, and keep a spelling that is the only one", async () => {
    expect(await liked("email,sku\nAnn@x.org,a\nANN@x.org,b\nBob@x.org,a")).toEqual([
      "Bob@x.org>a",
      "ann@x.org>a",
      "ann@x.org>b",
    ]);
  });

  it("go by the column that is full, however late the other turns sparse", async () => {
    const text = `customer_id,email,sku\n${"1,a@x.org,a\n".repeat(90_000)}${",b@x.org,b\n".repeat(20_000)}`;
    expect(await liked(text)).toEqual(["a@x.org>a", "b@x.org>b"]);
  });

  it("may be missing altogether, and then their orders are never held out beside customers'", async () => {
    expect(await liked("InvoiceNo,StockCode\n1,a\n1,b\n2,a")).toEqual(["(order) 1>a", "(order) 1>b", "(order) 2>a"]);
    const rows = [..."abcdefghij"].flatMap((item) => [`1,,${item}`, `2,ann,${item}`]);
    const { training, valid, test } = await open({ "orders.csv": `order_id,user,item\n${rows.join("\n")}` });
    const held = [valid, test].map(({ pairs }) => pairs.offsets[training.users.indexOf("(order) 1") + 1]);
    expect([held, valid.pairs.indices.length]).toEqual([[0, 0], 2]);
    expect(await liked(`order_id,user,item\n${rows.join("\n")}`, { orderColumn: "none" })).toHaveLength(10);
  });
});

describe("an id that two tables spell differently", () => {
  it("is one id where only one can be meant", async () => {
    const files = {
      "orders.csv": "user,sku\n1.0,50\n2.0,ab\n2.0,050\n2.0,9.78031E+12\n1.0,77",
      "products.csv": "sku,name\n050,Mug\nAB,Pot\n9780306406157,Atlas\n'77,Cap",
      "friends.csv": "user,friend\n1,2\n",
    };
    expect(await read(files)).toMatchObject({
      liked: ["1.0>050", "1.0>77", "2.0>050", "2.0>9780306406157", "2.0>AB"],
      friends: ["1.0>2.0", "2.0>1.0"],
      unavailable: [],
    });
    expect((await read(files, { exactIds: true, friendsFile: "none" })).unavailable).toContain("50");
  });

  it("stays two where a table has both", async () => {
    const files = { "orders.csv": "user,sku\na,7\nb,007", "products.csv": "sku\n7\n007" };
    expect((await read(files)).liked).toEqual(["a>7", "b>007"]);
  });

  it.each([
    [{ "orders.csv": "user,sku\na,50", "products.csv": "sku\n050\n0050" }, /item "50".*"050" and "0050".*--exact-ids/],
    [{ "orders.csv": "user,isbn\na,9.78031E+12" }, /9.78031E\+12.*cut short.*as text/],
    [{ "orders.csv": "user,isbn\na,9.78031E+12", "books.csv": "isbn\n9780306406157\n9780306406164" }, /cut short/],
  ])("is refused where it is in doubt", async (files, message) => {
    expect(await refusal(files)).toMatch(message);
  });
});

it("a line without a SKU goes by its name, to the catalogue's item if there is one", async () => {
  const dataset = await open({
    "orders_export.csv": "Name,Email,Lineitem name,Lineitem sku\n#1,a,Tee - Red / M,\n#2,b,Mug,",
    "products_export.csv":
      "Handle,Title,Option1 Value,Option1 Name,Option2 Name,Option2 Value,Variant SKU\ntee,Tee,Red,Color,Size,M,T1\nmug,Mug,Default Title,Title,,,",
  });
  expect(contentOf(dataset).liked).toEqual(["a>T1", "b>Mug"]);
  expect(Object.keys(itemsOf(dataset))).toEqual(["Mug", "T1"]);
});

it("a column that numbers an order's lines is not the item, though the SKUs have gaps", async () => {
  const text = "Order Number,Email,SKU,Item #,Item Name\n1,a,M,1,Mug\n1,a,,2,Pot\n2,b,M,1,Mug\n3,c,C,1,Cap";
  expect(await liked(text)).toEqual(["a>M", "a>Pot", "b>M", "c>C"]);
});

it("attributes that differ only in case take the usual spelling", async () => {
  const files = { "orders.csv": "user,item\na,x", "items.csv": "item,tags\nx,Gift\ny,gift\nz,gift" };
  expect((await read(files)).attributes).toEqual(["x>gift", "y>gift", "z>gift"]);
});
