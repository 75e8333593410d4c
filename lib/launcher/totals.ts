// Plays, wins, bests and the streak. They follow from the set of records, in whatever order it grew.
import { groupedBy } from "../engine/collections.ts";
import type { Figure, Medal } from "../engine/game.ts";
import { counted } from "../text/text.ts";
import { dayCount } from "./calendar.ts";
import type { Attempt, GameRecord } from "./record.ts";
import { betterFigure, betterMedal, joinAttempts, originalOf } from "./record.ts";

/** The name of the totals of every day's challenge, whose seeds are dates. */
export const CHALLENGES = "today";

export interface Totals {
  readonly plays: number;
  readonly wins: number;
  readonly best: Figure | null;
  readonly medal: Medal | null;
  /** The seeds that have had their first attempt. */
  readonly begun: readonly number[];
  /** The seeds whose first attempt can no longer earn anything. */
  readonly ended: readonly number[];
  /** The seeds that earned a medal. */
  readonly won: readonly number[];
}

export const NO_TOTALS: Totals = Object.freeze({
  plays: 0,
  wins: 0,
  best: null,
  medal: null,
  begun: [],
  ended: [],
  won: [],
});

export function sumOf(all: readonly Totals[]): Totals {
  const seeds = (stage: "begun" | "ended" | "won"): readonly number[] =>
    [...new Set(all.flatMap((each) => each[stage]))].toSorted((a, b) => a - b);
  return {
    plays: all.reduce((sum, { plays }) => sum + plays, 0),
    wins: all.reduce((sum, { wins }) => sum + wins, 0),
    best: all.map(({ best }) => best).reduce(betterFigure, null),
    medal: all.map(({ medal }) => medal).reduce(betterMedal, null),
    begun: seeds("begun"),
    ended: seeds("ended"),
    won: seeds("won"),
  };
}

/** The totals of some records, on top of what older releases have counted. */
export function totalsOf(records: readonly GameRecord[], old: Totals = NO_TOTALS): Totals {
  const games = [...groupedBy(records, originalOf).values()].map((copies) => ({
    seed: copies[0].seed,
    attempt: copies.map(({ attempt }) => attempt).reduce(joinAttempts),
  }));
  const seedsOf = (holds: (attempt: Attempt) => boolean): readonly number[] =>
    games.filter(({ attempt }) => attempt.hasBegun && holds(attempt)).map(({ seed }) => seed);
  const begun = seedsOf(() => true);
  const open = new Set(seedsOf(({ isPractice, hasEnded }) => !isPractice && !hasEnded));
  const sum = sumOf([old, {
    plays: seedsOf(({ isPlay }) => isPlay).length,
    wins: seedsOf(({ isWin, isWinTallied }) => isWin && !isWinTallied).length,
    best: games.map(({ attempt }) => attempt.figure).reduce(betterFigure, null),
    medal: games.map(({ attempt }) => attempt.medal).reduce(betterMedal, null),
    begun,
    ended: begun.filter((seed) => !open.has(seed)),
    won: seedsOf(({ medal }) => medal !== null),
  }]);
  // An older release's game may be here without the tally that counted its play.
  return { ...sum, plays: Math.max(sum.plays, sum.wins) };
}

/** The days won in a row. Today's challenge does not break it until it is over. */
export function streakOf({ ended, won }: Totals, today: number): number {
  const last = dayCount(today) - (ended.includes(today) || won.includes(today) ? 0 : 1);
  const days = new Set(won.map(dayCount));
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

/** "Best: 104% of par. Won 3 of 5." It is empty for a game that has not been played. */
export function describeTotals({ plays, wins, best }: Totals): string {
  if (wins === 0) return plays === 0 ? "" : `Played ${counted(plays, "time")}.`;
  return `${best ? `Best: ${best.text}. ` : ""}Won ${wins} of ${plays}.`;
}

export function describeStreak(days: number): string {
  return days === 0 ? "" : `Streak: ${counted(days, "day")}.`;
}
