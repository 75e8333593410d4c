import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { anyCount, type Decoded, decodeWith, isRecord, listOf } from "../../../../text/schema.ts";
import { oneOf, printableText, wholeNumber } from "../../../../text/schema.ts";
import { randomState } from "../../../../engine/save.ts";
import type { Parsed, Problem } from "../../../../text/problem.ts";
import { failedChecks, mapParsed, prefixProblems, validate } from "../../../../text/problem.ts";
import { coordinate, decodeArea, encodeArea, savedArea } from "./area_codec.ts";
import { impossibilities, scenarioProblems } from "./save_checks.ts";
import { contents } from "../../rules/player/bag.ts";
import { compileRules } from "../../rules/rules.ts";
import { MAX_OF_A_WARE, type State } from "../../state.ts";
import { type Grid, gridOf, isOnMap, positionOf, squareAt } from "../../rules/grid.ts";
import { MAP_NAMES, type MapName } from "../../rules/world/world.ts";
import { MAX_SEED } from "../../../../engine/random.ts";
import { endingOf } from "../../rules/scenario/judge.ts";
import type { ActiveScenario } from "../../scenario.ts";
import { compileScenario } from "../scenario_file.ts";

/** Years of waiting at a million turns a second, and far below where counting would stall. */
const LAST_TURN = 100_000_000_000_000;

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
    bag: D.record(wholeNumber(1, MAX_OF_A_WARE)),
  }),
  rules: D.UnknownRecord,
  north: savedArea,
  south: savedArea,
});

/** What version 2 adds. It holds the whole scenario file, so the save needs no other. */
const savedScenario = D.struct({
  scenario: D.struct({
    file: D.UnknownRecord,
    seed: wholeNumber(0, MAX_SEED),
    streaks: listOf(anyCount, 100),
    extremes: listOf(D.tuple(anyCount, anyCount, anyCount), 100),
  }),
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
    ...state.scenario && { scenario: encodeScenario(state.scenario) },
  } satisfies Saved;
}

function encodeScenario({ file, seed, streaks, extremes }: ActiveScenario): object {
  return { file, seed, streaks, extremes };
}

export function decode(encoded: unknown, version: number): Parsed<State> {
  const isScenario = version > 1 && isRecord(encoded) && "scenario" in encoded;
  return pipe(
    decodeWith(savedState, encoded, "state"),
    E.flatMap(restore),
    E.flatMap((state) => isScenario ? decodeScenario(state, encoded) : E.right(state)),
    validate(impossibilities),
  );
}

function restore(saved: Saved): Parsed<State> {
  const { turn, random, winner, player: { x, y, ...standing } } = saved;
  const grid = gridOf(saved.north.rows[0]?.length ?? 0, saved.north.rows.length);
  const player = { ...standing, square: squareAt(grid, x, y) };
  const events = [{ kind: "opened" }] as const;
  const compiled = compileRules(saved.rules, "state.rules");
  return E.flatMap(pipe(compiled, validate(() => sizeProblems(saved, grid))), (rules) => {
    const decodeMap = (map: MapName) => decodeArea(saved[map], grid, rules, `state.${map}`);
    return mapParsed(E.traverseArray(decodeMap)(MAP_NAMES), ([north, south]) => {
      return { rules, grid, areas: { north, south }, turn, random, player, winner, events };
    });
  });
}

function sizeProblems({ north, south, player: { x, y } }: Saved, grid: Grid): readonly Problem[] {
  const isEven = [north, south].every(({ rows }) =>
    rows.length === grid.height && rows.every((row) => row.length === grid.width)
  );
  if (!isEven) {
    return [{ message: "state: found rows of different sizes, wanted two maps of one size" }];
  }
  const message = `state.player: found the position (${x}, ${y}), wanted one on the map`;
  return failedChecks([isOnMap(grid, x, y), message]);
}

function decodeScenario(state: State, encoded: unknown): Parsed<State> {
  const saved = decodeWith(savedScenario, encoded, "state");
  if (E.isLeft(saved)) return saved;
  const { file, ...standing } = saved.right.scenario;
  return pipe(
    prefixProblems("state.scenario.file.", compileScenario(file)),
    E.map((scenario): ActiveScenario => ({ ...scenario, ...standing, ending: null })),
    validate((scenario) => scenarioProblems(state, scenario)),
    E.map((scenario) => ({ ...scenario, ending: endingOf(state, scenario) })),
    E.map((scenario) => ({ ...state, scenario })),
  );
}
