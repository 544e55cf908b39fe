import type { NamedArrays, Optimizer } from "@socialrec/tensor";

/** The states of one learner's optimisers, each name led by its optimiser's position. */
export function stateOfAll(optimizers: readonly Optimizer[]): NamedArrays {
  const states = optimizers.map((optimizer) => Object.entries(optimizer.state()));
  return Object.fromEntries(
    states.flatMap((state, which) => state.map(([name, array]) => [`${which}.${name}`, array])),
  );
}

export function restoreAll(optimizers: readonly Optimizer[], state: NamedArrays): void {
  for (const [which, optimizer] of optimizers.entries()) {
    const own = Object.entries(state).filter(([name]) => name.startsWith(`${which}.`));
    optimizer.restore(Object.fromEntries(own.map(([name, array]) => [name.slice(2), array])));
  }
}
