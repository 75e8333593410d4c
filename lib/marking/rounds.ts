import { bundled } from "../text/problem.ts";
import { Dice, seedRandom } from "../engine/random.ts";
import { sortedBy } from "../engine/ranking.ts";
import { type Attack, attackAt, formatAttack, MAX_DAMAGE, TYPES } from "../battle/rules/attack.ts";
import { EDGE_DAMAGES, generateAttacks } from "../battle/formats/generate.ts";

/** A Round to try a solution on: its attacks, in the order in which the file lists them. */
export type TestRound = readonly Attack[];

/** Attacks in their order of arrival, as a Type's initial and a Damage. */
const BOUNDARIES = [
  "F1",
  "F1 L900000",
  "F500000 L900000",
  // A sum of doubles misprints this total.
  "I1 I315124 F3 L900000",
  // The third row: either condition alone, and both sides of 500,000.
  "F10 L500000",
  "F10 L500001",
  "F10 I900000",
  "F10 L20",
  // What counts as remaining.
  "F500001 L10",
  "F500001 I20 L10",
  "L10 F30 I900000",
  "L900000 F30 L10",
  // The fifth and the sixth Shield.
  "L1 L2 L3 L4 L5",
  "L1 L2 L3 L4 L5 L6",
  "F10 I20 F30 I40 F50 I60",
  "L1 L2 L3 L4 L5 F70",
  "L1 L2 L3 L4 F70 I80",
  "F10 F20 L1 L2 L3 L4",
  // The limit: just under and just over, with and without a Shield.
  "F1000000 I714285 L900000",
  "F1000000 I714286 L900000",
  "F1000000 I200000 L900000",
  "F1000000 I499999 F10 L900000",
  "F1000000 I600000 F100000 L900000",
  "F700000 I700000 F700000 I700000 L900000",
  "L1 L2 L3 L4 L5 F1000000 I714285",
  "L1 L2 L3 L4 L5 F1000000 I714286",
];

/** Speeds are multiples of 1/100,000, which a 32-bit float still tells apart. */
const SPEED_STEPS = 100_000;
const ROUNDS_PER_LONG_ONE = 10;

/** The fixed Rounds. Alone, they tell every listed reading from ours and from each other. */
export function boundaryRounds(): readonly TestRound[] {
  const dice = new Dice(seedRandom(0));
  return BOUNDARIES.map((shorthand) =>
    dice.shuffled(
      shorthand.split(" ").map((word, at, { length }) => ({
        type: TYPES[TYPES.findIndex((type) => type[0] === word[0])],
        damage: Number(word.slice(1)),
        speed: at === length - 1 ? 1 : at === 1 ? 1e-9 : at / 10,
      })),
    )
  );
}

/** Mostly of 12 attacks or fewer, as a longer random Round nearly always ends in a Teleport. */
export function randomRounds(count: number, seed: number): readonly TestRound[] {
  const dice = new Dice(seedRandom(seed));
  return Array.from({ length: count }, (_, index) => {
    const isLong = (index + 1) % ROUNDS_PER_LONG_ONE === 0;
    const blows = isLong ? longRound(dice) : shortRound(dice);
    const speeds = new Set<number>();
    while (speeds.size < blows.length) speeds.add(dice.between(0, SPEED_STEPS) / SPEED_STEPS);
    const rising = sortedBy([...speeds], (speed) => speed);
    return dice.shuffled(
      blows.map(({ type, damage }, at) => ({ type, damage, speed: rising[at] })),
    );
  });
}

function shortRound(dice: Dice): readonly Omit<Attack, "speed">[] {
  return Array.from({ length: dice.between(2, 12) }, () => ({
    type: dice.pick(TYPES),
    damage: dice.chance(0.2) ? dice.pick(EDGE_DAMAGES) : dice.between(1, MAX_DAMAGE),
  }));
}

/** One that is fought to its end, to try a solution's sorts on hundreds of attacks. */
function longRound(dice: Dice): readonly Attack[] {
  const attacks = bundled(generateAttacks(dice.between(20, 400), dice.next(), "survivable"));
  return inArrivalOrder(Array.from(attacks.speeds, (_, at) => attackAt(attacks, at)));
}

export function inArrivalOrder(round: TestRound): readonly Attack[] {
  return sortedBy(round, ({ speed }) => speed);
}

/** As in the assignment's example, the last line has no newline. */
export function fileOf(round: TestRound): string {
  return round.map(formatAttack).join("\n");
}
