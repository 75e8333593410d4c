import type { Game } from "../engine/game.ts";
import { decode, encode } from "./formats/codec.ts";
import { HELP, LANGUAGE, parseCommand } from "./command.ts";
import { legal, reduce } from "./reduce.ts";
import { type Command, type State, status } from "./state.ts";
import { farewell, narrate } from "./views/text.ts";
import { view } from "./views/view.ts";

export const battleGame: Game<State, Command> = {
  name: "battle",
  prompt: "Shield, armor or teleport? ",
  aim: () => "Survive Lord Bug's attacks with 5 Shields, and less than 1200000 Damage taken.",
  help: () => HELP,
  look: { kind: "look" },
  language: LANGUAGE,
  parse: parseCommand,
  reduce,
  isMove: ({ kind }) => kind !== "advise" && kind !== "look",
  status,
  legal,
  text: narrate,
  farewell,
  view,
  saveVersion: 1,
  encode,
  decode,
  weight: () => 256,
};
