// Every item's logit for a batch of people. The catalogue is read a span at a time, so that the signals are still in the
// cache when the network reads them. Facts about an item or a person enter it once, and not once for each pair.
import { gridUnits, matMul, peek, type Span, type Tensor2D, tf } from "@socialrec/tensor";
import type { InteractionGraph, Profile } from "./graph";
import { unitsOf, type Weights } from "./network";
import { type Signal, sideBySide } from "./signal";
import type { SignalSet } from "./signal-set";

/** The width of the sparse product's fastest block. */
export const PEOPLE_AT_ONCE = 32;
/** Pairs in a span: few enough for the cache, and many enough that an op's overhead does not show. */
const CELLS = 2 ** 16;
const WIDEST_SPAN = 2 ** 14;
/** Pairs whose signals `readEach` holds at once, unless that is fewer people than make a product efficient. */
const HELD = { cells: 2 ** 22, fewestPeople: 8 };

/** The signals of one kind, and their positions among the network's inputs. */
function ofKind<Kind extends Signal["of"]>(
  { signals }: SignalSet,
  kind: Kind,
): { inputs: number[]; signals: Extract<Signal, { of: Kind }>[] } {
  const inputs = [...signals.keys()].filter((input) => signals[input].of === kind);
  return { inputs, signals: inputs.map((input) => signals[input] as Extract<Signal, { of: Kind }>) };
}

/** The catalogue in spans of at most this many items, none with both trained items and later ones. */
export function* spansOf({ size, data }: InteractionGraph, step: number): Generator<Span> {
  for (let start = 0, end = 0; start < size; start = end) {
    end = Math.min(start < data.items.size ? data.items.size : size, start + step);
    yield { start, end };
  }
}

/** Copies [people, span] to its place in [people, items]. */
function write(part: Tensor2D, { start, end }: Span, all: Float32Array, items: number): void {
  const [cells, width] = [peek(part), end - start];
  for (let row = 0; row < part.shape[0]; row++)
    all.set(cells.subarray(row * width, (row + 1) * width), row * items + start);
}

/** Fills `out` with the logits and, if it is given, `held` with each pair signal: all are [people, items]. */
function scanBatch(
  signalSet: SignalSet,
  people: readonly Profile[],
  weights: Weights,
  out: Float32Array,
  held: readonly Float32Array[] = [],
): void {
  const size = signalSet.graph.size;
  const [pairs, items, persons] = [ofKind(signalSet, "pair"), ofKind(signalSet, "item"), ofKind(signalSet, "person")];
  const itemFacts = items.signals.map(({ values }) => values());
  const step = Math.min(WIDEST_SPAN, 128 * Math.floor(CELLS / 128 / people.length));
  const units = unitsOf(weights);
  const unitWeights = (inputs: readonly number[]): Tensor2D =>
    tf.tensor2d(
      units.flatMap((unit) => inputs.map((input) => unit.weights[input])),
      [units.length, inputs.length],
    );
  tf.tidy(() => {
    // The constant, which is the network's last input, counts as a fact about the person.
    const facts = tf.tensor2d(people.map((person) => [...persons.signals.map(({ value }) => value(person)), 1]));
    const layer = {
      weights: unitWeights(pairs.inputs),
      rowTerms: matMul(facts, unitWeights([...persons.inputs, signalSet.signals.length]), "b"),
      gains: tf.tensor1d(units.map(({ gain }) => gain)),
    };
    const itemWeights = unitWeights(items.inputs);
    const readers = pairs.signals.map((signal) => signal.read(people));
    for (const span of spansOf(signalSet.graph, step)) {
      tf.tidy(() => {
        const planes = readers.map((read) => read(span));
        for (const [plane, all] of held.entries()) write(planes[plane], span, all, size);
        const shape: [number, number] = [itemFacts.length, span.end - span.start];
        const columnTerms = matMul(itemWeights, tf.tensor2d(sideBySide(itemFacts, span), shape));
        write(gridUnits(planes, { ...layer, columnTerms }), span, out, size);
      });
    }
  });
}

/** [people, items], with nothing added for owned items. */
export function scan(signalSet: SignalSet, people: readonly Profile[], weights: Weights): Float32Array {
  const size = signalSet.graph.size;
  const logits = new Float32Array(people.length * size);
  for (let first = 0; first < people.length; first += PEOPLE_AT_ONCE) {
    scanBatch(signalSet, people.slice(first, first + PEOPLE_AT_ONCE), weights, logits.subarray(first * size));
  }
  return logits;
}

interface Reading<Person> {
  readonly person: Person;
  readonly logits: Float32Array;
  /** [inputs, items]: what the network read for these items. */
  inputsOf(items: readonly number[]): Float32Array;
}

/**
 * Each person's logits with the signals behind them, valid until the next person's are asked for.
 * @param groups each is read in full before the next is asked for, so the data may change between two
 */
export function* readEach<Person extends Profile>(
  signalSet: SignalSet,
  groups: Iterable<readonly Person[]>,
  weights: Weights,
): Generator<Reading<Person>> {
  const { signals } = signalSet;
  const size = signalSet.graph.size;
  const count = Math.max(HELD.fewestPeople, Math.min(PEOPLE_AT_ONCE, 4 * Math.floor(HELD.cells / 4 / size)));
  const { inputs: pairs } = ofKind(signalSet, "pair");
  const [logits, ...held] = [0, ...pairs].map(() => new Float32Array(count * size));
  function* batches(): Generator<readonly Person[]> {
    for (const people of groups)
      for (let first = 0; first < people.length; first += count) yield people.slice(first, first + count);
  }
  for (const batch of batches()) {
    scanBatch(signalSet, batch, weights, logits, held);
    for (const [row, person] of batch.entries()) {
      const ofPerson = (all: Float32Array): Float32Array => all.subarray(row * size, (row + 1) * size);
      const inputsOf = (items: readonly number[]): Float32Array => {
        const table = new Float32Array((signals.length + 1) * items.length).fill(1);
        for (const [input, signal] of signals.entries()) {
          const at = input * items.length;
          if (signal.of === "person") {
            table.fill(signal.value(person), at, at + items.length);
            continue;
          }
          const values = signal.of === "item" ? signal.values() : ofPerson(held[pairs.indexOf(input)]);
          for (let i = 0; i < items.length; i++) table[at + i] = values[items[i]];
        }
        return table;
      };
      yield { person, logits: ofPerson(logits), inputsOf };
    }
  }
}
