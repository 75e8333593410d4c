// What the launcher offers, as data for any front end.
import type { Medal } from "../engine/game.ts";
import { type Entry, isSameGame, type Launch } from "./entries.ts";
import { dayId, type Progress } from "./progress.ts";

/** The game to play. A new one has no seed yet, unless it is the day's challenge or a restart. */
export type Choice =
  | { readonly kind: "continue"; readonly launch: Launch }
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
  /** The unfinished game that starting this row would discard. */
  readonly unfinished?: Launch;
}

export function rowsOf(
  entries: readonly Entry[],
  today: Launch,
  progress: Progress,
): readonly Row[] {
  const { medals, unfinished } = progress;
  return [
    ...unfinished.slice(0, 1).map((launch): Row => ({
      ...offer("c", "Continue", { kind: "continue", launch }),
      group: "",
      about: `Your last game: ${launch.entry.title}, seed ${launch.seed}.`,
    })),
    {
      ...offer("y", "Today", { kind: "new", ...today }),
      group: "",
      about: `Today's challenge, the same for everyone: ${today.entry.title}.`,
      medal: medals.get(dayId(today)),
      unfinished: unfinished.find((each) => isSameGame(each, today)),
    },
    ...entries.map((entry): Row => ({
      ...offer(entry.key, entry.title, { kind: "new", entry }),
      group: entry.group,
      about: entry.about,
      medal: medals.get(entry.id),
      unfinished: unfinished.find((each) => each.entry.id === entry.id),
    })),
  ];
}

export interface Question {
  readonly title: string;
  readonly actions: readonly Offer[];
}

/** What to ask before a row's game is started, if that would discard an unfinished one. */
export function questionFor({ label, choice, unfinished: launch }: Row): Question | undefined {
  if (launch === undefined || choice.kind !== "new") return undefined;
  return {
    title: `${label} has an unfinished game`,
    actions: [
      offer("c", `Continue it (seed ${launch.seed})`, { kind: "continue", launch }),
      offer("N", "Discard it, and start a new game", { ...choice, discards: launch }),
    ],
  };
}

function offer(key: string, label: string, choice: Choice): Offer {
  return { keys: [key], label, enabled: true, choice };
}
