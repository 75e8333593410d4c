import * as E from "fp-ts/lib/Either.js";
import { failure, type Parsed } from "../../text/problem.ts";
import { Dice } from "../../engine/random.ts";
import { counted } from "../../text/text.ts";
import type { Species } from "../rules/species.ts";
import { isOpenTo } from "../rules/terrain.ts";
import { tick } from "../rules/world/tick.ts";
import { withArea, type World } from "../rules/world/world.ts";

/** Well-fed adults, set free on the south map at the end of a turn. */
export interface Release {
  readonly species: Species;
  readonly count: number;
  readonly turn: number;
}

/** The park with no player and no endings, from its start to turn `turns`, or to a failed release. */
export function* simulate(
  start: World,
  turns: number,
  releases: readonly Release[] = [],
): Generator<Parsed<World>, void, void> {
  for (let world = start;; world = tick(world).world) {
    for (const release of releases.filter(({ turn }) => turn === world.turn)) {
      const released = setFree(world, release);
      if (E.isLeft(released)) return yield released;
      world = released.right;
    }
    yield E.right(world);
    if (world.turn >= turns) return;
  }
}

function setFree(world: World, { species, count }: Release): Parsed<World> {
  const { terrain, dinosaurs } = world.areas.south;
  const taken = new Set(dinosaurs.map(({ square }) => square));
  const free = Array.from(terrain.keys())
    .filter((square) => isOpenTo(species.habitat, terrain[square]) && !taken.has(square));
  if (free.length < count) {
    const found = `${counted(free.length, "free square")} for a ${species.name}`;
    return failure(`found ${found} on the south map at turn ${world.turn}, wanted ${count}`);
  }
  const dice = new Dice(world.random);
  const newcomers = dice.shuffled(free).slice(0, count).map((square) => ({
    species,
    square,
    age: world.rules.adultAge,
    food: species.holds,
    isCaptiveBred: false,
  }));
  const stocked = withArea(world, "south", { dinosaurs: [...dinosaurs, ...newcomers] });
  return E.right({ ...stocked, random: dice.random });
}
