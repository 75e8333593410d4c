// What each errand does next, worked out from the park as it stands.
import { lowestBy } from "../../../engine/collections.ts";
import { wasRefused } from "../../../engine/game.ts";
import { distance, neighbours } from "../rules/grid.ts";
import { act } from "../rules/player/act.ts";
import { isTaggable } from "../rules/player/animals.ts";
import { countOf } from "../rules/player/bag.ts";
import { canLieOn, itemInReach } from "../rules/player/ground.ts";
import { isAtShop, nextTo } from "../rules/player/walking.ts";
import { FENCE } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import { dinosaurOn, isAdult, type Item, type Place, withArea } from "../rules/world/world.ts";
import { bagLimit, type State } from "../state.ts";
import type { Building, ChosenAnimal, ChosenItem, Errand, Trade } from "./errand.ts";
import { type Animal, animalsOf, serve, tendingIntent, USUAL_LEVEL } from "./feeding.ts";
import { takesFence } from "./pens.ts";
import { deed, DONE, type Intent, preparing, stopped, WAIT } from "./intent.ts";
import { near, retreat, walkTo, wayTo } from "./walking.ts";

/** Where tags are free, one visit to the shop gets at least this many. */
const FREE_TAGS = 20;

/** `count` is how many of its deeds the errand has done. After the last, it steps out of reach. */
export function nextIntent(state: State, errand: Errand, count: number): Intent {
  const intent = jobIntent(state, errand, count);
  const isFinished = intent.kind === "done" && errand.kind !== "go" && count > 0;
  return isFinished ? retreat(state) ?? intent : intent;
}

export function jobIntent(state: State, errand: Errand, count: number): Intent {
  switch (errand.kind) {
    case "go":
      return walkTo(state, (at) => at.map === errand.to.map && at.square === errand.to.square);
    case "feed":
    case "tag":
      return count > 0 ? DONE : seeTo(state, errand.kind, errand.animal);
    case "tag-many":
      return count >= errand.count ? DONE : tagMany(state, errand.species, errand.count - count);
    case "take":
      return count > 0 ? DONE : take(state, errand.item);
    case "drop":
      return count >= errand.count ? DONE : drop(state, errand.thing, errand.at);
    case "buy":
    case "sell":
      return count > 0 ? DONE : trade(state, errand, deed);
    case "fence":
    case "unfence":
      return build(state, errand);
    case "wait":
      return state.turn >= errand.until ? DONE : WAIT;
    case "tend":
      return tendingIntent(state, errand.level ?? USUAL_LEVEL);
  }
}

export function wareNamed({ rules }: State, thing: string): Ware | undefined {
  return rules.wares.all.find(({ name }) => name === thing);
}

export function itemAt({ areas }: State, { map, square, thing }: ChosenItem): Item | undefined {
  return areas[map].items.findLast((item) => item.square === square && item.ware.name === thing);
}

function seeTo(state: State, job: "feed" | "tag", { map, square, species }: ChosenAnimal): Intent {
  const animal = dinosaurOn(state.areas[map], square);
  if (animal?.species.name !== species) return stopped({ reason: "moved-on", species });
  if (job === "feed") return serve(state, { ...animal, map });
  if (isTaggable(state, animal)) return tagNearest(state, [{ ...animal, map }], 1);
  return stopped({ reason: isAdult(animal, state.rules) ? "starving" : "too-young", species });
}

/** The animals of a species, on both maps, that are fit to sell. */
export function taggable(state: State, species: string): readonly Animal[] {
  return animalsOf(state).filter((one) => one.species.name === species && isTaggable(state, one));
}

function tagMany(state: State, species: string, count: number): Intent {
  const ready = taggable(state, species);
  if (ready.length === 0) return stopped({ reason: "none-to-sell", species });
  return tagNearest(state, ready, Math.min(count, ready.length));
}

/** With no tag, it buys as many of the `wanted` as the purse allows. */
function tagNearest(state: State, animals: readonly Animal[], wanted: number): Intent {
  const { player, rules: { shop } } = state;
  if (countOf(player, "tag") === 0) {
    const affordable = Math.max(1, Math.min(wanted, Math.floor(player.money / shop.tag)));
    const count = shop.tag === 0 ? Math.max(wanted, FREE_TAGS) : affordable;
    return trade(state, { kind: "buy", thing: "tag", count }, preparing);
  }
  const direction = animals.map((one) => wayTo(state, player, one)).find(Boolean);
  return direction ? deed({ kind: "tag", direction }) : closeIn(state, animals);
}

/** A hungry biter is left to take the last step, as it cannot then bite until it has been tagged. */
function closeIn(state: State, animals: readonly Animal[]): Intent {
  const { grid, player: { map, square } } = state;
  const { terrain, dinosaurs } = state.areas[map];
  const quarry = animals.filter((one) => one.map === map && one.species.attacksPlayer);
  if (quarry.length === 0) return walkTo(state, nextTo(state, animals));
  const isComing = quarry.some(({ species, food, square: at }) =>
    food <= species.hungryBelow && distance(grid, at, square) === 2 &&
    neighbours(grid, at).some((next) =>
      species.ground[terrain[next]] && distance(grid, next, square) === 1
    )
  );
  const prey = lowestBy(quarry, (one) => distance(grid, one.square, square));
  const others = dinosaurs.filter((one) => one.square !== prey.square);
  if (isComing) return WAIT;
  return walkTo(withArea(state, map, { dinosaurs: others }), nextTo(state, animals));
}

function take(state: State, chosen: ChosenItem): Intent {
  const { grid, player, rules } = state;
  const { thing, square } = chosen;
  const item = itemAt(state, chosen);
  if (item === undefined) return stopped({ reason: "not-there", thing });
  // The `take` command picks among the items in reach, so stand where it picks this one.
  const isNear = near(state, chosen);
  const isGoal = (place: Place): boolean =>
    isNear(place) &&
    itemInReach({ ...state, player: { ...player, ...place } }, thing)?.square === square;
  if (isGoal(player)) return deed({ kind: "take", thing });
  const turns = rules.corpseRotsIn - item.age;
  const isTooFar = player.map === chosen.map && distance(grid, player.square, square) > turns;
  if (item.ware.kind === "corpse" && isTooFar) {
    return stopped({ reason: "rots-first", thing, turns });
  }
  return walkTo(state, isGoal);
}

function drop(state: State, thing: string, at: Place): Intent {
  const ware = wareNamed(state, thing);
  if (!ware || countOf(state.player, thing) === 0) return stopped({ reason: "not-in-bag", thing });
  if (ware.kind === "tool" || !canLieOn(ware, state.areas[at.map].terrain[at.square])) {
    return stopped({ reason: "cannot-lie-there", thing });
  }
  if (!near(state, at)(state.player)) return walkTo(state, near(state, at));
  return deed({ kind: "drop", thing, direction: wayTo(state, state.player, at) });
}

function trade(state: State, action: Trade, asStep: (action: Trade) => Intent): Intent {
  const { kind, thing, count } = action;
  const [{ money }, held] = [state.player, countOf(state.player, thing)];
  const each = wareNamed(state, thing)?.[kind === "buy" ? "price" : "resale"];
  if (each === undefined || count < 1 || kind === "buy" && held + count > bagLimit(thing)) {
    return stopped({ reason: "not-traded", thing });
  }
  if (kind === "sell" && held < count) return stopped({ reason: "not-in-bag", thing });
  if (kind === "buy" && each * count > money) {
    return stopped({ reason: "cannot-afford", thing, count, price: each * count, money });
  }
  if (isAtShop(state)) return asStep(action);
  const intent = walkTo(state, (place) => isAtShop(state, place));
  return intent.kind === "stop" ? stopped({ reason: "no-shop" }) : intent;
}

/** The squares that still lack their fence, or still have it. */
export function squaresLeft(state: State, { kind, map, squares }: Building): readonly number[] {
  const { terrain } = state.areas[map];
  return squares.filter((at) => kind === "fence" ? takesFence(terrain[at]) : terrain[at] === FENCE);
}

function build(state: State, errand: Building): Intent {
  const { grid, player } = state;
  const { kind, map } = errand;
  const area = state.areas[map];
  const left = squaresLeft(state, errand);
  if (left.length === 0) return DONE;
  const count = kind === "fence" ? left.length - countOf(player, "fence") : 0;
  if (count > 0) return trade(state, { kind: "buy", thing: "fence", count }, preparing);
  const ways = left.flatMap((square) => wayTo(state, player, { map, square }) ?? []);
  const direction = ways.find((direction) => !wasRefused(act(state, { kind, direction })));
  if (direction !== undefined) return deed({ kind, direction });
  const isBeside = (square: number): boolean => wayTo(state, player, { map, square }) !== undefined;
  const inTheWay = area.items.find(({ square }) => left.includes(square) && isBeside(square));
  if (inTheWay !== undefined) return preparing({ kind: "take", thing: inTheWay.ware.name });
  const free = left.filter((square) => dinosaurOn(area, square) === undefined);
  // Start from the nearer end, so that no square is left behind.
  const ends = free.length > 0 ? [free[0], free[free.length - 1]] : left;
  const square = lowestBy(ends, (at) => distance(grid, player.square, at));
  const intent = walkTo(state, (place) => wayTo(state, place, { map, square }) !== undefined);
  const species = dinosaurOn(area, square)?.species.name;
  if (intent.kind !== "done" || species === undefined) return intent;
  return { kind: "wait", heldBy: { reason: "in-the-way", species } };
}
