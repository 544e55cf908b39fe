import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import { caseOf, contentOf, open, PROPERTY, partsOf, read, refusal } from "./helpers";

const parquet = (columns) =>
  Buffer.from(parquetWriteBuffer({ columnData: Object.entries(columns).map(([name, data]) => ({ name, data })) }));
const warningsOf = async (files, options = {}) => (await open(files, options)).report.warnings.join("\n");
const [AX, BY] = ["user,item\na,x\n", "user,item\nb,y\n"];

describe("parts of one table", () => {
  it("are read as Spark leaves them", async () => {
    for (const path of ["parquet-parts", "parquet-parts/interactions.parquet"]) {
      const { training, report } = await caseOf(path);
      expect([training.users.size, training.items.size, report.tables[0].rows]).toEqual([30, 97, 300]);
    }
  });

  it.each([
    ["days", { "2024-01-01.csv": AX, "2024-01-02.csv": BY, "2024-01-03.csv": "", "2024-01-04.csv": "user,item\n" }],
    ["months", { "Orders May 2024.csv": AX, "Orders June 2024.csv": BY }],
    ["columns in another order", { "orders_1.csv": AX, "orders_2.csv": "Item;User\ny;b" }],
    ["a column that was added", { "orders_1.csv": AX, "orders_2.csv": "note,user,item\nhi,b,y" }],
    ["titles and totals", { "sales1.csv": `Sales, day 1\n\n${AX}Total,1`, "sales2.csv": `Sales\n${BY}End` }],
    ["a header in the first only", { "likes.00.csv": AX, "likes.01.csv": "b,y" }],
    ["no header", { "part-00000": "a\tx", "part-00001": "b\ty", _SUCCESS: "" }],
    ["several formats", { "events/1.csv.gz": gzipSync(AX), "events/2.jsonl": '{"item":"y","user":"b"}' }],
    ["folders for years and months", { "orders/2023/12/31.csv": AX, "orders/2024/01/01.csv": BY }],
    ["a folder for each day", { "2024-01-01/orders.csv": AX, "2024-01-02/orders.csv": BY }],
    ["a folder of any name", { "dump/a.csv": AX, "dump/b.csv": BY }],
    [
      "Parquet with marks and checksums",
      {
        "orders/_SUCCESS": "",
        "orders/_temporary/0/part-9.csv": "user,item\nc,z",
        "orders/.part-0.parquet.crc": "x",
        "orders/part-0.parquet": parquet({ user: ["a"], item: ["x"] }),
        "orders/000001_0": parquet({ item: ["y"], user: ["b"] }),
      },
    ],
  ])("may be %s", async (_, files) => {
    expect((await read(files)).liked).toEqual(["a>x", "b>y"]);
  });

  it.each(["", "ratings.parquet/"])("take columns from their partitions in %j", async (folder) => {
    const files = {
      [`${folder}split=train/user=a%2F1/data_0.parquet`]: parquet({ item: ["x", "y"] }),
      [`${folder}split=valid/user=b/data_0.parquet`]: parquet({ item: ["x"] }),
      [`${folder}split=test/user=b/data_0.parquet`]: parquet({ item: ["y"] }),
    };
    expect(partsOf(await open(files))).toEqual([["a/1>x", "a/1>y"], ["b>x"], ["b>y"]]);
  });

  it("give what the whole gives, wherever it is cut", async () => {
    const row = fc.tuple(fc.nat(5), fc.nat(9), fc.integer({ min: 1, max: 5 }));
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    const text = (rows, columns) =>
      [["user", "item", "rating"], ...rows].map((cells) => columns.map((at) => cells[at]).join()).join("\n");
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.array(row), order), { minLength: 2, maxLength: 4 }), async (parts) => {
        parts[0][0].push([0, 10, 5], [0, 11, 1]);
        const files = parts.map(([rows, columns], day) => [`ratings-${day}.csv`, text(rows, columns)]);
        const whole = text(
          parts.flatMap(([rows]) => rows),
          [0, 1, 2],
        );
        expect(await read(Object.fromEntries(files))).toEqual(await read({ "ratings.csv": whole }));
      }),
      { ...PROPERTY, numRuns: 25 },
    );
  });

  it("keep a column that only a late part has", async () => {
    const files = { "log1.csv": `user,item\n${"a,x\n".repeat(6000)}`, "log2.csv": "rating,user,item\n1,a,y\n5,a,z" };
    expect((await read(files)).disliked).toEqual(["a>y"]);
  });

  it("have their faults named by file and line", async () => {
    const files = { "1.csv": "user,item,rating\na,x,5", "2.csv": "user,item,rating\nb,,1\nb,y,good" };
    expect(await refusal(files)).toMatch(/^2.csv, line 3: the rating "good"/);
    expect(await warningsOf(files, { ratingColumn: "none" })).toMatch(/line 2 of 2.csv/);
    expect(await refusal({ "1.csv": AX, "2.csv": "user,sku\nb,y" })).toMatch(/1.csv and 2.csv.*"item".*"sku"/);
    expect(await refusal({ "orders/_delta_log/0.json": "{}", "orders/1.csv": AX })).toMatch(/Delta table/);
  });

  it.each([
    [{ "ratings.csv": AX, "ratings_small.csv": BY }],
    [{ "ratings_v1.csv": AX, "ratings_v2.csv": BY }],
    [{ "orders.csv": AX, "orders.tsv": BY }],
    [{ "orders.csv": AX, "products_2023.csv": "item\nx", "products_2024.csv": "item\ny" }],
  ])("are not assumed in %j", async (files) => {
    expect(await refusal(files)).toMatch(/could each be.*move them into a folder and name that/);
  });

  it("may be named as a folder, or one by one", async () => {
    const files = { "all/eu orders.csv": AX, "all/us orders.csv": BY };
    expect((await read(files, { interactionsFile: "all" })).liked).toEqual(["a>x", "b>y"]);
    expect((await read({ "1.csv": AX, "2.csv": BY }, { interactionsFile: "2.csv" })).liked).toEqual(["b>y"]);
  });

  it.each(["orders.csv", "export.csv"])("in a folder give way to %s beside it", async (name) => {
    expect((await read({ [name]: AX, "reviews/1.csv": BY, "2023/orders.csv": BY })).liked).toEqual(["a>x"]);
  });
});

describe("orders and their lines", () => {
  const ORDERS = "id,user_id\n1,a\n2,b\n";
  const LINES = "id,order_id,product_id\n7,1,x\n8,2,y\n";

  it.each([{}, { interactionsFile: "orders.csv" }])("are joined in Instacart's layout, with %j", async (options) => {
    const dataset = await caseOf("joined-tables", options);
    const { liked, attributes, names } = contentOf(dataset);
    expect(liked).toEqual(["1>10", "1>11", "1>12", "2>10", "2>12"]);
    expect(names).toEqual(["Oat Milk", "Rye Bread", "Pear"]);
    expect(attributes.filter((pair) => pair.startsWith("10>"))).toEqual(["10>aisle:milk", "10>department:dairy"]);
    expect([...dataset.snapshot.toData().interactions.time]).toEqual([1, 1, 2, 2, 1, 1]);
    expect(dataset.report.warnings).toEqual([]);
  });

  it.each([
    ["a small shop", { "orders.csv": ORDERS, "items.csv": LINES }],
    ["Rails", { "orders.csv": ORDERS, "line_items.csv": LINES }],
    ["a data frame", { "orders.csv": "Order ID,Email\n#1,a\n#2,b", "order_lines.csv": "order_id,sku\n1.0,x\n2.0,y" }],
    ["Northwind", { "Orders.csv": "OrderID,CustomerID\n1,a\n2,b", "Order Details.csv": "OrderID,ProductID\n1,x\n2,y" }],
    ["Chinook", { "Invoice.csv": "InvoiceId,CustomerId\n1,a\n2,b", "InvoiceLine.csv": "InvoiceId,TrackId\n1,x\n2,y" }],
    [
      "Parquet parts",
      {
        "orders/part-0.parquet": parquet({ order_id: [1, 2], user_id: ["a", "b"] }),
        "order_items/part-0.parquet": parquet({ order_id: [1], sku: ["x"] }),
        "order_items/part-1.parquet": parquet({ order_id: [2], sku: ["y"] }),
      },
    ],
    [
      "Magento",
      {
        "sales_order.csv": "entity_id,status,customer_id,increment_id\n1,complete,a,000000009\n2,complete,b,000000010",
        "sales_order_item.csv": "item_id,order_id,product_id,qty_ordered\n5,1,x,1.0000\n6,2,y,2.0000",
        "sales_order_address.csv": "entity_id,parent_id,customer_id\n1,2,b\n2,1,a",
        "sales_order_payment.csv": "entity_id,parent_id,method\n1,1,card",
      },
    ],
    [
      "WooCommerce's look-up tables",
      {
        "wp_wc_order_stats.csv": "order_id,status,customer_id\n1,wc-completed,a\n2,wc-completed,b",
        "wp_wc_order_product_lookup.csv": "order_item_id,order_id,product_id,customer_id\n5,1,x,a\n6,2,y,b",
      },
    ],
  ])("are joined as %s has them", async (_, files) => {
    expect((await read(files)).liked).toEqual(["a>x", "b>y"]);
  });

  it("know Olist's customers across orders, and its categories in English", async () => {
    const files = {
      "olist_orders_dataset.csv": "order_id,customer_id,order_status\no1,c1,delivered\no2,c2,delivered",
      "olist_order_items_dataset.csv": "order_id,order_item_id,product_id,seller_id\no1,1,x,s\no2,1,y,s",
      "olist_customers_dataset.csv": "customer_id,customer_unique_id,customer_city\nc1,a,rio\nc2,a,rio",
      "olist_order_payments_dataset.csv": "order_id,payment_type\no1,card",
      "olist_order_reviews_dataset.csv": "review_id,order_id,review_score\nr1,o1,5",
      "olist_sellers_dataset.csv": "seller_id,seller_city\ns,rio",
      "olist_products_dataset.csv": "product_id,product_category_name\nx,bebes\ny,outros",
      "product_category_name_translation.csv": "product_category_name,product_category_name_english\nbebes,baby",
    };
    expect(await read(files)).toMatchObject({ liked: ["a>x", "a>y"], attributes: ["x>baby", "y>outros"] });
  });

  it("are found among WordPress's posts and their keys and values", async () => {
    const files = {
      "wp_posts.csv":
        "ID,post_date,post_title,post_status,post_type\n1,2024-01-01 10:00:00,Order,wc-completed,shop_order\n" +
        "2,2024-01-01 10:00:00,Mug,publish,product\n3,2024-01-01 10:00:00,Pot,publish,product\n" +
        "4,2024-01-01 10:00:00,Hello,publish,post",
      "wp_postmeta.csv": "meta_id,post_id,meta_key,meta_value\n1,1,_customer_user,9\n2,3,_stock_status,outofstock",
      "wp_woocommerce_order_items.csv":
        "order_item_id,order_item_name,order_item_type,order_id\n5,Mug,line_item,1\n6,Post,shipping,1",
      "wp_woocommerce_order_itemmeta.csv":
        "meta_id,order_item_id,meta_key,meta_value\n1,5,_product_id,2\n2,5,_qty,1\n3,6,cost,4",
      "wp_terms.csv": "term_id,name,slug\n7,Tea,tea\n8,News,news",
      "wp_term_taxonomy.csv": "term_taxonomy_id,term_id,taxonomy\n1,7,product_cat\n2,8,category",
      "wp_term_relationships.csv": "object_id,term_taxonomy_id\n2,1\n4,2",
    };
    expect(await read(files)).toMatchObject({
      liked: ["9>2"],
      names: ["Mug", "Pot"],
      unavailable: ["3"],
      attributes: ["2>Tea"],
    });
  });

  it("meet Magento's products, whose values are in tables of their own", async () => {
    const values = (...rows) =>
      `value_id,attribute_id,store_id,entity_id,value\n${rows.map((row, at) => `${at},${row}`).join("\n")}`;
    const files = {
      "sales_order.csv": "entity_id,status,customer_id\n1,complete,9",
      "sales_order_item.csv": "item_id,order_id,product_id,sku,qty_ordered\n5,1,1,mug,1.0000",
      "eav_attribute.csv": "attribute_id,attribute_code\n45,name\n73,name\n97,status\n99,visibility",
      "catalog_product_entity.csv": "entity_id,type_id,sku\n1,simple,mug\n2,simple,pot\n3,simple,pan\n4,simple,lid",
      "catalog_product_entity_varchar.csv": values(
        "73,0,1,Mug",
        "73,2,1,Becher",
        "73,0,2,Pot",
        "73,0,3,Pan",
        "73,0,4,Lid",
      ),
      "catalog_product_entity_int.csv": values("97,0,1,1", "99,0,1,4", "97,0,2,2", "99,0,2,4", "97,0,3,1", "99,0,3,1"),
      "catalog_product_entity_text.csv": values("75,0,1,Holds tea"),
      "catalog_category_entity_varchar.csv": values("45,0,7,Tea"),
      "catalog_category_product.csv": "entity_id,category_id,product_id,position\n1,7,1,0",
      "cataloginventory_stock_item.csv": "item_id,product_id,stock_id,qty,is_in_stock\n11,1,1,5,1\n12,4,1,0,0",
    };
    expect(await read(files)).toMatchObject({
      liked: ["9>1"],
      names: ["Mug", "Pot", "Pan", "Lid"],
      unavailable: ["2", "3", "4"],
      attributes: ["1>Tea"],
    });
  });

  it.each([
    ["Returned,Order ID\nYes,1", ["b>x"]],
    ["order_id,product_id\n1,x", ["a>y", "b>x"]],
    ["order_id,product_id,quantity\n1,x,1\n1,x,1\n1,y,1", ["a>y", "b>x"]],
    ["order_id,amount\n1,4.50", ["a>x", "a>y", "b>x"]],
  ])("lose what came back by %j", async (returns, liked) => {
    const lines = "order_id,product_id,quantity\n1,x,2\n1,y,2\n2,x,1";
    const files = { "orders.csv": ORDERS, "order_items.csv": lines, "returns.csv": returns };
    expect((await read(files)).liked).toEqual(liked);
  });

  it("give what one flat table gives, far beyond the first rows", async () => {
    const lines = Array.from({ length: 40_000 }, (_, line) => [line >> 1, line % 97]);
    const order = (id) => `u${id % 501},${id % 11 === 0 ? "yes" : "no"}`;
    const orders = Array.from({ length: 20_000 }, (_, at) => `${19_999 - at},${order(19_999 - at)}`);
    const flat = lines.map(([id, item]) => `${id},${item},${order(id)}`);
    expect(
      await read({
        "orders.csv": `order_id,user,cancelled\n${orders.join("\n")}`,
        "order_items.csv": `order_id,item\n${lines.join("\n")}`,
      }),
    ).toEqual(await read({ "orders.csv": `order_id,item,user,cancelled\n${flat.join("\n")}` }));
  });

  it("say what does not match", async () => {
    expect(await refusal({ "orders.csv": ORDERS })).toMatch(/call it order_items and give the folder/);
    expect(await warningsOf({ "orders.csv": ORDERS, "order_items.csv": `${LINES}9,3,z` })).toMatch(
      /whose order is not in orders.csv were dropped: 1, the first on line 4 of order_items.csv/,
    );
    expect(await refusal({ "orders.csv": "id,user\nA1,a", "order_items.csv": LINES })).toMatch(/share no id/);
    expect(await refusal({ "orders.csv": `${ORDERS}1,c`, "order_items.csv": LINES })).toMatch(
      /^orders.csv, line 4: "1" has both "a" and "c"/,
    );
  });

  it.each([{}, { interactionsFile: "order_items.csv" }])("name a fault in the orders, with %j", async (options) => {
    const files = { "orders.csv": Buffer.from(`${ORDERS}3,zo\xeb`, "latin1"), "order_items.csv": LINES };
    expect(await refusal(files, options)).toMatch(/^orders.csv, line 4: this is not UTF-8/);
    expect((await read(files, { ...options, encoding: "orders.csv=windows-1252" })).liked).toEqual(["a>x", "b>y"]);
  });

  it("can be chosen by each file that an error offers", async () => {
    const files = { "orders.csv": ORDERS, "order_items.csv": LINES, "reviews.csv": "user,item\nc,z" };
    expect(await refusal(files)).toMatch(/^order_items.csv and reviews.csv could each be/);
    expect((await read(files, { interactionsFile: "order_items.csv" })).liked).toEqual(["a>x", "b>y"]);
    expect((await read(files, { interactionsFile: "reviews.csv" })).liked).toEqual(["c>z"]);
  });
});

describe("look-up tables", () => {
  it("name tags that are listed under another id of the book", async () => {
    const files = {
      "ratings.csv": "user_id,book_id\na,1\nb,2",
      "books.csv": "book_id,goodreads_book_id,title\n1,2,Emma\n2,30,Dune",
      "book_tags.csv": "goodreads_book_id,tag_id,count\n2,7,5\n30,8,1\n30,7,2",
      "tags.csv": "tag_id,tag_name\n7,classic\n8,space",
    };
    expect((await read(files)).attributes).toEqual(["1>classic", "2>classic", "2>space"]);
  });

  it.each([
    ["category_id\nx,1", "categories.csv", ["x>Tea"]],
    ["CategoryID\nx,3", "product_categories.csv", ["x>3"]],
    ['genre_ids\nx,"[1, 2]"', "genres.csv", ["x>Gift", "x>Tea"]],
  ])("turn %j into names by way of %s", async (column, name, attributes) => {
    const files = { "export.csv": AX, "products.csv": `id,${column}`, [name]: "id,name\n1,Tea\n2,Gift" };
    expect((await read(files)).attributes).toEqual(attributes);
  });

  it("leave alone a column that an option names", async () => {
    const files = { "orders.csv": AX, "items.csv": "id,category_id\nx,1", "categories.csv": "id,name\n1,Tea" };
    expect((await read(files, { attributeColumns: "category_id" })).attributes).toEqual(["x>1"]);
  });

  it("give products their stock, over all warehouses", async () => {
    const files = {
      "orders.csv": AX + BY,
      "products.csv": "id,name\nx,Mug\ny,Pot",
      "inventory.csv": "product_id,warehouse,available\nx,A,3\nx,B,0\ny,A,0\ny,B,0",
    };
    expect(await read(files)).toMatchObject({ names: ["Mug", "Pot"], unavailable: ["y"] });
  });
});
