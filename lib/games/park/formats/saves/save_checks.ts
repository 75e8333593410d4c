// Finds what no game could reach, which means that a save was edited or damaged.
import * as E from "fp-ts/lib/Either.js";
import type { Check, Parsed, Problem } from "../../../../text/problem.ts";
import { failedChecks, failure, problemsOf, quote } from "../../../../text/problem.ts";
import { positionOf } from "../../rules/grid.ts";
import { carried, countOf } from "../../rules/player/bag.ts";
import { canLieOn } from "../../rules/player/ground.ts";
import { hasBoat } from "../../rules/player/walking.ts";
import { isOpenToPlayer, SHOP, terrainName } from "../../rules/terrain.ts";
import type { Area, Dinosaur, Item } from "../../rules/world/world.ts";
import { dinosaurOn, fishAge, MAP_NAMES, oldestAge } from "../../rules/world/world.ts";
import { areaOf, bagLimit, type State } from "../../state.ts";
import { holds, measured } from "../../rules/scenario/measure.ts";
import type { ActiveScenario } from "../../scenario.ts";

export function impossibilities(state: State): readonly Problem[] {
  const hasShop = MAP_NAMES.some((map) => state.areas[map].terrain.includes(SHOP));
  return [
    ...failedChecks(...playerChecks(state)),
    ...MAP_NAMES.flatMap((map) => areaProblems(state, state.areas[map], `state.${map}`)),
    ...failedChecks([hasShop, "state: found no $ in the rows, wanted a shop"]),
    ...state.scenario === undefined ? failedChecks(...classicChecks(state)) : [],
  ];
}

/** Of the dinosaurs and of the items, only the first that is wrong is reported. */
function areaProblems(state: State, area: Area, place: string): readonly Problem[] {
  const { turn, rules, scenario } = state;
  const checkAge = (key: string, age: number, most: number): Parsed<number> => {
    if (age <= most) return E.right(age);
    return failure(`${place}.${key}.age: found ${age}, wanted at most ${most}`);
  };
  const checkDinosaur = (at: number, { species, age, isCaptiveBred }: Dinosaur): Parsed<number> => {
    // A map's adult starts at adultAge, even past its lifespan. A scenario can change adultAge.
    const firstAge = isCaptiveBred ? 0 : scenario === undefined ? rules.adultAge : Infinity;
    const lastAge = Math.max((species.lifespan ?? Infinity) - 1, rules.adultAge);
    return checkAge(`dinosaurs[${at}]`, age, Math.min(firstAge + turn, lastAge));
  };
  const checkItem = (at: number, { ware, age, square }: Item): Parsed<number> => {
    const most = ware.kind === "feed" ? 0 : Math.min(oldestAge(ware, rules), turn);
    if (canLieOn(ware, area.terrain[square])) return checkAge(`items[${at}]`, age, most);
    const found = `${quote(ware.name)} on ${terrainName(area.terrain[square])}`;
    return failure(`${place}.items[${at}]: found ${found}, wanted it where it can lie`);
  };
  const oldFish = `${place}.fish: found one older than the park, wanted an age of at most ${turn}`;
  return [
    ...failedChecks([area.fish.every((each) => fishAge(each) <= turn), oldFish]),
    ...problemsOf(E.traverseArrayWithIndex(checkDinosaur)(area.dinosaurs)),
    ...problemsOf(E.traverseArrayWithIndex(checkItem)(area.items)),
  ];
}

function playerChecks(state: State): readonly Check[] {
  const { player, rules, grid } = state;
  const wares = carried(state);
  const isFree = isOpenToPlayer(areaOf(state).terrain[player.square], hasBoat(state)) &&
    dinosaurOn(areaOf(state), player.square) === undefined;
  const position = `the position (${positionOf(grid, player.square).join(", ")})`;
  const areKnown = Object.keys(player.bag).length === wares.length;
  return [
    [isFree, `state.player: found ${position}, wanted a free square that can be entered`],
    atMost("health", player.health, rules.player.health),
    [areKnown, "state.player.bag: found an unknown ware, wanted only those of the rules"],
    ...wares.map(({ name }) => atMost(`bag.${name}`, countOf(player, name), bagLimit(name))),
  ];
}

/** For classic games only, as a scenario can start with any bag and has its own win. */
function classicChecks(state: State): readonly Check[] {
  const { turn, player, rules, winner, areas } = state;
  // No turn earns more than the price of the most valuable adult or egg.
  const bestTurn = Math.max(...rules.species.flatMap((one) => [one.taggedPrice, one.eggPrice]));
  const champions = MAP_NAMES.flatMap((map) => areas[map].dinosaurs)
    .filter(({ species, isCaptiveBred, age }) =>
      species.wins && isCaptiveBred && age >= rules.adultAge
    );
  const species = rules.species.find(({ name }) => name === winner);
  const isBagEarned = turn > 0 || carried(state).length === 0;
  const isHealthFull = turn > 0 || player.health >= rules.player.health;
  const wounded = `found ${player.health} before any turn, wanted ${rules.player.health}`;
  const mayWin = winner === null || species?.wins === true;
  const isWinNoted = winner !== null || champions.length === 0;
  // Prey may have been killed in the very turn in which it grew up.
  const isWinEarned = !species?.wins || champions.length > 0 || species.isPrey;
  return [
    atMost("money", player.money, rules.player.money + turn * bestTurn),
    ...carried(state).filter(({ price }) => price === undefined)
      .map(({ name }) => atMost(`bag.${name}`, countOf(player, name), turn)),
    [isBagEarned, "state.player.bag: found wares before any turn, wanted none"],
    [isHealthFull, `state.player.health: ${wounded}`],
    [mayWin, "state.winner: found a species that wins nothing, wanted one that does, or null"],
    [isWinNoted, "state.winner: found null, wanted the species of the captive-bred adult"],
    [isWinEarned, "state.winner: found one with no captive-bred adult in the park, wanted null"],
  ];
}

function atMost(key: string, found: number, most: number): Check {
  return [found <= most, `state.player.${key}: found ${found}, wanted at most ${most}`];
}

export function scenarioProblems(state: State, scenario: ActiveScenario): readonly Problem[] {
  const { streaks, extremes, goals, deadline } = scenario;
  const { turn, winner, rules: { species } } = state;
  const names = (all: typeof species): string => all.map(({ name }) => name).join();
  const isInTime = turn <= (deadline ?? turn);
  const areSame = names(species) === names(scenario.rules.species);
  const doStreaksFit = streaks.length === goals.length &&
    goals.every((goal, at) => streaks[at] <= turn + 1 && streaks[at] > 0 === holds(state, goal));
  const doExtremesFit = extremes.length === species.length &&
    extremes.every(([first, fewest, most], at) =>
      [first, measured(state, { count: species[at].name, only: [] })]
        .every((count) => count >= fewest && count <= most)
    );
  const misfit = "found some that do not fit the park, wanted one for each";
  return failedChecks(
    [isInTime, `state.turn: found ${turn}, wanted at most the deadline (${deadline})`],
    [winner === null, "state.winner: found one in a scenario, wanted null"],
    [areSame, "state.rules.species: found others than the scenario's, wanted the same"],
    [doStreaksFit, `state.scenario.streaks: ${misfit} goal`],
    [doExtremesFit, `state.scenario.extremes: ${misfit} species`],
  );
}
