// The planner's summary of a state. Roles come from the rules and the goals, never from names.
import { sortedBy } from "../../../engine/collections.ts";
import type { Errand } from "../errands/errand.ts";
import { type Animal, animalsOf } from "../errands/feeding.ts";
import { distance } from "../rules/grid.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { canHatchAt } from "../rules/player/ground.ts";
import { hasBoat } from "../rules/player/walking.ts";
import type { Species } from "../rules/species.ts";
import type { Egg } from "../rules/wares.ts";
import { isAdult, type Item, MAP_NAMES, type MapName, type Place } from "../rules/world/world.ts";
import type { Condition } from "../scenario.ts";
import type { State } from "../state.ts";
import { aimsOf, coloniesOf, type Colony, hasColony, isHunter } from "./aims.ts";
import type { Plan } from "./plan.ts";
import type { Fence, Survey } from "./survey.ts";

/** The usual herd for a hunter: this many for each point of food that it burns in a turn. */
const HERD_PER_BURN = 5;
const USUAL_HERD = 20;
/** Of things to go for, this many of the nearest are tried. */
const MAX_TRIED = 3;

export type Lying = Item & Place;

/** An errand that a tactic would like done, and why. With `turns`, it is given up after so many. */
export type Advice = Readonly<{ errand: Errand; reason: string; turns?: number }>;

/** Each tactic yields its advice, the best first. The first that can be carried out is taken. */
export type Tactic = (outlook: Outlook) => Iterable<Advice>;

export interface Outlook {
  readonly state: State;
  readonly plan: Plan;
  readonly survey: Survey;
  readonly fence?: Fence;
  readonly aims: readonly Condition[];
  readonly colonies: readonly Colony[];
  readonly animals: readonly Animal[];
  readonly items: readonly Lying[];
  /** The commonest plant-eater, its animals, and the map with most of them. */
  readonly grazer: Species;
  readonly herd: readonly Animal[];
  readonly pasture: MapName;
  /** The herd that the goals' hunters need, or else a fair one. */
  readonly wantedHerd: number;
  readonly turnsLeft: number;
}

export function outlookOf(state: State, plan: Plan, survey: Survey): Outlook {
  const { rules, areas, player, scenario, turn } = state;
  const aims = aimsOf(state, plan.aimsForGold);
  const colonies = coloniesOf(state, aims);
  const animals = animalsOf(state);
  const grazer = rules.species[survey.grazer];
  const herd = animals.filter(({ species }) => species === grazer);
  const inNorth = herd.filter(({ map }) => map === "north").length;
  const burns = colonies.map(({ species, count }) => isHunter(species) ? species.burns * count : 0);
  return {
    state,
    plan,
    survey,
    fence: plan.fence > 0 ? survey.fences()[plan.fence - 1] : undefined,
    aims,
    colonies,
    animals,
    items: MAP_NAMES.flatMap((map) =>
      areas[map].items.map(({ ware, square, age }) => ({ ware, square, age, map }))
    ),
    grazer,
    herd,
    pasture: herd.length === 0 ? player.map : 2 * inNorth > herd.length ? "north" : "south",
    wantedHerd: Math.round(plan.herd * (HERD_PER_BURN * Math.max(0, ...burns) || USUAL_HERD)),
    turnsLeft: (scenario?.deadline ?? Infinity) - turn,
  };
}

export function otherMap(map: MapName): MapName {
  return map === "north" ? "south" : "north";
}

/** Roughly how many steps away a place is. */
export function stepsTo({ grid, player }: State, { map, square }: Place): number {
  const across = (map === "north" ? -1 : 1) * grid.height * grid.stride;
  return distance(grid, player.square, map === player.map ? square : square + across);
}

/** The nearest few of the things that the player can get to. */
export function nearest<One extends Place>(outlook: Outlook, all: readonly One[]): readonly One[] {
  const { state, survey } = outlook;
  const reached = all.filter((thing) => survey.reaches(thing, hasBoat(state)));
  return sortedBy(reached, (thing) => stepsTo(state, thing)).slice(0, MAX_TRIED);
}

export function isInside(fence: Fence | undefined, { map, square }: Place): boolean {
  return fence?.map === map && fence.inside.has(square);
}

/** Whether the plan puts a ring of fence round each egg of a species. */
export function isCaged({ plan, colonies }: Outlook, species: Species): boolean {
  return plan.cages && isHunter(species) && species.habitat === "land" && !species.attacksPlayer &&
    hasColony(colonies, species);
}

/** Whether the plan gathers corpses to feed its hunters on. */
export function keepsLarder({ plan, fence }: Outlook): boolean {
  return plan.larder > 0 || fence?.isPen === true;
}

export function carriedEggs({ state }: Outlook, species: Species): readonly Egg[] {
  const eggs = carried(state).filter((ware) => ware.kind === "egg");
  return eggs.filter((egg) => egg.species === species);
}

/** Whether an item is an egg that can hatch where it lies. */
export function willHatch(state: State, item: Lying): boolean {
  return item.ware.kind === "egg" && canHatchAt(state, item.ware, item);
}

type Counted = Pick<Colony, "species"> & Partial<Colony>;
type Headcount = { readonly placed: number; readonly held: number; readonly all: number };

/** Of a species: its animals and nested eggs (`placed`), and its eggs in the bag (`held`). */
export function headcount(outlook: Outlook, colony: Counted): Headcount {
  const { species, map, isBred, isYoung } = colony;
  const { state, animals, items } = outlook;
  const counts = (one: Place, isLaid: boolean): boolean =>
    (map === undefined || one.map === map) && (!isBred || isLaid);
  const living = animals.filter((one) =>
    one.species === species && counts(one, one.isCaptiveBred) &&
    !(isYoung && isAdult(one, state.rules))
  );
  const nested = items.filter((item) =>
    item.ware.kind === "egg" && item.ware.species === species && counts(item, item.ware.isLaid) &&
    willHatch(state, item)
  );
  const held = carriedEggs(outlook, species).filter(({ isLaid }) => !isBred || isLaid)
    .reduce((sum, { name }) => sum + countOf(state.player, name), 0);
  const placed = living.length + nested.length;
  return { placed, held, all: placed + held };
}

export function takeAdvice({ map, square, ware }: Lying, reason: string): Advice {
  return { errand: { kind: "take", item: { map, square, thing: ware.name } }, reason };
}
