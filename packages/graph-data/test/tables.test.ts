import { describe, expect, it } from "vitest";
import { open, partsOf, read, refusal } from "./helpers";

const ORDERS = "user,item\na,x\nb,y\n";

describe("a table as people save it", () => {
  it.each([
    ["usual headers in any order", "Order ID,SKU,Price,Customer ID\n1,x,2,a\n2,y,3,b"],
    ["camel case", "movieId,userId\nx,a\ny,b"],
    ["order lines that are numbered", "Email,Item #,SKU\na,1,x\nb,1,y\nb,2,y"],
    ["a parcel's weight and a tax rate", "user,item,Weight,Rate,Label\na,x,0,0.2,0\nb,y,2,7,1"],
    ["the product's average rating", "user,item,Product rating\na,x,1\na,x,1\nb,y,5"],
    ["the product's average score", "user,item,score\na,x,1.23\na,x,1.23\nb,y,9.1"],
    ["an email before a name", "Customer,Email,Product\nAnn,a,x\nAnn,b,y"],
    ["a title and empty rows", "Orders by customer, May\nExported:,today\n\nuser,item\n\na,x\n,\n  \nb,y\n\n"],
    ["spaces and quotes", ' user , note, item\n "a" , "1, 2", x\nb, 5" disk,"y" \n'],
    ["an empty first column", ",user,item,\n,a,x,\n,b,y,"],
    ["a total and a footer", "user,item,qty\na,x,1\nb,y,2\nTotal,2,3\nEnd of report"],
    ["two exports joined", "user,item\na,x\nuser,item\nb,y"],
    ["comments and no header", "# made by hand\n% two rows\na x\nb y"],
    ["a guest's order", "user,item\na,x\n,z\nb,y"],
  ])("may have %s", async (_, text) => {
    expect((await read({ "orders.csv": text })).liked).toEqual(["a>x", "b>y"]);
  });

  it("does not take numbered ids for a header", async () => {
    const files = { "likes.csv": "user1,item1\nuser2,item2", "friends.csv": "user1,user2\nuser2,user3" };
    expect(await read(files)).toMatchObject({ liked: ["user1>item1", "user2>item2"], friends: { length: 4 } });
  });

  it("does not take a word among the ids for a header", async () => {
    expect((await read({ "likes.csv": "ann,book\nbob,pen\nbob,book" })).liked).toHaveLength(3);
  });

  it("reports its columns and what was dropped", async () => {
    const { report } = await open({ "orders.csv": "Total,SKU,Email\n1,x,a\n2,y,\n3,z," });
    expect(report.tables[0]).toMatchObject({
      rows: 1,
      columns: [{ name: "Total", meaning: "amount" }, { meaning: "item" }, { meaning: "user" }],
      dropped: [{ reason: "without a user", rows: 2, firstLine: 3 }],
    });
  });

  it("takes columns by option", async () => {
    const files = { "orders.csv": "Kunde;Menge;Artikel\na1;1;x\nb2;-1;y" };
    expect(await refusal(files)).toMatch(/orders.csv, line 1: no column for the user.*--user-column/);
    const options = { userColumn: "kunde", itemColumn: "3", quantityColumn: "Menge" };
    expect(await read(files, options)).toMatchObject({ liked: ["a1>x"], disliked: ["b2>y"] });
    expect(await refusal(files, { ...options, timeColumn: "Datum" })).toMatch(/--time-column "Datum" names a column/);
  });

  it("keeps a split that a column gives", async () => {
    const dataset = await open({ "a.csv": "user,item,split\na,x,train\na,y,val\na,z,test" });
    expect(partsOf(dataset)).toEqual([["a>x"], ["a>y"], ["a>z"]]);
  });

  it.each([
    ["user,item_id,product_id\na,1,x", /both "item_id" and "product_id".*--item-column/],
    ["7\t2010-10-19T23:55:27Z\t22", /column 2 holds dates.*--item-column/],
    ["col1,col2\n1,2\n3,4", /no column for the user/],
    ["user,rating\na,5", /no column for the item/],
    ["user,item\na,x\nb\nc,z", /line 3: the row "b" has too few cells/],
    ["user,name,item\na,Mug, blue,x", /line 2: the row has 4 cells, not 3/],
    ["user,item,rating\na,x,5\nb,y,great", /line 3: the rating "great" is not a number/],
    ["user,item\n", /holds no interactions/],
    ["", /is empty/],
  ])("is refused as %j", async (text, message) => {
    expect(await refusal({ "orders.csv": text })).toMatch(message);
  });
});

describe("numbers", () => {
  const net = (first, second, options) =>
    read({ "a.tsv": `user\titem\tqty\nb\ty\t1\na\tx\t${first}\na\tx\t${second}` }, options);

  it.each([
    ["2", "(2)"],
    ["2 pcs", "2-"],
    ["1,5", "−1,5"],
    ["1 200", "-1200"],
    ["1.200,5", "-1200,5"],
    ["1,200.0", "-1.2e3"],
  ])("%s and %s cancel", async (first, second) => {
    expect((await net(first, second)).disliked).toEqual(["a>x"]);
    expect((await net(first, "-1")).disliked).toEqual([]);
  });

  it("in doubt are refused only where it matters", async () => {
    expect((await net("1,200", "2")).disliked).toEqual([]);
    await expect(net("1,200", "-2")).rejects.toThrow(/line 3: "1,200" could have decimals or thousands.*--decimal/);
    expect((await net("1,200", "-2", { decimal: "comma" })).disliked).toEqual(["a>x"]);
    expect((await net("1,200", "-2", { decimal: "point" })).disliked).toEqual([]);
  });

  it("may be missing, or be ratings in words", async () => {
    const text = "user,item,stars\na,w,n/a\na,x,1/5\na,y,5.0 out of 5 stars\na,z,";
    expect((await read({ "a.csv": text })).disliked).toEqual(["a>x"]);
  });
});

describe("times", () => {
  const ordered = async (times, options) => {
    const text = `user\titem\tdate\n${times
      .map((time, item) => `a\t${item}\t${time}`)
      .reverse()
      .join("\n")}`;
    return partsOf(await open({ "a.tsv": text }, { splitBy: "leave-last-out", ...options })).flat();
  };

  it.each([
    ["2024-01-31T23:00:00+05:30", "2024-01-31 18:00:00 UTC", "2024-01-31 14:00:00 -0500"],
    ["31/01/2024", "01/02/2024", "2/2/24 9:05"],
    ["1/31/2024 11:00 PM", "2/1/2024 12:30 AM", "2/1/2024 12:10 PM"],
    ["02.01.2024", "01.02.2024", "01.02.2024 00:00:01"],
    ["9 Dec 1999", "January 2nd, 2024", "Wed, 03 Jan 2024 10:00:00 GMT"],
    ["1700000000", "1700000001000", "1700000002"],
    ["9999", "45000", "45000,5"],
  ])("%s, %s and %s are in order", async (...times) => {
    expect(await ordered(times)).toEqual(["a>0", "a>1", "a>2"]);
  });

  it("in doubt are refused only where it matters", async () => {
    const times = ["03/01/2024", "02/02/2024", "01/03/2024"];
    await expect(ordered(times)).rejects.toThrow(
      /line 2: "01\/03\/2024" could begin with the day or the month.*--date-order/,
    );
    expect(await ordered(times, { dateOrder: "mdy" })).toEqual(["a>2", "a>1", "a>0"]);
    await expect(ordered(["2024-02-30"])).rejects.toThrow(/is not a time/);
    const rated = "user,item,rating,date\na,x,5,01/02/2024\na,y,1,02/01/2024\n";
    expect((await read({ "a.csv": rated })).liked).toEqual(["a>x"]);
    expect(await refusal({ "a.csv": `${rated}a,x,1,02/01/2024` })).toMatch(/--date-order/);
  });
});

describe("items", () => {
  it.each([
    ["genres", "Action|Sci-Fi"],
    ["genres", '"Action, Sci-Fi"'],
    ["category", "Action; Sci-Fi"],
    ["genres", `"[{'id': 1, 'name': 'Action'}, {'id': 2, 'name': 'Sci-Fi'}]"`],
    ["tags", `"['Action', 'Sci-Fi']"`],
  ])("may list %s as %s", async (header, cell) => {
    const { attributes } = await read({ "orders.csv": ORDERS, "items.csv": `item,${header}\nx,${cell}\ny,` });
    expect(attributes).toEqual(["x>Action", "x>Sci-Fi"]);
  });

  it("keep the comma in one category, and take more columns by option", async () => {
    const files = { "orders.csv": ORDERS, "items.csv": 'id,category,size,vegan\nx,"Toys, Games",7,yes\ny,Food,8,no' };
    expect((await read(files)).attributes).toEqual(["x>Toys, Games", "x>size:7", "y>Food", "y>size:8"]);
    expect((await read(files, { attributeColumns: "size,vegan" })).attributes).toEqual([
      "x>size 7",
      "x>vegan",
      "y>size 8",
    ]);
  });

  it("are recommended only if listed and available", async () => {
    const items = "sku,In stock?\nx,yes\nv,No\nw,";
    expect((await read({ "orders.csv": ORDERS, "products.csv": items })).unavailable).toEqual(["v", "y"]);
  });

  it("may be a bare list, but not an empty one", async () => {
    expect((await read({ "orders.csv": ORDERS, "items.csv": "Product ID\nx\nbig y" })).unavailable).toEqual(["y"]);
    expect(await refusal({ "orders.csv": ORDERS, "items.csv": "" })).toMatch(/items.csv is empty.*--items-file none/);
    expect(await refusal({ "orders.csv": ORDERS, "items.csv": "item,name" })).toMatch(/no usable row/);
  });

  it.each([
    ["item_tags.csv", 'item,tag\nx,"Beer, Wine"\nx,Tea', ["x>Beer, Wine", "x>Tea"]],
    ["item_attributes.csv", "sku,attribute,value\nx,colour,red\nx,seats,1", ["x>colour: red", "x>seats: 1"]],
    ["item_attributes.csv", "sku,attribute,value\nx,vegan,1\nx,hot,0", ["x>vegan"]],
    ["items.csv", "item,genre\nx,R&amp;B;Pop", ["x>Pop", "x>R&amp;B"]],
    ["items.csv", "x,Mug,Gift|Home", ["x>Gift", "x>Home"]],
  ])("take attributes from %s as %j", async (name, text, attributes) => {
    expect((await read({ "orders.csv": ORDERS, [name]: text })).attributes).toEqual(attributes);
  });

  it("keep bare quotes in names", async () => {
    const items = 'item\tname\nx\t"Odd Al" Smith\nw\t"Open\ny\t12"\nz\t"a ""b"""';
    expect((await read({ "orders.csv": ORDERS, "items.tsv": items })).names).toEqual([
      '"Open',
      '"Odd Al" Smith',
      '12"',
      'a "b"',
    ]);
  });

  it("are matched by the column that holds the interactions' ids", async () => {
    expect((await read({ "orders.csv": ORDERS, "items.csv": "id,sku,name\n1,x,Mug\n2,y,Pot" })).names).toEqual([
      "Mug",
      "Pot",
    ]);
    expect(await refusal({ "orders.csv": ORDERS, "item_tags.csv": "item,tag\n1,red" })).toMatch(
      /No item of item_tags.csv/,
    );
  });

  it("are described by an order export that stands alone", async () => {
    const text = "Name,Email,StockCode,Description,Category\n#1,a,x,MUG,Home\n#2,b,x,MUG,Home\n#3,c,y,POT,Tea";
    expect(await read({ "export.csv": text })).toMatchObject({
      names: ["MUG", "POT"],
      attributes: ["x>Home", "y>Tea"],
    });
    expect((await read({ "reviews.csv": "user,asin,title\na,x,Great\nb,x,Broke" })).names).toEqual(["x"]);
  });
});

describe("links", () => {
  it.each([
    ["follows.csv", "followee,follower\nb,a"],
    ["followers.csv", "user_id,follower_id\nb,a"],
    ["following.csv", "following_id,user_id\nb,a"],
    ["trust.csv", "uid,sid\na,b"],
    ["trust.csv", "truster,trustee,value\na,b,1\nb,a,-1"],
    ["trusts.txt", "a b 1\nb a -1"],
    ["links.txt", "a b"],
    ["douban.trust", "a b 1"],
    ["follows.csv", "user,followed_by\nb,a"],
    ["edges.csv", "target,source\nb,a"],
  ])("in %s point at the one followed: %j", async (name, text) => {
    expect((await read({ "orders.csv": ORDERS, [name]: text })).friends).toEqual(["a>b"]);
  });

  it.each(["user1,user2\na,b", "user,friend,status\na,b,accepted\na,c,blocked", 'user_id,friends\na,"b, a"\nc,None'])(
    "are mutual between friends: %j",
    async (text) => {
      expect((await read({ "orders.csv": ORDERS, "friends.csv": text })).friends).toEqual(["a>b", "b>a"]);
    },
  );
});
