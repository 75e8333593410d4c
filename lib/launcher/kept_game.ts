// A game that the launcher keeps: how it is opened, saved, awarded its medal, and put away.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Medal } from "../engine/game.ts";
import { readSave } from "../engine/save.ts";
import {
  type EffectResult,
  hasEnded,
  openPlay,
  type Play,
  type PlayEffect,
} from "../play/model.ts";
import { describeProblems } from "../text/problem.ts";
import type { UiTypes } from "../ui/game_ui.ts";
import { isSameGame, type Launch, type Starter } from "./entries.ts";
import { dayId, exists, keepMedal, markLast, saveName, setAside } from "./progress.ts";
import { askStore, type StoreTask } from "./store.ts";

export interface KeptGame {
  readonly launch: Launch;
  /** The day's challenge, which has a medal of its own. */
  readonly today: Launch;
}

/** Continues the game's save, or starts the game. A `Left` says why neither could be done. */
export function* openKept<G extends UiTypes>(
  { game, start }: Starter<G>,
  launch: Launch,
  continues: boolean,
): StoreTask<E.Either<string, Play<G>>> {
  const name = saveName(launch);
  const config = { seed: launch.seed, save: name, isKept: true };
  if (!continues && (yield* exists(name))) {
    return E.left(`${launch.entry.title}: another launcher has begun this very game.`);
  }
  const read = yield* askStore("read", name);
  if (E.isLeft(read)) return read;
  const state = read.right === undefined ? E.right(start(launch.seed)) : readSave(game, read.right);
  if (E.isLeft(state)) {
    const cause = describeProblems(name, state.left.problems.slice(0, 1));
    return E.left(
      state.left.cause === "newer" ? cause : yield* setAside(name, read.right ?? "", cause),
    );
  }
  yield* markLast(launch);
  return E.right(openPlay(game, config, state.right));
}

/** Whether an effect is the launcher's to carry out, and not one on a file of the player's. */
export function isForStore({ launch }: KeptGame, effect: PlayEffect): boolean {
  return effect.kind === "award" || effect.kind === "save" && effect.path === saveName(launch);
}

export function* performOnStore(
  kept: KeptGame,
  effect: PlayEffect,
): StoreTask<EffectResult<never> | undefined> {
  if (effect.kind === "award") yield* award(kept, effect.medal);
  if (effect.kind !== "save") return undefined;
  const file = pipe(yield* askStore("write", effect.path, effect.text), E.map(() => effect.path));
  return { kind: "saved", reason: effect.reason, file };
}

/** Removes the save of a game that has ended, and returns what to tell the player. */
export function* putAway<G extends UiTypes>(
  kept: KeptGame,
  play: Play<G>,
): StoreTask<readonly string[]> {
  const medal = play.game.result?.(play.session.state)?.medal;
  const failures = medal ? yield* award(kept, medal) : [];
  // A win whose medal could not be written stays, so that continuing it tries again.
  if (hasEnded(play) && failures.length === 0) yield* askStore("remove", saveName(kept.launch));
  return [...play.failures, ...failures];
}

function* award({ launch, today }: KeptGame, medal: Medal): StoreTask<readonly string[]> {
  const failures: string[] = [];
  for (const id of [launch.entry.id, ...isSameGame(launch, today) ? [dayId(today)] : []]) {
    const written = yield* keepMedal(id, medal, launch);
    if (E.isLeft(written)) failures.push(written.left);
  }
  return failures;
}
