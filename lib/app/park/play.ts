import { parkGame } from "../../park/game.ts";
import type { Own } from "../../park/screen/own.ts";
import type { Command, State } from "../../park/state.ts";
import type { Subcommand } from "../call.ts";
import type { Playable } from "../play/begin.ts";
import { PLAIN_FLAG, PLAY_FLAGS } from "../play/options.ts";
import { play } from "../play/play.ts";
import { SETUP_FLAGS, startAfresh } from "./setup.ts";

export const playable: Playable<State, Command, Own> = {
  game: parkGame,
  startAfresh,
  skinFor: () => () => import("../../park/screen/skin.ts"),
};

export const subcommand: Subcommand = {
  flags: [...SETUP_FLAGS, PLAIN_FLAG, ...PLAY_FLAGS],
  examples: [
    "threefold park",
    "threefold park --save park.json",
    "echo 'go shop; buy tag 10; wait 50; map' | threefold park --seed 1",
  ],
  run: (call) => play(playable, call),
};
