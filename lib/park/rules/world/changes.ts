// What an experiment or a scenario does to the park at a stated turn.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { Dice } from "../../../engine/random.ts";
import { sortedBy } from "../../../engine/collections.ts";
import {
  failedChecks,
  failure,
  type Parsed,
  quote,
  unlessProblems,
} from "../../../text/problem.ts";
import { didYouMean } from "../../../text/suggest.ts";
import { counted, listed } from "../../../text/text.ts";
import type { Rules } from "../rules.ts";
import { type Setting, withSettings } from "../settings.ts";
import type { Species } from "../species.ts";
import { positionOf } from "../grid.ts";
import { SAPLING } from "../terrain.ts";
import {
  type Area,
  fishAge,
  fishSquare,
  type Item,
  type MapName,
  oldestAge,
  packFish,
  type Place,
  withArea,
  type World,
} from "./world.ts";

/** Well-fed adults, set free anywhere on the south map unless it says otherwise. */
export interface Release {
  readonly kind: "release";
  readonly species: string;
  readonly count: number;
  readonly map?: MapName;
  /** They take the free squares nearest to this x and y. */
  readonly near?: readonly [number, number];
}

/** It happens at the end of its turn. */
export type Change = { readonly turn: number } & (Setting & { readonly kind: "set" } | Release);

/** A world, with or without someone in it. */
type Park = World & { readonly player?: Place & { readonly health: number } };

/** Makes one change now, whatever its turn. */
export function applyChange<Whole extends Park>(park: Whole, change: Change): Parsed<Whole> {
  return applyDue(park, [{ ...change, turn: park.turn }]);
}

/** Makes the changes of the park's present turn: its new rules together, then each release. */
export function applyDue<Whole extends Park>(
  park: Whole,
  changes: readonly Change[],
): Parsed<Whole> {
  const due = changes.filter(({ turn }) => turn === park.turn);
  return due.filter((change) => change.kind === "release").reduce(
    (result, release) => pipe(result, E.chain((stocked) => setFree(stocked, release))),
    pipe(rulesAfter(park.rules, due), E.map((rules) => underRules(park, rules))),
  );
}

/** The rules after all the changes, or what is wrong. Only a release's room is left to find out. */
export function checkChanges(rules: Rules, changes: readonly Change[]): Parsed<Rules> {
  const turns = sortedBy([...new Set(changes.map(({ turn }) => turn))], (turn) => turn);
  const names = changes.flatMap((change) => change.kind === "release" ? [change.species] : []);
  return turns.reduce(
    (result, now) =>
      pipe(result, E.chain((old) => rulesAfter(old, changes.filter(({ turn }) => turn === now)))),
    pipe(names, E.traverseArray((name) => findSpecies(rules, name)), E.map(() => rules)),
  );
}

/** The species of that name or alias. */
export function findSpecies({ species }: Rules, typed: string): Parsed<Species> {
  const found = species.find((each) => [each.name, ...each.aliases].includes(typed.toLowerCase()));
  if (found !== undefined) return E.right(found);
  const names = species.map(({ name }) => name);
  return failure(`found ${quote(typed)}, wanted ${listed(names)}.${didYouMean(typed, names)}`);
}

function rulesAfter(old: Rules, changes: readonly Change[]): Parsed<Rules> {
  // The one would strand living animals, and the other would undo a win.
  const upsets = ({ name, index, habitat, wins }: Species) =>
    failedChecks([
      habitat === old.species[index].habitat || habitat === "air",
      `species.${name}.habitat: found a change under living animals, wanted it set from the start`,
    ], [
      wins || !old.species[index].wins,
      `species.${name}.wins: found it ended in the midst of a game, wanted it set from the start`,
    ]);
  return pipe(
    withSettings(old, changes.filter((change) => change.kind === "set")),
    E.chain((rules) => unlessProblems(rules.species.flatMap(upsets), () => rules)),
  );
}

function underRules<Whole extends Park>(park: Whole, rules: Rules): Whole {
  if (rules === park.rules) return park;
  const { areas: { north, south }, player } = park;
  return {
    ...park,
    rules,
    areas: { north: refitted(north, rules), south: refitted(south, rules) },
    ...player && { player: { ...player, health: Math.min(player.health, rules.player.health) } },
  };
}

/** All on a map as the new rules know it, and no older or fuller than they allow. */
function refitted({ terrain, fish, dinosaurs, items }: Area, rules: Rules): Area {
  const wares = new Map(rules.wares.all.map((ware) => [ware.name, ware]));
  return {
    terrain: terrain.map((code) => Math.min(code, SAPLING + rules.terrain.grownTreeAge)),
    fish: fish.map((each) =>
      packFish(fishSquare(each), Math.min(fishAge(each), rules.fish.lifespan - 1))
    ),
    dinosaurs: dinosaurs.map((dinosaur) => {
      const species = rules.species[dinosaur.species.index];
      const age = Math.min(dinosaur.age, (species.lifespan ?? Infinity) - 1);
      return { ...dinosaur, species, age, food: Math.min(dinosaur.food, species.holds) };
    }),
    items: items.flatMap((item): Item[] => {
      const ware = wares.get(item.ware.name);
      if (ware === undefined || ware.kind === "tool") return [];
      return [{ ...item, ware, age: Math.min(item.age, oldestAge(ware, rules)) }];
    }),
  };
}

function setFree<Whole extends Park>(park: Whole, release: Release): Parsed<Whole> {
  const { count, map = "south", near } = release;
  const { terrain, dinosaurs } = park.areas[map];
  const isTaken = new Uint8Array(terrain.length);
  for (const { square } of dinosaurs) isTaken[square] = 1;
  if (park.player?.map === map) isTaken[park.player.square] = 1;
  return pipe(
    findSpecies(park.rules, release.species),
    E.chain((species) => {
      // Releasing none draws nothing, so a control is the very run that has no release.
      if (count === 0) return E.right(park);
      const free: number[] = [];
      for (let square = 0; square < terrain.length; square++) {
        if (species.ground[terrain[square]] === 1 && !isTaken[square]) free.push(square);
      }
      if (free.length < count) {
        const found = `${counted(free.length, "free square")} for a ${species.name}`;
        return failure(`found ${found} on the ${map} map at turn ${park.turn}, wanted ${count}`);
      }
      const dice = new Dice(park.random);
      const order = dice.permutation(free.length);
      const chosen = near === undefined ? order.subarray(0, count) : leastOf(order, count, (at) => {
        const [x, y] = positionOf(park.grid, free[at]);
        return (x - near[0]) ** 2 + (y - near[1]) ** 2;
      });
      const newcomers = Array.from(chosen, (at) => ({
        species,
        square: free[at],
        age: park.rules.adultAge,
        food: species.holds,
        isCaptiveBred: false,
      }));
      const stocked = withArea(park, map, { dinosaurs: [...dinosaurs, ...newcomers] });
      return E.right({ ...stocked, random: dice.random });
    }),
  );
}

/** The first `count` by rising key. Sorting all the squares of a large map would take long. */
function leastOf(all: Uint32Array, count: number, keyOf: (at: number) => number): number[] {
  for (let most = 4 * count;; most *= 16) {
    const some = all.filter((at) => keyOf(at) <= most);
    if (some.length >= count) return sortedBy([...some], keyOf).slice(0, count);
  }
}
