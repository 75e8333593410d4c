// One game as the launcher keeps it, from its first move until it is deleted, and after.
import * as E from "fp-ts/lib/Either.js";
import * as G from "io-ts/lib/Guard.js";
import { frozen } from "../engine/collections.ts";
import { type Figure, type Medal, MEDALS } from "../engine/game.ts";
import { MAX_SEED } from "../engine/random.ts";
import { hashText } from "../engine/recording.ts";
import { MAX_FILE_BYTES } from "../text/problem.ts";
import { anyCount, type Decoder, printableText, satisfying, wholeNumber } from "../text/schema.ts";
import { unpack } from "../text/packing.ts";

export interface GameRecord {
  /** Never used again. A copy has its original's, then a dash and more. */
  readonly id: string;
  readonly entry: string;
  readonly seed: number;
  readonly title: string;
  /** As `2031-12-25T09:30:00.000Z`. Older releases kept no time, and then it is empty. */
  readonly playedAt: string;
  readonly attempt: Attempt;
  /** Null while the game is unfinished. */
  readonly ending: Ending | null;
  /** Null once the game is deleted. The rest stays, so that it still counts. */
  readonly moves: Moves | null;
  /** The length of the script, by which a deleted game knows an older backup of itself. */
  readonly length: number;
}

/** Each text is packed. */
export interface Moves {
  /** The recording's header, unless the game starts from its entry and seed. */
  readonly header: string | null;
  /** The commands, one a line. */
  readonly script: string;
  /** The last state, unless the game is finished and quick to replay. */
  readonly save: string | null;
}

/** Only a win has a figure. */
export type Ending = Readonly<{ medal: Medal | null; figure: Figure | null }>;

/** How a game counts. No field ever goes back, so two versions can be joined in any order. */
export type Attempt = Readonly<typeof NEW_ATTEMPT>;

export const NEW_ATTEMPT = frozen({
  isChallenge: false,
  /** Practice adds nothing more to the totals. */
  isPractice: false,
  hasBegun: false,
  hasEnded: false,
  /** Whether it is one of the plays, and one of the wins. */
  isPlay: false,
  isWin: false,
  /** Whether an older release has counted its win in a tally of its own. */
  isWinTallied: false,
  medal: null as Medal | null,
  figure: null as Figure | null,
});

/** Guards, as a decoder takes several times as long, and home reads every record. */
function guard<Value>(decoder: Decoder<Value>): G.Guard<unknown, Value> {
  return { is: (value): value is Value => E.isRight(decoder.decode(value)) };
}

const [text, count] = [guard(printableText), guard(anyCount)];
export const figureGuard: G.Guard<unknown, Figure | null> = G.nullable(
  G.struct({ rank: G.number, text }),
);
const endingFields = { medal: G.nullable(G.literal(...MEDALS)), figure: figureGuard };

const recordGuard: G.Guard<unknown, GameRecord> = G.struct({
  id: G.refine((id: string): id is string => /^[a-z\d]{1,40}(-[a-z\d]{1,16})?$/.test(id))(G.string),
  entry: text,
  seed: guard(wholeNumber(0, MAX_SEED)),
  title: text,
  playedAt: text,
  attempt: G.struct({
    isChallenge: G.boolean,
    isPractice: G.boolean,
    hasBegun: G.boolean,
    hasEnded: G.boolean,
    isPlay: G.boolean,
    isWin: G.boolean,
    isWinTallied: G.boolean,
    ...endingFields,
  }),
  ending: G.nullable(G.struct(endingFields)),
  moves: G.nullable(
    G.struct({ header: G.nullable(G.string), script: G.string, save: G.nullable(G.string) }),
  ),
  length: count,
});

export const recordDecoder: Decoder<GameRecord> = satisfying("a game's record", recordGuard.is);

export const RECORD_NAME = /^game\.[a-z\d-]+\.json$/;

export function recordName({ id }: Pick<GameRecord, "id">): string {
  return `game.${id}.json`;
}

/** A game and its copies count as one, under the original's id. */
export function originalOf({ id }: GameRecord): string {
  return id.split("-")[0];
}

export function isUnfinished({ moves, ending }: GameRecord): boolean {
  return moves !== null && ending === null;
}

/** Undefined if it is damaged. */
export function unpackField(packed: string): string | undefined {
  return E.getOrElseW(() => undefined)(unpack(packed, MAX_FILE_BYTES));
}

export function betterMedal(one: Medal | null, other: Medal | null): Medal | null {
  return MEDALS.findLast((medal) => medal === one || medal === other) ?? null;
}

export function betterFigure(one: Figure | null, other: Figure | null): Figure | null {
  if (one === null || other === null) return one ?? other;
  return one.rank > other.rank || one.rank === other.rank && one.text <= other.text ? one : other;
}

export function joinAttempts(one: Attempt, other: Attempt): Attempt {
  return {
    isChallenge: one.isChallenge || other.isChallenge,
    isPractice: one.isPractice || other.isPractice,
    hasBegun: one.hasBegun || other.hasBegun,
    hasEnded: one.hasEnded || other.hasEnded,
    isPlay: one.isPlay || other.isPlay,
    isWin: one.isWin || other.isWin,
    isWinTallied: one.isWinTallied || other.isWinTallied,
    medal: betterMedal(one.medal, other.medal),
    figure: betterFigure(one.figure, other.figure),
  };
}

/** Whether two records are one game, at the same point or with one further on. */
export function isSameGame(one: GameRecord, other: GameRecord): boolean {
  if (one.moves === null || other.moves === null) return one.id === other.id;
  if (originalOf(one) !== originalOf(other)) return false;
  // A win is never written over, so a game that undoes one goes on as a copy.
  const [earlier, later] = [one, other].toSorted((a, b) => a.length - b.length);
  const win = earlier.ending?.figure;
  if (win && earlier.length < later.length && win.text !== later.ending?.figure?.text) return false;
  const [first, second] = [one.moves, other.moves].map(({ script }) => unpackField(script));
  if (first === undefined || second === undefined) return false;
  return first.startsWith(second) || second.startsWith(first);
}

/**
 * The id that a record takes among those held, and the version of it that is there already. A game
 * that has gone two ways, in two windows or on two devices, is kept twice.
 */
export function placeAmong(
  held: readonly GameRecord[],
  record: GameRecord,
): { readonly id: string; readonly found?: GameRecord } {
  const original = originalOf(record);
  const withId = (id: string): GameRecord | undefined => held.find((each) => each.id === id);
  const namesake = withId(record.id);
  const found = [namesake ?? [], held].flat().find((each) => isSameGame(each, record));
  if (found !== undefined || namesake === undefined) return { id: found?.id ?? record.id, found };
  const id = `${original}-${hashText(record.moves?.script ?? "")}`;
  return { id, found: withId(id) };
}

/** Two versions of one game as one. A deleted game comes back only if it was played on. */
export function joinRecords(held: GameRecord | undefined, other: GameRecord): GameRecord {
  if (held === undefined) return other;
  const isFurther = other.moves !== null && other.length > held.length;
  const attempt = joinAttempts(held.attempt, other.attempt);
  return { ...isFurther ? other : held, id: held.id, attempt };
}
