import * as E from "fp-ts/lib/Either.js";
import { lastState, type Slice, wasRefused } from "../../../../engine/game.ts";
import type { Command, Event, Journey, Move, State } from "../../state.ts";
import { refuse, status } from "../../state.ts";
import { type Attack, isLifeEvent, summed } from "../world/events.ts";
import { act } from "./act.ts";
import { type Leg, type Onward, startJourney } from "./travel.ts";
import { isStuck } from "./trade.ts";
import { advanceScenario } from "../scenario/advance.ts";
import { tick } from "../tick/tick.ts";
import { extendLog, type Loss, lossOf } from "../world/log.ts";
import { checkItemLimit } from "../world/world.ts";

/** A slice of a long move ticks about this many squares: some tens of milliseconds. */
const SQUARES_PER_SLICE = 300_000;
const MAX_TAKEN = 100;

/** Makes a move, with all the turns that it takes. */
export function move(before: State, command: Move): State {
  return lastState(startMove(before, command));
}

/** Makes a move, or the first slice of a journey, which the player may stop after any slice. */
export function startMove(
  before: State,
  command: Move,
  turnsPerSlice = SQUARES_PER_SLICE / before.grid.length,
): Slice<State, Command> {
  const first = firstLeg(before, command);
  if (E.isLeft(first)) return { state: first.left };
  return playSlice(before, command, first.right, isJourney(command) ? turnsPerSlice : Infinity);
}

/** `take all` and `drop all` take a turn for each item, and stop as a journey does. */
function firstLeg(state: State, command: Move): E.Either<State, Leg> {
  if (status(state) !== "playing") return E.left(refuse(state, "over"));
  if (isJourney(command)) return startJourney(state, command);
  const acted = act(state, command);
  const isForAll = (command.kind === "take" || command.kind === "drop") && command.all;
  const onward: Leg["onward"] = (after) => {
    const next = isForAll ? firstLeg(after, command) : undefined;
    return next !== undefined && E.isRight(next) ? next.right : "stopped";
  };
  return wasRefused(acted) ? E.left(acted) : E.right({ acted, onward });
}

/** Whether a long move may go on. Anything but a life event, such as an attack, stops it. */
function isCalm(state: State): boolean {
  return status(state) === "playing" && state.events.every(isLifeEvent);
}

export function isJourney(command: { readonly kind: string }): command is Journey {
  return command.kind === "wait" || command.kind === "go" || command.kind === "chase";
}

/** Plays from `first` until the move ends or the slice is full. `earlier` is the news so far. */
function playSlice(
  before: State,
  command: Move,
  first: Leg,
  turnsPerSlice: number,
  earlier: readonly Event[] = [],
): Slice<State, Command> {
  const limit = isJourney(command) ? command.turns : MAX_TAKEN;
  const deeds: Event[] = [];
  const gathered = [earlier];
  let [after, leg]: [State, Onward] = [first.acted, first];
  while (typeof leg !== "string" && after.turn < first.acted.turn + turnsPerSlice) {
    // A journey has one event for all its steps.
    const done: readonly Event[] = isJourney(command) ? [] : leg.acted.events;
    after = logged(passTurn(leg.acted), done);
    leg = leg.onward(after);
    if (leg !== "arrived" && (after.turn - before.turn === limit || !isCalm(after))) {
      leg = "stopped";
    }
    deeds.push(...done);
    gathered.push(after.events);
  }
  const [turns, news, onward] = [after.turn - before.turn, condensed(gathered.flat()), leg];
  if (!isJourney(command)) return { state: endMove(before, after, [...deeds, ...news]) };
  const summary: Event = command.kind === "wait"
    ? { kind: "waited", turns }
    : { kind: "travelled", turns, arrived: onward === "arrived" };
  const state = endMove(before, after, [summary, ...news]);
  if (typeof onward === "string") return { state };
  const next = (): Slice<State, Command> => playSlice(before, command, onward, turnsPerSlice, news);
  return { state, unfinished: { soFar: { ...command, turns }, next } };
}

/** Adds up the life events, so that a long wait does not pile them up. */
export function condensed(events: readonly Event[]): readonly Event[] {
  return [...summed(events.filter(isLifeEvent)), ...events.filter((event) => !isLifeEvent(event))];
}

/** Sets a move's events, and adds one if the game has just ended or become unwinnable. */
function endMove(before: State, after: State, events: readonly Event[]): State {
  const outcome = status(after);
  if (outcome !== "playing") return { ...after, events: [...events, { kind: outcome }] };
  const isNewlyStuck = isStuck(after) && !isStuck(before);
  return { ...after, events: isNewlyStuck ? [...events, { kind: "stuck" }] : events };
}

/** Adds a turn to the log, if the game keeps one. `deeds` are the player's events of that turn. */
function logged(state: State, deeds: readonly Event[]): State {
  if (state.log === undefined) return state;
  const lost = [...deeds, ...state.events].flatMap((event): Loss | readonly [] => {
    if (event.kind === "tagged") return { species: event.species, cause: "sold", count: 1 };
    if (event.kind === "sold" && event.thing.endsWith(" egg")) {
      return { species: event.thing.replace("laid ", ""), cause: "sold", count: event.count };
    }
    return isLifeEvent(event) && lossOf(event) || [];
  });
  const isBite = (event: Event): event is Attack => event.kind === "attacked" && event.damage > 0;
  const bite = state.events.findLast(isBite);
  const log = extendLog(state.log, state, lost);
  return { ...state, log: bite ? { ...log, biter: bite.species } : log };
}

/** The park's half of a turn, which may wound or heal the player. It replaces the events. */
function passTurn(state: State): State {
  const { world, events: ticked } = tick(state, state.player);
  const { health: full, healsEvery } = state.rules.player;
  const wounds = ticked.reduce((sum, one) => one.kind === "attacked" ? sum + one.damage : sum, 0);
  const left = Math.max(0, state.player.health - wounds);
  const heals = left > 0 && left < full && wounds === 0 && world.turn % healsEvery === 0;
  const player = { ...state.player, health: heals ? left + 1 : left };
  const events: Event[] = ticked.filter((each) => each.kind !== "champion");
  const limit = checkItemLimit(world);
  if (E.isLeft(limit)) events.push({ kind: "overrun", reason: limit.left[0].message });
  const { scenario } = state;
  if (scenario) return advanceScenario({ ...state, ...world, player, events }, scenario);
  const winner = ticked.findLast(({ kind }) => kind === "champion")?.species ?? null;
  return { ...state, ...world, player, winner, events };
}
