// The games that the launcher offers, and the day's challenge.
import type { GameTypes } from "../engine/game.ts";
import { dayCount, dayOf } from "./calendar.ts";
import type { Mode, Registration } from "./registration.ts";

/** A mode, with all that it takes to play it. */
export interface Entry extends Mode<GameTypes["state"]>, Registration {}

/** One game of an entry. */
export type Launch = Readonly<{ entry: Entry; seed: number }>;

/** The games that take turns as the day's challenge. A change here would change past days. */
const DAILY = ["labyrinth", "contract", "deal"];
const DAILY_SINCE = 2027_02_01;
const EARLIER = "ordeal drought deal breakout ordeal islands deal keeper frontier".split(" ");

const GROUPS: readonly Entry["group"][] = ["New every time", "Park lessons", "Classic games"];

export function listEntries(games: readonly Registration[]): readonly Entry[] {
  return games.flatMap((game) => game.modes.map((mode): Entry => ({ ...game, ...mode })))
    .toSorted((a, b) =>
      GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || (a.order ?? 0) - (b.order ?? 0)
    );
}

/** An entry for each game, under which one that came from a file is kept. No list shows them. */
export function ownEntries(games: readonly Registration[]): readonly Entry[] {
  return games.map((registration) => ({
    ...registration,
    ...registration.modes[0],
    id: `my${registration.game.name}`,
    group: "Your own",
    title: `Your ${registration.game.name}`,
    hidesFuture: false,
  }));
}

/** The same for everyone on a date, given as `2031-12-25`. Its seed is the date's digits. */
export function challengeOf(date: string, entries: readonly Entry[]): Launch {
  const [year, month, day] = date.split("-").map(Number);
  const days = dayCount(dayOf(date)) - dayCount(DAILY_SINCE);
  const id = days < 0
    ? EARLIER[(372 * year + 31 * month + day) % EARLIER.length]
    : DAILY[days % DAILY.length];
  return { entry: entries.find((each) => each.id === id) ?? entries[0], seed: dayOf(date) };
}

export function isOwn({ group }: Entry): boolean {
  return group === "Your own";
}

export function isSameLaunch(one: Launch, other: Launch): boolean {
  return one.entry.id === other.entry.id && one.seed === other.seed;
}
