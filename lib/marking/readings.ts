import type { Attack } from "../battle/attack.ts";
import type { RoundResult } from "../battle/solver/fight.ts";
import { ARMOR_TENTHS, HEAVY_DAMAGE, LIMIT_TENTHS, SHIELDS } from "../battle/state.ts";
import type { Topic } from "./rounds.ts";

/** What counts against the limit, in tenths, when an attack arrives. */
type Load = (taken: number, takenBeforeArmor: number, damage: number) => number;

/** The points on which readings of the assignment differ. Left out, each is as we read it. */
export interface Choices {
  readonly needsBoth?: true;
  readonly heavyFrom?: number;
  readonly load?: Load;
  readonly staleA2?: true;
  readonly staleA3?: true;
  readonly freeShield?: "while-one-is-left" | "always";
  readonly excludesCurrent?: true;
  readonly fleesWithoutShield?: true;
  /** This changes no action, only how near a total must come. */
  readonly dropsFraction?: true;
}

export interface Reading {
  readonly id: string;
  readonly name: string;
  readonly topic: Topic;
  /** Whether the assignment allows it, so that it earns only a warning. */
  readonly isOpen: boolean;
  readonly advice: string;
  /** The ways in which a program may come to read it so. */
  readonly forms: readonly Choices[];
}

export const READINGS: readonly Reading[] = [
  {
    id: "both-conditions",
    name: "The third row needs both conditions, not either",
    topic: "third-row",
    isOpen: false,
    advice:
      "Shield a Fire or Ice attack if no attack above 500000 remains OR no Lightning remains.",
    forms: [{ needsBoth: true }],
  },
  {
    id: "heavy-at-500000",
    name: "Exactly 500,000 counts as above 500,000",
    topic: "third-row",
    isOpen: false,
    advice: "Test A2's first attack with > 500000, not >= 500000.",
    forms: [{ heavyFrom: HEAVY_DAMAGE }],
  },
  {
    id: "limit-before-armor",
    name: "The limit is held against past Damage before Armor",
    topic: "limit",
    isOpen: false,
    advice: "Add up the Damage that reaches Logic: 70% of each attack that meets Armor.",
    forms: [
      { load: (_, beforeArmor, damage) => beforeArmor + 10 * damage },
      { load: (_, beforeArmor, damage) => beforeArmor + ARMOR_TENTHS * damage },
      { load: (_, beforeArmor) => beforeArmor },
    ],
  },
  {
    id: "limit-past-alone",
    name: "The limit is held against past Damage alone",
    topic: "limit",
    isOpen: false,
    advice:
      "Add the arriving attack, after Armor, to the total before you compare it with 1200000.",
    forms: [{ load: (taken) => taken }],
  },
  {
    id: "stale-arrays",
    name: "Resolved attacks stay in A2 and A3",
    topic: "remaining",
    isOpen: false,
    advice: "Remove each attack from all three arrays once it is resolved.",
    forms: [{ staleA2: true, staleA3: true }],
  },
  {
    id: "stale-a2",
    name: "Resolved attacks stay in A2",
    topic: "remaining",
    isOpen: false,
    advice: "Remove each attack from A2, the array sorted by Damage, once it is resolved.",
    forms: [{ staleA2: true }],
  },
  {
    id: "stale-a3",
    name: "Resolved attacks stay in A3",
    topic: "remaining",
    isOpen: false,
    advice: "Remove each attack from A3, the array sorted by Type, once it is resolved.",
    forms: [{ staleA3: true }],
  },
  {
    id: "free-shield",
    name: "The third row spends no Shield",
    topic: "shields",
    isOpen: false,
    advice: "Every attack that is blocked uses one of the 5 Shields, Fire and Ice too.",
    forms: [{ freeShield: "while-one-is-left" }, { freeShield: "always" }],
  },
  {
    id: "dropped-fraction",
    name: "The fraction is dropped: Damage is rounded or cut to a whole number",
    topic: "armor",
    isOpen: false,
    advice: "Armor lets 0.7 of a point through, so keep the tenths, as in 990587.5.",
    forms: [{ dropsFraction: true }],
  },
  {
    id: "limit-whole-attack",
    name: "The limit is held against Damage taken plus this attack before Armor",
    topic: "limit",
    isOpen: true,
    advice: "Threefold counts the arriving attack after Armor.",
    forms: [{ load: (taken, _, damage) => taken + 10 * damage }],
  },
  {
    id: "current-excluded",
    name: "The attack being decided does not count as remaining",
    topic: "remaining",
    isOpen: true,
    advice: "Threefold removes an attack from A2 and A3 only after deciding on it.",
    forms: [{ excludesCurrent: true }],
  },
  {
    id: "teleport-without-shield",
    name: "Teleport, not Armor, where the third row fails only for want of a Shield",
    topic: "shields",
    isOpen: true,
    advice: "Threefold meets such an attack with Armor.",
    forms: [{ fleesWithoutShield: true }],
  },
];

/** A Round's result under some choices. The attacks are in A1's order. */
export function fightBy(choices: Choices, attacks: readonly Attack[]): RoundResult {
  const { heavyFrom = HEAVY_DAMAGE + 1, freeShield } = choices;
  const { load = (taken, _, damage) => taken + ARMOR_TENTHS * damage } = choices;
  const lastHeavy = attacks.findLastIndex(({ damage }) => damage >= heavyFrom);
  const lastLightning = attacks.findLastIndex(({ type }) => type === "Lightning");
  let [shields, met] = [SHIELDS, 0];
  const result = (outcome: RoundResult["outcome"]): RoundResult => ({
    outcome,
    damage: ARMOR_TENTHS * met / 10,
  });
  for (const [at, { type, damage }] of attacks.entries()) {
    const firstRemaining = choices.excludesCurrent ? at + 1 : at;
    const noHeavy = lastHeavy < (choices.staleA2 ? 0 : firstRemaining);
    const noLightning = lastLightning < (choices.staleA3 ? 0 : firstRemaining);
    const isSpare = choices.needsBoth ? noHeavy && noLightning : noHeavy || noLightning;
    const isForced = type === "Lightning" ||
      load(ARMOR_TENTHS * met, 10 * met, damage) >= LIMIT_TENTHS;
    if (!isForced && isSpare && (freeShield === "always" || freeShield && shields > 0)) continue;
    if ((isForced || isSpare) && shields > 0) shields--;
    else if (isForced || isSpare && choices.fleesWithoutShield) return result("teleported");
    else met += damage;
  }
  return result("survived");
}

/** A set of readings that one program can hold together, in one of their forms. */
export interface Theory {
  readonly readings: readonly Reading[];
  readonly choices: Choices;
}

/** Every theory that can be made of some readings, our own (with none) first. */
export function theories(from: readonly Reading[] = READINGS): readonly Theory[] {
  return from.reduce<readonly Theory[]>((known, reading) => [
    ...known,
    ...known.flatMap(({ readings, choices }) =>
      reading.forms.filter((form) => Object.keys(form).every((key) => !(key in choices)))
        .map((form) => ({ readings: [...readings, reading], choices: { ...choices, ...form } }))
    ),
  ], [{ readings: [], choices: {} }]);
}
