import { questionsOf, withTwinsMerged } from "@socialrec/crs-policy";
import { datasetFromRows, Random, rowOf } from "@socialrec/graph-data";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

/** A catalogue in which item i is `items[i]`: its name and its fields. */
function shop(items) {
  return datasetFromRows({
    train: [{ user: "ann", item: "i0" }],
    valid: [],
    test: [],
    items: items.map(({ name, ...fields }, at) => ({ item: `i${at}`, name, fields })),
  }).training;
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Each attribute's fate: "asked", a reason, or the twin that stands for it. */
function verdicts(data, ...names) {
  const { canonical, reasons } = questionsOf(data, ...names);
  const { ids } = data.attributes;
  const fate = (at) => (canonical[at] === at ? (reasons.get(at) ?? "asked") : `= ${ids[canonical[at]]}`);
  return Object.fromEntries(ids.map((id, at) => [id, fate(at)]));
}

describe("twins", () => {
  it.each([
    ["woman", "Womens"],
    ["woman", "women's"],
    ["hip hop", "Hip-Hop"],
    ["scarves", "scarf"],
    ["cafe", "Café"],
    ["rock and roll", "Rock & Roll"],
    ["50 cm", "50cm"],
  ])("asks %s, the commoner, in place of %s", (common, rare) => {
    const data = shop([common, common, rare, "other"].map((tag) => ({ attributes: [tag] })));
    expect(verdicts(data)).toMatchObject({ [common]: "asked", [rare]: `= ${common}` });
  });

  it.each([
    ["C", "C++"],
    ["X", "XS"],
    ["8.5", "85"],
    ["1 1/8", "11/8"],
    ["+20°", "-20°"],
    ["<10", ">10"],
    ["A", "A-"],
    ["blue", "blues"],
    ["man", "woman"],
    ["ハン", "パン"],
  ])("keeps %s and %s apart", (a, b) => {
    const data = shop([{ size: a }, { size: b }, { size: "other" }]);
    expect([...questionsOf(data).canonical]).toEqual([0, 1, 2]);
  });

  it("merges names that are a letter apart only if they are on the same items", () => {
    const items = [
      ...times(4, () => ({ attributes: ["brazil", "brasil"] })),
      { attributes: ["brazil"] },
      ...times(3, () => ({ attributes: ["shirt"] })),
      ...times(3, () => ({ attributes: ["shift"] })),
    ];
    expect(verdicts(shop(items))).toEqual({ brazil: "asked", brasil: "= brazil", shirt: "asked", shift: "asked" });
  });

  it("merges a tag into the field's value that it repeats, and never one named field into another", () => {
    const data = shop([
      ...times(3, () => ({ tags: ["black"], color: "Black", director: "Ida Holm", star: "Ida Holm" })),
      { tags: ["orange"], color: "Red" },
      { tags: ["fruit"], color: "Orange" },
    ]);
    expect(verdicts(data)).toMatchObject({
      "tags:black": "= color:Black",
      "tags:orange": "asked",
      "star:Ida Holm": "asked",
      "director:Ida Holm": "asked",
    });
  });

  it("keeps a tag that is far commoner than the value that it repeats", () => {
    const types = ["Women's", "womens", "Women's", ...times(17, () => "Tops")];
    const data = shop(types.map((type, at) => ({ type, tags: [at === 5 ? "womens" : "woman"] })));
    const { "tags:woman": tag, "type:Tops": tops, ...twins } = verdicts(data);
    expect([tag, tops, ...new Set(Object.values(twins))]).toEqual(["asked", "asked", "= tags:woman"]);
  });

  it("gives items the canonical spelling, and loses no item's attribute and no count", () => {
    const tag = fc.constantFrom("hat", "Hat", "hats", "cap", "Caps", "beret");
    const row = fc.record({
      item: fc.constantFrom("a", "b", "c"),
      attribute: tag,
      count: fc.integer({ min: 1, max: 9 }),
    });
    const sum = (counts) => counts.reduce((total, count) => total + count, 0);
    const property = fc.property(fc.array(row, { minLength: 1 }), (itemAttributes) => {
      const data = datasetFromRows({ train: [{ user: "ann", item: "a" }], itemAttributes }).training;
      const questions = questionsOf(data);
      const merged = withTwinsMerged(data, questions);
      expect(sum(merged.attributeCounts)).toBe(sum(data.attributeCounts));
      for (let item = 0; item < data.items.size; item++) {
        const expected = rowOf(data.itemAttributes, item).map((one) => questions.canonical[one]);
        expect(new Set(rowOf(merged.itemAttributes, item))).toEqual(new Set(expected));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe("codes and notes", () => {
  it("asks no code and no number among tags, but a measure, a decade and a model that names bear out", () => {
    const tags = ["SALE30_4", "AW15", "2003.0", "3/30", "80s", "50cm", "PS5", "wool", "silk", "red"];
    const data = shop([
      ...times(2, () => ({ name: "Pad for PS5", attributes: tags })),
      ...times(6, () => ({ attributes: ["red"] })),
    ]);
    expect(verdicts(data)).toMatchObject({
      SALE30_4: "code",
      AW15: "code",
      "2003.0": "number",
      "3/30": "number",
      "80s": "asked",
      "50cm": "asked",
      PS5: "asked",
    });
  });

  it("asks numbers that a field explains, and nothing of a field of bookkeeping", () => {
    const data = shop(
      times(6, (at) => ({
        size: ["38", "M"],
        brand: `brand ${"abc"[at % 3]}`,
        supplier_id: "x",
        price: at,
        ratings_count: at,
      })),
    );
    expect(verdicts(data)).toMatchObject({ "size:38": "asked", "supplier_id:x": "code" });
    const { askableFields } = questionsOf(data);
    expect(data.fields.filter((_, at) => askableFields[at]).map(({ name }) => name)).toEqual([
      "brand",
      "price",
      "size",
    ]);
  });

  it.each([(at) => `${at}`, (at) => `category_${at}`])("asks ids where there is nothing else", (id) => {
    const data = shop(times(60, (at) => ({ attributes: [id(at), id(at + 1)] })));
    expect(new Set(Object.values(verdicts(data)))).toEqual(new Set(["asked"]));
  });

  it("asks only tags that the catalogue bears out, once a shop keeps many codes among them", () => {
    const items = (code) =>
      times(60, (at) => ({
        name: at % 3 === 0 ? "Leather Belt" : "Scarf",
        type: at % 2 === 0 ? "women's accessories" : "men's accessories",
        tags: [...(at % 3 === 0 ? ["leather"] : []), at % 2 === 0 ? "woman" : "visible", ...code(at)],
      }));
    expect(verdicts(shop(items((at) => [`WEEK${at % 25}`])))).toMatchObject({
      "tags:leather": "asked",
      "tags:woman": "asked",
      "tags:visible": "note",
    });
    expect(verdicts(shop(items(() => [])))["tags:visible"]).toBe("asked");
  });
});

it("asks what tells products apart, and not what picks a variant", () => {
  const items = times(12, (at) => ({
    item: `i${at}`,
    product: `p${at >> 2}`,
    fields: { size: "SMLX"[at % 4], color: ["Red", "Blue", "Green"][at >> 2] },
  }));
  const { training } = datasetFromRows({ items });
  expect(verdicts(training)).toMatchObject({ "size:M": "variant", "color:Red": "asked" });
  expect(verdicts(training, [], ["size"])["size:M"]).toBe("asked");
});

describe("a crowd's tags", () => {
  /** Each artist has a genre, on which its taggers agree. Taggers add remarks of their own to any artist. */
  function crowd(counted) {
    const random = new Random(1);
    const remarks = ["awesome", "seen live", "love it", "my top"];
    const itemAttributes = times(200, (at) => {
      const uses = times(12, () =>
        random.int(4) > 0 ? ["jazz", "punk", "folk", "soul"][at % 4] : remarks[random.int(4)],
      );
      const shelves = [...times(20, () => "to-read"), ...(at % 10 === 0 ? times(9, () => "to-read-soon") : [])];
      return [...uses, ...shelves].map((attribute) => ({ item: `i${at}`, attribute, count: counted ? 1 : undefined }));
    }).flat();
    return datasetFromRows({ train: [{ user: "ann", item: "i0" }], itemAttributes }).training;
  }

  it("asks those on which taggers agree", () => {
    const asked = Object.entries(verdicts(crowd(true))).filter(([, fate]) => fate !== "personal");
    expect(asked).toEqual(["folk", "jazz", "punk", "soul"].map((tag) => [tag, "asked"]));
  });

  it("does not guess without counts", () => {
    expect(verdicts(crowd(false)).awesome).toBe("asked");
  });
});

describe("names given", () => {
  const data = shop(times(4, (at) => ({ tags: ["Sale", "sales", "AW15", "wool"], brand: "ab"[at % 2], price: at })));

  it("rules out an attribute in any spelling, or a whole field", () => {
    expect(verdicts(data, ["SALES", "brand:a"])).toMatchObject({
      "tags:Sale": "never-ask",
      "brand:a": "never-ask",
      "brand:b": "asked",
    });
    expect(verdicts(data, ["Brand"])).toMatchObject({ "brand:b": "never-ask", "tags:wool": "asked" });
    expect([...questionsOf(data, ["price"]).askableFields]).toEqual([1, 0, 1]);
  });

  it("brings back what the data ruled out, and reports names that it does not know", () => {
    expect(verdicts(data, [], ["aw15"])["tags:AW15"]).toBe("asked");
    expect(questionsOf(data, ["wool", "wol"], ["colour"]).unknown).toEqual(["colour", "wol"]);
  });
});
