// The menus that list wares and species. Each item has the same key, whatever else is listed.
import { groupedBy, sortedBy } from "../../../engine/collections.ts";
import { counted } from "../../../text/text.ts";
import { action, type Menu, playing } from "../../../screen/game_screen.ts";
import { landAround } from "../errands/range.ts";
import { distance, positionOf } from "../rules/grid.ts";
import { isTaggable } from "../rules/player/animals.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { defaultChaseSpecies } from "../rules/player/travel.ts";
import { FENCE } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import { areaOf, type Command, type State } from "../state.ts";
import { amountOf } from "../views/describe.ts";
import { type Naming, offer, refused } from "./offers.ts";
import { enterMode, type ParkAction, type ParkUiTypes, type UiState } from "./ui_state.ts";

const ITEM_KEYS = "abcefghilnoprtuvwxyz";
/** Each costs a search for a route. */
const MAX_TRIED = 8;

type Placed = { readonly square: number };

/** An action on a ware. In the shop, it belongs under a heading. */
export type WareAction = ParkAction & { readonly ware: Ware; readonly heading?: string };

export type WareMenu = Readonly<{ title: string; actions: readonly WareAction[] }>;

export const isDroppable = ({ kind }: Ware): boolean => kind !== "tool";

/** A ware's key goes by its place among all that the menu could list. */
export function keyOf(keys: string, all: readonly Ware[], ware: Ware): string {
  return keys[all.indexOf(ware)] ?? "";
}

function itemKey({ rules }: State, ware: Ware): string {
  return keyOf(ITEM_KEYS, rules.wares.all.filter(isDroppable), ware);
}

export function dropMenu(state: State, ui: UiState): WareMenu {
  const place = ui.mode.kind === "cursor" ? ui.mode.place : undefined;
  const actions = carried(state).filter(isDroppable).map((ware) => {
    const label = amountOf(countOf(state.player, ware.name), ware.name);
    const choose = enterMode(ui, { kind: "dropping", ware, count: 1, place });
    return { ...action(ware.name, itemKey(state, ware), label, choose), ware };
  });
  const title = actions.length ? "Drop what?" : "You have no egg, feed or corpse to drop";
  return { title, actions };
}

export function fetchMenu(state: State, ui: UiState): WareMenu {
  const piles = groupedBy(areaOf(state).items, ({ ware }) => ware.name);
  const actions = state.rules.wares.all.flatMap((ware) => {
    const count = piles.get(ware.name)?.length;
    const naming = { id: ware.name, key: itemKey(state, ware), label: `${ware.name} (${count})` };
    return count === undefined ? [] : [{ ...fetchNearest(state, ui, naming, ware), ware }];
  });
  return { title: actions.length ? "Fetch the nearest" : "Nothing lies on this map", actions };
}

/** Prefers the player's side of a fence, and passes over one that cannot be had, as it will rot. */
export function fetchNearest(state: State, ui: UiState, naming: Naming, ware: Ware): ParkAction {
  const { map } = state.player;
  const pile = areaOf(state).items.filter((item) => item.ware.name === ware.name);
  const tried: ParkAction[] = [];
  for (const { square } of byNearness(state, pile).slice(0, MAX_TRIED)) {
    const errand = { kind: "take", item: { map, square, thing: ware.name } } as const;
    const fetch = offer(state, { ...ui, again: { kind: "fetch", ware } }, naming, errand);
    if (fetch.enabled) return fetch;
    tried.push(fetch);
  }
  return tried[0] ?? refused(ui, naming, `No ${ware.name} lies on this map.`);
}

/** Lists each species on this map under its glyph. The likeliest comes first, and takes `c` too. */
export function chaseMenu(state: State, ui: UiState): Menu<ParkUiTypes> {
  const herds = groupedBy(areaOf(state).dinosaurs, ({ species }) => species.name);
  const chase = (key: string, name: string): readonly ParkAction[] => {
    const herd = herds.get(name);
    if (herd === undefined) return [];
    const reaction = { ui: { ...ui, chased: name }, ...playing(chaseCommand(state, name)) };
    const detail = howFar(state, herd) + (herd[0].species.attacksPlayer ? ": it bites" : "");
    return [{ ...action(name, key, name, reaction), detail }];
  };
  const likeliest = herds.has(ui.chased ?? "") ? ui.chased : defaultChaseSpecies(state);
  const actions = sortedBy(state.rules.species, ({ name }) => name === likeliest ? 0 : 1)
    .flatMap(({ glyph, name }) => chase(name === likeliest ? `c ${glyph}` : glyph, name));
  return { title: "Chase which?", actions };
}

/** Names one animal by its place if some of the species are beyond a fence. */
export function chaseCommand(state: State, name: string): Command {
  const herd = areaOf(state).dinosaurs.filter(({ species }) => species.name === name);
  const adults = herd.filter((one) => isTaggable(state, one));
  const near = onThisSide(state, adults);
  if (near.length === adults.length) return { kind: "chase", species: name };
  return { kind: "chase", at: positionOf(state.grid, byNearness(state, near)[0].square) };
}

/** The things on the player's side of the fences, or all of them if none is. */
function onThisSide(state: State, things: readonly Placed[]): readonly Placed[] {
  if (!areaOf(state).terrain.includes(FENCE)) return things;
  const side = landAround(state, state.player);
  const near = things.filter(({ square }) => side.has(square));
  return near.length > 0 ? near : things;
}

/** What is within reach comes first, even over a fence. Then the rest of the player's side. */
function byNearness(state: State, things: readonly Placed[]): readonly Placed[] {
  const away = ({ square }: Placed): number => distance(state.grid, state.player.square, square);
  const side = new Set(onThisSide(state, things));
  return sortedBy(sortedBy(things, away), (one) => away(one) <= 1 || side.has(one) ? 0 : 1);
}

function howFar(state: State, things: readonly Placed[]): string {
  const steps = distance(state.grid, state.player.square, byNearness(state, things)[0].square);
  return steps <= 1 ? "within reach" : `${counted(steps, "square")} away`;
}
