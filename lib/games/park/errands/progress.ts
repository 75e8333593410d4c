// An errand under way: its next ordinary move, and what it makes of each turn's news.
import { wasRefused } from "../../../engine/game.ts";
import { type Direction, distance, neighbour } from "../rules/grid.ts";
import { act } from "../rules/player/act.ts";
import { move } from "../rules/player/move.ts";
import { step } from "../rules/player/walking.ts";
import { isOpenTo } from "../rules/terrain.ts";
import { traceTick } from "../rules/tick/tick.ts";
import { dinosaurOn, oldestAge } from "../rules/world/world.ts";
import { type Action, areaOf, type Event, type Move, type State, status } from "../state.ts";
import type { ChosenAnimal, ChosenItem, Errand, Outcome, Setback } from "./errand.ts";
import { estimate } from "./estimate.ts";
import { itemAt, jobIntent, nextIntent, squaresLeft, wareNamed } from "./jobs.ts";
import { takesFence } from "./pens.ts";
import { bitersOn } from "./range.ts";
import type { Intent } from "./intent.ts";
import { retreat } from "./walking.ts";

const WAIT: Move = Object.freeze({ kind: "wait", turns: 1 });
/** The events that stop a wait. */
const ALARMS: readonly Event["kind"][] = ["attacked", "warned", "changed", "overrun", "stuck"];
const DEATHS: readonly Event["kind"][] = ["killed", "starved", "died-old"];
/** With a biter this near, the route is planned afresh every turn. */
const WARY_DISTANCE = { land: 4, air: 4, water: 2 } as const;

export interface Progress {
  /** Its animal, if it has one, is where that stands in `state`. */
  readonly errand: Errand;
  readonly start: State;
  readonly state: State;
  readonly limit: number;
  readonly count: number;
  /** The steps that it will keep to. Planning afresh at each step would make it dither. */
  readonly route: readonly Direction[];
  /** Set once the errand cannot go on. */
  readonly stop?: Setback;
}

/** One turn of an errand, or its end. */
export type Advance =
  | { readonly kind: "move"; readonly move: Move; readonly progress: Progress }
  | { readonly kind: "end"; readonly outcome: Outcome };

export function begin(start: State, errand: Errand): Progress {
  const { limit, stop } = estimate(start, errand);
  return { errand, start, state: start, limit, count: 0, route: [], stop };
}

/** Plays the errand's next ordinary move, or else says how it has ended. */
export function advance(progress: Progress): Advance {
  const { errand, start, state, limit, count, stop } = progress;
  const end = (stop?: Setback): Advance => ({ kind: "end", outcome: outcomeOf(progress, stop) });
  const isLate = state.turn - start.turn >= limit;
  if (stop !== undefined) return end(stop);
  if (status(state) !== "playing") return end({ reason: "game-over" });
  if (isLate && errand.kind === "tend") return end();
  const intent = keptRoute(progress) ?? nextIntent(state, errand, count);
  if (intent.kind === "stop") return end(intent.stop);
  if (intent.kind === "done") return end(overgrown(progress));
  const heldBy = hindrance(state, intent);
  if (isLate) return end(heldBy ?? { reason: "out-of-time" });
  const taken = heldBy === undefined ? intent : retreat(state);
  const action = actionOf(state, taken);
  const newPrice = action && changedPrice(progress, action);
  if (newPrice !== undefined) return end(newPrice);
  const after = move(state, action ?? WAIT);
  if (wasRefused(after)) return end({ reason: "no-way" });
  const deeds = intent.kind === "act" && intent.counts ? countOf(intent.action) : 0;
  const route = routeAhead(progress, intent);
  const next = { ...progress, state: after, count: count + deeds, route };
  return { kind: "move", move: action ?? WAIT, progress: withNews(next, state, action) };
}

/** What the errand has done so far. Nothing stops one whose job is already done. */
export function outcomeOf({ errand, start, state, count }: Progress, cause?: Setback): Outcome {
  const isDone = cause?.reason !== "overgrown" && cause &&
    jobIntent(state, errand, count).kind === "done";
  const stop = isDone ? undefined : cause;
  const [turns, money] = [state.turn - start.turn, state.player.money - start.player.money];
  return { errand, turns, count, money, ...stop && { stop } };
}

function keptRoute({ state, route }: Progress): Intent | undefined {
  const { grid, player } = state;
  const isWary = bitersOn(state, player.map).some(({ species, square }) =>
    distance(grid, square, player.square) <= WARY_DISTANCE[species.habitat]
  );
  if (route.length === 0 || isWary || wasRefused(step(state, route[0]))) return undefined;
  return { kind: "walk", route };
}

/** A fixed goal's whole route is kept, and half of the way to an animal. Tending keeps none. */
function routeAhead({ errand, route }: Progress, intent: Intent): readonly Direction[] {
  if (intent.kind !== "walk" || intent.heldBy !== undefined || errand.kind === "tend") return [];
  const isChase = "animal" in errand || errand.kind === "tag-many";
  const isHalved = isChase && intent.route !== route;
  return intent.route.slice(1, isHalved ? intent.route.length >> 1 : undefined);
}

function hindrance(state: State, intent: Intent): Setback | undefined {
  if (intent.kind === "wait") return intent.heldBy;
  if (intent.kind !== "walk") return undefined;
  const ahead = neighbour(state.grid, state.player.square, intent.route[0]);
  const species = dinosaurOn(areaOf(state), ahead)?.species.name;
  return intent.heldBy ?? (species === undefined ? undefined : { reason: "in-the-way", species });
}

function actionOf(state: State, intent: Intent | undefined): Action | undefined {
  if (intent?.kind === "act") return intent.action;
  if (intent?.kind !== "walk" || wasRefused(step(state, intent.route[0]))) return undefined;
  return { kind: "step", direction: intent.route[0] };
}

function countOf(action: Action): number {
  return "count" in action ? action.count : 1;
}

function changedPrice({ start, state }: Progress, action: Action): Setback | undefined {
  if (action.kind !== "buy" && action.kind !== "sell") return undefined;
  const field = action.kind === "buy" ? "price" : "resale";
  const [quoted, price = 0] = [start, state].map((when) => wareNamed(when, action.thing)?.[field]);
  return price === quoted ? undefined : { reason: "price-changed", thing: action.thing, price };
}

function overgrown({ errand, start, state }: Progress): Setback | undefined {
  if (!("squares" in errand)) return undefined;
  const { terrain } = state.areas[errand.map];
  const isGap = (at: number): boolean => isOpenTo("land", terrain[at]) && !takesFence(terrain[at]);
  const square = squaresLeft(start, errand).find(isGap);
  return square === undefined ? undefined : { reason: "overgrown", square };
}

/** Follows the errand's animal, and stops it for whatever the last turn brought. */
function withNews(progress: Progress, before: State, action: Action | undefined): Progress {
  const { errand, state, count } = progress;
  const stopped = (stop: Setback | undefined): Progress => ({ ...progress, stop });
  const bite = state.events.find((event) => event.kind === "attacked" && event.damage > 0);
  if (bite?.kind === "attacked") return stopped({ reason: "bitten", species: bite.species });
  if (errand.kind === "wait" || errand.kind === "tend") {
    const isAlarmed = state.events.some(({ kind }) => ALARMS.includes(kind));
    return isAlarmed ? stopped({ reason: "news" }) : progress;
  }
  if (count > 0) return progress;
  if (errand.kind === "take") return stopped(whyGone(before, state, errand.item));
  if (!("animal" in errand)) return progress;
  const animal = followed(action ? act(before, action) : before, state, errand.animal);
  if (animal === undefined) return stopped({ reason: "died", species: errand.animal.species });
  return { ...progress, errand: { ...errand, animal } };
}

function whyGone(before: State, after: State, chosen: ChosenItem): Setback | undefined {
  const item = itemAt(before, chosen);
  if (item === undefined || itemAt(after, chosen) !== undefined) return undefined;
  const { ware, age } = item;
  const { thing } = chosen;
  const oldest = oldestAge(ware, before.rules);
  if (ware.kind === "corpse" && age >= oldest) return { reason: "rotted", thing };
  const hasHatched = ware.kind === "egg" && age + 1 >= oldest &&
    after.events.some((event) => event.kind === "hatched" && event.species === ware.species.name);
  return { reason: hasHatched ? "hatched" : "eaten", thing };
}

/** Animals have no ids, but keep their order. After a death, the turn is traced to tell who is who. */
function followed(acted: State, after: State, animal: ChosenAnimal): ChosenAnimal | undefined {
  const { map } = animal;
  const hasDeath = after.events.some(({ kind }) => DEATHS.includes(kind));
  const at = acted.areas[map].dinosaurs.findIndex(({ square }) => square === animal.square);
  const square = hasDeath
    ? [...traceTick(acted, acted.player)[map].cameFrom].find(([, from]) => from === animal.square)
      ?.[0]
    : after.areas[map].dinosaurs[at]?.square;
  return square === undefined ? undefined : { ...animal, square };
}
