import { expect, test } from "vitest";
import { makeRun, rows, simulator, start } from "./live";

const items = [...rows.items].map(({ item, name }) => ({ item, name: `${name}\u001b[2J` }));
const { run, folder } = await makeRun("run", { from: { ...rows, items } });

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

  const { shown, ...record } = chat(lines, "--user", "ada", "-k", "2");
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

test("quit ends the chat though the pipe stays open", async () => {
  const { child, exited } = start(["chat", folder]);
  child.stdin.write("quit\n");
  expect(await exited).toEqual([0, null]);
});

test("an unknown user is refused, with some who are known", () => {
  const { status, stderr } = simulator(["chat", folder, "--user", "ADA"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Unknown user "ADA"\. Try ada/)]);
});
