import { expect, test } from "vitest";
import { makeRun, rows, simulator, start } from "./live";

const items = [...rows.items].map(({ item, name }) => ({ item, name: `${name}\u001b[2J` }));
const { run, folder } = await makeRun("run", { from: { ...rows, items } });

const ids = (named) => named.map(({ id }) => id);

function chat(lines, ...flags) {
  const { status, stdout, stderr } = simulator(["chat", folder, "--json", ...flags], { input: lines.join("\r\n") });
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), shown: stderr };
}

test("a known user searches, answers, asks why, undoes, turns a list down and takes an item", () => {
  const events = [{ type: "want", attribute: run.search("attributes", "r")[1].id }];
  const lines = ["undo", "zzz", "r", "2"];
  const next = () => run.next({ user: "ada", events, k: 2 });
  const answerAll = () => {
    for (let turn = next(); turn.action === "ask"; turn = next()) {
      lines.push("why", "perhaps", "Yes", "undo", "not sure", "undo", "n");
      events.push({ type: "answer", attribute: turn.attribute.id, answer: "no" });
    }
  };
  answerAll();
  events.push({ type: "reject", items: next().items.map(({ id }) => id) });
  lines.push("none");
  answerAll();
  lines.push("top", "why 2", "why 3", "0", "2", "this is never read");

  const { shown, ...record } = chat(lines, "--user", "ada", "-k", "2", "--choices", "1");
  expect(record).toEqual({ user: "ada", events, accepted: next().items[1], fingerprint: run.fingerprint });
  for (const text of ["nothing to undo", 'No attribute has "zzz"', "I put the chance", "Please answer", "1 to 2"]) {
    expect(shown).toContain(text);
  }
  expect(shown).toContain(run.why({ user: "ada", events }, record.accepted.id).sentences[0]);
  expect(shown).toContain("\\u001b[2J");
  expect(shown).not.toContain("\u001b");
});

test("a guest may skip the opening, run out of turns, and undo that; the end of input ends the chat", () => {
  const { shown, user, events, accepted } = chat(["", "no", "no", "undo", "want DRAMA"], "--max-turns", "1");
  expect(shown).toContain("run out of turns");
  expect([user, events, accepted]).toEqual([null, [{ type: "want", attribute: "drama" }], null]);
});

test("questions have options by default, which are picked by letter or by name", () => {
  const events = [];
  const lines = [""];
  const answer = (typed, picks, more = {}) => {
    const { options } = run.next({ events, k: 1, choices: 4 });
    lines.push(...typed(options));
    events.push({ type: "choose", options: ids(options), picked: ids(picks.map((at) => options[at])), ...more });
  };
  answer(() => ["why", "bad", "yes", "B, a", "undo", "ab", "undo", "?"], [], { unsure: true });
  answer((options) => ["no", "undo", "a c", "undo", options[1].name.toUpperCase()], [1]);

  const { shown, ...record } = chat(lines, "-k", "1");
  expect(record.events).toEqual(events);
  expect(shown.match(/Please answer with letters from a to d/g)).toHaveLength(2);
  expect(shown.match(/Taken back/g)).toHaveLength(4);
  expect(shown.match(/I put the chance/g)).toHaveLength(4);
});

test("with a list beside the question, a letter turns the list down, and a number likes or takes an item", () => {
  const events = [];
  const next = () => run.next({ events, k: 3, choices: 4, withList: true });
  const { options, items: first } = next();
  events.push({ type: "choose", options: ids(options), picked: [options[0].id], rejected: ids(first) });
  events.push({ type: "like", item: next().items[1].id });
  events.push({ type: "like", item: first[0].id });

  const lines = ["", "a", "more like 2", "like zzz", `like ${first[0].id}`, "why 3", "3"];
  const { shown, ...record } = chat(lines, "-k", "3", "--with-list");
  expect(record).toMatchObject({ user: null, events, accepted: next().items[2] });
  expect(shown).toContain('No item has "zzz"');
  expect(shown).not.toContain("[3/15]");
});

test("a want that the list does not meet is named, and so is a limit that leaves nothing", () => {
  const without = JSON.stringify({ attributes: { $ne: "drama" } });
  expect(chat(["drama"], "--where", without, "--with-list").shown).toContain('None of these is known to fit "drama".');
  const nothing = JSON.stringify({ $and: [{ attributes: "drama" }, JSON.parse(without)] });
  expect(chat(["", "quit"], "--where", nothing).shown).toContain("Nothing is left within your limits");
});

test("quit ends the chat though the pipe stays open", async () => {
  const { child, exited } = start(["chat", folder]);
  child.stdin.write("quit\n");
  expect(await exited).toEqual([0, null]);
});

test("an unknown user is refused, with some who are known", () => {
  const { status, stderr } = simulator(["chat", folder, "--user", "ADA"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Unknown user "ADA"\. Try ada/)]);
});

test("a newcomer with a history types words at any turn, sees how they were read, and takes one back", () => {
  const [had] = run.recommend({});
  const lines = ["weepies, no thrillers, xyzzy", "not horror or comedy", "undo", "top"];
  const { shown, events } = chat(lines, "--history", had.id, "--friends", "ada", "--synonyms", '{"weepy": "drama"}');
  expect(events).toEqual([
    { type: "want", attribute: "drama" },
    ...["thriller", "horror"].map((value) => ({ type: "require", where: { attributes: { $nin: [value] } } })),
  ]);
  expect(shown).toContain("Understood: drama; not thrillers.");
  expect(shown).toContain("Not understood: xyzzy");
  const [first] = run.likeliest({ history: [had.id], friends: ["ada"], events });
  expect(shown).toContain(`${(100 * first.probability).toFixed(1)}%`);
});
