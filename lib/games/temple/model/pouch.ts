export interface Item {
  readonly name: string;
  readonly value: number;
}

/**
 * An immutable linked list in rising order of value, with the older of two equal items first. Each
 * link holds all the items of one value, so a change copies 20 links at most. The empty pouch is null.
 */
export type Pouch = Link | null;

type Link = Readonly<{ value: number; count: number; newest: Stack; dearer: Pouch }>;

type Stack = { readonly item: Item; readonly older: Stack } | null;

/** Inserts after every item of no greater value. Links before it are copied, the rest shared. */
export function insert(pouch: Pouch, item: Item): Pouch {
  if (pouch === null || item.value < pouch.value) {
    return { value: item.value, count: 1, newest: { item, older: null }, dearer: pouch };
  }
  return item.value === pouch.value
    ? { ...pouch, count: pouch.count + 1, newest: { item, older: pouch.newest } }
    : { ...pouch, dearer: insert(pouch.dearer, item) };
}

/** The cheapest item, and the oldest of those. */
export function cheapestItem(pouch: Pouch): Item | undefined {
  return pouch === null ? undefined : itemsOfLink(pouch)[0];
}

export function withoutCheapest(pouch: Pouch): Pouch {
  return pouch && itemsOfLink(pouch).slice(1).reduce(insert, pouch.dearer);
}

export function itemsIn(pouch: Pouch): readonly Item[] {
  return pouch === null ? [] : itemsOfLink(pouch).concat(itemsIn(pouch.dearer));
}

export function pouchOf(items: readonly Item[]): Pouch {
  return items.reduce<Pouch>(insert, null);
}

export function totalValue(pouch: Pouch): number {
  return pouch === null ? 0 : pouch.value * pouch.count + totalValue(pouch.dearer);
}

function itemsOfLink({ newest }: Link): readonly Item[] {
  const items: Item[] = [];
  for (let link = newest; link !== null; link = link.older) items.push(link.item);
  return items.reverse();
}
