// Finds the misreadings and slips that explain a solution's answers.
import type { Attack } from "../../games/battle/attack.ts";
import type { RoundResult } from "../../games/battle/solver/fight.ts";
import { groupedBy, lowestBy, sortedBy } from "../../engine/collections.ts";
import { type Choices, fightBy } from "./choices.ts";
import { agrees, type CaseResult } from "./grade.ts";
import { type Reading, READINGS } from "./readings.ts";
import { inArrivalOrder } from "./rounds.ts";
import { slips } from "./slips.ts";

/** A reading in one of its forms. */
type Guess = readonly [reading: Reading, form: Choices];

/** A guess at how a solution works: some compatible readings, each in one of its forms. */
export type Theory = Readonly<{ guesses: readonly Guess[]; choices: Choices }>;

export const NO_FAULT: Theory = { guesses: [], choices: {} };

/** How many theories the search for slips keeps at each step, and how many steps it takes. */
const BEAM = 8;
const STEPS = 5;

export const readingsOf = ({ guesses }: Theory): readonly Reading[] =>
  guesses.map(([reading]) => reading);

const clash = (a: Choices, b: Choices): boolean => Object.keys(a).some((key) => key in b);

function theoryOf(guesses: readonly Guess[]): Theory {
  return { guesses, choices: Object.assign({}, ...guesses.map(([, form]) => form)) };
}

/** Every compatible combination of the readings, starting with the empty one. */
export function theories(from: readonly Reading[]): readonly Theory[] {
  return from.reduce<readonly Theory[]>((known, reading) => [
    ...known,
    ...known.flatMap(({ guesses, choices }) =>
      reading.forms.filter((form) => !clash(form, choices))
        .map((form) => theoryOf([...guesses, [reading, form]]))
    ),
  ], [NO_FAULT]);
}

/** Tests whether a theory gives this result's answer. It sorts the Round once for each order. */
export function explainer({ round, answer }: CaseResult): (theory: Theory) => boolean {
  const orders = new Map<Choices["arrival"], readonly Attack[]>();
  return ({ choices }) => {
    if (answer === undefined) return false;
    const { arrival = inArrivalOrder } = choices;
    if (!orders.has(arrival)) orders.set(arrival, arrival(round));
    const exact = fightBy(choices, round, orders.get(arrival));
    return choices.dropsFraction ? isRounded(answer, exact, round.length) : agrees(answer, exact);
  };
}

/** A program may round the total, or each attack, which loses less than a point apiece. */
function isRounded(answer: RoundResult, exact: RoundResult, attacks: number): boolean {
  return answer.outcome === exact.outcome && (exact.outcome === "teleported" ||
    Number.isInteger(answer.damage) && Math.abs(answer.damage - exact.damage) < attacks);
}

/** Among theories that fit, prefer the one that costs the student least. */
function cost(theory: Theory): number {
  return readingsOf(theory).reduce((sum, reading) => sum + (reading.isOpen ? 1 : 10), 0);
}

/** The cheapest theory that gives every answer, if one is found. Searching for slips takes longer. */
export function bestTheory(all: readonly CaseResult[], seeksSlips: boolean): Theory | undefined {
  const answered = all.filter(({ answer }) => answer !== undefined);
  const small = answered.filter(({ topic }) => topic !== "size").map(explainer);
  if (small.every((explains) => explains(NO_FAULT))) return NO_FAULT;
  const misread = small.reduce((left, explains) => left.filter(explains), theories(READINGS));
  const fitting = misread.length > 0 || !seeksSlips ? misread : withSlips(small);
  // A fault that only shows on the largest Round must not hide a misreading on the others.
  const fittingAll = answered.filter(({ topic }) => topic === "size").map(explainer)
    .reduce((left, explains) => left.filter(explains), fitting);
  const candidates = fittingAll.length > 0 ? fittingAll : fitting;
  return candidates.length === 0 ? undefined : lowestBy(candidates, cost);
}

/** Slips combine in too many ways to try all, so this extends the theories that miss least. */
function withSlips(tests: readonly ((theory: Theory) => boolean)[]): readonly Theory[] {
  const guesses = [...READINGS, ...slips()]
    .flatMap((reading) => reading.forms.map((form): Guess => [reading, form]));
  const misses = (theory: Theory): number => tests.filter((explains) => !explains(theory)).length;
  const seen = new Set<string>();
  let beam: readonly Theory[] = [NO_FAULT];
  for (let step = 0; step < STEPS; step++) {
    const tried = beam.flatMap((theory) => guesses.map((guess) => extended(theory, guess)))
      .filter((theory) => {
        const key = sortedBy(theory.guesses.map((guess) => guesses.indexOf(guess)), Number).join();
        return !seen.has(key) && seen.add(key);
      })
      .map((theory) => ({ theory, missed: misses(theory) }));
    const exact = tried.filter(({ missed }) => missed === 0);
    if (exact.length > 0) return exact.map(({ theory }) => pruned(theory, misses));
    // Keep one value of each constant, or near misses of one would crowd the other slips out.
    const ranked = sortedBy(tried, ({ missed }) => missed).map(({ theory }) => theory);
    const idsOf = (each: Theory): string => readingsOf(each).map(({ id }) => id).toSorted().join();
    const kinds = groupedBy(ranked, idsOf);
    beam = [...kinds.values()].slice(0, BEAM).map(([best]) => best);
  }
  return [];
}

/** Adds a guess, in place of any that it contradicts. */
function extended({ guesses }: Theory, guess: Guess): Theory {
  return theoryOf([...guesses.filter(([, form]) => !clash(form, guess[1])), guess]);
}

/** Drops each guess that no answer needs. */
function pruned(theory: Theory, misses: (theory: Theory) => number): Theory {
  return theory.guesses.reduce((kept, guess) => {
    const smaller = theoryOf(kept.guesses.filter((each) => each !== guess));
    return misses(smaller) === 0 ? smaller : kept;
  }, theory);
}
