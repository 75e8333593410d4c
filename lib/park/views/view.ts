import { unpainted } from "../../engine/game.ts";
import { contents } from "../rules/player/bag.ts";
import type { State } from "../state.ts";
import { type Census, census } from "../rules/world/census.ts";
import { positionOf } from "../rules/grid.ts";
import type { MapName } from "../rules/world/world.ts";
import { drawRows } from "./picture.ts";

export interface View {
  readonly turn: number;
  readonly map: MapName;
  /** `[x, y]`, from `[1, 1]` in the north-west, as `go X Y` takes them. */
  readonly position: readonly [number, number];
  readonly money: number;
  readonly health: number;
  /** A count for each ware's name. */
  readonly inventory: Readonly<Record<string, number>>;
  readonly census: Census;
  readonly rows: readonly string[];
}

/**
 * What the player can see: the `view` of the JSON output.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const { position: [x, y], rows } = park.view(park.start(1));
 * assertEquals(rows[y - 1][x - 1], "@");
 * ```
 */
export function view(state: State): View {
  const { map, square, money, health } = state.player;
  return {
    turn: state.turn,
    map,
    position: positionOf(state.grid, square),
    money,
    health,
    inventory: contents(state),
    census: census(state),
    rows: drawRows(state, unpainted),
  };
}
