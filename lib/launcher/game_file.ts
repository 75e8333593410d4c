// Finds which game a file is for, by asking each game's readers.
import * as E from "fp-ts/lib/Either.js";
import { failure, mapParsed, type Parsed } from "../text/problem.ts";
import { decodeText, listed, type Source } from "../text/text.ts";
import type { Level, LevelKind, Registration } from "./registration.ts";
import type { GameTypes } from "../engine/game.ts";

type State = GameTypes["state"];
type Games = readonly Registration[];

type Found<Game> = Readonly<{ registration: Game; kind: LevelKind<State> }>;

function kindsOf<Game extends Registration>(games: readonly Game[]): readonly Found<Game>[] {
  return games.flatMap((registration) =>
    (registration.files ?? []).map((kind) => ({ registration, kind }))
  );
}

/** JSON is kept from the other readers, as a lenient one would find a map inside a scenario. */
function fits({ isJson = false }: LevelKind<State>, source: Source): boolean {
  return isJson === /^\s*\{|\{\s*"(version|title)"\s*:/.test(decodeText(source.slice(0, 4096)));
}

/** The kind that a file looks like, whether or not it can be read. */
export function likeliestKind(games: Games, source: Source): Found<Registration> | undefined {
  const head = decodeText(source.slice(0, 4096));
  return kindsOf(games).find(({ kind }) => fits(kind, source) && kind.resembles(head));
}

/** The game or the tool that is on the page, by its name. Only a game has a state and a mode. */
export type Showing = Readonly<{ name?: string; state?: State; mode?: string }>;

/**
 * The first reader that accepts the file reads it. If none does, the likeliest says why not. On a
 * page, which can ask the user, a reader may then guess.
 */
export function readGameFile<Game extends Registration>(
  games: readonly Game[],
  source: Source,
  page?: Showing,
): Parsed<Found<Game> & Level<State>> {
  const kinds = kindsOf(games);
  const likeliest = likeliestKind(games, source)?.kind;
  const wanted = listed(kinds.map(({ kind }) => kind.name));
  let refusal = failure(`found no kind of file that Threefold reads here, wanted a ${wanted}`);
  const fitting = kinds.filter(({ kind }) => fits(kind, source));
  for (const found of fitting) {
    const read = found.kind.read(source);
    if (E.isRight(read)) return E.right({ ...found, ...read.right });
    if (found.kind === likeliest) refusal = read;
  }
  const guesser = page && fitting.find(({ kind }) => kind.guess && kind === (likeliest ?? kind));
  const state = page?.name === guesser?.registration.game.name ? page?.state : undefined;
  const guess = guesser?.kind.guess?.(source, state);
  return guess ? mapParsed(guess, (level) => ({ ...guesser!, ...level })) : refusal;
}
