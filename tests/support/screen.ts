import type { KeyInput } from "../../lib/app/effect.ts";
import { run, type World } from "./memory_shell.ts";
import { range } from "./values.ts";

/** The cells that a terminal shows after these bytes. It knows the codes that `repaint` writes. */
export function emulate(bytes: string, columns: number, rows: number) {
  const blank = () => range(rows).map(() => range(columns).map(() => ({ glyph: " ", codes: "0" })));
  let [cells, x, y, codes] = [blank(), 0, 0, "0"];
  for (
    const [, numbers, final, glyph] of bytes.replaceAll("\x1b", "\0").matchAll(
      /\0\[([\d;]*)(\w)|(.)/gsu,
    )
  ) {
    if (final === "J") cells = blank();
    else if (final === "H") [y, x] = numbers.split(";").map((place) => Number(place) - 1);
    else if (final === "m") codes = numbers;
    else if (x < columns) cells[y][x++] = { glyph, codes };
  }
  return cells;
}

export interface Player extends World {
  columns?: number;
  rows?: number;
}

/**
 * Plays the full-screen park in memory, a read for each input, and returns what the screen then
 * shows. A string is key names with spaces between, each read by itself.
 */
export async function playScreen(
  flags: string,
  script: (string | KeyInput)[],
  player: Player = {},
) {
  const { columns = 80, rows = 24 } = player;
  const inputs = script.flatMap((input): KeyInput[] =>
    typeof input === "string"
      ? input.split(" ").map((key) => ({
        kind: "keys",
        keys: [key === "space" ? " " : key],
        busyMs: 0,
      }))
      : [input]
  );
  const [frames, timeouts, after] = [[] as string[], [] as unknown[], [] as string[]];
  let isOpen = false;
  const result = await run(`park ${flags}`, {
    ...player,
    terminal: true,
    handlers: {
      openScreen: () => void (isOpen = true),
      closeScreen: () => void (isOpen = false),
      print: (text: string) => void (isOpen ? frames : after).push(text),
      windowSize: () => ({ columns, rows }),
      readKeys: (timeout?: number) => (timeouts.push(timeout), inputs.shift() ?? { kind: "end" }),
    },
  });
  const cells = emulate(frames.join(""), columns, rows);
  const text = cells.map((row) => row.map(({ glyph }) => glyph).join("")).join("\n");
  return { ...result, cells, text, frames, timeouts, isOpen, after: after.join("") };
}
