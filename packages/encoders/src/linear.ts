import type { Random } from "@socialrec/graph-data";
import { dense, type Parameter, type Parameters, type Tensor2D, tf, uniform } from "@socialrec/tensor";

/** W·[x₁ ; x₂ ; …] + b. W is held as one block an input, so the inputs are never copied into one matrix. */
export class Linear {
  private readonly blocks: Parameter[];
  private readonly bias: Parameter;

  /** Weights and bias start uniform in ±1/√(total input width). */
  constructor(parameters: Parameters, name: string, inputWidths: readonly number[], width: number, random: Random) {
    const bound = 1 / Math.sqrt(inputWidths.reduce((total, inputWidth) => total + inputWidth));
    const add = (part: string, rows: number): Parameter =>
      parameters.add(`${name}.${part}`, [rows, width], uniform([rows, width], bound, random));
    this.blocks = inputWidths.map((inputWidth, input) => add(`weights${input}`, inputWidth));
    this.bias = add("bias", 1);
  }

  apply(...inputs: Tensor2D[]): Tensor2D {
    return this.continue(this.bias.all(), inputs, 0);
  }

  /** What the input at a position adds to the result. */
  map(x: Tensor2D, position: number): Tensor2D {
    return dense(x, this.blocks[position].all());
  }

  /**
   * Adds further inputs, from the position `first` on, to what `apply` made of the earlier ones.
   * An input shared by many rows is thus mapped once, before it is gathered.
   */
  continue(partial: Tensor2D, inputs: readonly Tensor2D[], first: number): Tensor2D {
    return tf.tidy(() =>
      inputs.reduce((bias, x, input) => dense(x, this.blocks[first + input].all(), { bias }), partial),
    );
  }
}
