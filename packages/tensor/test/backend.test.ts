import { execFileSync } from "node:child_process";
import { assertFits, BackendError, matMul, tf, useBackend } from "@socialrec/tensor";
import { expect, it } from "vitest";

function inFreshProcess(source) {
  return execFileSync(process.execPath, ["--input-type=module", "-e", source], { encoding: "utf8" });
}

it("prints nothing and leaves no process listeners", () => {
  const output = inFreshProcess(`
    const { useBackend } = await import("@socialrec/tensor");
    await useBackend();
    console.log(process.listenerCount("uncaughtException"), process.listenerCount("unhandledRejection"));`);
  expect(output).toBe("0 0\n");
});

it("refuses what does not fit the heap, and goes on working", async () => {
  await useBackend("wasm");
  expect(() => assertFits(2 ** 30)).toThrow(/4\.0 GiB.*--backend tensorflow/);
  expect(() => matMul(tf.zeros([40000, 1]), tf.zeros([1, 40000]))).toThrow(BackendError);
  expect(matMul(tf.tensor2d([[1, 2]]), tf.tensor2d([[3], [4]])).arraySync()).toEqual([[11]]);
});

it("names the back ends when given another", async () => {
  await expect(useBackend("cuda" as "wasm")).rejects.toThrow('Unknown back end "cuda": choose wasm or tensorflow.');
});

it("sums no numbers to zero, whatever the memory held", async () => {
  await useBackend("wasm");
  tf.dispose(Array.from({ length: 50 }, () => tf.tensor1d([7, 7, 7, 7])));
  expect(Array.from({ length: 20 }, () => tf.sum(tf.zeros([0, 1])).dataSync()[0])).toEqual(Array(20).fill(0));
});
