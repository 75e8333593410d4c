// The menus that list wares and species. An entry keeps its letter, whatever else is listed.
import { groupedBy, lowestBy } from "../../engine/collections.ts";
import { counted, dollars } from "../../text/text.ts";
import type { Choice, Menu } from "../../ui/dialogs.ts";
import { distance, positionOf } from "../rules/grid.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { isTaggable } from "../rules/player/animals.ts";
import { isAtShop } from "../rules/player/walking.ts";
import type { Ware } from "../rules/wares.ts";
import { areaOf, bagLimit, type State } from "../state.ts";
import { amountOf, priceTag, purposeOf } from "../views/describe.ts";
import { begun } from "./errands.ts";
import { onThisSide } from "./fencing.ts";
import { into, type Own, PLAY, type Reaction, type Trading } from "./own.ts";
import { defaultChaseSpecies } from "../rules/player/travel.ts";

/** None of the shop's letters moves on the map or closes a menu, so no habit spends money. */
const BUYING_KEYS = "acefgioprtvwxz";
const SELLING_KEYS = "ACDEFGIOPRTVWXZ";
const LITTER_KEYS = "abcefghilnoprtuvwxyz";
const FREE_WARES_AT_A_TIME = 20;

type Placed = { readonly square: number };

function keyOf(
  { rules }: State,
  keys: string,
  isListed: (ware: Ware) => boolean,
  ware: Ware,
): string {
  return keys[rules.wares.all.filter(isListed).indexOf(ware)] ?? "";
}

const isSold = ({ price }: Ware): boolean => price !== undefined;
const isGoalSpecies = ({ resale }: Ware): boolean => resale !== undefined;
export const isLitter = ({ kind }: Ware): boolean => kind !== "tool";

/** The most that the player could buy or sell of a ware. */
export function mostToTrade({ player }: State, { deal, ware }: Trading): number {
  const owned = countOf(player, ware.name);
  if (deal === "sell") return owned;
  return Math.min(
    bagLimit(ware.name) - owned,
    ware.price ? Math.floor(player.money / ware.price) : 999,
  );
}

/** A trade from afar is kept as an errand too, which takes over if a warning cuts the walk short. */
export function traded(own: Own, state: State, trading: Trading): Reaction {
  const line = `${trading.deal} ${trading.ware.name} ${trading.count}`;
  return isAtShop(state)
    ? { own: { ...own, mode: PLAY }, menu: "shop", line }
    : { ...begun(own, state, trading), menu: "shop", line: `go shop; ${line}` };
}

export function shopMenu(own: Own, state: State): Menu<Reaction> {
  const { player, rules } = state;
  const entry = (deal: Trading["deal"], ware: Ware, price: string, note: string) => {
    const owned = countOf(player, ware.name);
    const asked: Trading = { kind: "trading", deal, ware, count: 1, isTyped: false };
    const most = mostToTrade(state, asked);
    const count = deal === "sell"
      ? most
      : ware.price === 0
      ? Math.min(most, FREE_WARES_AT_A_TIME)
      : 1;
    const what = `${deal === "sell" ? "sell " : ""}${ware.name}${owned ? ` (${owned})` : ""}`;
    return {
      label: `${what.padEnd(note === "" ? 33 : 23)}${price.padStart(9)}  ${note}`,
      isDim: most === 0,
      // Nobody wants to walk to the shop only to be refused there.
      reaction: most === 0
        ? { menu: "shop", line: `buy ${ware.name}` }
        : into(own, { ...asked, count }),
    };
  };
  const choices = [
    ...rules.wares.all.filter(isSold).map((ware) => ({
      key: keyOf(state, BUYING_KEYS, isSold, ware),
      ...entry("buy", ware, priceTag(ware.price ?? 0), purposeOf(state, ware)),
    })),
    ...carried(state).filter(isGoalSpecies).map((ware) => ({
      key: keyOf(state, SELLING_KEYS, isGoalSpecies, ware),
      ...entry("sell", ware, `+${dollars(ware.resale ?? 0)}`, ""),
    })),
  ];
  const walk = isAtShop(state) ? "" : ", and will walk there to trade";
  return { title: `Shop: you have ${dollars(player.money)}${walk}`, choices };
}

export function dropMenu(own: Own, state: State): Menu<Reaction> {
  const choices = carried(state).filter(isLitter).map((ware) => ({
    key: keyOf(state, LITTER_KEYS, isLitter, ware),
    label: amountOf(countOf(state.player, ware.name), ware.name),
    reaction: into(own, { kind: "dropping", ware }),
  }));
  const title = choices.length === 0 ? "You have no egg, feed or corpse to drop" : "Drop what?";
  return { title, choices };
}

function stepsTo({ grid, player }: State, { square }: Placed): number {
  return distance(grid, player.square, square);
}

function nearest(state: State, things: readonly Placed[]): Placed {
  return lowestBy(onThisSide(state, things), (thing) => stepsTo(state, thing));
}

function howFar(state: State, things: readonly Placed[]): string {
  const steps = stepsTo(state, nearest(state, things));
  return steps <= 1 ? "within reach" : `${counted(steps, "square")} away`;
}

/** The nearest of a species may be beyond a fence, and then one on this side is picked out. */
export function chaseLine(state: State, name: string): string {
  const herd = areaOf(state).dinosaurs.filter(({ species }) => species.name === name);
  const adults = herd.filter((one) => isTaggable(state, one));
  const near = onThisSide(state, adults);
  if (near.length === adults.length) return `chase ${name}`;
  return `chase ${positionOf(state.grid, nearest(state, near).square).join(" ")}`;
}

export function fetchMenu(own: Own, state: State): Menu<Reaction> {
  const piles = groupedBy(areaOf(state).items, ({ ware }) => ware.name);
  const choices = state.rules.wares.all.flatMap((ware) => {
    const pile = piles.get(ware.name);
    return pile === undefined ? [] : [{
      key: keyOf(state, LITTER_KEYS, isLitter, ware),
      label: `${amountOf(pile.length, ware.name).padEnd(28)} ${howFar(state, pile)}`,
      reaction: begun(own, state, { kind: "fetch", thing: ware.name }),
    }];
  });
  return {
    title: choices.length === 0 ? "Nothing lies on this map" : "Fetch the nearest",
    choices,
  };
}

/** Each species on this map under its own glyph, and the likeliest under `c` as well. */
export function chaseMenu(own: Own, state: State): Menu<Reaction> {
  const herds = groupedBy(areaOf(state).dinosaurs, ({ species }) => species.name);
  const chasing = (key: string, name: string): readonly Choice<Reaction>[] => {
    const herd = herds.get(name);
    return herd === undefined ? [] : [{
      key,
      label: `${name.padEnd(14)} ${howFar(state, herd)}` +
        (herd[0].species.attacksPlayer ? ": it bites" : ""),
      reaction: { own: { ...own, quarry: name }, line: chaseLine(state, name) },
    }];
  };
  const usual = herds.has(own.quarry ?? "") ? own.quarry : defaultChaseSpecies(state);
  const each = state.rules.species.flatMap(({ glyph, name }) => chasing(glyph, name));
  return { title: "Chase which?", choices: [...chasing("c", usual ?? ""), ...each] };
}
