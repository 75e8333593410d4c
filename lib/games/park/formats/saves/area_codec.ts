import * as D from "io-ts/lib/Decoder.js";
import type { Decoded, Decoder } from "../../../../text/schema.ts";
import { anyCount, listOf, printableText, satisfying } from "../../../../text/schema.ts";
import { wholeNumber } from "../../../../text/schema.ts";
import type { Parsed, Problem } from "../../../../text/problem.ts";
import { failedChecks, quote, unlessProblems } from "../../../../text/problem.ts";
import type { Rules } from "../../rules/rules.ts";
import { type Grid, isOnMap, mapRows, MAX_SIDE, positionOf, squareAt } from "../../rules/grid.ts";
import { EDGE, isOpenTo, isWater, SAPLING, TERRAIN_GLYPHS } from "../../rules/terrain.ts";
import type { Area, Dinosaur, Item } from "../../rules/world/world.ts";
import { fishAge, fishSquare, packFish } from "../../rules/world/world.ts";

export const coordinate: Decoder<number> = wholeNumber(1, MAX_SIDE);

const isNumberList = (list: unknown): list is readonly number[] =>
  Array.isArray(list) && list.every((item) => Number.isInteger(item) && item >= 0);
const numbers = satisfying("a list of whole numbers", isNumberList);

const isRow = (row: unknown): row is string =>
  typeof row === "string" && row.length <= MAX_SIDE && /^[~"#$=_.,T+]+$/.test(row);

const placed = { x: coordinate, y: coordinate, age: anyCount };
const food = wholeNumber(1, 1_000_000);
const savedDinosaur = D.struct({ species: printableText, ...placed, food, captiveBred: D.boolean });

export const savedArea = D.struct({
  /** As in a map file, but every tree that can be eaten is `+`, with its age in `treeAges`. */
  rows: listOf(satisfying(`up to ${MAX_SIDE} of the glyphs${TERRAIN_GLYPHS}`, isRow), MAX_SIDE),
  treeAges: numbers,
  /** Three numbers a fish: x, y and age. */
  fish: numbers,
  dinosaurs: listOf(savedDinosaur, MAX_SIDE * MAX_SIDE),
  items: listOf(D.struct({ name: printableText, ...placed }), 20 * MAX_SIDE * MAX_SIDE),
});

const SOUND_DINOSAUR =
  "a known species, with no more food than it holds, alone on a square that it can enter";

type SavedArea = Decoded<typeof savedArea>;

export function encodeArea({ terrain, fish, dinosaurs, items }: Area, grid: Grid): SavedArea {
  const at = (square: number): { x: number; y: number } => {
    const [x, y] = positionOf(grid, square);
    return { x, y };
  };
  const encodeFish = (it: number): number[] => [...positionOf(grid, fishSquare(it)), fishAge(it)];
  return {
    rows: mapRows(grid, (square) => TERRAIN_GLYPHS[Math.min(SAPLING, terrain[square])])
      .map((row) => row.join("")),
    treeAges: Array.from(terrain.filter((code) => code >= SAPLING), (code) => code - SAPLING),
    fish: Array.from(fish).flatMap(encodeFish),
    dinosaurs: dinosaurs.map(({ species, square, age, food, isCaptiveBred }) => (
      { species: species.name, ...at(square), age, food, captiveBred: isCaptiveBred }
    )),
    items: items.map(({ ware, square, age }) => ({ name: ware.name, ...at(square), age })),
  };
}

/** Rebuilds one map of a save, whose rows are known to fit the grid. `place` names it in errors. */
export function decodeArea(
  saved: SavedArea,
  grid: Grid,
  rules: Rules,
  place: string,
): Parsed<Area> {
  const terrain = decodeTerrain(saved, grid);
  const trees = saved.rows.join("").split("+").length - 1;
  // Square 0 is in the border, where nothing may be.
  const squareOf = (x: number, y: number): number => isOnMap(grid, x, y) ? squareAt(grid, x, y) : 0;
  const fish = new Int32Array(Math.ceil(saved.fish.length / 3));
  const areFishSound = saved.fish.length % 3 === 0 && fish.every((_, at) => {
    const [x, y, age] = saved.fish.slice(3 * at, 3 * at + 3);
    fish[at] = packFish(squareOf(x, y), age);
    return age < rules.fish.lifespan && isWater(terrain[squareOf(x, y)]);
  });
  const doAgesFit = trees === saved.treeAges.length &&
    saved.treeAges.every((age) => age <= rules.terrain.grownTreeAge);
  const problems: Problem[] = [...failedChecks(
    [doAgesFit, `${place}.treeAges: found ages that do not fit the trees, wanted one for each +`],
    [areFishSound, `${place}.fish: found one out of water or too old, wanted x, y and age of each`],
  )];
  const reject = (key: string, name: string, wanted: string): [] => {
    problems.push({ message: `${place}.${key}: found ${quote(name)}, wanted ${wanted}` });
    return [];
  };

  const taken = new Set<number>();
  const dinosaurs = saved.dinosaurs.flatMap((one, at): Dinosaur[] => {
    const species = rules.species.find(({ name }) => name === one.species);
    const square = squareOf(one.x, one.y);
    const isSound = species !== undefined && one.food <= species.holds && !taken.has(square) &&
      isOpenTo(species.habitat, terrain[square]);
    taken.add(square);
    if (!isSound) return reject(`dinosaurs[${at}]`, one.species, SOUND_DINOSAUR);
    return [{ species, square, age: one.age, food: one.food, isCaptiveBred: one.captiveBred }];
  });
  const items = saved.items.flatMap(({ name, x, y, age }, at): Item[] => {
    const ware = rules.wares.all.find((each) => each.name === name);
    const square = squareOf(x, y);
    return ware !== undefined && ware.kind !== "tool" && terrain[square] !== EDGE
      ? [{ ware, square, age }]
      : reject(`items[${at}]`, name, "an egg, a corpse or feed, on the map");
  });
  return unlessProblems(problems, () => ({ terrain, fish, dinosaurs, items }));
}

function decodeTerrain(saved: SavedArea, grid: Grid): Uint8Array {
  const terrain = new Uint8Array(grid.length);
  let trees = 0;
  for (const [y, row] of saved.rows.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const age = glyph === "+" ? saved.treeAges[trees++] : 0;
      terrain[squareAt(grid, x + 1, y + 1)] = TERRAIN_GLYPHS.indexOf(glyph) + age;
    }
  }
  return terrain;
}
