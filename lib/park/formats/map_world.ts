import { seedRandom } from "../../engine/random.ts";
import { type Grid, gridOf, squareAt } from "../rules/grid.ts";
import type { Rules } from "../rules/rules.ts";
import { DIRT, SAPLING, TERRAIN_GLYPHS, WATER } from "../rules/terrain.ts";
import {
  type Area,
  type Dinosaur,
  packFish,
  type Place,
  type World,
} from "../rules/world/world.ts";
import type { ParkMap } from "./map_file.ts";

/** The park that a map file draws, at turn 0 and with no player. */
export function startWorld(seed: number, { rows, rules }: ParkMap): World {
  const grid = gridOf(rows.north[0].length, rows.north.length);
  const [north, south] = [rows.north, rows.south].map((each) => populate(each, grid, rules));
  return { rules, grid, areas: { north, south }, turn: 0, random: seedRandom(seed) };
}

/** Where a map's `@` is. */
export function entranceOf({ rows }: ParkMap, grid: Grid): Place {
  const map = rows.north.some((row) => row.includes("@")) ? "north" : "south";
  const y = rows[map].findIndex((row) => row.includes("@"));
  return { map, square: squareAt(grid, rows[map][y].indexOf("@") + 1, y + 1) };
}

function populate(rows: readonly string[], grid: Grid, rules: Rules): Area {
  const terrain = new Uint8Array(grid.length);
  const byGlyph = new Map(rules.species.map((each) => [each.glyph, each]));
  const fish: number[] = [];
  const dinosaurs: Dinosaur[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      const glyph = row[x];
      const square = squareAt(grid, x + 1, y + 1);
      const species = byGlyph.get(glyph.toLowerCase());
      if (species !== undefined) {
        const [age, food] = glyph === species.glyph
          ? [0, species.hatchesWith]
          : [rules.adultAge, species.startsWith];
        dinosaurs.push({ species, square, age, food, isCaptiveBred: false });
      }
      if (glyph === ":") fish.push(packFish(square, 0));
      const beneath = glyph === ":" || species?.habitat === "water" ? WATER : DIRT;
      const drawn = glyph === "t"
        ? SAPLING + rules.terrain.youngTreeAge
        : TERRAIN_GLYPHS.indexOf(glyph);
      terrain[square] = drawn < 0 ? beneath : drawn;
    }
  }
  return { terrain, fish: Int32Array.from(fish), dinosaurs, items: [] };
}
