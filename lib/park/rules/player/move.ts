import { wasRefused } from "../../../engine/game.ts";
import {
  type Action,
  type Event,
  type Journey,
  LONGEST_WAIT,
  type Move,
  refuse,
  type State,
  status,
} from "../../state.ts";
import { isLifeEvent, totalled } from "../world/events.ts";
import { act } from "./act.ts";
import { chase, chaseAt } from "./chase.ts";
import { go, type Leg, waiting } from "./travel.ts";
import { passTurn } from "./turns.ts";
import { isStuck } from "./trade.ts";

/** A slice of a long move ticks about this many squares: some tens of milliseconds. */
const SQUARES_PER_SLICE = 300_000;
const MOST_TAKEN = 100;

/** A move after some of its turns. `state` is how things stand if it is cut short there. */
export interface Slice {
  readonly state: State;
  readonly next?: () => Slice;
}

/** Makes a move, with all the turns that it takes. */
export function move(before: State, command: Move): State {
  let slice = firstSlice(before, command);
  while (slice.next !== undefined) slice = slice.next();
  return slice.state;
}

export function firstSlice(before: State, command: Move): Slice {
  if (status(before) !== "playing") return { state: refuse(before, "over") };
  if (!isJourney(command)) return { state: performed(before, command) };
  const { turns = LONGEST_WAIT } = command;
  const isSound = Number.isInteger(turns) && turns >= 1 && turns <= LONGEST_WAIT;
  const first = isSound ? setOut(before, command) : refuse(before, "bad-count");
  return "acted" in first ? travelled(before, command, first, []) : { state: first };
}

/** An action takes one turn, but `take all` takes one for each item, and stops as a journey does. */
function performed(before: State, action: Action): State {
  let acted = act(before, action);
  if (wasRefused(acted)) return acted;
  const [deeds, news]: Event[][] = [[], []];
  for (;;) {
    const after = passTurn(acted);
    deeds.push(...acted.events);
    for (const event of after.events) news.push(event);
    const goesOn = action.kind === "take" && action.all && deeds.length < MOST_TAKEN &&
      isCalm(after) && !wasRefused(acted = act(after, action));
    if (!goesOn) return told(before, after, [...deeds, ...inBrief(news)]);
  }
}

function isCalm(state: State): boolean {
  return status(state) === "playing" && state.events.every(isLifeEvent);
}

export function isJourney(command: { readonly kind: string }): command is Journey {
  return command.kind === "wait" || command.kind === "go" || command.kind === "chase";
}

function setOut(state: State, journey: Journey): Leg | State {
  switch (journey.kind) {
    case "wait":
      return waiting(state);
    case "go":
      return go(state, journey.to);
    case "chase":
      return journey.at === undefined ? chase(state, journey.species) : chaseAt(state, journey.at);
  }
}

/** Goes on from `first` for one slice. Anything but a tally, such as an attack, ends a journey. */
function travelled(before: State, journey: Journey, first: Leg, earlier: readonly Event[]): Slice {
  const pauseAt = first.acted.turn + SQUARES_PER_SLICE / before.grid.length;
  const gathered = [...earlier];
  for (let leg = first;;) {
    const after = passTurn(leg.acted);
    for (const event of after.events) gathered.push(event);
    const onward = leg.onward(after);
    const turns = after.turn - before.turn;
    const goesOn = typeof onward !== "string" && turns !== journey.turns && isCalm(after);
    if (goesOn && after.turn < pauseAt) {
      leg = onward;
      continue;
    }
    const news = inBrief(gathered);
    const deed: Event = journey.kind === "wait"
      ? { kind: "waited", turns }
      : { kind: "travelled", turns, arrived: onward === "arrived" };
    const state = told(before, after, [deed, ...news]);
    return goesOn ? { state, next: () => travelled(before, journey, onward, news) } : { state };
  }
}

/** Tallies are added up, so a long wait costs no memory. */
function inBrief(events: readonly Event[]): readonly Event[] {
  return [
    ...totalled(events.filter(isLifeEvent)),
    ...events.filter((event) => !isLifeEvent(event)),
  ];
}

function told(before: State, after: State, events: readonly Event[]): State {
  const outcome = status(after);
  if (outcome !== "playing") return { ...after, events: [...events, { kind: outcome }] };
  const isNewlyStuck = isStuck(after) && !isStuck(before);
  return { ...after, events: isNewlyStuck ? [...events, { kind: "stuck" }] : events };
}
