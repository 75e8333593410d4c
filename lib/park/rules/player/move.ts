import * as E from "fp-ts/lib/Either.js";
import { type Progress, wasRefused } from "../../../engine/game.ts";
import {
  type Action,
  type Event,
  type Journey,
  type Move,
  refuse,
  type State,
  status,
} from "../../state.ts";
import { isLifeEvent, summed } from "../world/events.ts";
import { act } from "./act.ts";
import { type Leg, startJourney } from "./travel.ts";
import { isStuck } from "./trade.ts";
import { advanceScenario } from "../scenario/advance.ts";
import { tick } from "../tick/tick.ts";
import { checkItemLimit } from "../world/world.ts";
import { formatCommand } from "../../command.ts";

/** A slice of a long move ticks about this many squares: some tens of milliseconds. */
const SQUARES_PER_SLICE = 300_000;
const MOST_TAKEN = 100;

/** Makes a move, with all the turns that it takes. */
export function move(before: State, command: Move): State {
  let progress = startMove(before, command);
  while (progress.unfinished !== undefined) progress = progress.unfinished.next();
  return progress.state;
}

/** Makes a move, or the first slice of a journey, which the player may stop after any slice. */
export function startMove(before: State, command: Move): Progress<State> {
  if (status(before) !== "playing") return { state: refuse(before, "over") };
  if (!isJourney(command)) return { state: playAction(before, command) };
  const first = startJourney(before, command);
  return E.isRight(first) ? playSlice(before, command, first.right) : { state: first.left };
}

/** An action takes one turn, but `take all` takes one for each item, and stops as a journey does. */
function playAction(before: State, action: Action): State {
  const mostTimes = action.kind === "take" && action.all ? MOST_TAKEN : 1;
  const playerEvents: Event[] = [];
  const parkEvents: (readonly Event[])[] = [];
  let state = before;
  do {
    const acted = act(state, action);
    if (wasRefused(acted) && state === before) return acted;
    if (wasRefused(acted)) break;
    state = passTurn(acted);
    playerEvents.push(...acted.events);
    parkEvents.push(state.events);
  } while (playerEvents.length < mostTimes && isCalm(state));
  return endMove(before, state, [...playerEvents, ...condensed(parkEvents.flat())]);
}

/** Whether a long move may go on. Anything but a life event, such as an attack, stops it. */
function isCalm(state: State): boolean {
  return status(state) === "playing" && state.events.every(isLifeEvent);
}

export function isJourney(command: { readonly kind: string }): command is Journey {
  return command.kind === "wait" || command.kind === "go" || command.kind === "chase";
}

/** Plays a journey from `first` until it ends or the slice is full. */
function playSlice(
  before: State,
  journey: Journey,
  first: Leg,
  earlier: readonly Event[] = [],
): Progress<State> {
  const pauseAt = first.acted.turn + SQUARES_PER_SLICE / before.grid.length;
  const gathered = [earlier];
  for (let leg = first;;) {
    const after = passTurn(leg.acted);
    gathered.push(after.events);
    const onward = leg.onward(after);
    const turns = after.turn - before.turn;
    const goesOn = typeof onward !== "string" && turns !== journey.turns && isCalm(after);
    if (goesOn && after.turn < pauseAt) {
      leg = onward;
      continue;
    }
    const events = condensed(gathered.flat());
    const summary: Event = journey.kind === "wait"
      ? { kind: "waited", turns }
      : { kind: "travelled", turns, arrived: onward === "arrived" };
    const state = endMove(before, after, [summary, ...events]);
    if (!goesOn) return { state };
    const soFar = formatCommand({ ...journey, turns });
    return { state, unfinished: { soFar, next: () => playSlice(before, journey, onward, events) } };
  }
}

/** Adds up the life events, so that a long wait does not pile them up. */
function condensed(events: readonly Event[]): readonly Event[] {
  return [
    ...summed(events.filter(isLifeEvent)),
    ...events.filter((event) => !isLifeEvent(event)),
  ];
}

/** Sets a move's events, and adds one if the game has just ended or become unwinnable. */
function endMove(before: State, after: State, events: readonly Event[]): State {
  const outcome = status(after);
  if (outcome !== "playing") return { ...after, events: [...events, { kind: outcome }] };
  const isNewlyStuck = isStuck(after) && !isStuck(before);
  return { ...after, events: isNewlyStuck ? [...events, { kind: "stuck" }] : events };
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
  if (scenario !== undefined) {
    return advanceScenario({ ...state, ...world, player, events }, scenario);
  }
  const winner = ticked.findLast(({ kind }) => kind === "champion")?.species ?? null;
  return { ...state, ...world, player, winner, events };
}
