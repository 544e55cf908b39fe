import { defineCommand, safe, table } from "@socialrec/common";
import { runCli } from "@socialrec/common/cli";
import { pairedDifference } from "@socialrec/eval";
import { InputError } from "@socialrec/graph-data";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";

const members = {
  small: { summary: "a small one", options: z.object({ width: z.int().min(1).default(8).describe("the width") }) },
  large: {
    summary: "a large one",
    options: z.object({
      width: z.int().min(1).default(64).describe("the width"),
      gated: z.boolean().default(true).describe("gates"),
    }),
  },
};

const echo = defineCommand({
  arguments: { "<path>": "a path" },
  options: z.object({
    model: z.enum(["small", "large"]).default("small").describe("the model"),
    k: z.int().min(1).default(10).describe("a length"),
    user: z.string().optional().describe("an id"),
    refit: z.boolean().optional().describe("refit"),
    cutoffs: z.array(z.number()).optional().describe("cutoffs"),
  }),
  registries: { model: { members } },
  async run({ args, options, chosen, onProgress }) {
    if (args[0] === "bad") throw new InputError("Bad \u001b[2J input.");
    if (args[0] === "unpaired") pairedDifference([1], [1, 2]);
    if (args[0] === "fault") throw new TypeError("A fault.");
    onProgress({ stage: "training", done: 1, total: 2, note: "a note" });
    return { json: { args, options, chosen }, text: "done" };
  },
});

async function cli(...argv) {
  const printed = { stdout: "", stderr: "" };
  for (const [stream, method] of Object.entries({ stdout: "log", stderr: "error" })) {
    const append = (text) => {
      printed[stream] += text;
      return true;
    };
    vi.spyOn(process[stream], "write").mockImplementation(append);
    vi.spyOn(console, method).mockImplementation(append);
  }
  await runCli(
    { name: "app", version: "1", summary: "", commands: { echo: { summary: "", load: async () => echo } } },
    argv,
  );
  return { ...printed, code: process.exitCode ?? 0 };
}

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

describe("flags", () => {
  test("take their types and defaults from the schema, and ids stay text", async () => {
    const { stdout, stderr } = await cli("echo", "x", "--user", "007", "--no-refit", "--cutoffs", "1,2", "3", "--json");
    expect(JSON.parse(stdout).options).toEqual({
      model: "small",
      k: 10,
      user: "007",
      refit: false,
      cutoffs: [1, 2, 3],
    });
    expect(stderr).toBe("training: a note");
  });

  test("of a member reach the command only if they were typed", async () => {
    const { stdout } = await cli("echo", "x", "--model", "large", "--no-gated", "--json");
    expect(JSON.parse(stdout).chosen).toEqual({ model: { gated: false } });
  });

  test("show each member's default in help, or those of the member named", async () => {
    expect((await cli("echo", "--help")).stdout).toContain("the width (small: 8; large: 64)");
    const { stdout } = await cli("echo", "--model", "small", "--help");
    expect(stdout).toContain("the width (default: 8)");
    expect(stdout).not.toContain("gated");
  });
});

test.each([
  [["echo", "x", "-k", "ten"], 2, '-k cannot be "ten"'],
  [["echo", "x", "-k", ""], 2, '-k cannot be ""'],
  [["echo", "x", "--width", "0"], 2, '--width cannot be "0"'],
  [["echo", "x", "--model", "huge"], 2, '"small"|"large"'],
  [["echo", "x", "--gated"], 2, "small has no option --gated. It belongs to large."],
  [["echo", "x", "--nope"], 2, "unknown option '--nope'"],
  [["echo"], 2, "missing required argument"],
  [["ecko"], 2, "Did you mean echo?"],
  [["echo", "bad"], 2, "error: Bad \\u001b[2J input."],
  [["echo", "unpaired"], 2, "error: pairedDifference needs lists of one length"],
  [["echo", "fault"], 1, "TypeError: A fault."],
])("%j exits with %i", async (argv, code, message) => {
  expect(await cli(...argv)).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
});

test("no text can act on a terminal or break a table's rows", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary-ascii" }), (text) => {
      expect(safe(`${text}\u009b\u202e`)).toMatch(/^[ -~]*$/);
      expect(table(["name"], [[text]]).split("\n")).toHaveLength(5);
    }),
    { seed: 1 },
  );
});
