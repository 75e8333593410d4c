import { Dice } from "../../engine/random.ts";
import { takeTurn } from "./behaviour.ts";
import { Field, GONE } from "./field.ts";
import { swim } from "./fish.ts";
import { grow } from "./growth.ts";
import { ageLitter } from "./litter.ts";
import type { News } from "./news.ts";
import { Searcher } from "./search.ts";
import type { Area, MapName, Place, World } from "./world.ts";

/** The world one turn on. Both maps tick, wherever the player is, and what happens goes to `news`. */
export function tick(world: World, news: News, player?: Place): World {
  const { rules, grid } = world;
  const dice = new Dice(world.random);

  function tickArea(map: MapName): Area {
    const area = world.areas[map];
    const { terrain, fish, dinosaurs, items } = area.dinosaurs.length + area.items.length === 0
      ? area
      : live(new Field(world, area, player?.map === map ? player.square : undefined, dice, news));
    return {
      fish: swim(fish, terrain, grid, rules.fish, dice),
      terrain: grow(terrain, grid, rules.terrain, dice),
      dinosaurs,
      items,
    };
  }

  const areas = { north: tickArea("north"), south: tickArea("south") };
  return { rules, grid, areas, turn: world.turn + 1, random: dice.random };
}

function live(field: Field): Area {
  const searcher = new Searcher(field);
  for (const index of field.dice.permutation(field.animals.length)) {
    const animal = field.animals[index];
    if (animal.square !== GONE) takeTurn(field, searcher, animal);
  }
  ageLitter(field);
  return field.toArea();
}
