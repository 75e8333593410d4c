import { Dice } from "../../../engine/random.ts";
import { takeTurn } from "./behaviour.ts";
import { Field, GONE } from "./field.ts";
import { swim } from "./fish.ts";
import { grow } from "./growth.ts";
import { ageLitter } from "./litter.ts";
import type { News } from "./news.ts";
import { Searcher } from "./search.ts";
import { survey } from "./survey.ts";
import type { Area, MapName, Place, World } from "./world.ts";

export interface Ticked {
  readonly world: World;
  readonly news: readonly News[];
}

/** The world one turn on, and what happened. Both maps tick, wherever the player is. */
export function tick(world: World, player?: Place): Ticked {
  const { rules, grid } = world;
  const dice = new Dice(world.random);

  function tickArea(map: MapName): readonly [Area, readonly News[]] {
    const area = world.areas[map];
    const field = area.dinosaurs.length + area.items.length === 0
      ? undefined
      : new Field(world, area, player?.map === map ? player.square : undefined, dice);
    const { terrain, fish, dinosaurs, items } = field === undefined ? area : live(field);
    const land = survey(terrain);
    const swum = swim(fish, land, grid, rules.fish, dice);
    const grown = grow(land, grid, rules.terrain, dice);
    return [{ fish: swum, terrain: grown, dinosaurs, items }, field?.news ?? []];
  }

  const [north, northNews] = tickArea("north");
  const [south, southNews] = tickArea("south");
  return {
    world: { rules, grid, areas: { north, south }, turn: world.turn + 1, random: dice.random },
    news: northNews.concat(southNews),
  };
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
