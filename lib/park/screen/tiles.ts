// The map as the screen shows it: the picture of line mode, with the scenery set back.
import type { Cell } from "../../ui/canvas.ts";
import { isGoalSpecies } from "../rules/scenario/judge.ts";
import { isOpenTo } from "../rules/terrain.ts";
import { isStarving, type MapName } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import { tilesOf } from "../views/picture.ts";
import { toFeed } from "./errands.ts";
import { squaresOf, takesFence } from "./fencing.ts";
import type { Own } from "./own.ts";

/** Fish only tint the water: as glyphs, they and the reeds would hide whatever swims among them. */
const SHOAL: Cell = { glyph: "~", colour: "cyan", isDim: true };
const PLANNED_FENCE: Cell = { glyph: "=", colour: "cyan", isInverse: true };
const GAP: Cell = { glyph: "X", colour: "red", isInverse: true };
/** What can be taken, or bars the way, is neither scenery nor an animal. */
const UNDIMMED = "o%*=#";

export function cellsOf({ mode }: Own, state: State, map: MapName): (square: number) => Cell {
  const tileAt = tilesOf(state, map);
  const { terrain, dinosaurs } = state.areas[map];
  const marks = new Map<number, Cell>();
  const starving = dinosaurs.filter((one) => isStarving(one) && isGoalSpecies(state, one.species));
  for (const one of [...toFeed(state, map), ...starving]) {
    const alarm = isStarving(one) ? { colour: "red" } as const : {};
    marks.set(one.square, { ...tileAt(one.square), ...alarm, isInverse: true });
  }
  if (mode.kind === "sketch" && mode.anchor !== undefined) {
    for (const square of squaresOf(state.grid, mode)) {
      const ground = terrain[square];
      if (isOpenTo("land", ground)) marks.set(square, takesFence(ground) ? PLANNED_FENCE : GAP);
    }
  }
  return (square) => {
    const tile: Cell = marks.get(square) ?? tileAt(square);
    if (tile.glyph === ":") return SHOAL;
    if (tile.isBold || tile.isInverse || UNDIMMED.includes(tile.glyph)) return tile;
    return { ...tile, isDim: true };
  };
}
