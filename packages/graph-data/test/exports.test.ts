import { describe, expect, it } from "vitest";
import { open, partsOf, read, refusal } from "./helpers";

const warningsOf = async (files, options = {}) => (await open(files, options)).report.warnings.join("\n");

describe("a row that is no like", () => {
  it.each([
    ...["Your Rating", "Customer rating", "Rating out of 5", "Rating 1-5", "rating_score"].map((name) => [
      name,
      "1",
      "5",
    ]),
    ["score", "1.2", "9.3"],
    ["like", "0", "1"],
    ["rating", "★★½", "★★★★★"],
    ["rating", "★☆☆☆☆", "4½"],
    ["Total Quantity", "-1", "2"],
    ["Qty Invoiced", "0", "2"],
    ["Returned", "yes", "no"],
    ["is_cancelled", "1", ""],
    ["Qty,Refunded", "2,TRUE", "2,FALSE"],
  ])("is known under %s by %s", async (header, low, high) => {
    const { liked, disliked } = await read({ "orders.csv": `user,item,${header}\na,x,${low}\na,y,${high}\n` });
    expect({ liked, disliked }).toEqual({ liked: ["a>y"], disliked: ["a>x"] });
  });

  it("is known by a flag that the first rows leave empty", async () => {
    const text = `user,item,returned\n${"a,y,\n".repeat(120_000)}a,x,yes\n`;
    expect((await read({ "orders.csv": text })).disliked).toEqual(["a>x"]);
  });

  it("is a like again if the item was bought once more", async () => {
    expect((await read({ "orders.csv": "user,item,returned\na,x,yes\na,x,no\n" })).liked).toEqual(["a>x"]);
  });

  it.each([
    ["score", "95", /"score" was ignored.*--rating-column/],
    ["deliveryRating", "2", /"deliveryRating" was ignored/],
    ["Stock qty", "0", /--quantity-column/],
    ["Tax rate", "19", /^$/],
    ["Operating cost", "2", /^$/],
    ["Refunded", "12.50", /^$/],
  ])("is not guessed from %s, but a doubt is told", async (header, cell, warning) => {
    const files = { "orders.csv": `user,item,${header}\na,x,${cell}\n` };
    expect((await read(files)).liked).toEqual(["a>x"]);
    expect(await warningsOf(files)).toMatch(warning);
  });
});

it.each([
  "Fri Jan 05 2024 13:00:00 GMT+0100 (Central European Standard Time)",
  "Fri Jan 05 05:00:00 -0700 2024",
  "Fri Jan  5 12:00:00 2024",
  "20240105T120000Z",
  "5 Jan 2024 12 PM",
])("%s is noon", async (noon) => {
  const text = `user,item,date\na,x,2024-01-05 11:59\na,y,${noon}\na,z,2024-01-05 12:01\n`;
  expect(partsOf(await open({ "orders.csv": text }, { splitBy: "leave-last-out" }))).toEqual([
    ["a>x"],
    ["a>y"],
    ["a>z"],
  ]);
});

it("a stray value does not get a column of parts ignored", async () => {
  const files = { "data.csv": "user,item,split\na,x,train\na,y,test\nb,y,holdout\n" };
  expect(await refusal(files)).toMatch(/line 4.*"holdout".*--split-by/);
  expect((await open(files, { splitBy: "random" })).splitBy).toBe("random");
});

it("a basket is several items, and not one", async () => {
  const lines = (...baskets) => ({
    "orders.jsonl": baskets.map((items) => JSON.stringify({ user: "a", items })).join("\n"),
  });
  expect((await read(lines(["007", "x, y"], [7], []))).liked).toEqual(["a>007", "a>7", "a>x, y"]);
});

it("a run that was saved in the data folder changes nothing", async () => {
  const run = { "manifest.json": "{}", "checkpoint.json": "{}", "ids-bd3609f375395413.json": "{}" };
  expect(await warningsOf({ "export.csv": "user,item\na,x\n", ...run })).toBe("");
});
