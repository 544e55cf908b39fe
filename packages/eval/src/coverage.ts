/**
 * The share of the catalogue that is in at least one list. It grows with the number of lists, so compare like with like.
 *
 * @param lists the ids in each list
 * @param catalogueSize how many items could have been listed
 */
export function catalogueCoverage<Id>(lists: Iterable<Iterable<Id>>, catalogueSize: number): number {
  const listed = new Set<Id>();
  for (const list of lists) for (const item of list) listed.add(item);
  return listed.size / catalogueSize;
}
