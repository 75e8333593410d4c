/** Yields each smaller list, and is told whether that one still fails. */
type Shrinking<Item> = Generator<readonly Item[], void, boolean>;

/** Past this length, trying each item's removal would take too many runs. */
export const MOST_TO_THIN = 400;

/** Removes items until no single one can go, unless the fault takes a long list to show. */
export function* shrink<Item>(start: readonly Item[]): Shrinking<Item> {
  let [passing, failing] = [0, start.length];
  // Bisection finds the length at which a fault begins, such as the end of a fixed array.
  while (failing > MOST_TO_THIN && failing - passing > 1) {
    const middle = (passing + failing) >> 1;
    if (yield start.slice(0, middle)) failing = middle;
    else passing = middle;
  }
  if (failing <= MOST_TO_THIN) yield* thin(start.slice(0, failing));
}

/** Tries large stretches first. */
function* thin<Item>(start: readonly Item[]): Shrinking<Item> {
  let items = start;
  for (let stretch = Math.ceil(items.length / 2); stretch >= 1;) {
    const before = items.length;
    for (let at = 0; at < items.length && stretch < items.length;) {
      const smaller = items.toSpliced(at, stretch);
      if (yield smaller) items = smaller;
      else at += stretch;
    }
    // One removal can free an item that was needed before, so the last size repeats until none does.
    if (stretch > 1 || items.length === before) stretch >>= 1;
  }
}
