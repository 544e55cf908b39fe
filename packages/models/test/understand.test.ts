import { datasetFromRows, InputError, train } from "@socialrec/models";
import fc from "fast-check";
import { expect, test } from "vitest";

const film = (name, year, genres, more = {}) => ({ item: name, name, fields: { genres, year, price: 10, ...more } });
const items = [
  film("Toy Story (1995)", 1995, ["Comedy", "Children"], { brand: "Orange", rating: 4 }),
  film("Toy Story 2 (1999)", 1999, ["Comedy", "Dark Comedy"], { color: "Orange", added: "2020-05-01" }),
  film("Godfather, The (1972)", 1972, ["Crime", "Drama"]),
  film("Star Wars: A New Hope (1977)", 1977, ["Sci-Fi", "War"]),
  film("Happy (2011)", 2011, ["Horror", "Thriller"], { type: "women's belts" }),
  film("Søren's Song", 2020, ["Drama"], { type: "gift guide" }),
];
const interactions = items.map(({ item }) => ({ user: "ann", item }));
const run = await train(datasetFromRows({ interactions, items }), { model: "popular" });

test("a whole request becomes events that a conversation takes", () => {
  const understood = run.understand("a comedy from the 90s, no horror, under 30 euros, like Toy Story");
  expect(understood).toEqual({
    events: [
      { type: "want", attribute: "genres:Comedy" },
      { type: "require", where: { year: { $gte: 1990, $lte: 1999 } } },
      { type: "require", where: { genres: { $nin: ["Horror"] } } },
      { type: "require", where: { price: { $lt: 30 } } },
      { type: "like", item: "Toy Story (1995)" },
    ],
    unread: [],
  });
  expect(run.likeliest({ events: understood.events }).map(({ id }) => id)).toEqual(["Toy Story 2 (1999)"]);
});

test.each([
  ["COMEDIES and thrilers", "Comedy; Thriller"],
  ["scifi, comdey", "Sci-Fi; Comedy"],
  ["something funny for kids", "Comedy; Children"],
  ["a belt as a gift", "women's belts", ["gift"]],
  ["no war, horror or crime", "not war; not horror; not crime"],
  ["no horror, comedy please", "not horror; Comedy"],
  ["no horror and a drama", "not horror; Drama"],
  ["I don't want horror but drama", "not horror; Drama"],
  ["non-horror thriller", "not horror; Thriller"],
  ["no horror under $20", "not horror; price under 20"],
  ["no clowns or horror", "not horror", ["no", "clowns"]],
  ["drama? no", "Drama", ["no"]],
  ["nothing over 1,200", "price up to 1200"],
  ["no more than 9,50€", "price up to 9.5"],
  ["$20-50", "price 20 to 50"],
  ["under 20 or over 50", "price under 20 or price over 50"],
  ["the 70s or the 90s", "year 1970 to 1979 or year 1990 to 1999"],
  ["nothing under 20 or over 50", "price at least 20 and price up to 50"],
  ["a drama, I don't mind war or crime, no horror", "Drama; not horror"],
  ["it doesn't have to be a comedy but under 30", "price under 30"],
  ["around 100", "price 80 to 120"],
  ["rating above 3.5", "rating over 3.5"],
  ["the late 1990s", "year 1997 to 1999"],
  ["not from the eighties", "year not 1980 to 1989"],
  ["2015 or later", "year from 2015"],
  ["between 1995 and 2005", "year 1995 to 2005"],
  ["3 dramas", "Drama", ["3"]],
  ["The Godfather", "like Godfather, The (1972)"],
  ["I loved toy story 2 and star wars", "like Toy Story 2 (1999); like Star Wars: A New Hope (1977)"],
  ["like the godfathr but funny", "like Godfather, The (1972); Comedy"],
  ["a drama, not The Godfather", "Drama; not Godfather, The (1972)"],
  ["I'd like a happy drama", "Drama", ["happy"]],
  ["I like comedies", "Comedy"],
  ["", ""],
])("%j is read as %j", (text, labels, unread = []) => {
  const understood = run.understand(text, { labels: true });
  expect([understood.labels.join("; "), understood.unread]).toEqual([labels, unread]);
});

test("a field's name picks the value, a no covers longer values, and a date is limited by years", () => {
  expect(run.understand("color orange, orange brand, no comedy, added after 2019").events).toEqual([
    { type: "want", attribute: "color:Orange" },
    { type: "want", attribute: "brand:Orange" },
    { type: "require", where: { genres: { $nin: ["Comedy", "Dark Comedy"] } } },
    { type: "require", where: { added: { $gte: "2020-01-01" } } },
  ]);
});

test("a shop's synonyms and live changes count", async () => {
  const live = await train(datasetFromRows({ interactions, items }), { model: "popular" });
  const read = () =>
    live.understand("tear jerkers, no folk, like Red River", { synonyms: { "tear jerker": "drama" }, labels: true })
      .labels;
  expect(read()).toEqual(["Drama"]);
  live.update({ items: [{ item: "Happy (2011)", name: "Red River, The", fields: { genres: ["Folk"] } }] });
  expect(read()).toEqual(["Drama", "not folk", "like Red River, The"]);
});

test("any text gives events that are valid, and too much text is refused", () => {
  const word = fc.constantFrom(
    ..."no not or and but , . - $ 30 1e999 90s 1994 under like the Toy Story horror added price __proto__ é 😀".split(
      " ",
    ),
  );
  const text = fc.oneof(
    fc.string(),
    fc.array(word, { maxLength: 12 }).map((words) => words.join(" ")),
  );
  fc.assert(
    fc.property(text, (typed) => {
      expect(run.next({ events: run.understand(typed).events, strict: true })).toHaveProperty("action");
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(() => run.understand("x".repeat(10_000))).toThrow(/the limit is 1000/);
  expect(() => run.understand(5)).toThrow(InputError);
});

test("search finds a name without its accents, by its words in any order, and with a typo", () => {
  const found = ["soren", "the godfather", "hope star", "godfathr"].map((text) =>
    run.search("items", text)[0]?.name.slice(0, 5),
  );
  expect(found).toEqual(["Søren", "Godfa", "Star ", "Godfa"]);
});
