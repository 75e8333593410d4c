import type { park } from "../../mod.ts";
import {
  animalsOf,
  apart,
  around,
  atShop,
  type Bot,
  glyphAt,
  held,
  nearest,
  type Position,
  type Trial,
} from "./park.ts";
import { goNorth, nearestSquare } from "./scouting.ts";

const REX = "tyrannosaurus";
const HERD_FOR_RAPTOR = 3;
const HERD_FOR_REX = 25;
const PTERANODON_GAIN = 25_000;

/** A pteranodon's egg goes by the nearest water, and any other in the thick of the herd. */
function placeEgg(view: park.View, egg: string): string {
  const herd = animalsOf(view, "protoceratops");
  const crowdAt = (at: Position) => herd.filter(({ position }) => apart(position, at) <= 4).length;
  const thickest = Math.max(...herd.map(({ position }) => crowdAt(position)));
  const suits = (at: Position) =>
    egg === "pteranodon egg"
      ? around(at).some((next) => /[~":]/.test(glyphAt(view, next)))
      : crowdAt(at) >= thickest * 0.7;
  const nest = nearestSquare(view, (at) => /[.,+tTo@]/.test(glyphAt(view, at)) && suits(at));
  return nest && apart(view.position, nest) > 0 ? `go ${nest.join(" ")}` : `drop ${egg}`;
}

function sell(view: park.View, species: string): string {
  const all = animalsOf(view, species);
  const quarry = nearest(view, all.filter(({ adult }) => adult)) ?? all[0];
  if (apart(view.position, quarry.position) <= 1) return quarry.adult ? "tag" : "wait";
  const isAfloat = around(quarry.position).every((at) => /[ ~":A]/.test(glyphAt(view, at)));
  const needsBoat = isAfloat && held(view, "boat") === 0 && view.money >= view.prices.boat;
  return needsBoat ? atShop(view, "buy boat") : `chase ${species}`;
}

/** Buys the dearest eggs that the purse and the herd can bear. */
function invest(view: park.View): string {
  const { census: { protoceratops: herd }, money, prices } = view;
  const affords = (species: string) => Math.floor(money / prices[`${species} egg`]);
  const buy = (species: string, most: number) =>
    atShop(view, `buy ${species} egg ${Math.min(Math.floor(most), affords(species))}`);
  if (affords(REX) > 0) return herd >= HERD_FOR_REX ? buy(REX, 1) : "wait 5";
  if (affords("pteranodon") > 0) {
    return buy("pteranodon", Math.ceil((prices[`${REX} egg`] - money) / PTERANODON_GAIN));
  }
  if (herd < HERD_FOR_RAPTOR) return "wait 5";
  return affords("velociraptor") > 0
    ? buy("velociraptor", herd / HERD_FOR_RAPTOR)
    : sell(view, "protoceratops");
}

const pioneer: Bot = (view) => {
  const isDue = (species: string) => view.items.some(({ name }) => name.endsWith(`${species} egg`));
  const egg = Object.keys(view.inventory).find((ware) => ware.endsWith("egg"));
  if (egg !== undefined) return placeEgg(view, egg);
  if (view.census[REX] > 0 || isDue(REX)) return view.map === "north" ? "wait 25" : goNorth(view);
  if (view.map === "north") return "go shop";
  for (const species of ["pteranodon", "velociraptor"]) {
    if (view.census[species] > 0) return sell(view, species);
    if (isDue(species)) return "wait 3";
  }
  return invest(view);
};

export const FRONTIER: Trial = { name: "frontier", bot: () => pioneer };
