import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import {
  anyCount,
  type Decoded,
  decodeWith,
  isRecord,
  oneOf,
  printableText,
  wholeNumber,
} from "../../text/schema.ts";
import { randomState } from "../../engine/save.ts";
import { failedChecks, type Parsed, type Problem, unlessProblems } from "../../text/problem.ts";
import { coordinate, decodeArea, encodeArea, savedArea } from "./area_codec.ts";
import { LAST_TURN, unreachable } from "./save_checks.ts";
import { decodeScenario, encodeScenario } from "./scenario_codec.ts";
import { contents } from "../rules/player/bag.ts";
import { compileRules, type Rules } from "../rules/rules.ts";
import { MOST_OF_A_WARE, type State } from "../state.ts";
import { type Grid, gridOf, isOnMap, positionOf, squareAt } from "../rules/grid.ts";
import { MAP_NAMES } from "../rules/world/world.ts";

const savedState = D.struct({
  turn: wholeNumber(0, LAST_TURN),
  random: randomState,
  winner: D.nullable(printableText),
  player: D.struct({
    map: oneOf(MAP_NAMES),
    x: coordinate,
    y: coordinate,
    health: anyCount,
    money: anyCount,
    bag: D.record(wholeNumber(1, MOST_OF_A_WARE)),
  }),
  rules: D.UnknownRecord,
  north: savedArea,
  south: savedArea,
});

type Saved = Decoded<typeof savedState>;

export function encode(state: State): object {
  const { turn, random, winner, grid, areas, player: { map, square, health, money } } = state;
  const [x, y] = positionOf(grid, square);
  return {
    turn,
    random,
    winner,
    player: { map, x, y, health, money, bag: contents(state) },
    rules: { ...state.rules.file },
    north: encodeArea(areas.north, grid),
    south: encodeArea(areas.south, grid),
    ...state.scenario === undefined ? {} : { scenario: encodeScenario(state.scenario) },
  } satisfies Saved;
}

export function decode(encoded: unknown, version: number): Parsed<State> {
  const isScenario = version > 1 && isRecord(encoded) && "scenario" in encoded;
  return pipe(
    decodeWith(savedState, encoded, "state"),
    E.chain(restore),
    E.chain((state) => isScenario ? decodeScenario(state, encoded) : E.right(state)),
    E.chain((state) => unlessProblems(unreachable(state), () => state)),
  );
}

function restore(saved: Saved): Parsed<State> {
  const { turn, random, winner, player: { x, y, ...standing } } = saved;
  const grid = gridOf(saved.north.rows[0]?.length ?? 0, saved.north.rows.length);
  const player = { ...standing, square: squareAt(grid, x, y) };
  const withAreas = (rules: Rules): Parsed<State> =>
    pipe(
      MAP_NAMES,
      E.traverseArray((map) => decodeArea(saved[map], grid, rules, `state.${map}`)),
      E.map(([north, south]) => (
        {
          rules,
          grid,
          areas: { north, south },
          turn,
          random,
          player,
          winner,
          events: [{ kind: "opened" }],
        }
      )),
    );
  return pipe(
    compileRules(saved.rules, "state.rules"),
    E.chain((rules) => unlessProblems(misfits(saved, grid), () => rules)),
    E.chain(withAreas),
  );
}

function misfits({ north, south, player: { x, y } }: Saved, grid: Grid): readonly Problem[] {
  const isEven = [north, south].every(({ rows }) =>
    rows.length === grid.height && rows.every((row) => row.length === grid.width)
  );
  return failedChecks(
    [isEven, "state: found rows of different sizes, wanted two maps of one size"],
    [
      !isEven || isOnMap(grid, x, y),
      `state.player: found the position (${x}, ${y}), wanted one on the map`,
    ],
  );
}
