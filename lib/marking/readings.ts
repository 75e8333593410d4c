import type { Attack } from "../battle/rules/attack.ts";
import type { Result } from "../battle/solver/fight.ts";
import { ARMOR_TENTHS, HEAVY_DAMAGE, LIMIT_TENTHS, SHIELDS } from "../battle/state.ts";

/** What counts against the limit, in tenths, when an attack arrives. */
type Load = (taken: number, takenBeforeArmor: number, damage: number) => number;

/** The points on which readings of the assignment differ. Left out, each is as we read it. */
export interface Choices {
  readonly needsBoth?: true;
  readonly heavyFrom?: number;
  readonly load?: Load;
  readonly keepsResolved?: true;
  readonly freeShield?: "while-one-is-left" | "always";
  readonly excludesCurrent?: true;
  readonly fleesWithoutShield?: true;
}

export interface Reading {
  readonly name: string;
  /** Whether the assignment allows it, so that it earns only a warning. */
  readonly isOpen: boolean;
  readonly advice: string;
  /** The ways in which a program may come to read it so. */
  readonly forms: readonly Choices[];
}

export const READINGS: readonly Reading[] = [
  {
    name: "The third row needs both conditions, not either",
    isOpen: false,
    advice:
      "Shield a Fire or Ice attack if no attack above 500000 remains OR no Lightning remains.",
    forms: [{ needsBoth: true }],
  },
  {
    name: "Exactly 500,000 counts as above 500,000",
    isOpen: false,
    advice: "Test A2's first attack with > 500000, not >= 500000.",
    forms: [{ heavyFrom: HEAVY_DAMAGE }],
  },
  {
    name: "The limit is held against past Damage before Armor",
    isOpen: false,
    advice: "Add up the Damage that reaches Logic: 70% of each attack that meets Armor.",
    forms: [
      { load: (_, beforeArmor, damage) => beforeArmor + 10 * damage },
      { load: (_, beforeArmor, damage) => beforeArmor + ARMOR_TENTHS * damage },
      { load: (_, beforeArmor) => beforeArmor },
    ],
  },
  {
    name: "The limit is held against past Damage alone",
    isOpen: false,
    advice:
      "Add the arriving attack, after Armor, to the total before you compare it with 1200000.",
    forms: [{ load: (taken) => taken }],
  },
  {
    name: "Resolved attacks stay in A2 and A3",
    isOpen: false,
    advice: "Remove each attack from all three arrays once it is resolved.",
    forms: [{ keepsResolved: true }],
  },
  {
    name: "The third row spends no Shield",
    isOpen: false,
    advice: "Every attack that is blocked uses one of the 5 Shields, Fire and Ice too.",
    forms: [{ freeShield: "while-one-is-left" }, { freeShield: "always" }],
  },
  {
    name: "The limit is held against Damage taken plus this attack before Armor",
    isOpen: true,
    advice: "Threefold counts the arriving attack after Armor.",
    forms: [{ load: (taken, _, damage) => taken + 10 * damage }],
  },
  {
    name: "The attack being decided does not count as remaining",
    isOpen: true,
    advice: "Threefold removes an attack from A2 and A3 only after deciding on it.",
    forms: [{ excludesCurrent: true }],
  },
  {
    name: "Teleport, not Armor, where the third row fails only for want of a Shield",
    isOpen: true,
    advice: "Threefold meets such an attack with Armor.",
    forms: [{ fleesWithoutShield: true }],
  },
];

/** A Round's result under some choices. The attacks are in A1's order, and few. */
export function fightBy(choices: Choices, attacks: readonly Attack[]): Result {
  const { heavyFrom = HEAVY_DAMAGE + 1, freeShield } = choices;
  const { load = (taken, _, damage) => taken + ARMOR_TENTHS * damage } = choices;
  const lastHeavy = attacks.findLastIndex(({ damage }) => damage >= heavyFrom);
  const lastLightning = attacks.findLastIndex(({ type }) => type === "Lightning");
  let [shields, met] = [SHIELDS, 0];
  const result = (outcome: Result["outcome"]): Result => ({
    outcome,
    damage: ARMOR_TENTHS * met / 10,
  });
  for (const [at, { type, damage }] of attacks.entries()) {
    const firstRemaining = choices.keepsResolved ? 0 : choices.excludesCurrent ? at + 1 : at;
    const [noHeavy, noLightning] = [lastHeavy < firstRemaining, lastLightning < firstRemaining];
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

/** Every theory of up to three readings, our own (with none) first. */
export function theories(): readonly Theory[] {
  return READINGS.reduce<readonly Theory[]>((known, reading) => [
    ...known,
    ...known.filter(({ readings }) => readings.length < 3).flatMap(({ readings, choices }) =>
      reading.forms.filter((form) => Object.keys(form).every((key) => !(key in choices)))
        .map((form) => ({ readings: [...readings, reading], choices: { ...choices, ...form } }))
    ),
  ], [{ readings: [], choices: {} }]);
}
