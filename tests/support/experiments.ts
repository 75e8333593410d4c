import * as E from "fp-ts/lib/Either.js";
import { run, type World } from "./memory_shell.ts";

/** A small park in which much happens, and a cell in which one protoceratops starves at turn 30. */
const MAPS = {
  meadow: `[north]\n${"############\n".repeat(6)}[south]\nPPPP,,,,,,,T\n${
    ",,,,,,,,,,,,\n".repeat(5)
  }`,
  cell: "[north]\n###\n[south]\nP#_",
  barren: '{ "species": { "protoceratops": { "layChance": 0 } }, "terrain": { "grassChance": 0 } }',
};

export function simulated(flags: string, world: World = {}) {
  const map = /--map|--scenario/.test(flags) ? "" : "--map meadow";
  const files = { ...MAPS, ...world.files };
  return run(`park simulate --seed 1 --turns 20 ${map} ${flags}`, { ...world, files });
}

/** The CSV, as an object for each row. */
export async function rowsOf(flags: string, world?: World) {
  const { stdout, stderr, status } = await simulated(flags, world);
  if (status !== 0) throw new Error(stderr);
  const [header, ...rows] = stdout.trimEnd().split("\n").map((line) => line.split(","));
  if (rows.some(({ length }) => length !== header.length)) throw new Error(`Ragged: ${stdout}`);
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

/** A stdout that takes nothing. */
export const refusing = (cause = "closed") => ({
  tryPrint: () => E.left({ cause, detail: "No space" }),
});
