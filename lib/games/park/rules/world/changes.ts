// What an experiment or a scenario does to the park at a stated turn.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { Dice } from "../../../../engine/random.ts";
import { groupedBy, sortedBy } from "../../../../engine/collections.ts";
import type { Parsed } from "../../../../text/problem.ts";
import { failedChecks, failure, mapParsed, quote, validate } from "../../../../text/problem.ts";
import { didYouMean } from "../../../../text/suggest.ts";
import { counted, listed } from "../../../../text/text.ts";
import type { Rules } from "../rules.ts";
import { positionOf } from "../grid.ts";
import { SAPLING } from "../terrain.ts";
import type { Area, Item, MapName, Place, World } from "./world.ts";
import { fishAge, fishSquare, oldestAge, packFish, withArea } from "./world.ts";
import type { Species } from "../species.ts";
import { type Setting, withSettings } from "../overrides.ts";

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

/** A world, with or without a player. */
type Park = World & { readonly player?: Place & { readonly health: number } };

/** Makes the changes of the park's present turn: its new rules together, then each release. */
export function applyDue<Whole extends Park>(park: Whole, all: readonly Change[]): Parsed<Whole> {
  const due = all.filter(({ turn }) => turn === park.turn);
  let result = mapParsed(rulesAfter(park.rules, due), (rules) => withRules(park, rules));
  for (const release of due.filter((change) => change.kind === "release")) {
    result = E.flatMap(result, (now) => setFree(now, release));
  }
  return result;
}

/** Checks all the changes, but for whether a release has room. Gives each set of rules in turn. */
export function checkChanges(first: Rules, changes: readonly Change[]): Parsed<readonly Rules[]> {
  const names = changes.flatMap((change) => change.kind === "release" ? [change.species] : []);
  const known = E.sequenceArray(names.map((name) => findSpecies(first, name)));
  if (E.isLeft(known)) return known;
  const all = [first];
  for (const [, due] of groupedBy(sortedBy(changes, ({ turn }) => turn), ({ turn }) => turn)) {
    const next = rulesAfter(all.at(-1)!, due);
    if (E.isLeft(next)) return next;
    all.push(next.right);
  }
  return E.right(all);
}

/** The species of that name or alias. */
export function findSpecies({ species }: Rules, typed: string): Parsed<Species> {
  const found = species.find((each) => [each.name, ...each.aliases].includes(typed.toLowerCase()));
  if (found !== undefined) return E.right(found);
  const names = species.map(({ name }) => name);
  return failure(`found ${quote(typed)}, wanted ${listed(names)}.${didYouMean(typed, names)}`);
}

function rulesAfter(old: Rules, changes: readonly Change[]): Parsed<Rules> {
  // A new habitat would strand living animals, and turning `wins` off would undo a win.
  const forbidden = ({ name, index, habitat, wins }: Species) =>
    failedChecks([
      habitat === old.species[index].habitat || habitat === "air",
      `species.${name}.habitat: found a change under living animals, wanted it set from the start`,
    ], [
      wins || !old.species[index].wins,
      `species.${name}.wins: found it ended in the midst of a game, wanted it set from the start`,
    ]);
  const settings = changes.filter((change) => change.kind === "set");
  return pipe(withSettings(old, settings), validate(({ species }) => species.flatMap(forbidden)));
}

function withRules<Whole extends Park>(park: Whole, rules: Rules): Whole {
  if (rules === park.rules) return park;
  const { areas: { north, south }, player } = park;
  return {
    ...park,
    rules,
    areas: { north: clampedTo(north, rules), south: clampedTo(south, rules) },
    ...player && { player: { ...player, health: Math.min(player.health, rules.player.health) } },
  };
}

/** Points animals and items at the new rules, and lowers any age or food past their limits. */
function clampedTo({ terrain, fish, dinosaurs, items }: Area, rules: Rules): Area {
  const wares = new Map(rules.wares.all.map((ware) => [ware.name, ware]));
  const oldestFish = rules.fish.lifespan - 1;
  return {
    terrain: terrain.map((code) => Math.min(code, SAPLING + rules.terrain.grownTreeAge)),
    fish: fish.map((each) => packFish(fishSquare(each), Math.min(fishAge(each), oldestFish))),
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
  const named = findSpecies(park.rules, release.species);
  if (E.isLeft(named)) return named;
  const species = named.right;
  const { count, map = "south", near } = release;
  // Leave the generator alone, so that releasing 0 gives the same run as no release.
  if (count === 0) return E.right(park);
  const free = freeSquares(park, map, species);
  if (free.length < count) {
    const found = `${counted(free.length, "free square")} for a ${species.name}`;
    return failure(`found ${found} on the ${map} map at turn ${park.turn}, wanted ${count}`);
  }
  const dice = new Dice(park.random);
  const shuffled = dice.permutation(free.length).map((at) => free[at]);
  const chosen = near === undefined
    ? shuffled.subarray(0, count)
    : leastOf(shuffled, count, (at) => {
      const [x, y] = positionOf(park.grid, at);
      return (x - near[0]) ** 2 + (y - near[1]) ** 2;
    });
  const [age, food, isCaptiveBred] = [park.rules.adultAge, species.holds, false];
  const added = Array.from(chosen, (square) => ({ species, square, age, food, isCaptiveBred }));
  const dinosaurs = [...park.areas[map].dinosaurs, ...added];
  return E.right({ ...withArea(park, map, { dinosaurs }), random: dice.random });
}

function freeSquares(park: Park, map: MapName, { ground }: Species): readonly number[] {
  const { areas, player } = park;
  const { terrain, dinosaurs } = areas[map];
  const isFree = terrain.map((code) => ground[code]);
  for (const { square } of dinosaurs) isFree[square] = 0;
  if (player?.map === map) isFree[player.square] = 0;
  const free: number[] = [];
  isFree.forEach((flag, square) => flag && free.push(square));
  return free;
}

/** The `count` values of lowest key. It sorts only a short list, as a whole map would take long. */
function leastOf(all: Uint32Array, count: number, keyOf: (at: number) => number): number[] {
  for (let most = 4 * count;; most *= 16) {
    const some = all.filter((at) => keyOf(at) <= most);
    if (some.length >= count) return sortedBy([...some], keyOf).slice(0, count);
  }
}
