// The cheapest fences that close off a piece of land, found as minimum cuts.
import { sortedBy } from "../../../engine/collections.ts";
import { takesFence } from "../errands/pens.ts";
import { landAround, type Range, rangeFrom } from "../errands/range.ts";
import { distance, type Grid } from "../rules/grid.ts";
import { FENCE, isOpenTo } from "../rules/terrain.ts";
import type { MapName, Place } from "../rules/world/world.ts";
import type { State } from "../state.ts";

const MAX_FENCES = 26;

export type Enclosure = Readonly<{ map: MapName; fences: readonly number[]; inside: Range }>;

/** For each centre and radius: the fewest fences that close off that much land, or a little more. */
export function enclosuresAround(
  state: State,
  centres: readonly Place[],
  radii: readonly number[],
): readonly Enclosure[] {
  const found = new Map<string, Enclosure>();
  for (const centre of centres) {
    const { map, square } = centre;
    const { terrain } = state.areas[map];
    const isOpen = (at: number): boolean => isOpenTo("land", terrain[at]);
    for (const radius of isOpen(square) ? radii : []) {
      const [core, bounds] = [radius, 2 * radius + 4]
        .map((moves) => rangeFrom(state.grid, [square], isOpen, moves));
      const canCut = (at: number): boolean => !core.has(at) && takesFence(terrain[at]);
      const fences = minimumCut(state.grid, square, bounds, isOpen, canCut);
      if (fences === undefined) continue;
      const inside = landAround(state, centre, new Set(fences));
      if (fences.length === 0 && !inside.rim.some((at) => terrain[at] === FENCE)) continue;
      found.set(`${map} ${fences} ${inside.squares.length}`, { map, fences, inside });
    }
  }
  return [...found.values()];
}

/** So many places, each as far as can be from those before it, starting with the first. */
export function spreadOut(grid: Grid, places: readonly Place[], count: number): readonly Place[] {
  const chosen = places.slice(0, 1);
  const between = (one: Place, other: Place): number =>
    one.map === other.map ? distance(grid, one.square, other.square) : grid.width;
  const gap = (place: Place): number => Math.min(...chosen.map((at) => between(at, place)));
  while (chosen.length < Math.min(count, places.length)) {
    chosen.push(sortedBy(places, (place) => -gap(place))[0]);
  }
  return chosen;
}

/**
 * The fewest squares that part `start` from all the open ground beyond `bounds`, in order, unless
 * that takes too many. Each square is two nodes, its way in (even) and its way out (odd), and
 * one that `canCut` lets a single path through. When no more paths fit, the cut is the squares that
 * a search can enter but not leave.
 */
function minimumCut(
  { steps, length }: Grid,
  start: number,
  bounds: Range,
  isOpen: (square: number) => boolean,
  canCut: (square: number) => boolean,
): readonly number[] | undefined {
  // For each node, the nodes from which a path enters it. A search may push such a path back.
  const entries = new Map<number, number[]>();
  const cameFrom = new Int32Array(2 * length);
  for (let paths = 0; paths <= MAX_FENCES; paths++) {
    const reached = [2 * start];
    const visit = (node: number, from: number): void => {
      if (cameFrom[node] !== 0 || node === 2 * start) return;
      cameFrom[node] = from;
      reached.push(node);
    };
    let end = 0;
    for (const node of reached) {
      const square = node >> 1;
      if (!bounds.has(square)) {
        end = node;
        break;
      }
      entries.get(node)?.forEach((back) => visit(back, node));
      if (node & 1) {
        for (const step of steps) if (isOpen(square + step)) visit(2 * (square + step), node);
      } else if (!canCut(square) || !entries.get(node + 1)?.length) visit(node + 1, node);
    }
    if (end === 0) {
      const cut = reached.filter((node) => !cameFrom[node | 1]);
      return sortedBy(cut, Number).map((node) => node >> 1);
    }
    for (let node = end; node !== 2 * start; node = cameFrom[node]) {
      const opposed = entries.get(cameFrom[node]) ?? [];
      if (opposed.includes(node)) opposed.splice(opposed.indexOf(node), 1);
      else entries.set(node, [...entries.get(node) ?? [], cameFrom[node]]);
    }
    for (const node of reached) cameFrom[node] = 0;
  }
  return undefined;
}
