import { defaultMap, type ParkMap } from "./formats/map_file.ts";
import { startWorld } from "./formats/map_world.ts";
import { defaultRules } from "./formats/rules_file.ts";
import { squareAt } from "./rules/grid.ts";
import type { Rules } from "./rules/rules.ts";
import type { State } from "./state.ts";

export { startWorld };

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
