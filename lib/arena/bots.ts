// Our own bots, and a whole game by one.
import { Dice, seedRandom } from "../engine/random.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import type { Contest, ContestSpec } from "./contest.ts";
import { type Match, matchStatus, movesOf, openMatch, playCommand, rowOf } from "./match.ts";
import { commandOn } from "./protocol.ts";
import type { Row } from "./rows.ts";

export const BOT_NAMES = ["idle", "random", "planner"] as const;

export type BotName = (typeof BOT_NAMES)[number];

/** Makes a player for one game. The player gives each command, or undefined to quit. */
export type Bot = (start: UiTypes["state"], seed: number) => (state: UiTypes["state"]) => unknown;

/** A game that is over, and the moves that were accepted in it. */
export interface Played {
  readonly row: Row;
  readonly moves: readonly unknown[];
  /** Only in a check. */
  readonly finding?: unknown;
}

/** Some games for one of our bots. It is plain data, so that it can pass to a worker. */
export type Batch = Readonly<{ spec: ContestSpec; bot: BotName; seeds: readonly number[] }>;

/** Keeps the random bot's dice apart from those of the game on the same seed. */
const BOT_SALT = 0x5bd1_e995;

/** Undefined for a game that has no planner. */
export function botNamed(contest: Contest, name: BotName): Bot | undefined {
  const { idle, planner } = contest.bots;
  switch (name) {
    case "idle":
      return () => (state) => idle?.(state);
    case "random":
      return (_start, seed) => {
        const dice = new Dice(seedRandom((seed ^ BOT_SALT) >>> 0));
        return (state) => {
          const read = commandOn(contest, dice.pick(contest.game.legal(state)));
          return read.kind === "game" ? read.command : undefined;
        };
      };
    case "planner":
      return planner && ((start) => {
        const commands = planner(start)[Symbol.iterator]();
        return () => commands.next().value;
      });
  }
}

export function playMatch(contest: Contest, bot: Bot, seed: number): Match {
  let match = openMatch(contest, seed);
  const choose = bot(match.session.state, seed);
  while (matchStatus(contest, match) === "playing") {
    const command = choose(match.session.state);
    if (command === undefined) return playCommand(contest, match, { kind: "quit" });
    match = playCommand(contest, match, { kind: "game", command });
  }
  return match;
}

export function playedOf(contest: Contest, match: Match): Played {
  const moves = movesOf(match);
  const finding = contest.checker?.inspect(match.session.state, contest.start(match.seed), moves);
  return { row: rowOf(contest, match), moves, finding };
}

export function playBatch(contest: Contest, batch: Omit<Batch, "spec">): readonly Played[] {
  const { bot, seeds } = batch;
  const player = botNamed(contest, bot)!;
  return seeds.map((seed) => playedOf(contest, playMatch(contest, player, seed)));
}
