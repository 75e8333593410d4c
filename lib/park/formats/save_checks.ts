// What play can come to. A save that fails here was written by hand, or damaged.
import { failedChecks, type Problem, quote } from "../../text/problem.ts";
import { positionOf } from "../rules/grid.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { canLieOn } from "../rules/player/ground.ts";
import { hasBoat } from "../rules/player/walking.ts";
import { isOpenToPlayer, SHOP, terrainName } from "../rules/terrain.ts";
import {
  type Dinosaur,
  dinosaurOn,
  fishAge,
  type Item,
  MAP_NAMES,
  oldestAge,
} from "../rules/world/world.ts";
import { areaOf, bagLimit, type State } from "../state.ts";

/** Years of waiting at a million turns a second, and far below where counting would stall. */
export const LAST_TURN = 100_000_000_000_000;

type Check = readonly [holds: boolean, problem: string];

export function unreachable(state: State): readonly Problem[] {
  const ofMaps = MAP_NAMES.flatMap((map): readonly Check[] => {
    const { terrain, fish, dinosaurs, items } = state.areas[map];
    return [
      [
        fish.every((each) => fishAge(each) <= state.turn),
        `state.${map}.fish: found one older than the park, wanted an age of at most ${state.turn}`,
      ],
      ...firstFault(`state.${map}.dinosaurs`, dinosaurs, (one) => animalFault(state, one)),
      ...firstFault(
        `state.${map}.items`,
        items,
        (one) => itemFault(state, one, terrain[one.square]),
      ),
    ];
  });
  return failedChecks(
    ...ofPlayer(state),
    ...ofMaps,
    [
      MAP_NAMES.some((map) => state.areas[map].terrain.includes(SHOP)),
      "state: found no $ in the rows, wanted a shop",
    ],
    ...state.scenario === undefined ? ofClassic(state) : [],
  );
}

function firstFault<Thing>(
  place: string,
  things: readonly Thing[],
  faultOf: (thing: Thing) => string | undefined,
): readonly Check[] {
  const at = things.findIndex((thing) => faultOf(thing) !== undefined);
  return at < 0 ? [] : [[false, `${place}[${at}]${faultOf(things[at])}`]];
}

function animalFault({ turn, rules, scenario }: State, one: Dinosaur): string | undefined {
  // An animal from a map arrives grown, even past its lifespan. A scenario can change that age.
  const arrival = one.isCaptiveBred ? 0 : scenario === undefined ? rules.adultAge : Infinity;
  const lifelong = Math.max((one.species.lifespan ?? Infinity) - 1, rules.adultAge);
  const oldest = Math.min(arrival + turn, lifelong);
  return one.age > oldest ? `.age: found ${one.age}, wanted at most ${oldest}` : undefined;
}

function itemFault(
  { turn, rules }: State,
  { ware, age }: Item,
  ground: number,
): string | undefined {
  if (!canLieOn(ware, ground)) {
    return `: found ${quote(ware.name)} on ${terrainName(ground)}, wanted it where it can lie`;
  }
  const oldest = ware.kind === "feed" ? 0 : Math.min(oldestAge(ware, rules), turn);
  return age > oldest ? `.age: found ${age}, wanted at most ${oldest}` : undefined;
}

function ofPlayer(state: State): readonly Check[] {
  const { player, rules, grid } = state;
  const wares = carried(state);
  return [
    [
      isOpenToPlayer(areaOf(state).terrain[player.square], hasBoat(state)) &&
      dinosaurOn(areaOf(state), player.square) === undefined,
      `state.player: found the position (${positionOf(grid, player.square).join(", ")}), ` +
      "wanted a free square that can be entered",
    ],
    atMost("health", player.health, rules.player.health),
    [
      Object.keys(player.bag).length === wares.length,
      "state.player.bag: found an unknown ware, wanted only those of the rules",
    ],
    ...wares.map(({ name }) => atMost(`bag.${name}`, countOf(player, name), bagLimit(name))),
  ];
}

/** A scenario may hand out anything at its start, and has no classic win. */
function ofClassic(state: State): readonly Check[] {
  const { turn, player, rules, winner, areas } = state;
  // A turn sells one animal, or picks up one thing to sell. What is bought sells for no more.
  const bestTurn = Math.max(...rules.species.flatMap((one) => [one.taggedPrice, one.eggPrice]));
  const champions = MAP_NAMES.flatMap((map) => areas[map].dinosaurs)
    .filter(({ species, isCaptiveBred, age }) =>
      species.wins && isCaptiveBred && age >= rules.adultAge
    );
  const species = rules.species.find(({ name }) => name === winner);
  return [
    atMost("money", player.money, rules.player.money + turn * bestTurn),
    ...carried(state).filter(({ price }) => price === undefined)
      .map(({ name }) => atMost(`bag.${name}`, countOf(player, name), turn)),
    [
      turn > 0 || carried(state).length === 0,
      "state.player.bag: found wares before any turn, wanted none",
    ],
    [
      turn > 0 || player.health >= rules.player.health,
      `state.player.health: found ${player.health} before any turn, wanted ${rules.player.health}`,
    ],
    [
      winner === null || species?.wins === true,
      "state.winner: found a species that wins nothing, wanted one that does, or null",
    ],
    [
      winner !== null || champions.length === 0,
      "state.winner: found null, wanted the species of the captive-bred adult",
    ],
    [
      // Prey may have been killed in the very turn in which it grew up.
      !species?.wins || champions.length > 0 || species.isPrey,
      "state.winner: found one with no captive-bred adult in the park, wanted null",
    ],
  ];
}

function atMost(key: string, found: number, most: number): Check {
  return [found <= most, `state.player.${key}: found ${found}, wanted at most ${most}`];
}
