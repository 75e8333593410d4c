// What is played in the arena: one mode of a game, or a user's own file, on any seed.
import * as E from "fp-ts/lib/Either.js";
import type { Checker } from "../engine/checker.ts";
import type { Game } from "../engine/game.ts";
import { decodeSave } from "../engine/save.ts";
import { readGameFile } from "../launcher/game_file.ts";
import type { Bots, Registration } from "../launcher/registration.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import { failure, type Parsed, quote, unwrapBundled } from "../text/problem.ts";
import type { Source } from "../text/text.ts";

/** A check always begins here, so that two drafts of a level meet the same luck. */
export const FIRST_SEED = 1;

/** Plain data, so that it can pass to a worker. */
export interface ContestSpec {
  /** The ID of a mode. A file is played in its game's first mode unless this names another. */
  readonly mode?: string;
  readonly file?: Source;
  /** In place of those, the save of a game whose level is being checked. */
  readonly level?: { readonly game: string; readonly save: string };
  /** A game is stopped after this many commands, or turns. */
  readonly maxMoves: number;
}

export interface Contest {
  readonly game: Game<UiTypes>;
  readonly bots: Bots<UiTypes>;
  readonly start: (seed: number) => UiTypes["state"];
  readonly maxMoves: number;
  readonly checker?: Checker<UiTypes["state"]>;
}

type Check = Required<Contest> & { readonly runs: number };

/** The contest that checks the level of a game in hand, unless it has nothing to win. */
export function checkOf({ game, bots }: Registration, level: UiTypes["state"]): Check | undefined {
  const trial = bots?.checker?.trialOf(level);
  return trial && { game, bots: bots!, checker: bots!.checker!, ...trial };
}

export function contestOf(games: readonly Registration[], spec: ContestSpec): Parsed<Contest> {
  const { mode, file, level, maxMoves } = spec;
  if (level !== undefined) {
    const owner = games.find(({ game }) => game.name === level.game)!;
    return E.right(checkOf(owner, unwrapBundled(decodeSave(owner.game, level.save)))!);
  }
  if (file !== undefined) {
    const read = readGameFile(games, file);
    if (E.isLeft(read)) return read;
    const { registration: { game, bots = {}, modes }, start } = read.right;
    return E.right({ game, bots, maxMoves, start: (seed) => start(seed, mode ?? modes[0].id) });
  }
  for (const { game, bots = {}, modes } of games) {
    const found = modes.find(({ id }) => id === mode);
    if (found !== undefined) return E.right({ game, bots, maxMoves, start: found.start });
  }
  return failure(`found no game called ${quote(mode ?? "")}`);
}
