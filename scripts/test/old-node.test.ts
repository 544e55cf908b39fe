import { expect, it } from "vitest";
import { root, run } from "./workspace";

function check(version) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  return run(root, "node", "--import", pretend, "scripts/check-node.js");
}

it.each(["18.20.0", "20.18.3", "21.7.0", "22.11.0"])("setup says why it cannot build on Node %s", (version) => {
  expect(() => check(version)).toThrow(`needs Node 20.19 or a later 20, or 22.12 or later. This is ${version}.`);
});

it.each(["20.19.0", "22.12.0", "24.0.0"])("setup goes on with Node %s", (version) => {
  expect(check(version)).toBe("");
});
