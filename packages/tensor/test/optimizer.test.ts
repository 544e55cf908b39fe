import { matMul, Optimizer, Parameters, rowDots, tf } from "@socialrec/tensor";
import { expect, it } from "vitest";
import { expectClose, numbers, onEachBackend, stream } from "./support";

const [ROWS, WIDTH, RATE, DECAY] = [5, 7, 0.1, 0.01];
const start = numbers(ROWS * WIDTH, stream(1));

/** The textbook rules, for one weight: each returns how far to move it. */
const rules = {
  sgd: (g) => RATE * g,
  adagrad: (g, state) => {
    state.v += g * g;
    return (RATE * g) / Math.sqrt(state.v);
  },
  adam: (g, state, step) => {
    state.m = 0.9 * state.m + 0.1 * g;
    state.v = 0.999 * state.v + 0.001 * g * g;
    return (RATE * state.m) / (1 - 0.9 ** step) / (Math.sqrt(state.v / (1 - 0.999 ** step)) + 1e-8);
  },
};

function setUp(rule) {
  const parameters = new Parameters();
  const table = parameters.add("table", [ROWS, WIDTH], Float32Array.from(start));
  const optimizer = new Optimizer(parameters, { rule, rate: RATE, decay: DECAY });
  /** The loss is the squared norm of every row read, where a read is a list of rows or "all". */
  const step = (reads) =>
    optimizer.minimize(() => {
      const tensors = reads.map((read) => (read === "all" ? table.all() : table.rows(Int32Array.from(read))));
      return tensors.map((x) => tf.sum(rowDots(x, x))).reduce((a, b) => tf.add(a, b));
    });
  return { parameters, table, optimizer, step };
}

const schedule = [[[0, 3]], [[3, 3, 1], [1, 4], []], ["all", "all"], [[2], "all"], [[0]]];

onEachBackend(() => {
  it.each(Object.keys(rules))("%s follows its rule on the rows read, and leaks nothing", (rule) => {
    const before = tf.memory().numTensors;
    const { parameters, table, optimizer, step } = setUp(rule);
    const expected = [...start];
    const states = start.map(() => ({ m: 0, v: 0 }));
    schedule.forEach((reads, index) => {
      step(reads);
      const rows = reads.flatMap((read) => (read === "all" ? [0, 1, 2, 3, 4] : read));
      expected.forEach((w, i) => {
        const times = rows.filter((row) => row === Math.floor(i / WIDTH)).length;
        if (times > 0) expected[i] -= rules[rule]((2 * times + DECAY) * w, states[i], index + 1);
      });
      expectClose(table.read(), expected);
    });
    optimizer.dispose();
    parameters.dispose();
    expect(tf.memory().numTensors).toBe(before);
  });

  it.each(Object.keys(rules))("%s resumes exactly", (rule) => {
    const [first, second] = [setUp(rule), setUp(rule)];
    schedule.forEach(first.step);
    second.parameters.restore(first.parameters.snapshot());
    second.optimizer.restore(first.optimizer.state());
    schedule.forEach(first.step);
    schedule.forEach(second.step);
    expect(second.table.read()).toEqual(first.table.read());
  });

  it("changes nothing when the loss is not finite", () => {
    const { table, optimizer } = setUp("adam");
    expect(optimizer.minimize(() => tf.div(tf.sum(table.all()), 0))).not.toSatisfy(Number.isFinite);
    expect([...table.read()]).toEqual(start);
  });

  it("shows new weights to TensorFlow.js's own matrix product", () => {
    const { table, step } = setUp("sgd");
    const x = tf.ones([2, ROWS]);
    tf.matMul(x, table.all());
    step(["all"]);
    expectClose(tf.matMul(x, table.all()).dataSync(), [...matMul(x, table.all()).dataSync()]);
  });

  it("leaves a clone or a reshape of the old weights as it was", () => {
    const { table, step } = setUp("sgd");
    const copies = [tf.clone(table.all()), tf.reshape(table.all(), [-1])];
    step(["all"]);
    expect([...table.read()]).not.toEqual(start);
    for (const copy of copies) expect([...copy.dataSync()]).toEqual(start);
  });

  it("restores all parameters or none", () => {
    const { parameters, table } = setUp("sgd");
    parameters.add("bias", [1, 2]);
    const arrays = { table: { shape: [ROWS, WIDTH], values: new Float32Array(ROWS * WIDTH) } };
    expect(() => parameters.restore(arrays)).toThrow('"bias" is missing');
    expect([...table.read()]).toEqual(start);
  });
});
