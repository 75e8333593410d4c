import type { Game } from "../engine/game.ts";
import { decode, encode } from "./formats/codec.ts";
import { HELP, isMove, parseCommand } from "./command.ts";
import { legal } from "./rules/player/act.ts";
import { reduce, unfold } from "./reduce.ts";
import { type Command, type State, status } from "./state.ts";
import { farewell, narrate } from "./views/text.ts";
import { view } from "./views/view.ts";

export const parkGame: Game<State, Command> = {
  name: "park",
  prompt: "park> ",
  aim: () => "Sell dinosaurs until you can buy a T. rex, then rear its offspring to adulthood.",
  help: () => HELP,
  look: { kind: "look" },
  parse: parseCommand,
  reduce,
  unfold,
  isMove,
  status,
  legal,
  text: narrate,
  farewell,
  view,
  saveVersion: 1,
  encode,
  decode,
  weight: ({ areas }) =>
    Object.values(areas).reduce(
      (bytes, { terrain, fish, dinosaurs, items }) =>
        bytes + terrain.length + 5 * fish.length + 80 * dinosaurs.length + 64 * items.length,
      2048,
    ),
};
