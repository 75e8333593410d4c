import { chamberAt } from "../rules/chambers.ts";
import { MOST_EXACT_STOPS, shortestOrder } from "./held_karp.ts";
import { beyond, type Direction, doorsOf, OPPOSITE, type Plan } from "../rules/plan.ts";
import { here, MOST_FIREPOWER, type Move, type State } from "../state.ts";

/** Whether few enough items are left for {@link wayOnward} to be the shortest walk. */
export function isExact(state: State): boolean {
  return state.itemsLeft <= MOST_EXACT_STOPS;
}

/** The next move of a good route. Following it from any state wins the game. */
export function nextMove(state: State): Move {
  return moveInChamber(state) ?? { kind: "go", direction: wayOnward(state)[0] };
}

/** What is left to do in the hero's chamber: rest until the odds are best, fight, then take. */
export function moveInChamber(state: State): Move | undefined {
  const { dragon, item } = here(state);
  if (dragon === null) return item === null ? undefined : { kind: "take" };
  const isReady = state.firepower > dragon.firepower || state.firepower === MOST_FIREPOWER;
  return { kind: isReady ? "fight" : "rest" };
}

/** The shortest walk past every item that is left or, while there are many, to the nearest one. */
export function wayOnward(state: State): readonly Direction[] {
  const { plan, chambers, at } = state;
  const hasItem = (chamber: number): boolean => chamberAt(chambers, chamber).item !== null;
  if (!isExact(state)) return wayToNearest(plan, at, hasItem);

  const stops = Array.from(plan.doors.keys()).filter(hasItem);
  const toStops = (from: number): readonly number[] => {
    const distances = distancesFrom(plan, from);
    return stops.map((stop) => distances[stop]);
  };
  const order = shortestOrder(new Int32Array(toStops(at)), new Int32Array(stops.flatMap(toStops)));
  return order.flatMap((stop, leg) =>
    wayToNearest(plan, leg === 0 ? at : stops[order[leg - 1]], (to) => to === stops[stop])
  );
}

function distancesFrom(plan: Plan, from: number): Int32Array {
  const distances = new Int32Array(plan.doors.length).fill(-1);
  distances[from] = 0;
  const queue = [from];
  for (const chamber of queue) {
    for (const direction of doorsOf(plan, chamber)) {
      const next = beyond(plan, chamber, direction);
      if (distances[next] >= 0) continue;
      distances[next] = distances[chamber] + 1;
      queue.push(next);
    }
  }
  return distances;
}

function wayToNearest(
  plan: Plan,
  from: number,
  isGoal: (chamber: number) => boolean,
): readonly Direction[] {
  // A Map visits entries added during its loop, so it is the queue too, and costs only what it sees.
  const cameBy = new Map<number, Direction | undefined>([[from, undefined]]);
  for (const chamber of cameBy.keys()) {
    if (isGoal(chamber)) {
      const way: Direction[] = [];
      for (let at = chamber, step = cameBy.get(at); step !== undefined; step = cameBy.get(at)) {
        way.push(step);
        at = beyond(plan, at, OPPOSITE[step]);
      }
      return way.reverse();
    }
    for (const direction of doorsOf(plan, chamber)) {
      const next = beyond(plan, chamber, direction);
      if (!cameBy.has(next)) cameBy.set(next, direction);
    }
  }
  return [];
}
