import type { PolicyContext } from "@socialrec/crs-policy";
import type { Person } from "@socialrec/graph-data";
import { LRUCache } from "lru-cache";

const MAX_BYTES = 64 * 2 ** 20;
/** About what an entry takes besides its row and key. */
const ENTRY_BYTES = 512;

/** All that the person's scores depend on. */
function keyOf(person: Person): number | string {
  if (typeof person === "number") return person;
  const { item, type, time, value, order } = person.history.interactions;
  return [person.user, person.time, person.friends, item, type, time, value, order].join(";");
}

/**
 * Nothing is kept between the turns of a live conversation, so the planner needs the person's prior on each, and that
 * is most of a turn's work. This keeps recent people's rows, for as long as `version` gives the same number.
 */
export function recentPeople(version: () => number): PolicyContext["remember"] {
  let seen = version();
  // A row that leaves lends its memory to the next. Large arrays that outlive a turn and then die bring on full collections.
  let spare: Float32Array | undefined;
  const rows = new LRUCache<number | string, Float32Array>({
    maxSize: MAX_BYTES,
    sizeCalculation: (row, key) => ENTRY_BYTES + row.byteLength + String(key).length,
    dispose(row) {
      spare = row;
    },
  });
  return (person, compute) => {
    if (seen !== version()) rows.clear();
    seen = version();
    const key = keyOf(person);
    const known = rows.get(key);
    if (known) return known;
    const row = compute();
    const copy = spare?.length === row.length ? spare : new Float32Array(row.length);
    spare = undefined;
    copy.set(row);
    rows.set(key, copy);
    return copy;
  };
}
