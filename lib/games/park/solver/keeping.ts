// Keeping the colonies fed, and the player alive.
import { sortedBy } from "../../../engine/collections.ts";
import { type Animal, foodOf, mealFor } from "../errands/feeding.ts";
import { bitersOn, dangerAfter, rangeFrom } from "../errands/range.ts";
import { nearestPlace } from "../errands/walking.ts";
import { distance, neighbours } from "../rules/grid.ts";
import { countOf } from "../rules/player/bag.ts";
import { hasBoat } from "../rules/player/walking.ts";
import { holds } from "../rules/scenario/measure.ts";
import type { Species } from "../rules/species.ts";
import { eatsWare, type Ware } from "../rules/wares.ts";
import type { MapName, Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import { type Colony, hasColony, isHunter, isStalker, leastWanted } from "./aims.ts";
import { type Advice, nearest, otherMap, type Outlook, stepsTo, takeAdvice } from "./outlook.ts";
import { headcount, isInside, keepsLarder } from "./outlook.ts";

/** From one animal of a herd to the next, with the meal. */
const MAX_TURNS_PER_MEAL = 7;
/** With no end in sight, feed is bought for this many turns. */
const USUAL_HORIZON = 100;
/** The wait for a safe moment, and for a biter to find its meal. */
const BITER_TURNS = 15;
/** A hunter is worth a walk once it has room for so many corpses. */
const CORPSES_A_VISIT = 3;
/** No animal is fed above this share of a full stomach, however long the queue. */
const MAX_FULLNESS = 0.7;
const HIDING_DISTANCE = 12;

/** The turns for which a colony must last. */
function horizonOf({ state, aims, turnsLeft }: Outlook, { species }: Colony): number {
  const { turn, scenario, rules } = state;
  const until = leastWanted(aims, "turn");
  if (until > turn) return until - turn;
  const { goals = [], streaks = [] } = scenario ?? {};
  const holding = Math.max(0, ...goals.map((goal, at) => goal.for - streaks[at]));
  const isHolding = goals.length > 0 && streaks.every((streak) => streak > 0);
  const rearing = species.hatchesIn + rules.adultAge;
  return Math.min(turnsLeft, isHolding ? holding : Math.max(USUAL_HORIZON, holding) + rearing);
}

/** The colonies, and the stock that is being reared, which must not be starving when it is sold. */
export function mouthsOf(outlook: Outlook): readonly Colony[] {
  const { state, colonies, plan } = outlook;
  const stock = state.rules.species.filter((species) =>
    plan.ration > 0 && plan.brood > 0 && isHunter(species) &&
    species.taggedPrice > species.eggPrice && !hasColony(colonies, species) &&
    headcount(outlook, { species }).all > 0
  );
  const reared = stock.map((species) => ({ species, count: 1, minFood: species.starvingBelow }));
  return colonies.concat(reared);
}

/** The animals of a colony that are worth their feed: as many of the best fed as the plan keeps. */
function chargesOf({ animals, plan }: Outlook, colony: Colony): readonly Animal[] {
  const { species, map, count, minFood } = colony;
  const own = animals.filter((one) => one.species === species && one.map === (map ?? one.map));
  return minFood > 0 ? own : sortedBy(own, ({ food }) => -food).slice(0, count + plan.spare);
}

/** The feed that a colony eats, and how much of it the plan would have in the bag. */
export function rationOf(outlook: Outlook, colony: Colony): readonly [Ware, number] | undefined {
  const { state, plan } = outlook;
  const { species, count, minFood } = colony;
  const { all } = state.rules.wares;
  const feeds = all.filter((ware) => ware.kind === "feed" && eatsWare(species, ware));
  const share = species.grazing ? plan.fodder : plan.ration;
  if (share === 0 || feeds.length === 0) return undefined;
  const stomachs = chargesOf(outlook, colony).map(({ food }) => food);
  const { held } = headcount(outlook, colony);
  while (stomachs.length < Math.max(count, held)) stomachs.push(species.hatchesWith);
  const burnt = species.burns * horizonOf(outlook, colony) + minFood;
  const lacking = stomachs.reduce((sum, food) => sum + Math.max(0, burnt - food), 0);
  const meal = Math.max(species.holds / 4, species.holds - minFood - species.burns * plan.margin);
  return [sortedBy(feeds, ({ price = 0 }) => price)[0], Math.ceil(share * lacking / meal)];
}

/** An animal's need, in turns: until it is too hungry, and how long a full stomach would last. */
type Need = Readonly<{ animal: Animal; lasts: number; full: number; away: number }>;

function needsOf(outlook: Outlook, colony: Colony): readonly Need[] {
  const { state } = outlook;
  const [{ holds, burns }, floor] = [colony.species, floorOf(outlook, colony)];
  const needy = chargesOf(outlook, colony).filter((one) => floor > 0 || !canGraze(state, one));
  return needy.map((animal) => ({
    animal,
    lasts: (foodOf(state, animal) + feedBeside(outlook, animal) - floor) / burns,
    full: (holds - floor) / burns,
    away: stepsTo(state, animal) - 1,
  }));
}

function canGraze({ areas, grid, rules }: State, { species, map, square }: Animal): boolean {
  const plants = neighbours(grid, square).filter((at) => species.grazing?.[areas[map].terrain[at]]);
  return plants.length > 1 && rules.nourishment.grass > species.burns;
}

/** Starts a round of feeding in time for the last in the queue, and sooner where that wastes nothing. */
export function* feed(outlook: Outlook): Iterable<Advice> {
  const { state, plan, aims } = outlook;
  const until = leastWanted(aims, "turn") - state.turn;
  const goals = state.scenario?.goals;
  const isOnCourse = goals?.every((goal) => goal.count === "turn" || holds(state, goal));
  const end = until > 0 && isOnCourse ? until : outlook.turnsLeft;
  const dares = ({ attacksPlayer, wound }: Species): boolean =>
    !attacksPlayer || state.player.health > Math.min(4 * wound, state.rules.player.health / 2);
  const needs = mouthsOf(outlook).filter(({ species }) => mealFor(state, species) && dares(species))
    .flatMap((colony) => needsOf(outlook, colony));
  const queue = sortedBy(needs.filter(({ lasts }) => lasts <= end), ({ lasts }) => lasts);
  let [arrival, last] = [0, -1];
  for (const [at, { animal, lasts, away, full }] of queue.entries()) {
    const walk = at === 0 ? away : distance(state.grid, queue[at - 1].animal.square, animal.square);
    arrival += at === 0 ? walk : Math.min(walk + 1, MAX_TURNS_PER_MEAL);
    const margin = plan.margin + extraTurns(state, animal.species);
    if (lasts - arrival <= margin && lasts - away <= MAX_FULLNESS * full) last = at;
  }
  const isFree = ({ animal: { species }, lasts, full, away }: Need): boolean => {
    const { kind, name } = mealFor(state, species)!;
    if (kind === "corpse") {
      const room = (full - lasts) * species.burns / state.rules.nourishment.corpses;
      return Math.min(room, countOf(state.player, name)) >= (away <= 2 ? 1 : CORPSES_A_VISIT);
    }
    return until > 0 && full > end;
  };
  const due = queue.filter((need, at) => at <= last || isFree(need));
  for (const { animal } of sortedBy(due, ({ lasts, away }) => lasts + 2 * away).slice(0, 3)) {
    yield* serve(outlook, animal);
  }
}

/** A biter is fed in good time, but with few corpses in the bag the time is better spent on more. */
function extraTurns(state: State, species: Species): number {
  const { kind, name } = mealFor(state, species)!;
  const share = kind === "corpse" ? Math.min(1, countOf(state.player, name) / CORPSES_A_VISIT) : 1;
  return species.attacksPlayer ? share * BITER_TURNS : 0;
}

/** Parents are kept full enough to lay. */
function floorOf(outlook: Outlook, colony: Colony): number {
  const { species, isBred, count, minFood } = colony;
  const isBreeding = isBred && outlook.plan.ration > 0 && headcount(outlook, colony).placed < count;
  return isBreeding ? Math.max(minFood, species.laysAbove) : minFood;
}

/** The food in the feed that has been left out for a biter. */
function feedBeside({ state, items }: Outlook, { species, map, square }: Animal): number {
  const isLeftOut = species.attacksPlayer &&
    items.some((item) =>
      item.ware.kind === "feed" && item.map === map && eatsWare(species, item.ware) &&
      distance(state.grid, item.square, square) <= species.sight
    );
  return isLeftOut ? species.holds : 0;
}

/** A biter's feed is put down where it will find it, and not given by hand. */
function* serve({ state, survey }: Outlook, animal: Animal): Iterable<Advice> {
  const { species, map, square } = animal;
  const [meal, reason] = [mealFor(state, species)!, `Feed the ${species.name} before it starves`];
  if (meal.kind === "corpse" || !species.attacksPlayer) {
    const errand = { kind: "feed", animal: { map, square, species: species.name } } as const;
    return yield { errand, reason };
  }
  const { terrain } = state.areas[map];
  const isOpen = (at: number): boolean => species.ground[terrain[at]] === 1;
  const spots = rangeFrom(state.grid, [square], isOpen, species.sight).squares
    .map((at) => ({ map, square: at })).filter((at) => survey.reaches(at, hasBoat(state)));
  const cost = (spot: Place): number =>
    2 * Math.max(3, distance(state.grid, spot.square, square)) + stepsTo(state, spot);
  for (const at of sortedBy(spots, cost).slice(0, 1)) {
    yield { errand: { kind: "drop", thing: meal.name, count: 1, at }, reason };
  }
}

/** Gathers corpses for the hunters that cannot hunt: those in a pen, or with no prey. */
export function* fillLarder(outlook: Outlook): Iterable<Advice> {
  const { colonies, fence, items } = outlook;
  const eater = colonies.map(({ species }) => species).filter(isHunter)
    .find(({ eats }) => eats.includes("corpses"));
  if (eater === undefined || !keepsLarder(outlook)) return;
  const corpses = items.filter((item) =>
    item.ware.kind === "corpse" && !(fence?.isPen && isInside(fence, item))
  );
  for (const corpse of nearest(outlook, corpses)) {
    yield takeAdvice(corpse, `Take the corpse, to feed the ${eater.name}`);
  }
}

/** At half health or less, or with two bites left, or with too little for a goal after one more. */
function isHurt({ state: { player, rules }, aims, animals }: Outlook): boolean {
  const biters = rules.species.filter((kind) =>
    kind.attacksPlayer && animals.some(({ species }) => species === kind)
  );
  const [wound, full] = [Math.max(0, ...biters.map((kind) => kind.wound)), rules.player.health];
  const least = Math.max(full / 2, 2 * wound, leastWanted(aims, "health") + wound - 1);
  return wound > 0 && player.health <= least && player.health < full;
}

export function flee(outlook: Outlook): Iterable<Advice> {
  const { state } = outlook;
  const mustFlee = isHurt(outlook) && dangerAfter(state, 1).includes(state.player.square);
  return mustFlee ? rest(outlook) : [];
}

export function* rest(outlook: Outlook): Iterable<Advice> {
  if (!isHurt(outlook)) return;
  yield* hide(outlook, "You are badly hurt: get to where nothing can bite you");
  const until = outlook.state.turn + 10;
  yield { errand: { kind: "wait", until }, reason: "You are badly hurt: rest here" };
}

/** Goes where no biter could come for some turns: to the other map, if a hunter is loose on this. */
export function* hide({ state, items, fence }: Outlook, reason: string): Iterable<Advice> {
  const { player } = state;
  const isLoose = (kind: Species, at: Place): boolean => isStalker(kind) && !isInside(fence, at);
  const isHunted = (map: MapName): boolean =>
    bitersOn(state, map).some((one) => isLoose(one.species, { ...one, map })) ||
    items.some((one) =>
      one.map === map && one.ware.kind === "egg" && isLoose(one.ware.species, one)
    );
  const danger = new Set(dangerAfter(state, HIDING_DISTANCE));
  const isHaven = isHunted(player.map) && !isHunted(otherMap(player.map));
  const to = (isHaven ? nearestPlace(state, ({ map }) => map !== player.map) : undefined) ??
    nearestPlace(state, ({ map, square }) => map === player.map && !danger.has(square));
  if (to !== undefined) yield { errand: { kind: "go", to }, reason };
}
