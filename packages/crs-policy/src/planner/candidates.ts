// The attributes worth asking about in a turn, each with the chance of a yes from every entry of the belief.
import { hasPair, type TrainingData } from "@socialrec/graph-data";
import { bestItems } from "../lists";
import type { AnswerModel } from "./answer-model";
import type { Belief } from "./belief";
import type { Statement } from "./evidence";
import type { Candidate } from "./information";
import { PERSISTENCE } from "./posterior";

/** An answer is asked for again only if it is at least this likely to have been a slip. */
const DOUBT = 0.4;

/** An entry that is less likely than this to be answered loosely is shortlisted by its listed attributes alone. */
const LITERAL = 0.2;
const LEAST_VARIANCE = 1e-3;
/** The fields whose values are weighed in one turn. */
const FIELDS = 4;

export class Candidates {
  /** By attribute, and zero between calls: sums over the entries, and 1 + its place among the candidates. */
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private readonly places: Int32Array;

  constructor(
    private readonly data: TrainingData,
    private readonly model: AnswerModel,
    /** By attribute: the chance that a question about it is answered. */
    private readonly answered: Float32Array,
  ) {
    this.means = new Float64Array(data.attributes.size);
    this.squares = new Float64Array(data.attributes.size);
    this.places = new Int32Array(data.attributes.size);
  }

  /**
   * For each of the most telling fields, the open attributes whose chance of a yes differs most among the entries.
   * That is quicker to find than their information.
   */
  shortlists(
    { items, masses, loose }: Belief,
    isOpen: (attribute: number) => boolean,
    count: number,
    key: number,
  ): number[][] {
    const { means, squares } = this;
    const { byItem, listed } = this.model;
    const { itemAttributes } = this.data;
    const touched: number[] = [];
    for (let j = 0; j < items.length; j++) {
      const mass = masses[j];
      const ifLoose = loose[j];
      const literal = ifLoose < LITERAL;
      const { offsets, indices } = literal ? itemAttributes : byItem;
      for (let at = offsets[items[j]], end = offsets[items[j] + 1]; at < end; at++) {
        const chance = literal ? 1 : ifLoose * byItem.values[at] + (1 - ifLoose) * listed[at];
        const attribute = indices[at];
        if (means[attribute] === 0) touched.push(attribute);
        means[attribute] += mass * chance;
        squares[attribute] += mass * chance * chance;
      }
    }
    const byField: number[][] = this.data.fields.map(() => []);
    for (const attribute of touched) {
      squares[attribute] = this.answered[attribute] * (squares[attribute] - means[attribute] ** 2);
      if (squares[attribute] > LEAST_VARIANCE && isOpen(attribute))
        byField[this.data.attributeFields[attribute]]?.push(attribute);
    }
    const promise = (list: number[]): number =>
      list.reduce((sum, attribute, at) => sum + squares[attribute] / (at + 1), 0);
    const lists = byField.filter(({ length }) => length > 0).map((open) => bestItems(open, squares, count, key));
    lists.sort((a, b) => promise(b) - promise(a));
    for (const attribute of touched) means[attribute] = squares[attribute] = 0;
    return lists.slice(0, FIELDS);
  }

  of({ items, loose, wrong }: Belief, attributes: readonly number[]): Candidate[] {
    const { model, places } = this;
    const { byItem, listed, levels } = model;
    const { offsets, indices, values } = byItem;
    const size = items.length;
    // Row 0 takes the attributes that are no candidates, which costs less than a branch that is often guessed wrongly.
    const table = new Float32Array((1 + attributes.length) * size);
    const background = new Float64Array(model.levelCount);
    for (let place = 1; place <= attributes.length; place++) {
      const attribute = attributes[place - 1];
      places[attribute] = place;
      for (let level = 0; level < background.length; level++) background[level] = model.background(level, attribute);
      for (let j = 0, at = place * size; j < size; j++) {
        table[at + j] = loose[j] * background[levels[items[j]]] + (1 - loose[j]) * wrong[j];
      }
    }
    for (let j = 0; j < size; j++) {
      const ifLoose = loose[j];
      const unlisted = (1 - ifLoose) * wrong[j];
      const ifListed = (1 - ifLoose) * (1 - 2 * wrong[j]);
      for (let at = offsets[items[j]], end = offsets[items[j] + 1]; at < end; at++) {
        table[places[indices[at]] * size + j] = ifLoose * values[at] + unlisted + ifListed * listed[at];
      }
    }
    return attributes.map((option) => {
      const place = places[option];
      places[option] = 0;
      return { option, yes: table.subarray(place * size, (place + 1) * size), answered: this.answered[option] };
    });
  }

  /** The answers that may have been slips. Asked again, only a literal person who slipped can say otherwise. */
  doubted({ items, masses, loose }: Belief, statements: readonly Statement[]): Candidate[] {
    return statements.flatMap(({ option, answer }) => {
      if (typeof option !== "number" || answer === "unsure") return [];
      const said = answer === "yes";
      const yes = new Float32Array(items.length);
      let doubt = 0;
      for (let j = 0; j < items.length; j++) {
        const slipped = hasPair(this.data.itemAttributes, items[j], option) === said ? 0 : 1 - loose[j];
        doubt += masses[j] * slipped;
        yes[j] = said ? 1 - slipped * (1 - PERSISTENCE) : slipped * (1 - PERSISTENCE);
      }
      return doubt < DOUBT ? [] : [{ option, yes, answered: this.answered[option] }];
    });
  }
}
