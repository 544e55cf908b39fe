/** The entropy of a yes or no with this chance of a yes, in nats. */
export function entropy(chance: number): number {
  return chance > 0 && chance < 1 ? -chance * Math.log(chance) - (1 - chance) * Math.log(1 - chance) : 0;
}
