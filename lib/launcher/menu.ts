// What the launcher offers, as data for any front end.
import type { Medal } from "../engine/game.ts";
import { type Entry, isSameGame, type Launch } from "./entries.ts";
import { dayId, type Progress } from "./progress.ts";
import { CHALLENGES, describeStreak, describeTally, EMPTY_TALLY, streakOf } from "./tally.ts";

/** The game to play. A new one has no seed yet, unless it is a restart. */
export type Choice =
  | { readonly kind: "continue"; readonly launch: Launch }
  | { readonly kind: "today"; readonly discards?: Launch }
  | {
    readonly kind: "new";
    readonly entry: Entry;
    readonly seed?: number;
    readonly discards?: Launch;
  };

export interface Offer {
  readonly keys: readonly string[];
  readonly label: string;
  readonly enabled: boolean;
  readonly choice: Choice;
}

export interface Row extends Offer {
  /** The heading that it is listed under, if any. */
  readonly group: string;
  readonly about: string;
  readonly medal?: Medal;
  /** The player's best, wins and plays, or the streak. */
  readonly record: string;
  /** Its unfinished games, the last played first. */
  readonly unfinished: readonly Launch[];
}

export function rowsOf(
  entries: readonly Entry[],
  today: Launch,
  progress: Progress,
): readonly Row[] {
  const { medals, tallies, unfinished } = progress;
  const challenges = tallies.get(CHALLENGES) ?? EMPTY_TALLY;
  const again = challenges.begun.includes(today.seed) ? "Only your first attempt counts." : "";
  return [
    ...unfinished.slice(0, 1).map((launch): Row => ({
      ...offer("c", "Continue", { kind: "continue", launch }),
      group: "",
      about: `Your last game: ${launch.entry.title}, seed ${launch.seed}.`,
      record: "",
      unfinished: [],
    })),
    {
      ...offer("y", "Today", { kind: "today" }),
      group: "",
      about: `Today's challenge, the same for everyone: ${today.entry.title}.`,
      medal: medals.get(dayId(today)),
      record: `${describeStreak(streakOf(challenges, today.seed))} ${again}`.trim(),
      unfinished: unfinished.filter((each) => isSameGame(each, today)),
    },
    ...entries.map((entry): Row => ({
      ...offer(entry.key, entry.title, { kind: "new", entry }),
      group: entry.group,
      about: entry.about,
      medal: medals.get(entry.id),
      record: describeTally(tallies.get(entry.id) ?? EMPTY_TALLY),
      unfinished: unfinished.filter((each) => each.entry.id === entry.id),
    })),
  ];
}

export interface Question {
  readonly title: string;
  readonly actions: readonly Offer[];
}

/** What to ask before a row's game is started, if that would discard an unfinished one. */
export function questionFor({ label, choice, unfinished }: Row): Question | undefined {
  if (unfinished.length === 0 || choice.kind === "continue") return undefined;
  const [first, ...others] = unfinished;
  const name = ({ seed, copy }: Launch): string => `seed ${seed}${copy ? `, copy ${copy}` : ""}`;
  return {
    title: `${label} has an unfinished game`,
    actions: [
      offer("c", `Continue it (${name(first)})`, { kind: "continue", launch: first }),
      offer("N", "Discard it, and start a new game", { ...choice, discards: first }),
      ...others.slice(0, 9).map((launch, at) =>
        offer(`${at + 1}`, `Continue another (${name(launch)})`, { kind: "continue", launch })
      ),
    ],
  };
}

function offer(key: string, label: string, choice: Choice): Offer {
  return { keys: [key], label, enabled: true, choice };
}
