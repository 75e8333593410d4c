import type { park } from "../../mod.ts";
import {
  animalsOf,
  apart,
  around,
  atShop,
  type Bot,
  glyphAt,
  held,
  type Position,
  reachFor,
  stepTo,
  type Trial,
} from "./park.ts";
import { nearestSquare } from "./scouting.ts";

const EGG = "laid plesiosaur egg";
const FEED = "marine feed";
/** The eastern island, which gets the first three eggs and half of the feed, and the western. */
const [EAST, WEST]: Position[] = [[42, 5], [8, 5]];
const COLONY = 7;
const EGGS = 8;
const EGGS_FOR_WEST = 5;

/** Makes for a square with no water beside it, where nothing can bite. */
function backOff(view: park.View): string {
  const isInland = (at: Position) =>
    around(at).every((next) => /[.,tT@O%*]/.test(glyphAt(view, next)));
  return stepTo(view, nearestSquare(view, isInland, /[ #]/) ?? view.position, 0);
}

/** Takes the nearest egg, or tags an adult while the lake holds more than `keep`. */
function raid(view: park.View, keep: number): string {
  const all = animalsOf(view, "plesiosaur").filter(({ map }) => map === "south");
  const errands = [
    ...view.items.filter(({ name, map }) => name === EGG && map === "south").map((egg) => ({
      ...egg,
      verb: "take",
    })),
    ...all.filter(({ adult, food }) => all.length > keep && adult && food >= 15)
      .map((adult) => ({ ...adult, verb: "tag" })),
  ].toSorted((a, b) => apart(view.position, a.position) - apart(view.position, b.position));
  for (const { verb, position } of errands) {
    const command = reachFor(view, verb, position);
    if (command !== "wait") return command.replace(/^take.*/, "take");
  }
  return backOff(view);
}

/** Gathers eggs first and money last, as the adults that pay are the ones that lay. */
function fitOut(
  view: park.View,
  wanted: Readonly<Record<string, number>>,
  eggs: number,
): string | undefined {
  if (view.map === "north") {
    return view.position[1] === view.rows.length ? "s" : `go 20 ${view.rows.length}`;
  }
  const lacking = Object.entries(wanted).filter(([ware]) => held(view, ware) === 0);
  const bill = lacking.reduce((sum, [ware, count]) => sum + count * view.prices[ware], 0);
  const spare = held(view, EGG) - eggs;
  const isPoor = view.money + Math.max(0, spare) * view.prices["plesiosaur egg"] / 5 < bill;
  if (spare < 0 || isPoor) return raid(view, isPoor && spare >= -1 ? 0 : 6);
  if (bill > view.money) return atShop(view, `sell egg ${spare}`);
  return lacking.length > 0 ? atShop(view, `buy ${lacking[0].join(" ")}`) : undefined;
}

function settle(view: park.View, feed: number): string {
  if (view.map === "south") return view.position[1] === 1 ? "n" : `go ${EAST[0]} 1`;
  const leave = (island: Position, ware: string) =>
    apart(view.position, island) === 0 ? `drop ${ware}` : stepTo(view, island, 0);
  if (held(view, EGG) > EGGS_FOR_WEST) return leave(EAST, EGG);
  if (held(view, FEED) > feed / 2) return leave(EAST, FEED);
  if (held(view, EGG) > 0) return leave(WEST, EGG);
  const [weakest] = view.animals.filter(({ map, food }) => map === "north" && food < 30)
    .toSorted((a, b) => a.food - b.food);
  return weakest && held(view, FEED) > 0 && view.health > 60
    ? reachFor(view, "feed", weakest.position)
    : backOff(view);
}

function isDwindling(view: park.View): boolean {
  const { length } = view.animals.filter(({ map }) => map === "north");
  return length > 0 && length < COLONY && held(view, FEED) === 0;
}

/** A colony that dwindles once the feed is gone gets a second voyage, with feed alone. */
const settler = (wanted: Readonly<Record<string, number>>) => (): Bot => {
  let eggsToFetch: number | undefined = EGGS;
  return (view) => {
    if (view.health <= 45) return backOff(view);
    if (FEED in wanted && isDwindling(view)) eggsToFetch = 0;
    const errand = eggsToFetch === undefined ? undefined : fitOut(view, wanted, eggsToFetch);
    if (errand === undefined) eggsToFetch = undefined;
    return errand ?? settle(view, wanted[FEED] ?? 0);
  };
};

export const ISLANDS: Trial = {
  name: "islands",
  bot: settler({ boat: 1, [FEED]: 12 }),
  without: { "the boat": settler({ [FEED]: 12 }), "marine feed": settler({ boat: 1 }) },
};
