// Questions in words. It imports nothing, so that a page can use it without the rest of the package.

interface Worded {
  readonly id: string;
  readonly name: string;
}

/** A field's name as a person would say it. Fields are named by their columns, such as `release_year` and `unitprice`. */
export function spokenField(name: string): string {
  return name.replaceAll("_", " ").replace(/^unit ?price$/, "price");
}

/** An attribute with its field, where the value alone may not say what it is: "38 (size)". */
export function labelOf({ id, name }: Worded): string {
  const field = id.endsWith(`:${name}`) ? id.slice(0, -name.length - 1) : undefined;
  return field === undefined || field === "tags" || field === "words" ? name : `${name} (${spokenField(field)})`;
}

export interface Choice {
  readonly field?: string;
  readonly options: readonly Worded[];
}

/** A question, and a label for each of its options. */
export function questionOf({ field, options }: Choice): { text: string; labels: string[] } {
  if (options.length === 1) return { text: `Does "${labelOf(options[0])}" fit?`, labels: options.map(labelOf) };
  if (field === undefined || ["attributes", "tags", "words"].includes(field)) {
    return { text: "Which of these fit?", labels: options.map(labelOf) };
  }
  const spoken = spokenField(field);
  // A range's name begins with its field's, which the question has already said.
  const bare = ({ id, name }: Worded): string => (id.endsWith(name) ? name : name.replace(`${spoken} `, ""));
  return { text: `Which ${spoken}?`, labels: options.map(bare) };
}
