import type { Slab } from "./slab.ts";

/** A set of one map's squares, a bit each, so that a loop can pass over 32 of them at a time. */
export class SquareSet {
  /** A word's top bit is its first square. Spare words let `wordAt` read past the last. */
  readonly words: Int32Array;

  /** The squares whose terrain has a 1 in the table, or none if there is no table. */
  constructor(scratch: Slab, terrain: ArrayLike<number>, table?: ArrayLike<number>) {
    const words = this.words = scratch.numbers((terrain.length >> 5) + 2);
    if (table === undefined) return;
    // Four at a time is quicker. Any left over are in the border, which no set holds.
    const end = terrain.length & ~3;
    for (let square = 0; square < end; square += 4) {
      const four = table[terrain[square]] << 3 | table[terrain[square + 1]] << 2 |
        table[terrain[square + 2]] << 1 | table[terrain[square + 3]];
      words[square >> 5] |= four << 28 - (square & 31);
    }
  }

  put(square: number, isIn: boolean): void {
    const bit = 1 << (31 - (square & 31));
    const others = this.words[square >> 5] & ~bit;
    this.words[square >> 5] = isIn ? others | bit : others;
  }

  /** The 32 squares from `square` on, as one word. */
  wordAt(square: number): number {
    const skipped = square & 31;
    // Two shifts, because JavaScript treats a shift by 32 as a shift by 0.
    return this.words[square >> 5] << skipped |
      this.words[(square >> 5) + 1] >>> 1 >>> 31 - skipped;
  }
}
