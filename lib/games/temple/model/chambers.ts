import { entryAt, type Pages, withEntries } from "./pages.ts";
import type { Item } from "./pouch.ts";

export const COLOURS = ["red", "green", "blue"] as const;

export interface Dragon {
  readonly colour: (typeof COLOURS)[number];
  readonly firepower: number;
  readonly name?: string;
  /** Whether the hero has learnt its firepower, which happens only in the ordeal. */
  readonly isKnown?: true;
}

/** A chamber as it stands now. A dragon is only ever found with the item that it guards. */
export type Chamber = Readonly<{ seen: boolean; dragon: Dragon | null; item: Item | null }>;

export type Chambers = Pages<Chamber>;

export const chamberAt: (chambers: Chambers, index: number) => Chamber = entryAt;

export function withChamber(chambers: Chambers, index: number, change: Partial<Chamber>): Chambers {
  return withEntries(chambers, [[index, { ...chamberAt(chambers, index), ...change }]]);
}
