import { type Egg, type GroundWare, matchingWares } from "../wares.ts";
import { areaOf, MAX_OF_A_WARE, played, refuse, type State } from "../../state.ts";
import { type Direction, neighbour, neighbours } from "../grid.ts";
import { DIRT, EDGE, FENCE, GRASS, isLand, isOpenTo, terrainName, WALL } from "../terrain.ts";
import { dinosaurOn, type Item, type Place, withArea } from "../world/world.ts";
import { bagWith, countOf } from "./bag.ts";
import { withCarried } from "./trade.ts";

/** What `take` would pick up: the newest item underfoot, or else one on a neighbouring square. */
export function itemInReach(state: State, typed?: string): Item | undefined {
  const { square: here } = state.player;
  const reach = [here, ...neighbours(state.grid, here)];
  const near = areaOf(state).items.filter(({ square }) => reach.includes(square));
  const meant = typed === undefined
    ? near
    : near.filter(({ ware }) => matchingWares(typed, [ware]).length > 0);
  return meant.findLast(({ square }) => square === here) ?? meant.at(-1);
}

export function take(state: State, typed?: string): State {
  const { player } = state;
  const item = itemInReach(state, typed);
  if (item === undefined) return refuse(state, "nothing-to-take", typed);
  const thing = item.ware.name;
  if (countOf(player, thing) >= MAX_OF_A_WARE) return refuse(state, "bag-full", thing);
  const items = areaOf(state).items.filter((other) => other !== item);
  const bag = bagWith(player, thing, 1);
  return played(withArea(state, player.map, { items }), { kind: "taken", thing }, { bag });
}

export function drop(state: State, thing: string, direction: Direction | undefined): State {
  const { player, grid } = state;
  const { terrain, items } = areaOf(state);
  const square = direction ? neighbour(grid, player.square, direction) : player.square;
  return withCarried(state, thing, ({ kind }) => kind !== "tool", (ware) => {
    if (ware.kind === "tool") return refuse(state, "cannot-drop", `a ${ware.name}`);
    if (!canLieOn(ware, terrain[square])) {
      return refuse(state, "cannot-drop", `that on ${terrainName(terrain[square])}`);
    }
    const stranded = ware.kind === "egg" && !canHatchAt(state, ware, { map: player.map, square });
    const after = withArea(state, player.map, { items: [...items, { ware, square, age: 0 }] });
    const bag = bagWith(player, ware.name, -1);
    return played(after, { kind: "dropped", thing: ware.name, stranded }, { bag });
  });
}

/** A flier's egg may lie anywhere, and other eggs on land. Corpses and feed float. */
export function canLieOn(ware: GroundWare, terrain: number): boolean {
  if (ware.kind === "egg" && ware.species.habitat === "air") return terrain !== EDGE;
  return terrain !== EDGE && terrain !== WALL && (ware.kind !== "egg" || isLand(terrain));
}

/** Whether the nest or a square next to it is ground that the baby could stand on. */
export function canHatchAt({ grid, areas }: State, { species }: Egg, nest: Place): boolean {
  const around = [nest.square, ...neighbours(grid, nest.square)];
  return around.some((at) => isOpenTo(species.habitat, areas[nest.map].terrain[at]));
}

export function fence(state: State, direction: Direction): State {
  const { player } = state;
  const area = areaOf(state);
  const square = neighbour(state.grid, player.square, direction);
  if (countOf(player, "fence") === 0) return refuse(state, "not-in-bag", "fence");
  const isBare = area.terrain[square] === DIRT || area.terrain[square] === GRASS;
  const isTaken = dinosaurOn(area, square) || area.items.some((item) => item.square === square);
  if (!isBare || isTaken) return refuse(state, "cannot-fence");
  const fenced = withArea(state, player.map, { terrain: area.terrain.with(square, FENCE) });
  return played(fenced, { kind: "fenced", direction }, { bag: bagWith(player, "fence", -1) });
}

export function unfence(state: State, direction: Direction): State {
  const { player } = state;
  const { terrain } = areaOf(state);
  const square = neighbour(state.grid, player.square, direction);
  if (terrain[square] !== FENCE) return refuse(state, "no-fence");
  if (countOf(player, "fence") >= MAX_OF_A_WARE) return refuse(state, "bag-full", "fence");
  const cleared = withArea(state, player.map, { terrain: terrain.with(square, DIRT) });
  return played(cleared, { kind: "unfenced", direction }, { bag: bagWith(player, "fence", 1) });
}
