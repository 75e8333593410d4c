import { wasRefused } from "../../../engine/game.ts";
import type { Event, Maze, Move, OrdealMove, OrdealState, Refusal, Wish } from "../state.ts";
import { currentChamber, MAX_FIREPOWER } from "../state.ts";
import { ELDER_BONUS } from "./cards.ts";
import { chamberAt, withChamber } from "../model/chambers.ts";
import { withCardOf, withDoorsOf, withinSight } from "./knowledge.ts";
import { makeMove, refuse } from "./moves.ts";
import type { Size } from "../model/plan.ts";
import { cheapestItem, totalValue, withoutCheapest } from "../model/pouch.ts";

export const RESTS = 3;
/** The turns that a wish for light adds to the torch. */
export const LIGHT = 5;
/** The firepower that a wish for might gives: more than any dragon's. */
export const MIGHT = MAX_FIREPOWER + ELDER_BONUS + 1;

const LABYRINTH_TORCH = 45;

/** 60 turns in a 6 × 6 temple. The fixed 12 let even a tiny one fit the rests and a lost fight. */
export function torchFor({ rows, columns }: Size, maze: Maze | undefined): number {
  return maze ? LABYRINTH_TORCH : 12 + Math.ceil(rows * columns * 4 / 3);
}

/** The temple asks for two fifths of what all its items are worth. */
export function tributeFor(treasure: number): number {
  return Math.ceil(treasure * 2 / 5);
}

/** Makes a move in an ordeal that is not over, or refuses it. */
export function makeOrdealMove(state: OrdealState, move: OrdealMove): OrdealState {
  const refusal = ordealRefusal(state, move);
  if (refusal !== undefined) return refuse(state, refusal);
  switch (move.kind) {
    case "leave":
      return { ...state, ordeal: { ...state.ordeal, hasLeft: true }, events: [{ kind: "won" }] };
    case "wish": {
      const wished: Event = { kind: "wished", wish: move.wish, price: cheapestItem(state.pouch)! };
      return grant({ ...state, pouch: withoutCheapest(state.pouch), events: [wished] }, move.wish);
    }
    default:
      return takeTurn(state, move);
  }
}

/** Why the ordeal refuses a move, if it does. It also refuses a rest or wish with no effect. */
export function ordealRefusal(state: OrdealState, move: OrdealMove): Refusal | undefined {
  const { entrance, tribute, rests } = state.ordeal;
  switch (move.kind) {
    case "rest":
      if (rests === 0) return "no-rests";
      return state.firepower >= MAX_FIREPOWER ? "rested" : undefined;
    case "leave":
      if (state.at !== entrance) return "not-at-entrance";
      return totalValue(state.pouch) < tribute ? "short-of-tribute" : undefined;
    case "wish":
      if (state.pouch === null) return "empty-pouch";
      return isNeedless(state, move.wish) ? "needless-wish" : undefined;
    default:
      return undefined;
  }
}

function isNeedless(state: OrdealState, wish: Wish): boolean {
  switch (wish) {
    case "light":
      return false;
    case "might":
      return state.firepower === MIGHT;
    case "home":
      return state.at === state.ordeal.entrance;
    case "sight":
      return withinSight(state.plan, state.at).every((chamber) => {
        const { seen, dragon } = chamberAt(state.chambers, chamber);
        return seen && (dragon === null || dragon.isKnown);
      });
  }
}

/** Makes a classic move, burns a turn of the torch, and notes any new doors or dragon's card. */
function takeTurn(state: OrdealState, move: Move): OrdealState {
  const moved = makeMove(move.kind === "fight" ? withCardOf(state, state.at) : state, move);
  if (wasRefused(moved)) return moved;
  const isNew = !chamberAt(state.chambers, moved.at).seen;
  const { ordeal } = isNew ? withDoorsOf(moved, [moved.at]) : moved;
  const [torch, rests] = [ordeal.torch - 1, ordeal.rests - Number(move.kind === "rest")];
  const { dragon } = currentChamber(state);
  const events: Event[] = [...moved.events];
  if (move.kind === "fight" && dragon !== null) {
    events.push({ kind: "revealed", colour: dragon.colour, firepower: dragon.firepower });
  }
  if (torch === 0) events.push({ kind: "lost" });
  return { ...moved, ordeal: { ...ordeal, torch, rests }, events };
}

function grant(state: OrdealState, wish: Wish): OrdealState {
  const { ordeal } = state;
  switch (wish) {
    case "light":
      return { ...state, ordeal: { ...ordeal, torch: ordeal.torch + LIGHT } };
    case "might":
      return { ...state, firepower: MIGHT };
    case "home":
      return { ...state, at: ordeal.entrance };
    case "sight":
      return reveal(state, withinSight(state.plan, state.at));
  }
}

/** Shows these chambers, with their doors and their dragons' cards. */
export function reveal(state: OrdealState, shown: readonly number[]): OrdealState {
  const chambers = shown.reduce((all, at) => withChamber(all, at, { seen: true }), state.chambers);
  return withDoorsOf(shown.reduce(withCardOf, { ...state, chambers }), shown);
}
