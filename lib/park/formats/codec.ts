import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import {
  anyCount,
  broken,
  type Decoded,
  decodeWith,
  isRecord,
  oneOf,
  printableText,
  whole,
} from "../../text/decoding.ts";
import { randomState } from "../../engine/save.ts";
import { failure, type Parsed, unlessProblems } from "../../text/problem.ts";
import { coordinate, decodeArea, encodeArea, savedArea } from "./area_codec.ts";
import { encodeRun, withRun } from "./run_codec.ts";
import { contents } from "../rules/player/bag.ts";
import { hasBoat } from "../rules/player/walking.ts";
import { compileRules, type Rules } from "../rules/rules.ts";
import { areaOf, MOST_OF_A_WARE, type State } from "../state.ts";
import { gridOf, isOnMap, positionOf, squareAt } from "../rules/grid.ts";
import { isOpenToPlayer } from "../rules/terrain.ts";
import { dinosaurOn, MAP_NAMES } from "../rules/world/world.ts";

const savedState = D.struct({
  turn: anyCount,
  random: randomState,
  winner: D.nullable(printableText),
  player: D.struct({
    map: oneOf(MAP_NAMES),
    x: coordinate,
    y: coordinate,
    health: anyCount,
    money: anyCount,
    bag: D.record(whole(1, MOST_OF_A_WARE)),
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
    ...state.run === undefined ? {} : { scenario: encodeRun(state.run) },
  } satisfies Saved;
}

export function decode(encoded: unknown, version: number): Parsed<State> {
  return pipe(
    decodeWith(savedState, encoded, "state"),
    E.chain((saved) =>
      pipe(compileRules(saved.rules, "state.rules"), E.chain((rules) => restore(saved, rules)))
    ),
    E.chain((state) =>
      version === 1 || !isRecord(encoded) || !("scenario" in encoded)
        ? E.right(state)
        : withRun(state, encoded)
    ),
  );
}

function restore(saved: Saved, rules: Rules): Parsed<State> {
  const { turn, random, winner, player: { x, y, ...standing } } = saved;
  const grid = gridOf(saved.north.rows[0]?.length ?? 0, saved.north.rows.length);
  const isEven = MAP_NAMES.every((map) =>
    saved[map].rows.length === grid.height &&
    saved[map].rows.every((row) => row.length === grid.width)
  );
  if (!isEven) return failure("state: found rows of different sizes, wanted two maps of one size");
  if (!isOnMap(grid, x, y)) {
    return failure(`state.player: found the position (${x}, ${y}), wanted one on the map`);
  }
  const [north, south] = MAP_NAMES.map((map) =>
    decodeArea(saved[map], grid, rules, `state.${map}`)
  );
  if (E.isLeft(north)) return north;
  if (E.isLeft(south)) return south;
  const player = { ...standing, square: squareAt(grid, x, y) };
  const areas = { north: north.right, south: south.right };
  const events = [{ kind: "opened" }] as const;
  const state: State = { rules, grid, areas, turn, random, player, winner, events };
  const problems = broken(
    [
      isOpenToPlayer(areaOf(state).terrain[player.square], hasBoat(state)) &&
      dinosaurOn(areaOf(state), player.square) === undefined,
      `state.player: found the position (${x}, ${y}), wanted a free square that can be entered`,
    ],
    [
      player.health <= rules.player.health,
      `state.player.health: found ${player.health}, wanted at most ${rules.player.health}`,
    ],
    [
      Object.keys(player.bag).length === Object.keys(contents(state)).length,
      "state.player.bag: found an unknown ware, wanted only those of the rules",
    ],
    [
      winner === null || rules.species.some(({ name, wins }) => wins && name === winner),
      "state.winner: found a species that wins nothing, wanted one that does, or null",
    ],
  );
  return unlessProblems(problems, () => state);
}
