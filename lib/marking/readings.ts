// The known ways to read the assignment differently, and the fight under any mix of them.
import type { Attack } from "../battle/attack.ts";
import type { RoundResult } from "../battle/solver/fight.ts";
import { ARMOR_TENTHS, HEAVY_DAMAGE, LIMIT_TENTHS, SHIELDS } from "../battle/state.ts";
import { TELEPORTED } from "./output.ts";
import type { Topic } from "./rounds.ts";

/** What counts against the limit, in tenths, when an attack arrives. */
type LimitTotal = (taken: number, takenBeforeArmor: number, damage: number) => number;

/** The points on which readings differ. A missing field means Threefold's own reading. */
export interface Choices {
  readonly needsBoth?: true;
  readonly heavyFrom?: number;
  readonly limitTotal?: LimitTotal;
  readonly staleA2?: true;
  readonly staleA3?: true;
  readonly freeShield?: "while-one-is-left" | "always";
  readonly excludesCurrent?: true;
  readonly fleesWithoutShield?: true;
  /** Changes no action. It only loosens the comparison of totals. */
  readonly dropsFraction?: true;
}

export interface Reading {
  readonly id: string;
  readonly name: string;
  readonly topic: Topic;
  /** Whether the assignment allows it, so that it earns only a warning. */
  readonly isOpen?: true;
  readonly advice: string;
  /** The alternative implementations that count as this reading. */
  readonly forms: readonly Choices[];
}

export const READINGS: readonly Reading[] = [
  {
    id: "both-conditions",
    name: "The third row needs both conditions, not either",
    topic: "third-row",
    advice:
      "Shield a Fire or Ice attack if no attack above 500000 remains OR no Lightning remains.",
    forms: [{ needsBoth: true }],
  },
  {
    id: "heavy-at-500000",
    name: "Exactly 500,000 counts as above 500,000",
    topic: "third-row",
    advice: "Test A2's first attack with > 500000, not >= 500000.",
    forms: [{ heavyFrom: HEAVY_DAMAGE }],
  },
  {
    id: "limit-before-armor",
    name: "The limit is held against past Damage before Armor",
    topic: "limit",
    advice: "Add up the Damage that reaches Logic: 70% of each attack that meets Armor.",
    forms: [
      { limitTotal: (_, beforeArmor, damage) => beforeArmor + 10 * damage },
      { limitTotal: (_, beforeArmor, damage) => beforeArmor + ARMOR_TENTHS * damage },
      { limitTotal: (_, beforeArmor) => beforeArmor },
    ],
  },
  {
    id: "limit-past-alone",
    name: "The limit is held against past Damage alone",
    topic: "limit",
    advice:
      "Add the arriving attack, after Armor, to the total before you compare it with 1200000.",
    forms: [{ limitTotal: (taken) => taken }],
  },
  {
    id: "stale-arrays",
    name: "Resolved attacks stay in A2 and A3",
    topic: "remaining",
    advice: "Remove each attack from all three arrays once it is resolved.",
    forms: [{ staleA2: true, staleA3: true }],
  },
  {
    id: "stale-a2",
    name: "Resolved attacks stay in A2",
    topic: "remaining",
    advice: "Remove each attack from A2, the array sorted by Damage, once it is resolved.",
    forms: [{ staleA2: true }],
  },
  {
    id: "stale-a3",
    name: "Resolved attacks stay in A3",
    topic: "remaining",
    advice: "Remove each attack from A3, the array sorted by Type, once it is resolved.",
    forms: [{ staleA3: true }],
  },
  {
    id: "free-shield",
    name: "The third row spends no Shield",
    topic: "shields",
    advice: "Every attack that is blocked uses one of the 5 Shields, Fire and Ice too.",
    forms: [{ freeShield: "while-one-is-left" }, { freeShield: "always" }],
  },
  {
    id: "dropped-fraction",
    name: "The fraction is dropped: Damage is rounded or cut to a whole number",
    topic: "armor",
    advice: "Armor lets 0.7 of a point through, so keep the tenths, as in 990587.5.",
    forms: [{ dropsFraction: true }],
  },
  {
    id: "limit-whole-attack",
    name: "The limit is held against Damage taken plus this attack before Armor",
    topic: "limit",
    isOpen: true,
    advice: "Threefold counts the arriving attack after Armor.",
    forms: [{ limitTotal: (taken, _, damage) => taken + 10 * damage }],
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
  const { limitTotal = (taken, _, damage) => taken + ARMOR_TENTHS * damage } = choices;
  const lastHeavy = attacks.findLastIndex(({ damage }) => damage >= heavyFrom);
  const lastLightning = attacks.findLastIndex(({ type }) => type === "Lightning");
  let [shields, armored] = [SHIELDS, 0];
  for (const [at, { type, damage }] of attacks.entries()) {
    const firstRemaining = choices.excludesCurrent ? at + 1 : at;
    const noHeavy = lastHeavy < (choices.staleA2 ? 0 : firstRemaining);
    const noLightning = lastLightning < (choices.staleA3 ? 0 : firstRemaining);
    const isSpare = choices.needsBoth ? noHeavy && noLightning : noHeavy || noLightning;
    const isForced = type === "Lightning" ||
      limitTotal(ARMOR_TENTHS * armored, 10 * armored, damage) >= LIMIT_TENTHS;
    if (!isForced && isSpare && (freeShield === "always" || freeShield && shields > 0)) continue;
    if ((isForced || isSpare) && shields > 0) shields--;
    else if (isForced || isSpare && choices.fleesWithoutShield) return TELEPORTED;
    else armored += damage;
  }
  return { outcome: "survived", damage: ARMOR_TENTHS * armored / 10 };
}

/** A guess at how a solution works: some compatible readings, each in one of its forms. */
export interface Theory {
  readonly readings: readonly Reading[];
  readonly choices: Choices;
}

/** Every compatible combination of the readings, starting with the empty one. */
export function theories(from: readonly Reading[] = READINGS): readonly Theory[] {
  return from.reduce<readonly Theory[]>((known, reading) => [
    ...known,
    ...known.flatMap(({ readings, choices }) =>
      reading.forms.filter((form) => Object.keys(form).every((key) => !(key in choices)))
        .map((form) => ({ readings: [...readings, reading], choices: { ...choices, ...form } }))
    ),
  ], [{ readings: [], choices: {} }]);
}
