import { Dice, type Random } from "../../../engine/random.ts";
import { REED, terrainTable } from "../terrain.ts";
import { takeTurn } from "./behaviour.ts";
import { GONE, MutableArea } from "./mutable_area.ts";
import { swim } from "./fish.ts";
import { grow } from "./growth.ts";
import { ageItems } from "./items.ts";
import { ScratchBuffers } from "./scratch_buffers.ts";
import type { TickEvent } from "../world/events.ts";
import { Searcher } from "./search.ts";
import { SquareSet } from "./square_set.ts";
import type { Area, MapName, Place, World } from "../world/world.ts";

const REEDS = terrainTable((terrain) => terrain === REED);

export interface Ticked {
  readonly world: World;
  readonly news: readonly TickEvent[];
}

/** The world one turn on, and what happened. Both maps tick, wherever the player is. */
export function tick(world: World, player?: Place, memory = new ScratchBuffers()): Ticked {
  const { rules, grid, areas } = world;
  const squareOn = (map: MapName): number | undefined =>
    player?.map === map ? player.square : undefined;
  const north = tickArea(world, areas.north, squareOn("north"), world.random, memory);
  const south = tickArea(world, areas.south, squareOn("south"), north.random, memory);
  const { random } = south;
  return {
    world: {
      rules,
      grid,
      areas: { north: north.area, south: south.area },
      turn: world.turn + 1,
      random,
    },
    news: north.news.concat(south.news),
  };
}

interface TickedArea {
  readonly area: Area;
  readonly news: readonly TickEvent[];
  readonly random: Random;
}

function tickArea(
  world: World,
  area: Area,
  player: number | undefined,
  random: Random,
  memory: ScratchBuffers,
): TickedArea {
  const { rules, grid } = world;
  const lived = area.dinosaurs.length + area.items.length === 0
    ? { area, news: [], random }
    : live(new MutableArea(world, area, player, new Dice(random), memory));
  const { terrain, fish, dinosaurs, items } = lived.area;
  const reeds = new SquareSet(memory, terrain, REEDS);
  const swum = swim(fish, terrain, reeds, grid, rules.fish, lived.random, memory);
  const grown = grow(terrain, reeds, grid, rules.terrain, swum.random, memory);
  return {
    area: { terrain: grown.terrain, fish: swum.fish, dinosaurs, items },
    news: lived.news,
    random: grown.random,
  };
}

function live(field: MutableArea): TickedArea {
  const searcher = new Searcher(field);
  const order = field.dice.permutation(field.animals.length);
  for (let at = 0; at < order.length; at++) {
    const animal = field.animals[order[at]];
    if (animal.square !== GONE) takeTurn(field, searcher, animal);
  }
  ageItems(field);
  return { area: field.toArea(), news: field.news, random: field.dice.random };
}
