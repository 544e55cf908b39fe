import { type Tensor, tf } from "@socialrec/tensor";

type Tensors = Tensor | Readonly<Record<string, Tensor>>;

/** Tensors made from the weights alone, each kept from its first use until the weights change. */
export class Derived {
  private readonly kept = new Map<string, Tensors>();

  get<Made extends Tensors>(name: string, make: () => Made): Made {
    if (!this.kept.has(name)) {
      const made = tf.tidy(make);
      for (const tensor of tf.tensor_util.getTensorsInContainer(made)) tf.keep(tensor);
      this.kept.set(name, made);
    }
    return this.kept.get(name) as Made;
  }

  clear(): void {
    tf.dispose([...this.kept.values()]);
    this.kept.clear();
  }
}
