import { formatCommand } from "../command.ts";
import { advise } from "../solver/advise.ts";
import { areaOf, type State, status } from "../state.ts";
import { type Direction, neighbour } from "../rules/grid.ts";
import { FENCE } from "../rules/terrain.ts";
import type { Place } from "../rules/world/world.ts";
import { cursorOnOtherMap, movedCursor, nextAnimal, travelLine } from "./cursor.ts";
import { deedsHere, menuOf, standingChoices } from "./menus.ts";
import { into, menu, type Mode, type PageMode, PLAY, type Reaction, type Ui } from "./ui.ts";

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

const SYNONYMS: ReadonlyMap<string, string> = new Map([["5", "."], ["clear", "."], [
  "ctrl-d",
  "q",
]]);
const CURSOR_LEAP = 8;
const LONGEST_TYPED_LINE = 200;

/** What a key does. A key is its character, or a name such as `up`, `enter` or `ctrl-u`. */
export function press(ui: Ui, state: State, key: string): Reaction {
  const { mode } = ui;
  if (key === "escape") return { ui: { ...ui, mode: PLAY, isRunning: false } };
  switch (mode.kind) {
    case "play":
      return inPlay(ui, state, SYNONYMS.get(key) ?? key);
    case "menu":
      return inMenu(ui, state, mode, key);
    case "cursor":
      return withCursor(ui, state, mode.place, key);
    case "fence":
      return fencing(ui, state, MOVEMENT.get(key));
    case "typing":
      return typing(ui, mode, key);
    case "page":
      return onPage(ui, mode, key);
  }
}

/** A run of one key counts once. This is for a game that has fallen behind a held key. */
export function withoutRepeats(keys: readonly string[]): readonly string[] {
  return keys.filter((key, at) => key !== keys[at - 1]);
}

function inPlay(ui: Ui, state: State, key: string): Reaction {
  const direction = MOVEMENT.get(key);
  if (direction !== undefined) return { ui, line: direction };
  if (key === "enter" || key === "m") return into(ui, menu("actions"));
  if (key === "tab") {
    const command = status(state) === "playing" ? advise(state).command : undefined;
    return { ui, line: command && formatCommand(command) };
  }
  const choices = [...deedsHere(ui, state), ...standingChoices(ui, state)];
  return choices.find((choice) => choice.key === key)?.reaction ?? { ui };
}

function inMenu(ui: Ui, state: State, mode: Mode & { kind: "menu" }, key: string): Reaction {
  const { choices } = menuOf(mode.menu, ui, state);
  const index = Math.min(mode.index, choices.length - 1);
  const chosen = key === "enter" ? choices[index] : choices.find((choice) => choice.key === key);
  if (chosen !== undefined) return chosen.reaction;
  const direction = MOVEMENT.get(key);
  if (choices.length > 0 && (direction === "n" || direction === "s")) {
    const step = direction === "s" ? 1 : choices.length - 1;
    return into(ui, { ...mode, index: (index + step) % choices.length });
  }
  return ["q", "s", "d", "m", "enter"].includes(key) ? into(ui, PLAY) : { ui };
}

function withCursor(ui: Ui, state: State, place: Place, key: string): Reaction {
  const direction = MOVEMENT.get(key.toLowerCase());
  if (direction !== undefined) {
    const steps = key === key.toLowerCase() ? 1 : CURSOR_LEAP;
    return into(ui, { kind: "cursor", place: movedCursor(state, place, direction, steps) });
  }
  if (key === "tab") return into(ui, { kind: "cursor", place: nextAnimal(state, place) });
  if (key === "o") return into(ui, cursorOnOtherMap(state, place));
  if (key === " ") return { ui: { ...ui, isRunning: !ui.isRunning } };
  if (key === "enter") return { ...into(ui, PLAY), line: travelLine(state, place) };
  return key === "x" || key === "q" ? into(ui, PLAY) : { ui };
}

function fencing(ui: Ui, state: State, direction: Direction | undefined): Reaction {
  if (direction === undefined) return into(ui, PLAY);
  const terrain = areaOf(state).terrain[neighbour(state.grid, state.player.square, direction)];
  return { ...into(ui, PLAY), line: `${terrain === FENCE ? "unfence" : "fence"} ${direction}` };
}

function typing(ui: Ui, mode: Mode & { kind: "typing" }, key: string): Reaction {
  if (key === "enter") return { ...into(ui, PLAY), line: mode.text, thenQuit: mode.thenQuit };
  const letters = [...mode.text];
  if (key === "backspace") return into(ui, { ...mode, text: letters.slice(0, -1).join("") });
  if (key === "ctrl-u") return into(ui, { ...mode, text: "" });
  const fits = [...key].length === 1 && letters.length < LONGEST_TYPED_LINE;
  return fits ? into(ui, { ...mode, text: mode.text + key }) : { ui };
}

function onPage(ui: Ui, mode: PageMode, key: string): Reaction {
  const step = key === "pagedown" ? 8 : key === "pageup" ? -8 : 0;
  if (step === 0) return into(ui, PLAY);
  const scroll = Math.max(0, Math.min(mode.scroll + step, mode.lines.length - 1));
  return into(ui, { ...mode, scroll });
}
