import type { Colour } from "../engine/game.ts";
import { glyphsOf, padded } from "./width.ts";

export type Size = Readonly<{ columns: number; rows: number }>;

export interface Style {
  readonly colour?: Colour;
  readonly isBold?: boolean;
  /** Drawn faint, even when colour is off. */
  readonly isDim?: boolean;
  readonly isInverse?: boolean;
}

export interface Cell extends Style {
  /** Empty in the right half of a wide letter. */
  readonly glyph: string;
}

/** A whole screen, row by row. */
export type Frame = readonly (readonly Cell[])[];

export type Box = Readonly<{ x: number; y: number; width: number; height: number }>;

export const BLANK: Cell = { glyph: " " };

/** A row of text, plain or in one style. */
export type Line = string | readonly [text: string, style?: Style];

export function partsOf(line: Line): Exclude<Line, string> {
  return typeof line === "string" ? [line] : line;
}

export function bold(colour?: Colour): Style {
  return { colour, isBold: true };
}

/** A frame being drawn. Whatever falls outside it is clipped. */
export class Canvas {
  readonly frame: Cell[][];

  constructor(readonly size: Size) {
    this.frame = Array.from({ length: size.rows }, () => Array(size.columns).fill(BLANK));
  }

  put(x: number, y: number, cell: Cell): void {
    const row = this.frame[y];
    if (row?.[x] === undefined) return;
    // Half of a wide letter cannot be shown.
    if (row[x].glyph === "") row[x - 1] = { ...row[x - 1], glyph: " " };
    if (row[x + 1]?.glyph === "") row[x + 1] = { ...row[x + 1], glyph: " " };
    row[x] = cell;
  }

  /** Writes up to `width` cells of text, and returns the column after it. */
  write(x: number, y: number, text: string, style: Style = {}, width = Infinity): number {
    const glyphs = glyphsOf(text);
    const isLong = glyphs.length > width;
    const shown = isLong ? [...glyphs.slice(0, Math.max(0, width - 1)), "…"] : glyphs;
    for (const [at, glyph] of shown.entries()) {
      const [left, right] = glyph === "" ? [at - 1, at] : [at, at + 1];
      const isCut = glyphs[right] === "" &&
        (shown[right] !== "" || x + left < 0 || x + right >= this.size.columns);
      this.put(x + at, y, { ...style, glyph: isCut && glyph !== "…" ? " " : glyph });
    }
    return x + shown.length;
  }

  /** Writes lines one below another, each up to `width` cells. */
  column(x: number, y: number, lines: readonly Line[], width: number): void {
    for (const [row, [text, style]] of lines.map(partsOf).entries()) {
      this.write(x, y + row, text, style, width);
    }
  }

  /** Fills a row in inverse, as a header or a key bar. */
  bar(y: number, text: string): void {
    const width = this.size.columns;
    this.write(0, y, padded(` ${text}`, width), { isInverse: true }, width);
  }

  /** Clears a box and draws its border, with a title above and a footer below. */
  panel({ x, y, width, height }: Box, title: string, footer: string): void {
    const inner = Math.max(0, width - 2);
    for (let row = 1; row < height - 1; row++) this.write(x, y + row, `│${" ".repeat(inner)}│`);
    this.write(x, y, `┌${"─".repeat(inner)}┐`);
    this.write(x, y + height - 1, `└${"─".repeat(inner)}┘`);
    this.write(x + 1, y, ` ${title} `, { isBold: true }, inner);
    this.write(x + 1, y + height - 1, ` ${footer} `, {}, inner);
  }
}
