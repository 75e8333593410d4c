export interface Item {
  readonly name: string;
  readonly value: number;
}

/** An immutable linked list, in rising order of value. The empty pouch is null. */
export type Pouch = { readonly item: Item; readonly rest: Pouch } | null;

interface Link {
  readonly item: Item;
  rest: Pouch;
}

/** Inserts after every item of no greater value. Links before it are copied, the rest shared. */
export function insert(pouch: Pouch, item: Item): Pouch {
  // A loop over fresh links, as recursion would overflow on a large temple's 20,000 items.
  const anchor: Link = { item, rest: null };
  let last = anchor;
  let rest = pouch;
  for (; rest !== null && rest.item.value <= item.value; rest = rest.rest) {
    const copy: Link = { item: rest.item, rest: null };
    last.rest = copy;
    last = copy;
  }
  last.rest = { item, rest };
  return anchor.rest;
}

export function itemsIn(pouch: Pouch): readonly Item[] {
  const items: Item[] = [];
  for (let link = pouch; link !== null; link = link.rest) items.push(link.item);
  return items;
}

/** The pouch of items that are in order already. */
export function pouchOf(items: readonly Item[]): Pouch {
  return items.reduceRight<Pouch>((rest, item) => ({ item, rest }), null);
}

export function totalValue(pouch: Pouch): number {
  return itemsIn(pouch).reduce((sum, { value }) => sum + value, 0);
}
