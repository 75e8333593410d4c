// What the screen says for each mode: the line under the map, and the key bar.
import { dollars } from "../../text/text.ts";
import { type State, status } from "../state.ts";
import { amountOf, describeSquare } from "../views/describe.ts";
import { tipFor } from "../views/goals.ts";
import { counsel, dropWarning } from "./counsel.ts";
import { estimate, squaresOf } from "./fencing.ts";
import { mostToTrade } from "./lists.ts";
import type { Own, Scene, Trading } from "./own.ts";

export interface Headline {
  readonly label: string;
  readonly text: string;
  readonly isAlarm?: boolean;
}

export function headline({ mode, note }: Own, state: State): Headline | undefined {
  if (note !== undefined) return { label: "Note", text: note, isAlarm: true };
  switch (mode.kind) {
    case "play":
      return inPlay(state);
    case "cursor": {
      const { map, square } = state.player;
      const you = mode.place.map === map && mode.place.square === square ? ["you"] : [];
      return { label: "Cursor", text: [...you, ...describeSquare(state, mode.place)].join("; ") };
    }
    case "sketch":
      return {
        label: mode.isPen ? "Pen" : "Fence",
        text: mode.anchor === undefined
          ? `Move the cursor to one ${mode.isPen ? "corner" : "end"}, and press Enter. ` +
            "You can step over a fence; animals on foot cannot."
          : estimate(state, squaresOf(state.grid, mode)),
      };
    case "dropping": {
      const warning = dropWarning(state, mode.ware);
      return warning === undefined
        ? { label: "Drop", text: `Where does the ${mode.ware.name} go?` }
        : { label: "Beware", text: warning, isAlarm: true };
    }
    case "trading":
      return { label: "How many?", text: quotation(state, mode) };
  }
}

function inPlay(state: State): Headline | undefined {
  const outcome = status(state);
  if (outcome !== "playing") return { label: "The end", text: `You have ${outcome}.` };
  if (state.scenario === undefined) return { label: "Next", text: counsel(state).reason };
  const text = tipFor(state, "keys");
  return text === undefined ? undefined : { label: "Tip", text };
}

function quotation(state: State, trading: Trading): string {
  const { deal, ware: { name, price = 0, resale = 0 }, count } = trading;
  const sum = count * (deal === "buy" ? -price : resale);
  return `${deal === "buy" ? "Buy" : "Sell"} ${amountOf(count, name)} for ${
    dollars(Math.abs(sum))
  }, ` +
    `leaving you ${dollars(state.player.money + sum)}. The most is ${mostToTrade(state, trading)}.`;
}

/** In a narrow window, keys give way from the last but one, as the last is help or the way out. */
export function keyBar({ own, state, size }: Scene): string {
  const keys = keysOf(own, state).split("  ");
  while (keys.length > 2 && keys.join("  ").length >= size.columns) keys.splice(-2, 1);
  return keys.join("  ");
}

function keysOf({ mode, task, isRunning }: Own, state: State): string {
  if (task !== undefined) return "Any key stops";
  switch (mode.kind) {
    case "play":
      return isRunning
        ? "Space pause  + faster  - slower  v chart  o other map  x inspect  ? help"
        : `Arrows move  Enter menu  Tab ${state.scenario ? "tip" : "next step"}  ` +
          "s shop  x inspect  Space run  ? help";
    case "cursor":
      return mode.place.map === state.player.map
        ? "Arrows move (HJKL leap)  Tab next animal  Enter travel  o other map  Esc back"
        : "Arrows move (HJKL leap)  Tab next animal  Enter travel  Space run  o back";
    case "sketch":
      return mode.anchor === undefined
        ? "Arrows move (HJKL leap)  Enter start here  Tab line or pen  Esc cancel"
        : "Arrows draw  Enter build  Tab line or pen  Space start again here  Esc cancel";
    case "dropping":
      return "Enter drop it here  A direction: drop it there  Esc keep it";
    case "trading":
      return `Type a number, or arrows  a the most  Enter ${mode.deal}  Esc back`;
  }
}
