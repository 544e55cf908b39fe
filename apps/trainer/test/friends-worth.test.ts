import { expect, test } from "vitest";
import { json, trainer } from "./cli";

test("friends-worth reports three variants and their paired differences", () => {
  json("generate circle --users 60 --items 80 --interactions 900");
  const { variants, differences } = json("friends-worth circle --add popular --split valid");
  const { mean, low, high } = differences["real - none"]["ndcg@10"];
  expect(mean).toBeCloseTo(variants.real["ndcg@10"].mean - variants.none["ndcg@10"].mean);
  expect(low).toBeLessThan(high);

  const { stdout, stderr } = trainer("friends-worth circle --model popular");
  expect(stderr).toContain("popular does not read friends");
  expect(stdout).toContain("not measurably different");
});
