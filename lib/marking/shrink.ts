/**
 * Removes items until no single one can go, trying large stretches first. It yields each smaller
 * list, and is told whether that one still fails.
 */
export function* shrink<Item>(start: readonly Item[]): Generator<readonly Item[], void, boolean> {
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
