import type { Item } from "./pouch.ts";

export const COLOURS = ["red", "green", "blue"] as const;

export interface Dragon {
  readonly colour: (typeof COLOURS)[number];
  readonly firepower: number;
}

/** A chamber as it stands now. A dragon is only ever found with the item that it guards. */
export interface Chamber {
  readonly seen: boolean;
  readonly dragon: Dragon | null;
  readonly item: Item | null;
}

/** All the chambers, in pages, so that changing one copies a page and not a large temple. */
export type Chambers = readonly (readonly Chamber[])[];

const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;

export function paged(chambers: readonly Chamber[]): Chambers {
  const length = Math.ceil(chambers.length / PAGE_SIZE);
  return Array.from({ length }, (_, at) => chambers.slice(at * PAGE_SIZE, (at + 1) * PAGE_SIZE));
}

export function chamberAt(chambers: Chambers, index: number): Chamber {
  return chambers[index >> PAGE_BITS][index % PAGE_SIZE];
}

export function changed(chambers: Chambers, index: number, change: Partial<Chamber>): Chambers {
  const page = chambers[index >> PAGE_BITS];
  const chamber = { ...chamberAt(chambers, index), ...change };
  return chambers.with(index >> PAGE_BITS, page.with(index % PAGE_SIZE, chamber));
}
