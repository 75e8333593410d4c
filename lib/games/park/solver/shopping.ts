// What the plan needs from the shop.
import { wareNamed } from "../errands/jobs.ts";
import { squareAt } from "../rules/grid.ts";
import { countOf } from "../rules/player/bag.ts";
import { isAtShop } from "../rules/player/walking.ts";
import { announcedChanges } from "../rules/scenario/judge.ts";
import { measured } from "../rules/scenario/measure.ts";
import type { State } from "../state.ts";
import { type Colony, isHunter } from "./aims.ts";
import { eggsToBuy } from "./breeding.ts";
import { fencesLeft, unwantedAnimals } from "./guarding.ts";
import { mouthsOf, rationOf } from "./keeping.ts";
import { type Advice, headcount, isCaged, isInside, type Outlook } from "./outlook.ts";

/** A herd smaller than this is restocked, if anything depends on it. */
const MIN_HERD = 3;
/** Eggs are bought for this many times the wanted herd, as some are sold and some die. */
const HERD_EGGS = 1.3;
/** Feed is worth a walk to the shop once the bag holds less than this share of the ration. */
const LOW_SHARE = 0.25;
const FREE_TAGS = 50;
/** The fences round one square. */
const CAGE = 8;

export type Purchase = Readonly<{ thing: string; count: number; price: number; reason: string }>;

/** The most pressing first. */
export function shoppingList(outlook: Outlook): readonly Purchase[] {
  const { state, plan, colonies, grazer, aims } = outlook;
  const lacking = (thing: string, wanted: number): number => wanted - countOf(state.player, thing);
  const purchase = (thing: string, count: number, reason: string): readonly Purchase[] => {
    const price = wareNamed(state, thing)?.price;
    return count > 0 && price !== undefined ? [{ thing, count, price, reason }] : [];
  };
  const ration = (colony: Colony): readonly Purchase[] => {
    const [ware, wanted = 0] = rationOf(outlook, colony) ?? [];
    const isLow = ware &&
      (isAtShop(state) || countOf(state.player, ware.name) < LOW_SHARE * wanted);
    return isLow ? purchase(ware.name, lacking(ware.name, wanted), `Buy ${ware.name}`) : [];
  };
  const unborn = (colony: Colony): number =>
    Math.max(0, colony.count - headcount(outlook, colony).placed);
  const mouths = mouthsOf(outlook);
  const fences = colonies.filter(({ species }) => isCaged(outlook, species))
    .reduce((sum, colony) => sum + CAGE * unborn(colony), fencesLeft(outlook).length);
  // What flies or swims is not sold from the shore, so a boat soon pays for itself.
  const isAfloat = state.rules.species.some((species) =>
    species.habitat !== "land" && species.taggedPrice > 4 * state.rules.shop.boat &&
    headcount(outlook, { species }).all > 0
  );
  return [
    ...[tagPurchase(state, tagsLacking(outlook))].filter(({ count }) => count > 0),
    ...purchase("fence", lacking("fence", fences), "Buy fences"),
    ...mouths.filter((colony) => unborn(colony) === 0).flatMap(ration),
    ...purchase(`${grazer.name} egg`, herdLacking(outlook), "Buy eggs to build up the herd"),
    ...purchase("boat", lacking("boat", Number(plan.buysBoat || isAfloat)), "Buy a boat"),
    ...colonies.flatMap((colony) => {
      const { name } = colony.species;
      return purchase(`${name} egg`, eggsToBuy(outlook, colony), `Buy ${name} eggs, for the goal`);
    }),
    ...mouths.filter((colony) => unborn(colony) > 0).flatMap(ration),
    ...aims.filter(({ count }) => plan.buysEggs || !count.endsWith("egg")).flatMap((aim) => {
      const thing = aim.count === "eggs" ? `${grazer.name} egg` : aim.count;
      if (!aim.atLeast || wareNamed(state, thing) === undefined) return [];
      const held = aim.where === "bag" ? 0 : countOf(state.player, thing);
      const count = aim.atLeast - measured(state, aim) - held;
      return purchase(thing, count, `Buy the ${thing} that a goal asks for`);
    }),
  ];
}

/** Free tags come by the handful. */
export function tagPurchase({ rules: { shop: { tag: price } } }: State, wanted: number): Purchase {
  const count = price === 0 && wanted > 0 ? FREE_TAGS : wanted;
  return { thing: "tag", count, price, reason: "Get tags at the shop: tagging an adult sells it" };
}

/** A tag for each unwanted animal, and for each that is announced. */
function tagsLacking(outlook: Outlook): number {
  const { state, fence, plan, colonies } = outlook;
  const held = countOf(state.player, "tag");
  const coming = announcedChanges(state).flatMap(({ changes }) => changes).map((change) => {
    if (change.kind !== "release" || !plan.hunts) return 0;
    const { map = "south", near, count, species } = change;
    const isFar = fence && near && !isInside(fence, { map, square: squareAt(state.grid, ...near) });
    return isFar || colonies.some((colony) => colony.species.name === species) ? 0 : count;
  });
  const wanted = coming.reduce((sum, count) => sum + count, unwantedAnimals(outlook).length);
  if (state.rules.shop.tag > 0) return wanted - held;
  return Number(held === 0 && (wanted > 0 || isAtShop(state)));
}

function herdLacking(outlook: Outlook): number {
  const { plan, colonies, grazer, wantedHerd } = outlook;
  const hunters = colonies.filter(({ species }) => isHunter(species));
  const isNeeded = hunters.length > 0 && !plan.cages && !outlook.fence?.isPen;
  const isHunted = hunters.some((colony) => headcount(outlook, colony).placed > 0);
  const { all } = headcount(outlook, { species: grazer });
  const isWorthATrip = all < 0.6 * wantedHerd;
  const grows = plan.growsHerd && !isHunted && isWorthATrip;
  return (grows ? Math.round(HERD_EGGS * wantedHerd) : isNeeded ? MIN_HERD : 0) - all;
}

/** Buys as much of the first purchase as the purse allows. */
export function* buy({ state }: Outlook, [first]: readonly Purchase[]): Iterable<Advice> {
  if (first === undefined) return;
  const { thing, price, reason } = first;
  const affordable = price === 0 ? Infinity : Math.floor(state.player.money / price);
  const count = Math.min(first.count, affordable);
  if (count > 0) yield { errand: { kind: "buy", thing, count }, reason };
}
