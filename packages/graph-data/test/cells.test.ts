import fc from "fast-check";
import { DateTime } from "luxon";
import { describe, expect, it } from "vitest";
import { open, PROPERTY } from "./helpers";

/** Each cell is another user's, so the times come back in the cells' order. */
async function timesOf(cells, options = {}) {
  const rows = cells.map((cell, user) => `${user + 1}\tx\t${cell}`);
  const { snapshot } = await open({ "a.tsv": `user\titem\tdate\n${rows.join("\n")}` }, options);
  return [...snapshot.toData().interactions.time];
}
const NOON = Date.UTC(2024, 0, 25, 12);

describe("a time is milliseconds since 1970", () => {
  it.each([
    "2024-01-25T12:00:00Z",
    "2024-01-25 12:00",
    "2024-01-25 12:00:00.000123 UTC",
    "2024-01-25 07:00:00 -0500",
    "2024-01-25T17:30:00+05:30",
    "2024-01-25 13:00:00+01",
    "2024-01-25 12:00:00,000",
    "2024-01-25 12:00:00 PM",
    "2024/1/25 12:00",
    "25.01.2024 12.00",
    "25.01.24, 12.00.00",
    "Thu 25.01.2024 12:00",
    "25-Jan-24 12:00",
    "January 25th, 2024 at 12 p.m.",
    "25. Januar 2024 12:00",
    "25 janv. 2024 12:00",
    "25 de enero de 2024 12:00",
    "Thu, 25 Jan 2024 12:00:00 GMT",
    "Thu Jan 25 2024 13:00:00 GMT+0100 (Central European Standard Time)",
    "Thu Jan 25 05:00:00 -0700 2024",
    "20240125T120000Z",
    "2024012512",
    "20240125120000",
    "1706184000",
    "1706184000.0",
    "1.706184e9",
    "1706184000000",
    "1706184000000000",
    "1706184000000000000",
    "45316.5",
    "45316,5",
  ])("as %s", async (cell) => expect(await timesOf([cell])).toEqual([NOON]));

  it("also for a day alone, and is absent where a database wrote zeros", async () => {
    const day = Date.UTC(2024, 0, 25);
    expect(await timesOf(["20240125", "0"])).toEqual([day, Number.NaN]);
    expect(await timesOf(["2024-01-25", "45316", "25 Jan 2024", "0000-00-00 00:00:00"])).toEqual([
      day,
      day,
      day,
      Number.NaN,
    ]);
    expect(await timesOf(["1/25/2024 12:00 AM"], { dateOrder: "mdy" })).toEqual([day]);
  });

  it("but positions stay as they are", async () => {
    expect(await timesOf(["0", "1", "2", "45316", "20240125"])).toEqual([0, 1, 2, 45_316, 20_240_125]);
  });

  it.each([
    [["2024-02-30"], /not a time/],
    [["2024-01-25 25:00:00"], /not a time/],
    [["2024-01-25 12:00:00 PST"], /not a time/],
    [["12:30"], /not a time/],
    [["2024-01-25", "7"], /mixes dates and plain numbers/],
    [["1", "2", "2024-01-25"], /mixes dates and plain numbers/],
    [["01/02/2024"], /--date-order/],
  ])("and %j is refused", (cells, message) => expect(timesOf(cells, { splitBy: "time" })).rejects.toThrow(message));

  it("at any instant, in any zone and spelling", async () => {
    const formats = ["yyyy-MM-dd'T'HH:mm:ss.SSSZZ", "yyyy-MM-dd HH:mm:ss.SSS ZZZ", "M/d/yyyy h:mm:ss.SSS a ZZ"];
    const instants = fc.integer({ min: 0, max: 4e12 });
    await fc.assert(
      fc.asyncProperty(instants, fc.constantFrom("utc", "UTC+5:45", "UTC-9:30"), async (time, zone) => {
        const cells = formats.map((format) => DateTime.fromMillis(time, { zone, locale: "en-US" }).toFormat(format));
        expect(await timesOf(cells, { dateOrder: "mdy" })).toEqual([time, time, time]);
      }),
      PROPERTY,
    );
  });
});

it.each([
  ["$9.99", 9.99],
  ["9,99 €", 9.99],
  ["US$ 1,299.00", 1299],
  ["R$ 1.299,50", 1299.5],
  ["EUR 12", 12],
  ["12.50 USD", 12.5],
  ["CHF 1’200.50", 1200.5],
  ["₹1,23,456.00", 123_456],
  ["25,- €", 25],
  ["-£3", -3],
  ["($3.50)", -3.5],
])("the price %s is %d", async (cell, price) => {
  const { training } = await open({ "orders.csv": "user,item\na,x", "items.tsv": `item\tprice\nx\t${cell}` });
  expect([...training.fields.find(({ name }) => name === "price").values]).toEqual([price]);
});
