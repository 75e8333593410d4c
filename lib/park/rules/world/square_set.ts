import type { Fixed } from "../../../sort/fixed.ts";
import type { Area } from "./world.ts";

/**
 * A set of one map's squares, a bit each. Plants lie scattered at random, so a loop that asks each
 * square what it holds spends its time on mispredicted branches; a loop over a set's bits does not.
 */
export class SquareSet {
  readonly words: number[];

  constructor(length: number) {
    // A spare word lets `wordAt` read past the last square.
    this.words = new Array<number>((length >> 5) + 2).fill(0);
  }

  /** The squares whose terrain has a 1 in the table. */
  static of(terrain: Area["terrain"], table: Fixed<Int32Array>): SquareSet {
    const squares = new SquareSet(terrain.length);
    for (let first = 0; first < terrain.length; first += 32) {
      const end = Math.min(first + 32, terrain.length);
      let bits = 0;
      for (let square = first; square < end; square++) bits = bits << 1 | table[terrain[square]];
      squares.words[first >> 5] = bits << (first + 32 - end);
    }
    return squares;
  }

  put(square: number, isIn: boolean): void {
    const bit = 1 << (31 - square);
    const others = this.words[square >> 5] & ~bit;
    this.words[square >> 5] = isIn ? others | bit : others;
  }

  has(square: number): boolean {
    return this.words[square >> 5] << square < 0;
  }

  /** The 32 squares from `square` on, as one word. */
  wordAt(square: number): number {
    return this.words[square >> 5] << square | this.words[(square >> 5) + 1] >>> 1 >>> ~square;
  }

  /** The first member from `square` on, or a number past `last` if there is none up to that. */
  next(square: number, last: number): number {
    for (;;) {
      const gap = Math.clz32(this.wordAt(square));
      square += gap;
      if (square > last || gap < 32) return square;
    }
  }
}
