import { builtInScenario, SCENARIO_FILES } from "../../park/scenarios.ts";
import { capitalised } from "../../text/text.ts";

/** A game that the launcher offers. Its `id` names its files, so it never changes. */
export interface Entry {
  readonly id: string;
  readonly key: string;
  readonly group: "Classic games" | "Modes" | "Park scenarios";
  readonly title: string;
  readonly about: string;
  readonly command: "battle play" | "temple" | "park";
  readonly flags: readonly string[];
}

/** One game of an entry. */
export interface Launch {
  readonly entry: Entry;
  readonly seed: number;
}

/** The games that take turns as the day's challenge. A change here would change past days. */
const DAILY = [
  "ordeal",
  "drought",
  "deal",
  "breakout",
  "ordeal",
  "islands",
  "deal",
  "keeper",
  "frontier",
];

export function listEntries(): readonly Entry[] {
  const entry = (
    key: string,
    id: string,
    command: Entry["command"],
    about: string,
    flag?: string,
  ): Entry => ({
    id,
    key,
    group: flag === undefined ? "Classic games" : "Modes",
    title: capitalised(id),
    about,
    command,
    flags: flag === undefined ? [] : [flag],
  });
  return [
    entry(
      "o",
      "ordeal",
      "temple",
      "Gather a tribute, and leave before your torch dies.",
      "--ordeal",
    ),
    entry(
      "d",
      "deal",
      "battle play",
      "Five Shields against attacks that you cannot see yet.",
      "--deal",
    ),
    ...Object.keys(SCENARIO_FILES).map((id, at): Entry => ({
      ...entry(`${at + 1}`, id, "park", builtInScenario(id).problem),
      group: "Park scenarios",
      flags: ["--scenario", id],
    })),
    entry("b", "battle", "battle play", "Meet Lord Bug's ten attacks with Shield or Armor."),
    entry("t", "temple", "temple", "Beat every dragon, and take every treasure."),
    entry("p", "park", "park", "Sell dinosaurs until you can breed a T. rex."),
  ];
}

/** The same for everyone on a date, given as `2031-12-25`. Its seed is the date's digits. */
export function challengeOf(date: string, entries: readonly Entry[]): Launch {
  const [year, month, day] = date.split("-").map(Number);
  const id = DAILY[(372 * year + 31 * month + day) % DAILY.length];
  return {
    entry: entries.find((each) => each.id === id) ?? entries[0],
    seed: 10_000 * year + 100 * month + day,
  };
}

export function isSameGame(one: Launch, other: Launch): boolean {
  return one.entry === other.entry && one.seed === other.seed;
}
