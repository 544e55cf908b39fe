import { gzipSync } from "node:zlib";
import { InputError, LIMITS, toCsv } from "@socialrec/graph-data";
import { readDataset, writeRows } from "@socialrec/graph-data/node";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { caseOf, contentOf, folderOf, open, PROPERTY, read, refusal } from "./helpers";

const ROWS = [
  ["user", "item", "rating"],
  ["007", "1e3", 5],
  ["7", "1000", 1],
  ["NA", "__proto__", 4.5],
  ["null", "9007199254740993123", 3],
];
const EXPECTED = { liked: ["007>1e3", "NA>__proto__", "null>9007199254740993123"], disliked: ["7>1000"] };
const joined = (delimiter, end = "\n") => ROWS.map((row) => row.join(delimiter) + end).join("");
const records = ROWS.slice(1).map(([user, item, rating]) => ({ user, item, rating }));
const jsonLines = records.map((record) => JSON.stringify(record)).join("\n");
const edited = (book, part, change) => {
  const parts = unzipSync(book);
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
};
// The writer cannot store the text "__proto__", so it goes in under another spelling.
const workbook = async (sheets) => {
  const spelled = JSON.parse(JSON.stringify(sheets).replaceAll("__proto__", "PROTO"));
  const book = await writeXlsxFile(Object.entries(spelled).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
  return edited(book, "xl/sharedStrings.xml", (xml) => xml.replace("PROTO", "__proto__"));
};
const parquet = (columnData, options) => Buffer.from(parquetWriteBuffer({ columnData, ...options }));
const COLUMNS = ROWS[0].map((name, column) => ({ name, data: ROWS.slice(1).map((row) => row[column]) }));

const FILES = {
  "a.csv": joined(","),
  "a.tsv": joined("\t", "\r\n"),
  "semicolons.csv": `\ufeffsep=;\r${joined(";", "\r").replace("4.5", "4,5")}`,
  "a.txt": joined("   "),
  "a.dat": joined("::"),
  "a.csv.gz": gzipSync(joined(",")),
  "a.jsonl": jsonLines.replace('"9007199254740993123"', "9007199254740993123"),
  "lines.json.gz": gzipSync(jsonLines),
  "array.json": JSON.stringify(records, null, 2),
  "wrapped.json": JSON.stringify({ count: 4, rows: records }),
  "a.xlsx": await workbook({ Notes: [["Made in May"]], Sheet2: [["A title"], [], ...ROWS] }),
  "a.parquet": parquet(COLUMNS, { rowGroupSize: 3 }),
};

describe("every format", () => {
  it.each(Object.keys(FILES))("%s gives the same rows, with ids as written", async (name) => {
    expect(contentOf(await readDataset(`${folderOf({ [name]: FILES[name] })}/${name}`))).toMatchObject(EXPECTED);
  });

  it.each(Object.keys(FILES))("%s, damaged, gives a data set or one of our errors", async (name) => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(edits, fc.option(fc.nat(), { freq: 2 }), async (changes, cut) => {
        const bytes = Buffer.from(FILES[name]);
        for (const [at, value] of changes) bytes[at % bytes.length] = value;
        const outcome = await open({ [name]: bytes.subarray(0, cut === null ? undefined : cut % bytes.length) }).catch(
          (error) => error,
        );
        if (!(outcome instanceof InputError)) expect(outcome).toHaveProperty("training");
      }),
      PROPERTY,
    );
  });

  it("reads a workbook's sheets as a folder", async () => {
    const book = await workbook({
      Orders: [
        ["Customer ID", "SKU"],
        [1, 7],
      ],
      Products: [
        ["SKU", "Name"],
        [7, "Mug"],
      ],
    });
    expect(await read({ "shop.xlsx": book })).toMatchObject({ liked: ["1>7"], names: ["Mug"] });
  });

  it("reads sheets for each month as one table, and asks which of two others is meant", async () => {
    const months = { May: ROWS.slice(0, 3), June: [ROWS[0], ...ROWS.slice(3)] };
    expect(await read({ "orders.xlsx": await workbook(months) })).toMatchObject(EXPECTED);
    const files = { "orders.xlsx": await workbook({ Raw: ROWS, Clean: ROWS.slice(0, 2) }) };
    expect(await refusal(files)).toMatch(/orders.xlsx#Raw and orders.xlsx#Clean/);
    expect((await read(files, { interactionsFile: "orders.xlsx#Clean" })).liked).toEqual(["007>1e3"]);
  });

  it("keeps Parquet's 64-bit ids and lists", async () => {
    const files = {
      "orders.parquet": parquet([
        { name: "user_id", data: [2n ** 62n + 1n] },
        { name: "item_id", data: ["x"] },
      ]),
      "items.parquet": parquet([
        { name: "item_id", data: ["x"] },
        { name: "tags", data: [["a, b", "c"]] },
      ]),
    };
    expect(await read(files)).toMatchObject({ liked: ["4611686018427387905>x"], attributes: ["x>a, b", "x>c"] });
  });

  it("keeps Parquet's long decimals and binary ids apart", async () => {
    const columnData = [
      { name: "user", data: [2n ** 62n + 1n, 2n ** 62n + 2n] },
      { name: "item", data: [Uint8Array.of(255, 1), Uint8Array.of(254, 1)] },
    ];
    const schema = [
      { name: "root", num_children: 2 },
      {
        name: "user",
        type: "FIXED_LEN_BYTE_ARRAY",
        type_length: 9,
        converted_type: "DECIMAL",
        precision: 20,
        scale: 0,
        repetition_type: "REQUIRED",
      },
      { name: "item", type: "BYTE_ARRAY", repetition_type: "REQUIRED" },
    ];
    const { liked } = await read({ "a.parquet": parquet(columnData, { schema }) });
    expect(liked).toEqual(["4611686018427387905>ff01", "4611686018427387906>fe01"]);
  });

  it("takes Python's NaN for a missing value", async () => {
    expect((await read({ "a.jsonl": '{"user":"NaN","item":"x","rating":NaN}' })).liked).toEqual(["NaN>x"]);
  });

  it("notices a JSON key that first appears far down", async () => {
    const early = '{"user":{"id":"a"},"item":"x"}\n'.repeat(40_000);
    const late = '{"user":{"id":"a"},"item":"y","rating":1}\n{"user":{"id":"a"},"item":"z","rating":5}';
    expect((await read({ "events.jsonl": early + late })).disliked).toEqual(["a>y"]);
  });
});

describe("files that other programs wrote", () => {
  it.each([
    ["parquet-struct", 30, 97, 300],
    ["parquet-unused-column", 10, 23, 60],
  ])("%s has %i users, %i items and %i rows", async (name, ...sizes) => {
    const { training, report } = await caseOf(name);
    expect([training.users.size, training.items.size, report.tables[0].rows]).toEqual(sizes);
  });

  it("decimals with a scale are the ids that they show", async () => {
    const { ids } = (await caseOf("parquet-decimal-ids")).training.items;
    expect(ids).toHaveLength(100);
    expect(ids.filter((id) => !/^\d+$/.test(id))).toEqual([]);
  });

  it("a sheet that is a chart is skipped", async () => {
    expect((await caseOf("chart-sheet")).report.tables.map(({ rows }) => rows)).toEqual([60]);
  });
});

describe("a list of items in a record", () => {
  const events = [
    { user_pseudo_id: "a", event_name: "page_view", items: [] },
    { user_pseudo_id: "a", event_name: "purchase", items: [{ item_id: "x" }, { item_id: "y" }] },
    { user_pseudo_id: "b", event_name: "purchase", items: [{ item_id: "x" }] },
  ];
  const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

  it("gives a row for each, however late the first comes", async () => {
    const text = lines([...Array(10_000).fill(events[0]), ...events]);
    expect((await read({ "events.jsonl": text })).liked).toEqual(["a>x", "a>y", "b>x"]);
  });

  it("gives the same rows in Parquet", async () => {
    const text = (name) => ({ name, type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "OPTIONAL" });
    const schema = [
      { name: "root", num_children: 3 },
      text("user_pseudo_id"),
      text("event_name"),
      { name: "items", converted_type: "LIST", repetition_type: "OPTIONAL", num_children: 1 },
      { name: "list", repetition_type: "REPEATED", num_children: 1 },
      { name: "element", repetition_type: "OPTIONAL", num_children: 1 },
      text("item_id"),
    ];
    const columns = Object.keys(events[0]).map((name) => ({ name, data: events.map((event) => event[name]) }));
    expect((await read({ "events.parquet": parquet(columns, { schema }) })).liked).toEqual(["a>x", "a>y", "b>x"]);
  });

  it("shares its columns with Segment's events of one product", async () => {
    const text = lines([
      { userId: "a", event: "Product Added", properties: { product_id: "x" } },
      { userId: "b", event: "Order Completed", properties: { products: [{ product_id: "x" }, { product_id: "y" }] } },
    ]);
    expect((await read({ "events.jsonl": text })).liked).toEqual(["a>x", "b>x", "b>y"]);
  });
});

describe("a Parquet column", () => {
  it("of decimals is read from its digits, however they are stored", async () => {
    const decimal = (name, type, scale) => ({
      name,
      type,
      converted_type: "DECIMAL",
      precision: 18,
      scale,
      repetition_type: "REQUIRED",
    });
    const schema = [{ name: "root", num_children: 2 }, decimal("user", "INT64", 3), decimal("item", "INT32", 2)];
    const columnData = [
      { name: "user", data: [123456789012345678n, -5n] },
      { name: "item", data: [700n, 110n] },
    ];
    expect((await read({ "a.parquet": parquet(columnData, { schema }) })).liked).toEqual([
      "-0.005>1.1",
      "123456789012345.678>7",
    ]);
  });

  it("that is damaged matters only if it is needed", async () => {
    const damaged = (name) => {
      const bytes = parquet([...COLUMNS.slice(0, 2), { name, data: ["MARK", "b", "c", "d"] }], {
        codec: "UNCOMPRESSED",
      });
      bytes[bytes.indexOf("MARK")] = 255;
      return { "a.parquet": bytes };
    };
    expect((await read(damaged("comment"))).liked).toHaveLength(4);
    expect(await refusal(damaged("rating"))).toMatch(/column "rating" of a.parquet cannot be read/);
  });
});

describe("long text files", () => {
  const body = Array.from({ length: 30_000 }, (_, row) => `é${row},"two\r\nlines, ""quoted""",€${row % 7}\r\n`).join(
    "",
  );

  it("are read across the pieces that they come in", async () => {
    const { liked } = await read({ "a.csv": `user,note,item\r\n${body}` });
    expect(liked).toEqual(Array.from({ length: 30_000 }, (_, row) => `é${row}>€${row % 7}`).sort());
  });

  it("have their faults named by line", async () => {
    expect(await refusal({ "a.csv": `user,note,item\n${body}a,b,c,d\n` })).toMatch(
      /^a.csv, line 60002: the row has 4 cells/,
    );
    expect(await refusal({ "a.csv": `user,note,item\n${body}a,"b,c\n` })).toMatch(/^a.csv, line 60002: a quoted cell/);
    const bytes = Buffer.concat([Buffer.from(`user,note,item\n${body}`), Buffer.from("caf\xe9,b,c\n", "latin1")]);
    expect(await refusal({ "a.csv": bytes })).toMatch(/^a.csv, line 60002: this is not UTF-8.*--encoding/);
  });
});

describe("encodings", () => {
  it("are named for all files or for one", async () => {
    const files = { "orders.csv": "user,item\na,é\n", "items.csv": Buffer.from("item,name\n\xe9,\x80 5\n", "latin1") };
    expect((await read(files, { encoding: "items.csv=windows-1252" })).names).toEqual(["€ 5"]);
    const wide = { "a.txt": Buffer.from(`\ufeff${joined("\t")}`, "utf16le") };
    expect(await refusal(wide)).toMatch(/utf-16le/);
    expect(await read(wide, { encoding: "utf-16le" })).toMatchObject(EXPECTED);
    expect(await refusal(wide, { encoding: "klingon" })).toMatch(/Unknown encoding/);
  });
});

describe("limits", () => {
  const repacked = (change) => edited(FILES["a.xlsx"], "xl/worksheets/sheet2.xml", change);

  it.each([
    ["a.csv", () => `user,item\na,${"x".repeat(LIMITS.idLength + 1)}`, /line 2: The item id has 2049 characters/],
    ["a.csv", () => "x".repeat(2 * LIMITS.lineLength), /line 1: the row is longer/],
    ["a.csv", () => `user,item\na,"${"x\n".repeat(LIMITS.lineLength)}`, /line 2: the row is longer/],
    ["a.csv", () => `user,item${",x".repeat(LIMITS.columns)}\na,b`, /more than 16384 columns/],
    ["a.csv.gz", () => gzipSync(`user,item\n${`a,${"x".repeat(500)}\n`.repeat(40_000)}`), /200 times its size/],
    ["a.json", () => `${"[".repeat(100_000)}`, /nested more than 100 deep/],
    ["a.xlsx", () => repacked((xml) => xml + " ".repeat(12e6)), /200 times its size/],
    ["a.xlsx", () => repacked((xml) => xml.replace('r="C7"', 'r="XFD1048576"')), /cells at once/],
  ])("refuse %s %#", async (name, make, message) => {
    expect(await refusal({ [name]: make() })).toMatch(message);
  });
});

describe("writing", () => {
  it("guards every cell that a spreadsheet would run", () => {
    const cells = ["=1+1", "+1", "-x", "@a", " =b", "=a\nb", "a;=b", -1.5, "plain"];
    expect(toCsv([cells])).toBe(`"'=1+1","'+1","'-x","'@a","' =b","'=a\nb","a;=b",-1.5,plain\n`);
  });

  it("then reading gives any table back", async () => {
    const piece = fc.constantFrom(..."aZ07 ,;|\t\n\"'=+-@#%\\[]é😀", "::", "NA", "user", "item", "__proto__");
    const text = fc.string({ unit: piece, minLength: 1, maxLength: 6 }).map((value) => value.trim() || "x");
    const row = fc.record({ user: text, item: text, friend: text, name: text, attribute: text });
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(row, { minLength: 1, selector: ({ item }) => item }), async (rows) => {
        const folder = folderOf();
        await writeRows(folder, { interactions: rows, follows: rows, items: rows, itemAttributes: rows });
        const dataset = await readDataset(folder);
        const { liked, friends, attributes, names } = contentOf(dataset);
        const expected = (left, right) =>
          [
            ...new Set(
              rows
                .filter((one) => right !== "friend" || one.user !== one.friend)
                .map((one) => `${one[left]}>${one[right]}`),
            ),
          ].sort();
        expect([liked, friends, attributes]).toEqual([
          expected("user", "item"),
          expected("user", "friend"),
          expected("item", "attribute"),
        ]);
        expect(names).toEqual(dataset.training.items.ids.map((id) => rows.find(({ item }) => item === id).name));
      }),
      { ...PROPERTY, numRuns: 150 },
    );
  });

  it("leaves a folder that holds something alone", async () => {
    await expect(writeRows(folderOf({ "mine.txt": "x" }), { interactions: records })).rejects.toThrow(/not empty/);
  });
});
