import { formatCommand } from "../command.ts";
import type { Direction } from "../rules/grid.ts";
import type { Place } from "../rules/world/world.ts";
import { type State, status } from "../state.ts";
import { counsel, dropWarning } from "./counsel.ts";
import { cursorOnOtherMap, movedCursor, nextAnimal, travelling } from "./cursor.ts";
import { begun } from "./errands.ts";
import { squaresOf } from "./fencing.ts";
import { goalsPage } from "./guide.ts";
import { mostToTrade, traded } from "./lists.ts";
import { deedsHere, standingChoices, timeChoices, usualDeeds } from "./menus.ts";
import {
  type Dropping,
  into,
  type Own,
  PLAY,
  type Reaction,
  type Scene,
  type Sketch,
  type Trading,
} from "./own.ts";
import { chartPage } from "./summary.ts";

/** The number pad sends digits with Num Lock on, and the named keys with it off. */
const MOVEMENT: ReadonlyMap<string, Direction> = new Map(
  Object.entries({
    n: "up k 8",
    ne: "pageup u 9",
    e: "right l 6",
    se: "pagedown n 3",
    s: "down j 2",
    sw: "end b 1",
    w: "left h 4",
    nw: "home y 7",
  }).flatMap(([direction, keys]) => keys.split(" ").map((key) => [key, direction as Direction])),
);

const CURSOR_LEAP = 8;

/** Keys that stand for others: the middle of the number pad, and + without Shift. */
const TWINS: ReadonlyMap<string, string> = new Map([["5", "."], ["clear", "."], ["=", "+"]]);

export function press(scene: Scene, key: string): Reaction | undefined {
  const { own: before, state } = scene;
  const own = { ...before, note: undefined, task: undefined };
  if (before.task !== undefined) return { own };
  if (key === "v") return { own, page: chartPage(scene) };
  const reaction = inMode(own, state, key);
  return reaction && { own, ...reaction };
}

function inMode(own: Own, state: State, key: string): Reaction | undefined {
  const { mode } = own;
  if (mode.kind === "trading") return counting(own, state, mode, key);
  if (key === "escape") return { own: { ...own, mode: PLAY, isRunning: false } };
  const meant = TWINS.get(key) ?? key;
  switch (mode.kind) {
    case "play":
      return inPlay(own, state, meant);
    case "cursor":
      return withCursor(own, state, mode.place, meant);
    case "sketch":
      return sketching(own, state, mode, key);
    case "dropping":
      return dropping(own, state, mode, meant);
  }
}

function inPlay(own: Own, state: State, key: string): Reaction | undefined {
  const direction = MOVEMENT.get(key);
  if (direction !== undefined) return { line: direction };
  if (key === "enter" || key === "m") return { menu: "actions" };
  if (key === "tab") {
    return state.scenario === undefined ? nextStep(own, state) : { page: goalsPage(state) };
  }
  return [...deedsHere(own, state), ...usualDeeds(own, state), ...standingChoices(own, state)]
    .find((choice) => choice.key === key)?.reaction;
}

/** The planner's step. A drop that needs a warning waits for the player's own word. */
function nextStep(own: Own, state: State): Reaction {
  const command = status(state) === "playing" ? counsel(state).command : undefined;
  const ware = state.rules.wares.all.find(({ name }) =>
    command?.kind === "drop" && name === command.thing
  );
  return ware !== undefined && dropWarning(state, ware) !== undefined
    ? into(own, { kind: "dropping", ware })
    : { line: command && formatCommand(command) };
}

/** Where a key moves the cursor, if it is a key that does. */
function moved(state: State, place: Place, key: string): Place | undefined {
  const direction = MOVEMENT.get(key.toLowerCase());
  const steps = key === key.toLowerCase() ? 1 : CURSOR_LEAP;
  return direction && movedCursor(state, place, direction, steps);
}

function withCursor(own: Own, state: State, place: Place, key: string): Reaction | undefined {
  const next = key === "tab" ? nextAnimal(state, place) : moved(state, place, key);
  if (next !== undefined) return into(own, { kind: "cursor", place: next });
  if (key === "o" && place.map === state.player.map) {
    return into(own, cursorOnOtherMap(state, place));
  }
  if (key === "enter") return travelling(own, state, place);
  if (["o", "x", "q"].includes(key)) return into(own, PLAY);
  return timeChoices(own, state).find((choice) => choice.key === key)?.reaction;
}

function sketching(own: Own, state: State, sketch: Sketch, key: string): Reaction {
  const place = moved(state, sketch.place, key);
  if (place !== undefined) return into(own, { ...sketch, place });
  if (key === "tab" || key === "p") return into(own, { ...sketch, isPen: !sketch.isPen });
  const { map, square } = sketch.place;
  if (key === " " || key === "enter" && sketch.anchor === undefined) {
    return into(own, { ...sketch, anchor: square });
  }
  if (key !== "enter" && key !== "x") return key === "q" || key === "F" ? into(own, PLAY) : {};
  const squares = squaresOf(state.grid, sketch);
  const start = begun(own, state, { kind: key === "x" ? "unfence" : "fence", map, squares });
  // A sketch that cannot be built is kept, to be mended.
  return start.line === undefined ? { own: { ...own, note: start.own?.note } } : start;
}

function dropping(own: Own, state: State, { ware }: Dropping, key: string): Reaction {
  const direction = MOVEMENT.get(key);
  const isMeant = direction !== undefined || ["enter", ".", "d"].includes(key);
  if (isMeant) return begun(own, state, { kind: "drop", ware, direction });
  return key === "q" ? into(own, PLAY) : {};
}

function counting(own: Own, state: State, trading: Trading, key: string): Reaction {
  const { count, isTyped } = trading;
  const most = mostToTrade(state, trading);
  const asking = (wanted: number, isTyped = false): Reaction =>
    into(own, { ...trading, count: Math.max(0, Math.min(wanted, most)), isTyped });
  if (/^\d$/.test(key)) return asking((isTyped ? 10 * count : 0) + Number(key), true);
  if (key === "backspace") return asking(Math.floor(count / 10), true);
  if (["up", "right", "+"].includes(key)) return asking(count + 1);
  if (["down", "left", "-"].includes(key)) return asking(count - 1);
  if (key === "a") return asking(most);
  if (key === "enter" && count > 0) return traded(own, state, trading);
  return ["enter", "escape", "q"].includes(key) ? { ...into(own, PLAY), menu: "shop" } : {};
}
