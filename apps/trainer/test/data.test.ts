import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, cwd, json, trainer } from "./cli";

function folder(name, files) {
  mkdirSync(join(cwd, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, name, file), text);
}

test("generate writes data that inspect counts", () => {
  json("generate made --users 80 --items 120 --attributes 9 --interactions 1000");
  const inspection = json("inspect made");
  expect(inspection).toMatchObject({ users: 80, items: 120, attributes: 9, interactions: 1000, warnings: [] });
  expect(inspection.split).toEqual({ by: "random", train: 700, valid: 200, test: 100 });
  expect(inspection.friendGraph.modularity).toBeGreaterThan(0.3);
  expect(inspection.policies.find(({ name }) => name === "max-entropy").models).toContain("popular");
  expect(trainer("generate made")).toMatchObject({ status: 2, stderr: expect.stringMatching(/not empty/) });
});

test("inspect says what it read, dropped and cannot do, in text that a terminal will not act on", () => {
  folder("shop", { "orders.csv": "Email,SKU,Qty,Note\u001b[2J\na,x,1,\na,x,2,\n,x,1,\nb,y,-1,\n" });
  const { stdout } = trainer("inspect shop");
  expect(stdout).toContain("Email → user, SKU → item, Qty → quantity");
  expect(stdout).toContain("ignored: Note\\u001b[2J");
  expect(stdout).toContain("rows that repeat a pair: 1");
  expect(stdout).toContain("known but not liked: 1");
  expect(stdout).toContain("rows without a user were dropped: 1, the first on line 4");
  expect(stdout).toMatch(/socialcrs.*: can train, but without friends or attributes/);
  expect(stdout).toMatch(/max-entropy.*needs item attributes/);
});

test("inspect says what a conversation will ask, and why not the rest", () => {
  const tags = ["x,wool", "y,wool", "z,wools", "x,SALE30_4", "y,2003.0", "z,silk", "z,staff pick"];
  folder("tagged", {
    "interactions.csv": "user,item\na,x\nb,y\n",
    "item_attributes.csv": `item,attribute\n${tags.join("\n")}\n`,
  });
  expect(json("inspect tagged --never-ask staff-picks").questions).toEqual({
    asked: [{ field: "attributes", kind: "several", values: ["wool", "silk"] }],
    notAsked: [
      { attribute: "2003.0", reason: "number" },
      { attribute: "SALE30_4", reason: "code" },
      { attribute: "staff pick", reason: "never-ask" },
      { attribute: "wools", reason: "twin", as: "wool" },
    ],
    fieldsNotAsked: [],
  });
  expect(trainer("inspect tagged").stdout).toContain("other spellings (1): wools → wool");
  expect(trainer("inspect tagged --never-ask wol")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--never-ask names "wol"'),
  });
});

test("data flags settle a doubt, for train as for inspect", () => {
  folder("other", { "sales.csv": "Kunde;Artikel\n1;5\n2;6\n;6\n" });
  expect(trainer("inspect other --json")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/--user-column/),
  });
  const flags = "--user-column Kunde --item-column Artikel";
  expect(json(`inspect other ${flags}`).interactions).toBe(2);
  expect(trainer(`train other ${flags} --model popular --out run`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: sales.csv: rows without a user/),
  });
});

test("prepare writes a folder that needs no flags and trains to the same fingerprint", () => {
  const part = (items) =>
    `Kunde;Artikel;Sterne\n${[..."abc"].flatMap((user) => items.map((item) => `${user};${item};${item}\n`)).join("")}`;
  folder("raw", {
    "train.csv": part([1, 4]),
    "dev.csv": part([2, 5]),
    "test.csv": part([3]),
    "trust.txt": "a b\nb c\n",
  });
  const flags = "--user-column Kunde --item-column Artikel --rating-column Sterne";
  expect(json(`prepare raw ${flags} --out plain`)).toMatchObject({
    files: ["train.csv", "valid.csv", "test.csv", "follows.csv", "items.csv"],
    interactions: 15,
    split: { by: "given", train: 3, valid: 3, test: 3 },
  });
  const [before, after] = [`raw ${flags}`, "plain"].map((data, at) => {
    json(`train ${data} --model popular --threads 1 --out prepared-${at}`);
    return readFileSync(join(cwd, `prepared-${at}`, "manifest.json"), "utf8").match(/"dataFingerprint": ?"\w+"/)[0];
  });
  expect(after).toBe(before);
  expect(trainer("prepare nowhere --out plain")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/plain is not empty/),
  });
});

test.runIf(process.platform === "linux").each(["generate", "prepare tiny --out", "train tiny --model popular --out"])(
  "%s refuses a folder that cannot be made",
  (command) => {
    if (!existsSync(join(cwd, "tiny"))) folder("tiny", { "orders.csv": "user,item\na,x\na,y\nb,x\nb,z\nc,y\n" });
    // The limit only ends a process that would otherwise never return.
    const { status, stderr } = spawnSync(process.execPath, [cli, ...command.split(" "), "/proc/x/y"], {
      cwd,
      encoding: "utf8",
      timeout: 100_000,
      killSignal: "SIGKILL",
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/Cannot write.* \/proc\/x\/y/) });
  },
);

test("train says in a few lines how it read the data, and when its figures are those of guests", () => {
  const rows = Array.from({ length: 60 }, (_, row) => `${row},u${row},i${row % 6},${row === 0 ? "cancelled" : "paid"}`);
  folder("once", {
    "orders.csv": `order_id,Email,SKU,Status\n${rows.join("\n")}`,
    "products.csv": "sku,brand,stock\ni0,A,1\ni1,A,1\ni2,A,1\ni3,B,1\ni4,B,1\ni5,B,0",
  });
  const { stderr, stdout } = trainer("train once --model popular --out once-run");
  expect(stderr).toContain("Read orders.csv: 60 rows, with users from Email and items from SKU.");
  expect(stderr).toMatch(/59 purchases, 1 return.*cancelled or refunded.*: 1\b/s);
  expect(stderr).toMatch(/6 items, of which 5 can be recommended.*brand/s);
  expect(stdout).toMatch(/100.0% of the test pairs.*measure guests/);
});

test("inspect counts the rows without a rating", () => {
  folder("unrated", { "ratings.csv": "user,item,rating\na,x,5\na,y,\nb,x,1\nb,y,0\n" });
  expect(trainer("inspect unrated").stdout).toMatch(/2 rows have no rating.*\(0\)/);
});

test("inspect names only the models that a catalogue alone can train", () => {
  folder("listed", { "products.csv": "sku,name,brand\nx,Mug,Acme\ny,Pot,Bolt\n" });
  expect(json("inspect listed").models.map(({ name }) => name)).toEqual(["blend", "popular"]);
});
