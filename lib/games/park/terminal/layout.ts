import type { Box, Size } from "../../../terminal/canvas.ts";
import type { Camera, Scene } from "../../../terminal/drawing.ts";
import { positionOf } from "../rules/grid.ts";
import type { Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import type { ParkUiTypes, UiState } from "../screen/ui_state.ts";

export type ParkScene = Scene<ParkUiTypes>;

export const SMALLEST: Size = { columns: 60, rows: 16 };

const NARROWEST_SIDEBAR = 29;
const WIDEST_SIDEBAR = 70;
/** Under the map: a line, the next step, three lines of messages and the key bar. */
const MIN_ROWS_BELOW = 6;
/** The sidebar's rows in an 80 × 24 window, which it keeps beside a smaller map. */
const USUAL_HEIGHT = 17;

export type Panes = Readonly<{ map: Box; sidebar: Box; below: Box }>;

export function panesOf({ grid }: State, { columns, rows }: Size): Panes {
  const width = Math.min(grid.width, columns - NARROWEST_SIDEBAR - 1);
  const height = Math.min(Math.max(grid.height, USUAL_HEIGHT), rows - 1 - MIN_ROWS_BELOW);
  return {
    map: { x: 0, y: 1, width, height },
    sidebar: { x: width + 1, y: 1, width: Math.min(columns - width - 1, WIDEST_SIDEBAR), height },
    below: { x: 0, y: height + 1, width: columns, height: rows - height - 1 },
  };
}

/** The square that the view must hold: the cursor's, or else the player's. */
export function focusOf(state: State, { mode }: UiState): Place {
  return "place" in mode && mode.place || state.player;
}

/** Moves the camera only when the focus nears the view's edge, so most steps scroll nothing. */
export function moveCamera({ state, ui, size, camera }: ParkScene): Camera {
  const { width, height } = panesOf(state, size).map;
  const [x, y] = positionOf(state.grid, focusOf(state, ui).square);
  const along = (start: number, focus: number, shown: number, whole: number): number => {
    const margin = Math.floor(shown / 5);
    const isComfortable = focus >= start + margin && focus < start + shown - margin;
    return Math.max(0, Math.min(isComfortable ? start : focus - (shown >> 1), whole - shown));
  };
  const left = along(camera[0], x - 1, width, state.grid.width);
  const top = along(camera[1], y - 1, height, state.grid.height);
  return [left, top];
}
