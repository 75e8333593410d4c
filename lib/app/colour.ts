import { type Colour, type Paint, unpainted } from "../engine/game.ts";
import type { Environment } from "./effect.ts";

/**
 * The terminal's code for each colour. Blue is the bright one, as a sea of the dark one is hard to
 * read. `styleText` is not used, because loading node:util would slow every command's start.
 */
export const COLOUR_CODES: Readonly<Record<Colour, number>> = {
  bold: 1,
  red: 31,
  green: 32,
  yellow: 33,
  blue: 94,
  magenta: 35,
  cyan: 36,
  gray: 90,
};

export const RESET = "\x1b[0m";

export function paintFor({ isTerminal, noColor }: Environment): Paint {
  if (!isTerminal.stdout || noColor) return unpainted;
  return (colour, text) => `\x1b[${COLOUR_CODES[colour]}m${text}${RESET}`;
}
