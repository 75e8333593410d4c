import type { Game } from "../engine/game.ts";
import { decode, encode } from "./formats/codec.ts";
import { HELP, isMove, parseCommand, splitCommands } from "./command.ts";
import { legal, reduce } from "./reduce.ts";
import { type Command, type State, status } from "./state.ts";
import { farewell, narrate } from "./views/text.ts";
import { view } from "./views/view.ts";

export const templeGame: Game<State, Command> = {
  name: "temple",
  prompt: "What would you like to do? ",
  aim: () => "The Temple of Wishes: beat every dragon, and take the item that each one guards.",
  help: () => HELP,
  look: { kind: "look" },
  split: splitCommands,
  parse: parseCommand,
  reduce,
  isMove,
  status,
  legal,
  text: narrate,
  farewell,
  view,
  saveVersion: 1,
  encode,
  decode,
  // At worst a step copies a page of chambers, the list of pages, and 20 links of the pouch.
  weight: () => 6 * 1024,
};
