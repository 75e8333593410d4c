// The part of a version 2 save that a classic game lacks: the whole scenario, and how it stands.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { MAX_SEED } from "../../engine/random.ts";
import { anyCount, decodeWith, listOf, wholeNumber } from "../../text/schema.ts";
import { failedChecks, type Parsed, type Problem, unlessProblems } from "../../text/problem.ts";
import { endingOf } from "../rules/scenario/judge.ts";
import { holds, measured } from "../rules/scenario/measure.ts";
import type { ActiveScenario } from "../scenario.ts";
import type { State } from "../state.ts";
import { compileScenario, within } from "./scenario_file.ts";

const savedScenario = D.struct({
  scenario: D.struct({
    file: D.UnknownRecord,
    seed: wholeNumber(0, MAX_SEED),
    streaks: listOf(anyCount, 100),
    extremes: listOf(D.tuple(anyCount, anyCount, anyCount), 100),
  }),
});

export function encodeScenario({ file, seed, streaks, extremes }: ActiveScenario): object {
  return { file, seed, streaks, extremes };
}

export function decodeScenario(state: State, encoded: unknown): Parsed<State> {
  return pipe(
    decodeWith(savedScenario, encoded, "state"),
    E.chain(({ scenario: { file, ...standing } }) =>
      pipe(
        within("state.scenario.file.", compileScenario(file)),
        E.map((scenario): ActiveScenario => ({ ...scenario, ...standing, ending: null })),
      )
    ),
    E.chain((scenario) =>
      unlessProblems(impossible(state, scenario), () => ({
        ...state,
        scenario: { ...scenario, ending: endingOf(state, scenario) },
      }))
    ),
  );
}

function impossible(state: State, scenario: ActiveScenario): readonly Problem[] {
  const { streaks, extremes } = scenario;
  const { turn, winner, rules: { species } } = state;
  const names = (all: typeof species): string => all.map(({ name }) => name).join();
  return failedChecks(
    [
      turn <= (scenario.deadline ?? turn),
      `state.turn: found ${turn}, wanted at most the deadline (${scenario.deadline})`,
    ],
    [winner === null, "state.winner: found one in a scenario, wanted null"],
    [
      names(species) === names(scenario.rules.species),
      "state.rules.species: found others than the scenario's, wanted the same",
    ],
    [
      streaks.length === scenario.goals.length &&
      scenario.goals.every((goal, at) =>
        streaks[at] <= turn + 1 && streaks[at] > 0 === holds(state, goal)
      ),
      "state.scenario.streaks: found some that do not fit the park, wanted one for each goal",
    ],
    [
      extremes.length === species.length &&
      extremes.every(([first, fewest, most], at) =>
        [first, measured(state, { count: species[at].name, only: [] })]
          .every((count) => count >= fewest && count <= most)
      ),
      "state.scenario.extremes: found some that do not fit the park, wanted one for each species",
    ],
  );
}
