import { expect, test } from "vitest";
import { json, trainer } from "./cli";

test("friends-worth reports three variants and their paired differences", () => {
  json("generate circle --users 60 --items 80 --interactions 900");
  const { variants, differences, ...rest } = json(
    "friends-worth circle --add popular --split valid --conversations 0 --no-by-history",
  );
  expect(rest).toEqual({
    model: "blend",
    split: "valid",
    repeats: 1,
    sampled: false,
    users: expect.any(Number),
    byHistory: [],
  });
  const { mean, low, high } = differences["real - none"]["ndcg@10"];
  expect(mean).toBeCloseTo(variants.real["ndcg@10"].mean - variants.none["ndcg@10"].mean);
  expect(low).toBeLessThan(high);

  const { stdout, stderr } = trainer("friends-worth circle --model popular --conversations 60");
  expect(stderr).toContain("popular does not read friends");
  expect(stdout).toContain("not measurably different");
  expect(stdout).toContain("planner in the conversations of");
  for (const metric of ["ndcg@10", "sr@15", "averageTurns"]) expect(stdout).toMatch(new RegExp(`${metric} +│ 1-3 `));
});
