// The park's half of a turn. For speed, the other files of this folder work on mutable copies, so
// they are private: the lint lets only this file be imported from outside.
import { Dice, type Random } from "../../../../engine/random.ts";
import { REED, terrainTable } from "../terrain.ts";
import { ageItems, takeTurn } from "./behaviour.ts";
import { GONE, MutableArea } from "./mutable_area.ts";
import { swim } from "./fish.ts";
import { grow } from "./growth.ts";
import { Slab } from "./slab.ts";
import type { TickEvent } from "../world/events.ts";
import { Searcher } from "./search.ts";
import { SquareSet } from "./square_set.ts";
import type { Area, MapName, Place, World } from "../world/world.ts";

const REEDS = terrainTable((terrain) => terrain === REED);

export type TickResult = Readonly<{ world: World; events: readonly TickEvent[] }>;

/** The world one turn on, and what happened. Both maps tick, wherever the player is. */
export function tick(world: World, player?: Place): TickResult {
  return tickWith(slabsFor(world, 1), world, player);
}

/** A `tick` with no player that is faster over many turns, as its calls share their buffers. */
export function repeatedTick(start: World): (world: World) => TickResult {
  const slabs = slabsFor(start, 8);
  return (world) => tickWith(slabs, world);
}

/** The next world's arrays are `kept`. A map needs those from `scratch` only while it ticks. */
type Slabs = Readonly<Record<"kept" | "scratch", Slab>>;

/** The sizes are usually enough. If one is not, the only cost is another allocation. */
function slabsFor({ grid, areas: { north, south } }: World, turns: number): Slabs {
  const fishBytes = 5 * (north.fish.length + south.fish.length);
  return {
    kept: new Slab(turns * (2 * grid.length + fishBytes + 256)),
    scratch: new Slab(turns * (6 * grid.length + fishBytes + 1024)),
  };
}

/** What a tick does on one map, for a screen to animate. */
export interface AreaTrace {
  /** For the square of each animal that lives through the turn, the square where it began. */
  readonly cameFrom: ReadonlyMap<number, number>;
  /** Each event with its square: the nest's, the victim's, or else that of the animal named. */
  readonly marks: readonly (TickEvent & { readonly square: number })[];
}

/** What `tick` does with the same arguments. It ticks again, so that `tick` need not keep this. */
export function traceTick(world: World, player?: Place): Readonly<Record<MapName, AreaTrace>> {
  const still: AreaTrace = { cameFrom: new Map(), marks: [] };
  const traces = { north: still, south: still };
  tickWith(slabsFor(world, 1), world, player, (map, { animals, events, eventSquares }) => {
    const moves = world.areas[map].dinosaurs
      .map(({ square }, at) => [animals[at].square, square] as const);
    traces[map] = {
      cameFrom: new Map(moves.filter(([to]) => to !== GONE)),
      marks: events.map((event, at) => ({ ...event, square: eventSquares[at] })),
    };
  });
  return traces;
}

/** Sees a map once its animals have acted, while the dead are still in its list. */
type Observer = (map: MapName, area: MutableArea) => void;

function tickWith(slabs: Slabs, world: World, player?: Place, observe?: Observer): TickResult {
  const { rules, grid, turn } = world;
  const north = tickArea(slabs, world, "north", player, world.random, observe);
  const south = tickArea(slabs, world, "south", player, north.random, observe);
  const areas = { north: north.area, south: south.area };
  return {
    world: { rules, grid, areas, turn: turn + 1, random: south.random },
    events: north.events.concat(south.events),
  };
}

type AreaResult = Readonly<{ area: Area; events: readonly TickEvent[]; random: Random }>;

/** Animals and items first, then fish, then terrain. */
function tickArea(
  slabs: Slabs,
  world: World,
  map: MapName,
  player: Place | undefined,
  random: Random,
  observe?: Observer,
): AreaResult {
  const { rules, grid, areas: { [map]: area } } = world;
  const { kept, scratch } = slabs;
  scratch.clear();
  const playerSquare = player?.map === map ? player.square : undefined;
  let acted: AreaResult = { area, events: [], random };
  if (area.dinosaurs.length + area.items.length > 0) {
    const mutable = new MutableArea(world, area, playerSquare, new Dice(random), scratch);
    tickAnimalsAndItems(mutable);
    observe?.(map, mutable);
    acted = { area: mutable.toArea(), events: mutable.events, random: mutable.dice.random };
  }
  const { terrain, fish, dinosaurs, items } = acted.area;
  const ground = { terrain, reeds: new SquareSet(scratch, terrain, REEDS), grid, rules };
  const swum = swim(fish, ground, acted.random, kept);
  const grown = kept.copyOf(terrain);
  return {
    area: { terrain: grown, fish: swum.fish, dinosaurs, items },
    events: acted.events,
    random: grow(grown, ground, swum.random),
  };
}

function tickAnimalsAndItems(area: MutableArea): void {
  const searcher = new Searcher(area);
  const order = area.dice.permute(area.scratch.numbers(area.animals.length));
  for (let at = 0; at < order.length; at++) {
    const animal = area.animals[order[at]];
    if (animal.square !== GONE) takeTurn(area, searcher, animal);
  }
  ageItems(area);
}
