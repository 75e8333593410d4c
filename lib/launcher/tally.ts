// A game's plays, wins and best, and the streak of the day's challenge.
import * as E from "fp-ts/lib/Either.js";
import * as D from "io-ts/lib/Decoder.js";
import type { Figure } from "../engine/game.ts";
import { anyCount, type Decoder, printableText } from "../text/schema.ts";
import { counted } from "../text/text.ts";
import { dayBefore } from "./calendar.ts";
import { readJson, type Unread, writeJson } from "./files.ts";
import type { StoreTask } from "./store.ts";

/** The id of the tally of every day's challenge, whose seeds are dates. */
export const CHALLENGES = "today";

export interface Tally {
  readonly plays: number;
  readonly wins: number;
  readonly best: Figure | null;
  /** The seeds that have had their first attempt. */
  readonly begun: readonly number[];
  /** The seeds whose first attempt is over. */
  readonly ended: readonly number[];
  /** Of challenges only: the days that were won. */
  readonly won: readonly number[];
}

export const EMPTY_TALLY: Tally = Object.freeze({
  plays: 0,
  wins: 0,
  best: null,
  begun: [],
  ended: [],
  won: [],
});

export const tallyFile: Decoder<Tally> = D.struct({
  plays: anyCount,
  wins: anyCount,
  best: D.nullable(D.struct({ rank: D.number, text: printableText })),
  begun: D.array(anyCount),
  ended: D.array(anyCount),
  won: D.array(anyCount),
});

export function tallyName(id: string): string {
  return `tally.${id}.json`;
}

export function* readTally(id: string): StoreTask<E.Either<Unread, Tally>> {
  return E.map((tally?: Tally) => tally ?? EMPTY_TALLY)(yield* readJson(tallyName(id), tallyFile));
}

/** Reads the tally afresh, as another launcher may have changed it. */
export function* changeTally(
  id: string,
  change: (tally: Tally) => Tally,
): StoreTask<E.Either<string, void>> {
  const read = yield* readTally(id);
  if (E.isLeft(read) && read.left.cause !== "set-aside") return E.left(read.left.message);
  return yield* writeJson(tallyName(id), change(E.isRight(read) ? read.right : EMPTY_TALLY));
}

export function betterOf(best: Figure | null, other: Figure | null): Figure | null {
  return best !== null && (other === null || best.rank >= other.rank) ? best : other;
}

/** The days won in a row. Today's challenge does not break it until it is over. */
export function streakOf({ ended, won }: Tally, today: number): number {
  let [streak, day] = [0, ended.includes(today) || won.includes(today) ? today : dayBefore(today)];
  for (; won.includes(day); day = dayBefore(day)) streak++;
  return streak;
}

/** "Best: 104% of par. Won 3 of 5." It is empty for a game that has not been played. */
export function describeTally({ plays, wins, best }: Tally): string {
  if (wins === 0) return plays === 0 ? "" : `Played ${counted(plays, "time")}.`;
  return `${best ? `Best: ${best.text}. ` : ""}Won ${wins} of ${plays}.`;
}

export function describeStreak(days: number): string {
  return days === 0 ? "" : `Streak: ${counted(days, "day")}.`;
}
