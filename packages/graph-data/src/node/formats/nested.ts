const ITEMS = /(?:^|\.)(?:(?:line|order|cart|basket)[_ -]?)?(?:items|products|lines|events)$|^variants$/i;

/**
 * An order or an event may hold its items as a list of records, and a product its variants, each of which then gets a row. Other lists of records,
 * such as a film's genres, stay in one cell.
 * @param name the list's column
 * @returns what the columns for the items' fields begin with, if it is such a list
 */
export function itemsPrefix(name: string): string | undefined {
  // Segment has the same fields for one product directly under "properties", so the two share their columns.
  if (name === "properties.products") return "properties.";
  return ITEMS.test(name) ? `${name}.` : undefined;
}
