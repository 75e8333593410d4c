import { formatCommand } from "../command.ts";
import { advise } from "../solver/advise.ts";
import { areaOf, type State, status } from "../state.ts";
import { type Direction, neighbour } from "../rules/grid.ts";
import { FENCE } from "../rules/terrain.ts";
import type { Place } from "../rules/world/world.ts";
import { cursorOnOtherMap, movedCursor, nextAnimal, travelLine } from "./cursor.ts";
import { deedsHere, standingChoices } from "./menus.ts";
import { into, type Own, PLAY, type Reaction, type Scene } from "./own.ts";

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

export function press({ own, state }: Scene, key: string): Reaction | undefined {
  const { mode } = own;
  if (key === "escape") return { own: { ...own, mode: PLAY, isRunning: false } };
  switch (mode.kind) {
    case "play":
      return inPlay(own, state, key === "5" || key === "clear" ? "." : key);
    case "cursor":
      return withCursor(own, state, mode.place, key);
    case "fence":
      return fencing(own, state, MOVEMENT.get(key));
  }
}

function inPlay(own: Own, state: State, key: string): Reaction | undefined {
  const direction = MOVEMENT.get(key);
  if (direction !== undefined) return { line: direction };
  if (key === "enter" || key === "m") return { menu: "actions" };
  if (key === "tab") {
    const command = status(state) === "playing" ? advise(state).command : undefined;
    return { line: command && formatCommand(command) };
  }
  const choices = [...deedsHere(own, state), ...standingChoices(own, state)];
  return choices.find((choice) => choice.key === key)?.reaction;
}

function withCursor(own: Own, state: State, place: Place, key: string): Reaction {
  const direction = MOVEMENT.get(key.toLowerCase());
  if (direction !== undefined) {
    const steps = key === key.toLowerCase() ? 1 : CURSOR_LEAP;
    return into(own, { kind: "cursor", place: movedCursor(state, place, direction, steps) });
  }
  if (key === "tab") return into(own, { kind: "cursor", place: nextAnimal(state, place) });
  if (key === "o") return into(own, cursorOnOtherMap(state, place));
  if (key === " ") return { own: { ...own, isRunning: !own.isRunning } };
  if (key === "enter") return { ...into(own, PLAY), line: travelLine(state, place) };
  return key === "x" || key === "q" ? into(own, PLAY) : { own };
}

function fencing(own: Own, state: State, direction: Direction | undefined): Reaction {
  if (direction === undefined) return into(own, PLAY);
  const terrain = areaOf(state).terrain[neighbour(state.grid, state.player.square, direction)];
  return { ...into(own, PLAY), line: `${terrain === FENCE ? "unfence" : "fence"} ${direction}` };
}
