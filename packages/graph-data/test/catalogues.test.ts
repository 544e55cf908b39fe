import { join } from "node:path";
import { summarize } from "@socialrec/graph-data";
import { readDataset, writeDataset } from "@socialrec/graph-data/node";
import { describe, expect, it } from "vitest";
import { caseOf, contentOf, folderOf, itemsOf, offeredIn, open, refusal } from "./helpers";

const ORDERS = "user,item\na,x\nb,y\n";
const catalogueOf = async (text, options) => itemsOf(await open({ "products.csv": text }, options));

describe("availability", () => {
  it.each([
    ["hidden-items", {}, ["a", "c", "d"]],
    ["hidden-items", { availableColumn: "is_hidden" }, ["a", "c", "d"]],
    ["hidden-items", { availableColumn: "none" }, ["a", "b", "c", "d"]],
    ["sold-out", {}, ["a", "c"]],
    ["shopify-variants", {}, ["C1", "M1"]],
    ["woo-variations", {}, ["mug", "pot", "tee-blue", "tee-red"]],
    ["magento-store-views", {}, ["mug", "pot"]],
  ])("is right in %s with %j", async (name, options, offered) => {
    expect(offeredIn(await caseOf(name, options))).toEqual(offered);
  });

  it.each([
    ["stock,published", ",", "3,no"],
    ["Units in stock", "many", "-2"],
    ["stock_status,stock_quantity", "onbackorder,0", "instock,0"],
    ["quantity,inventory_policy", "0,continue", "0,deny"],
    ["qty,track_inventory", "0,false", "0,true"],
    ["status", "1", "0"],
    ["status", "new", "draft"],
    ["deleted_at", "", "2024-03-01"],
    ["visibility", "search", "hidden"],
    ["availability", "in_stock", "out of stock"],
  ])("comes from %s", async (header, yes, no) => {
    expect(offeredIn(await open({ "orders.csv": ORDERS, "items.csv": `sku,${header}\nx,${yes}\ny,${no}` }))).toEqual([
      "x",
    ]);
  });

  it("is not overridden by an empty cell, and one place with stock is enough", async () => {
    expect(offeredIn(await open({ "items.csv": "sku,stock\nx,0\nx,4\ny,0\ny," }))).toEqual(["x"]);
  });

  it("of nothing at all is refused", async () => {
    expect(await refusal({ "orders.csv": ORDERS, "items.csv": "sku,stock\nx,0\ny,0" })).toMatch(
      /sold out.*--available-column/,
    );
  });

  it("is not had by an order's postage", async () => {
    expect(
      offeredIn(await open({ "orders.csv": "order_id,user,sku,Description\n1,a,P,POSTAGE\n1,a,B,SHIPPING BOX" })),
    ).toEqual(["B"]);
  });
});

describe("variants", () => {
  it.each([
    "Handle,Title,Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Image Src,Status",
    "URL handle,Title,Vendor,Type,Tags,Published on online store,Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,Price,Compare-at price,Product image URL,Status",
  ])("are read from Shopify's %s", async (header) => {
    const rows = [
      'tee,Tee,Acme,Shirts,"cotton, sale",TRUE,Size,S,T1,shopify,0,deny,10.00,12.00,https://a/1.jpg,active',
      "tee,,,,,,,M,T2,shopify,0,continue,11.00,,https://a/2.jpg,",
      "tee,,,,,,,L,T3,,0,deny,12.00,,,",
      "tee,,,,,,,,,,,,,,https://a/3.jpg,",
      "cap,Cap,Acme,Hats,,TRUE,Color,Red,C1,shopify,4,deny,5.00,,,active",
      "cap-1,Cap,Acme,Hats,,TRUE,Color,Blue,C2,shopify,4,deny,5.00,,,draft",
    ];
    const file = join(folderOf({ "shop.csv": [header, ...rows].join("\n") }), "shop.csv");
    const dataset = await readDataset(file);
    const tee = { name: "Tee", product: "tee", vendor: "Acme", type: "Shirts", tags: ["cotton", "sale"] };
    expect(itemsOf(dataset)).toEqual({
      C1: { name: "Cap - Red", available: true, product: "cap", vendor: "Acme", type: "Hats", color: "Red", price: 5 },
      C2: expect.objectContaining({ name: "Cap - Blue", available: false }),
      T1: { ...tee, available: false, size: "S", price: 10, image: "https://a/1.jpg" },
      T2: { ...tee, available: true, size: "M", price: 11, image: "https://a/2.jpg" },
      T3: { ...tee, available: true, size: "L", price: 12, image: "https://a/1.jpg" },
    });
    expect([dataset.training.users.size, dataset.report.warnings]).toEqual([0, []]);
    expect(dataset.training.attributes.ids).toEqual(expect.arrayContaining(["cotton", "vendor:Acme"]));
  });

  it("are read from WooCommerce", async () => {
    expect(itemsOf(await caseOf("woo-variations"))["tee-red"]).toMatchObject({
      product: "tee",
      tags: "cotton",
      price: 10,
    });
    const items = await catalogueOf(
      [
        "ID,Type,SKU,Name,Published,Visibility in catalog,In stock?,Stock,Backorders allowed?,Sale price,Regular price,Images,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)",
        "11,variation,,Tee - Red,1,visible,1,parent,0,8,10,,id:10,Color,Red,,",
        '10,variable,,Tee,1,visible,1,5,0,,,"https://a/1.jpg, https://a/2.jpg",,Fit,Slim,Color,"Red, Blue"',
        "20,variable,hat,Hat,1,hidden,1,,0,,,,,,,,",
        "21,variation,hat-s,Hat - S,1,visible,1,,0,,5,,hat,,,,",
        "30,simple,pot,Pot,2,visible,1,,0,,5,,,,,,",
        "40,simple,rug,Rug,1,visible,backorder,0,notify,,5,,,,,,",
      ].join("\n"),
    );
    expect(items[11]).toEqual({
      name: "Tee - Red",
      available: true,
      product: "10",
      price: 8,
      fit: "Slim",
      color: ["Red"],
      image: "https://a/1.jpg",
    });
    expect(Object.keys(items).filter((id) => items[id].available)).toEqual(["11", "40"]);
  });

  it("are read from Magento, and pool what was bought", async () => {
    expect(itemsOf(await caseOf("magento-store-views")).mug.name).toBe("Stone Mug");
    const dataset = await open({
      "orders.csv": "customer_email,sku\na,T-S\na,T-M\nb,T-M",
      "catalog_product.csv": [
        "sku,product_type,categories,name,product_online,visibility,qty,is_in_stock,manage_stock,additional_attributes,configurable_variations",
        'T-S,simple,,Tee S,1,Not Visible Individually,0,0,1,"has_options=0,size=S",',
        'T-M,simple,,Tee M,1,Not Visible Individually,4,1,1,"size=M",',
        'T,configurable,Shop/Tops,Tee,1,"Catalog, Search",0,1,1,"material=Cotton|Linen","sku=T-S,size=S|sku=T-M,size=M"',
        "part,simple,,Part,1,Not Visible Individually,4,1,1,,",
        "kit,bundle,,Kit,1,Catalog,0,1,1,,",
        "pdf,downloadable,,Guide,1,Catalog,0,0,0,,",
      ].join("\n"),
    });
    expect(offeredIn(dataset)).toEqual(["T-M", "kit", "pdf"]);
    expect(itemsOf(dataset)["T-M"]).toMatchObject({
      product: "T",
      categories: "Shop/Tops",
      size: "M",
      material: ["Cotton", "Linen"],
    });
    expect(summarize(dataset)).toMatchObject({ interactions: 2, unavailableItems: 3 });
  });

  it("may share a product's id, or a column that an option names", async () => {
    const files = { "orders.csv": "user,sku\na,x", "items.csv": "product_id,sku,model\n1,x,m\n1,y,n" };
    expect(itemsOf(await open(files)).y.product).toBe("1");
    expect(itemsOf(await open(files, { productColumn: "model" })).y.product).toBe("n");
    expect(itemsOf(await open(files, { productColumn: "none" })).y.product).toBeUndefined();
  });
});

describe("fields", () => {
  it("need no option", async () => {
    expect(itemsOf(await caseOf("sold-out")).a).toEqual({
      name: "Mug",
      available: true,
      category: "Kitchen",
      brand: "Acme",
      color: "Red",
      price: 9,
    });
    const rows = ["a", "b", "c", "d"].map(
      (id, at) =>
        `${id},Tea ${id} (199${at}),"$1,20${at}",${at % 2 ? "dark" : "light"},${at},2024-03-0${at + 1},https://a/${id},Bolt,4`,
    );
    const text = `sku,title,Price,Roast,Strength,Release date,URL,Supplier,Cost\n${rows.join("\n")}`;
    const { name: _, available, ...fields } = (await catalogueOf(text)).b;
    expect(fields).toEqual({
      year: 1991,
      price: 1201,
      roast: "dark",
      strength: 1,
      "release date": expect.stringMatching(/^2024-03-02/),
      link: "https://a/b",
    });
    expect((await catalogueOf(text, { fieldColumns: "cost" })).b).toMatchObject({ cost: 4 });
    expect((await catalogueOf(text, { fieldColumns: "none" })).b).not.toHaveProperty("roast");
  });

  it.each([{}, { attributeColumns: "brand,color" }])(
    "keep one value in two columns apart, with %j",
    async (options) => {
      expect(contentOf(await caseOf("one-value-two-columns", options)).attributes).toEqual(
        expect.arrayContaining(["a>brand:Orange", "b>color:Orange"]),
      );
    },
  );

  it("come from orders only where they describe the item", async () => {
    expect((await caseOf("shopify-order-tags")).training.attributes.ids).toEqual(["vendor:Acme"]);
    const rows = [
      "1,a,x,gift,Acme,2,f,web",
      "1,a,y,,Bolt,5,f,web",
      "2,b,z,bulk,Acme,3,m,shop",
      "2,b,x,,Acme,2,m,shop",
      "3,c,x,,Acme,1.5,f,web",
    ];
    const dataset = await open({ "orders.csv": `order_id,user,sku,Tags,Brand,Price,Gender,Type\n${rows.join("\n")}` });
    expect(itemsOf(dataset).x).toEqual({ name: "x", available: true, brand: "Acme", price: 2 });
  });

  it("are not a matrix of features", async () => {
    const features = Array.from({ length: 1200 }, (_, at) => `f${at}`);
    expect((await catalogueOf(`sku,price,${features}\nx,4,${features.map(() => 0.5)}`)).x).toEqual({
      name: "x",
      available: true,
      price: 4,
    });
  });

  it("keep a comma inside RecBole's quotes", async () => {
    expect((await caseOf("recbole-amazon")).training.attributes.ids).toEqual([
      "Books",
      "Children's Books",
      "Health, Fitness & Dieting",
    ]);
  });

  it.each(["item,tag,count\nx,pop,2\nx,rock,1", "user,item,tag\na,x,pop\nb,x,pop\nb,x,rock"])(
    "count tags: %j",
    async (text) => {
      const { training } = await open({ "orders.csv": ORDERS, "item_tags.csv": text });
      expect([...training.attributeCounts]).toEqual([2, 1]);
    },
  );
});

describe("a catalogue", () => {
  const shop = "sku,name,price\nx,Mug,4\ny,Pot,5";

  it("is known by its columns, beside the orders or alone", async () => {
    expect(itemsOf(await open({ "orders.csv": ORDERS, "spring.csv": shop })).x.name).toBe("Mug");
    expect(summarize(await open({ "spring.csv": shop }))).toMatchObject({ users: 0, items: 2, density: 0 });
    const two = { "spring.csv": shop, "autumn.csv": "sku,title\nz,Cap" };
    expect(await refusal(two)).toMatch(/--items-file/);
    expect(offeredIn(await open(two, { itemsFile: "autumn.csv" }))).toEqual(["z"]);
  });

  it("does not stand in for orders that could not be read", async () => {
    expect(await refusal({ "orders.csv": "Kunde,sku,name\na,x,Mug" })).toMatch(/--user-column/);
  });
});

it.each(["ga4", "woo-guests", "woo-variations", "goodreads-unrated", "shopify-follow-on-rows"])(
  "%s comes back whole from a prepared folder",
  async (name) => {
    const [dataset, folder] = [await caseOf(name), folderOf()];
    await writeDataset(folder, dataset);
    const { catalogue, interactions } = (await readDataset(folder)).snapshot.toData();
    expect(dataset.snapshot.toData()).toMatchObject({ catalogue, interactions });
  },
);
