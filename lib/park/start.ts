import { seedRandom } from "../engine/random.ts";
import { defaultMap, type ParkMap } from "./formats/map_file.ts";
import type { Rules } from "./rules/rules.ts";
import { defaultRules } from "./formats/rules_file.ts";
import type { State } from "./state.ts";
import { packFish } from "./rules/world/fish.ts";
import { type Grid, gridOf, squareAt } from "./rules/grid.ts";
import { DIRT, SAPLING, TERRAIN_GLYPHS, WATER } from "./rules/terrain.ts";
import type { Area, Dinosaur, World } from "./rules/world/world.ts";

/**
 * A new game from a seed (0 to 4294967295). Give `rules` to play the default map by them, or a
 * `map`, which carries the rules that it was parsed with.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * assertEquals(park.view(park.start(1)).census.protoceratops, 4);
 * ```
 */
export function start(
  seed: number,
  setup: { readonly rules?: Rules; readonly map?: never } | {
    readonly map: ParkMap;
    readonly rules?: never;
  } = {},
): State {
  const parkMap = setup.map ?? defaultMap(setup.rules ?? defaultRules());
  const world = startWorld(seed, parkMap);
  const map = parkMap.rows.north.some((row) => row.includes("@")) ? "north" : "south";
  const y = parkMap.rows[map].findIndex((row) => row.includes("@"));
  const square = squareAt(world.grid, parkMap.rows[map][y].indexOf("@") + 1, y + 1);
  const { health, money } = world.rules.player;
  const player = { map, square, health, money, bag: {} } as const;
  return { ...world, player, winner: null, events: [{ kind: "opened" }] };
}

export function startWorld(seed: number, { rows, rules }: ParkMap): World {
  const grid = gridOf(rows.north[0].length, rows.north.length);
  const [north, south] = [rows.north, rows.south].map((each) => populate(each, grid, rules));
  return { rules, grid, areas: { north, south }, turn: 0, random: seedRandom(seed) };
}

function populate(rows: readonly string[], grid: Grid, rules: Rules): Area {
  const terrain = new Uint8Array(grid.length);
  const fish: number[] = [];
  const dinosaurs: Dinosaur[] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, glyph] of [...row].entries()) {
      const square = squareAt(grid, x + 1, y + 1);
      const species = rules.species.find((each) => each.glyph === glyph.toLowerCase());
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
