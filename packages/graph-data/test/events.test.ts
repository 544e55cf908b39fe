import { datasetFromRows, INTERACTION_TYPES, summarize } from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { caseOf, contentOf, itemsOf, open, PROPERTY, read, refusal } from "./helpers";

/** Every interaction as "user type item". */
function eventsOf({ snapshot }) {
  return snapshot.users.ids.flatMap((id, user) => {
    const { item, type } = snapshot.interactionsOf(user);
    return Array.from(item, (one, row) => `${id} ${INTERACTION_TYPES[type[row]]} ${snapshot.catalogue.items.ids[one]}`);
  });
}
const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");

describe("event types", () => {
  it("make dislikes no likes", async () => {
    expect(contentOf(await caseOf("events-dislike")).disliked).toEqual(["u1>x", "u2>x", "u3>x", "u5>x"]);
  });

  it("are read from GA4, where the full column of ids beats the sparse one", async () => {
    const dataset = await caseOf("ga4");
    expect(dataset.training.users.ids).toEqual(["111.1", "222.2", "333.3", "444.4", "555.5"]);
    expect(dataset.training.items.ids).toEqual(["A", "B", "C"]);
    expect(eventsOf(dataset)).toContain("111.1 view A");
    expect(contentOf(dataset).disliked).toEqual(["555.5>B"]);
  });

  it.each([
    [
      "RetailRocket",
      "events.csv",
      "timestamp,visitorid,event,itemid,transactionid\n1433221332117,1,view,7,\n1433221332118,1,addtocart,8,\n1433221332119,1,transaction,9,40",
    ],
    [
      "REES46",
      "2019-Oct.csv",
      "event_time,event_type,product_id,brand,price,user_id,user_session\n2019-10-01 00:00:00 UTC,view,7,a,1.5,1,s\n2019-10-01 00:00:01 UTC,cart,8,,2,1,s\n2019-10-01 00:00:02 UTC,purchase,9,b,3,1,t",
    ],
    ["Taobao", "UserBehavior.csv", "1,7,3,pv,1511544070\n1,8,3,cart,1511544071\n1,9,4,buy,1511544072"],
    [
      "Amazon Personalize",
      "interactions.csv",
      "USER_ID,ITEM_ID,TIMESTAMP,EVENT_TYPE,EVENT_VALUE\n1,7,1543631760,View,\n1,8,1543631761,AddToCart,\n1,9,1543631762,Purchase,0",
    ],
    [
      "OTTO",
      "train.jsonl",
      lines(
        { session: 2, events: [] },
        {
          session: 1,
          events: ["clicks", "carts", "orders"].map((type, at) => ({ aid: 7 + at, ts: 1659304800025 + at, type })),
        },
      ),
    ],
    [
      "Segment",
      "tracks.jsonl",
      lines(
        {
          type: "track",
          anonymousId: "1",
          event: "Product Viewed",
          timestamp: "2024-03-01T10:00:00Z",
          properties: { product_id: "7", name: "Mug" },
        },
        {
          type: "track",
          anonymousId: "1",
          event: "Product Added",
          timestamp: "2024-03-01T10:01:00Z",
          properties: { product_id: "8" },
        },
        { type: "track", anonymousId: "1", userId: "m", event: "Signed Up", timestamp: "2024-03-01T10:02:00Z" },
        { type: "track", anonymousId: "1", event: "Newsletter Opened", timestamp: "2024-03-01T10:02:00Z" },
        {
          type: "track",
          userId: "m",
          event: "Order Completed",
          timestamp: "2024-03-01T10:03:00Z",
          properties: { order_id: "A", products: [{ product_id: "9", quantity: 1 }] },
        },
      ),
    ],
    [
      "GA4 in BigQuery",
      "events.jsonl",
      lines(
        ...["view_item", "add_to_cart", "purchase", "view_item_list"].map((event_name, at) => ({
          event_timestamp: `170928000${at}000000`,
          event_name,
          user_id: null,
          user_pseudo_id: "1",
          ecommerce: { transaction_id: "(not set)" },
          items: [{ item_id: String(7 + at), item_name: "Mug" }],
        })),
      ),
    ],
  ])("are read from %s", async (_, name, text) => {
    const dataset = await open({ [name]: text });
    expect(eventsOf(dataset)).toEqual(["1 view 7", "1 cart 8", "1 purchase 9"]);
    expect(dataset.snapshot.interactionsOf(0).time.every((time) => time > 1e12 && time < 2e12)).toBe(true);
  });

  it("may each have a file", async () => {
    const files = {
      "views.csv": "user,item\na,x",
      "orders.csv": "user,item,qty\na,y,2",
      "dislikes.csv": "item,user\nz,a",
    };
    expect(eventsOf(await open(files))).toEqual(["a view x", "a purchase y", "a dislike z"]);
    expect(eventsOf(await open(files, { interactionsFile: "orders.csv" }))).toEqual(["a purchase y"]);
  });

  it("are the files of Yoochoose", async () => {
    const files = {
      "yoochoose-clicks.dat": "1,2014-04-07T10:51:09.277Z,7,0\n1,2014-04-07T10:54:09.868Z,9,S\n",
      "yoochoose-buys.dat": "1,2014-04-07T11:44:58.314Z,9,0,0\n",
    };
    const dataset = await open(files);
    expect([eventsOf(dataset), contentOf(dataset).disliked]).toEqual([["1 view 7", "1 view 9", "1 purchase 9"], []]);
  });

  it("may stand beside RetailRocket's log of properties, of which the latest count", async () => {
    const header = "timestamp,itemid,property,value\n";
    const dataset = await open({
      "events.csv":
        "timestamp,visitorid,event,itemid,transactionid\n1433221332117,1,view,7,\n1433221332118,1,view,8,\n",
      "item_properties_part1.csv": `${header}20,7,available,1\n20,8,available,0\n10,7,888,n277.2 96\n`,
      "item_properties_part2.csv": `${header}10,7,available,0\n10,7,categoryid,13\n`,
    });
    expect(contentOf(dataset)).toMatchObject({ unavailable: ["8"], attributes: ["7>13"] });
  });

  it("take a removal for no like, and for no loss of a purchase", async () => {
    const rows =
      "a,x,cart,1\na,x,remove_from_cart,2\nb,x,purchase,1\nb,x,remove_from_cart,2\nc,x,remove_from_cart,1\nc,x,cart,2\nd,x,like,1\nd,x,unlike,2";
    expect(eventsOf(await open({ "events.csv": `user,item,event,time\n${rows}` }))).toEqual([
      "b purchase x",
      "c cart x",
    ]);
  });

  it("give a rating event its value", async () => {
    const text = "USER_ID,ITEM_ID,EVENT_TYPE,EVENT_VALUE\na,x,rating,1\na,y,rating,5\na,z,watch,0.2";
    expect((await read({ "interactions.csv": text })).disliked).toEqual(["a>x"]);
  });

  it("that are unknown are left out and counted, or refused if they are most", async () => {
    const files = (rows) => ({ "events.csv": `user,item,event\na,x,view\nb,x,view\n${"a,y,Bid won\n".repeat(rows)}` });
    const dataset = await open(files(1));
    expect(dataset.training.items.ids).toEqual(["x"]);
    expect(dataset.report.warnings).toEqual([expect.stringMatching(/"Bid won" were dropped: 1.*--event-types/)]);
    expect(await refusal(files(3))).toMatch(/3 of 5 rows.*"Bid won".*--event-types/);
    expect(eventsOf(await open(files(3), { eventTypes: "bid won=purchase, view=none" }))).toEqual(
      Array(3).fill("a purchase y"),
    );
    expect(eventsOf(await open(files(3), { eventColumn: "none" }))).toContain("a like y");
    expect(await refusal(files(1), { eventTypes: "bid won=bought" })).toMatch(/VALUE=TYPE.*purchase/);
  });
});

describe("an order that was undone", () => {
  it.each([
    ["status", "completed", "wc-cancelled"],
    ["Order Status", "on-hold", "failed"],
    ["Financial Status", "partially_refunded", "voided"],
    ["state", "Not refunded", "Cancelled by customer"],
    ["Cancelled at", "", "2024-03-01 10:00:00 -0500"],
    ["Cancelled at", "0", "45368.41"],
    ["cancelled", "maybe", "yes"],
    ["Return status", "", "Returned"],
    ["qty,status", "1,paid", "1,refunded"],
    ["qty_ordered,status", "1,complete", "1,closed"],
    ["qty_ordered,qty_refunded,qty_canceled", "2,1,0", "2,1,1"],
  ])("is known under %s", async (header, kept, undone) => {
    const text = `user,item,${header}\na,x,${kept}\na,y,${undone}\nb,x,${undone}\nb,x,${kept}\n`;
    expect(await read({ "orders.csv": text })).toMatchObject({ liked: ["a>x", "b>x"], disliked: ["a>y"] });
  });

  it("is found however late it comes, and beside a quantity of 0", async () => {
    const text = `order_id,user,item,qty,status\n0,b,x,0,paid\n${"1,a,x,1,paid\n".repeat(100_000)}2,a,y,1,cancelled\n2,,z,1,\n`;
    expect((await read({ "orders.csv": text })).disliked).toEqual(["a>y", "a>z", "b>x"]);
    expect((await read({ "orders.csv": text }, { statusColumns: "none" })).disliked).toEqual(["b>x"]);
  });

  it("loses all its lines, in whatever order they stand", async () => {
    const rows = [
      "#1,a,paid,,Mug,M",
      "#1,a,,,Pot,P",
      "#2,b,refunded,,Mug,M",
      "#2,b,,,Pot,P",
      "#3,c,paid,2024-03-01 10:00:00 -0500,Mug,M",
      "#3,,,,Pot,",
      "#4,d,paid,,Gift wrap,",
    ];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: rows.length }), async (shuffled) => {
        const text = `Name,Email,Financial Status,Cancelled at,Lineitem name,Lineitem sku\n${shuffled.join("\n")}`;
        expect(await read({ "orders_export.csv": text })).toMatchObject({
          liked: ["a>M", "a>P", "d>Gift wrap"],
          disliked: ["b>M", "b>P", "c>M", "c>P"],
        });
      }),
      { ...PROPERTY, numRuns: 15 },
    );
  });

  it("may be a refund without items, or one that the server logged", async () => {
    const rows = "purchase,a,x,T1\npurchase,a,y,T1\nrefund,a,,T1\npurchase,b,x,T2\npurchase,b,y,T2\nrefund,server,y,T2";
    expect(await read({ "events.csv": `event_name,user_pseudo_id,item_id,transaction_id\n${rows}` })).toMatchObject({
      liked: ["b>x"],
      disliked: ["a>x", "a>y", "b>y"],
    });
  });

  it("is known by a column that an option names", async () => {
    const files = { "orders.csv": "user,item,Storno,Stand\na,x,no,ok\na,y,yes,ok\na,z,no,voided" };
    expect((await read(files, { statusColumns: "Storno,Stand" })).disliked).toEqual(["a>y", "a>z"]);
  });

  it("stays with its own customer where several have an order of that number", async () => {
    const text = "user,item,event,order_id\na,x,purchase,1\nb,x,purchase,1\nb,x,refund,1";
    expect((await read({ "events.csv": text })).disliked).toEqual(["b>x"]);
  });

  it("is not a loan that came back", async () => {
    expect((await read({ "loans.csv": "user,item,status\na,x,returned" })).liked).toEqual(["a>x"]);
  });
});

describe("ratings", () => {
  const scaleOf = (counts, options) => {
    const ratings = Object.entries(counts).flatMap(([rating, rows]) => Array(rows).fill(Number(rating)));
    const dataset = datasetFromRows(
      { interactions: ratings.map((rating, item) => ({ user: "a", item, rating })) },
      options,
    );
    return { ...dataset.cleaning.ratingScale, disliked: summarize(dataset).disliked };
  };
  const stars = { 1: 10, 2: 20, 3: 50, 4: 70, 5: 50 };

  it.each([
    ["a stray 9", { ...stars, 9: 1 }, { highest: 5, disliked: 30, outside: [9] }],
    ["a stray 55 and a stray -4", { ...stars, 55: 1, "-4": 1 }, { lowest: 1, highest: 5, disliked: 30 }],
    ["99 for no answer", { ...stars, 99: 60 }, { highest: 5, disliked: 30, unrated: 60 }],
    ["0 for not rated", { ...stars, 0: 3 }, { lowest: 1, disliked: 30, unrated: 3 }],
    ["0 for not rated, out of ten", { 0: 90, 1: 2, 5: 8, 8: 30, 10: 20 }, { likedFrom: 5.5, disliked: 10 }],
    ["-1 for not rated", { "-1": 40, 1: 2, 5: 8, 8: 30, 10: 20 }, { likedFrom: 5.5, disliked: 10 }],
    ["a real 0", { 0: 3, 1: 3, 5: 8, 8: 30, 10: 20 }, { lowest: 0, disliked: 6 }],
    ["thumbs", { "-1": 5, 1: 9 }, { disliked: 5 }],
    ["both signs", { "-10": 4, "-2.5": 5, 0: 1, 9.5: 9 }, { lowest: -10, disliked: 9 }],
    ["percentages", { 0: 2, 20: 5, 60: 9, 99: 4, 100: 9 }, { highest: 100, disliked: 7 }],
    ["small counts", { 1: 120, 2: 40, 3: 20, 4: 9, 5: 5, 7: 2 }, { counts: true, disliked: 0 }],
  ])("may have %s", (_, counts, expected) => {
    expect(scaleOf(counts)).toMatchObject(expected);
  });

  it("are refused where the scale is in doubt, until it is stated", () => {
    const doubtful = { ...stars, 9: 12 };
    expect(() => scaleOf(doubtful)).toThrow(/run from 1 to 9.*--rating-scale/);
    expect(scaleOf(doubtful, { ratingScale: "1..5" }).disliked).toBe(30);
    expect(scaleOf({ ...stars, 0: 3 }, { ratingScale: "0..5" }).disliked).toBe(33);
    expect(scaleOf(doubtful, { allRatings: true }).disliked).toBe(0);
  });

  it("are read from Goodreads and Letterboxd", async () => {
    const goodreads = await caseOf("goodreads-unrated");
    expect(contentOf(goodreads).disliked).toEqual(["r1>103"]);
    expect(eventsOf(goodreads)).toContain("r3 cart 103");
    for (const options of [{}, { itemColumn: "Letterboxd URI" }]) {
      expect(
        Object.values(itemsOf(await caseOf("letterboxd", options))).map(({ name, year }) => `${name} ${year}`),
      ).toEqual(["Tide 1972", "Tide 2002", "Kite 1999"]);
    }
  });

  it("may be counts, or blank", async () => {
    expect(contentOf(await caseOf("counts-under-rating")).liked).toHaveLength(10);
    const blank = await caseOf("blank-rating");
    expect([blank.cleaning.ratingScale.unrated, contentOf(blank).disliked]).toEqual([3, ["u2>a"]]);
  });

  it("are the third column of a file that is named for them, and a doubt in another", async () => {
    const text = "1 10 1,5\n1 11 5,0\n";
    expect((await read({ "ratings.txt": text })).disliked).toEqual(["1>10"]);
    expect((await read({ "ratings.txt": text }, { ratingColumn: "none" })).disliked).toEqual([]);
    expect(await refusal({ "data.txt": text })).toMatch(/--rating-column 3 or --quantity-column 3/);
    for (const options of [{ allRatings: true }, { quantityColumn: "3" }, { ratingColumn: "none" }])
      expect((await read({ "data.txt": text }, options)).disliked).toEqual([]);
    expect((await read({ "plays.txt": "1 10 3\n1 11 500\n2 10 41" })).liked).toHaveLength(3);
  });
});

it("one cell that is no time costs only its own row the time", async () => {
  const { snapshot, report } = await open({ "orders.csv": "user,item,date\na,x,2024-03-01\na,y,soon\n" });
  expect([...snapshot.interactionsOf(0).time]).toEqual([Number.NaN, Date.UTC(2024, 2, 1)]);
  expect(report.warnings).toEqual([expect.stringMatching(/line 3: "soon" is not a time/)]);
});
