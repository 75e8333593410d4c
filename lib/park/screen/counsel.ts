// What keeps the player alive: the planner's step with an eye on health, and a word before a risk.
import { counted } from "../../text/text.ts";
import { distance, neighbours } from "../rules/grid.ts";
import { isOpenTo, WALL } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import { type Dinosaur, type MapName, type Place, withArea } from "../rules/world/world.ts";
import { type Advice, because, waiting } from "../solver/advice.ts";
import { advise } from "../solver/advise.ts";
import { leaveMap, stepTowards } from "../solver/errands.ts";
import { areaOf, type Move, type State } from "../state.ts";
import { claim } from "./fencing.ts";

export function bitersOn({ areas }: State, map: MapName): readonly Dinosaur[] {
  return areas[map].dinosaurs.filter(({ species }) => species.attacksPlayer);
}

/** Whether something on the player's map bites, and is not bound to the water. */
function isHunted(state: State): boolean {
  return bitersOn(state, state.player.map).some(({ species }) => species.habitat !== "water");
}

/**
 * A step to a goal that keeps out of a biter's pen, and out of its reach next turn. A swimmer's
 * reach is entered if there is no other way, as its eggs and its mouth are there.
 */
export function stepWarily(state: State, isGoal: (place: Place) => boolean): Move | undefined {
  const { grid, player } = state;
  const { terrain } = areaOf(state);
  const risky = bitersOn(state, player.map).flatMap(({ species, square }) => {
    const land = species.habitat === "land" ? claim(state, square) : new Set<number>();
    const reach = [square, ...neighbours(grid, square)]
      .filter((at) => isOpenTo(species.habitat, terrain[at])).flatMap((at) => neighbours(grid, at));
    return reach.includes(player.square) ? [] : [...reach, ...land.has(player.square) ? [] : land];
  });
  const walled = terrain.slice();
  for (const square of risky) walled[square] = WALL;
  return stepTowards(withArea(state, player.map, { terrain: walled }), isGoal) ??
    (isHunted(state) ? undefined : stepTowards(state, isGoal));
}

/** The step that Tab takes in the classic game. At half health it flees, and heals before all else. */
export function counsel(state: State): Advice {
  const { player, rules, areas, grid } = state;
  const isHurt = 2 * player.health <= rules.player.health;
  if (!isHurt) return advise(state);
  const isSafe = ({ map, square }: Place): boolean =>
    bitersOn(state, map).every(({ species }) =>
      [square, ...neighbours(grid, square)]
        .every((at) => !isOpenTo(species.habitat, areas[map].terrain[at]))
    );
  if (isSafe(player)) return waiting(10, "You are badly hurt: rest here");
  const escape = (isHunted(state) ? leaveMap(state) : undefined) ?? stepTowards(state, isSafe);
  return because("You are badly hurt: get to where nothing can bite you", escape) ?? advise(state);
}

/** What to know before dropping an egg of a beast that hunts on land, the player included. */
export function dropWarning(state: State, ware: Ware): string | undefined {
  if (ware.kind !== "egg") return undefined;
  const { attacksPlayer, habitat, hatchesIn, name, preysOn, sight, wound } = ware.species;
  if (!attacksPlayer || habitat === "water") return undefined;
  const prey = areaOf(state).dinosaurs.filter(({ species, square }) =>
    preysOn[species.index] && distance(state.grid, square, state.player.square) <= sight
  );
  const herd = prey.length === 0 ? "" : `, and the ${counted(prey.length, "animal")} in sight`;
  return `In ${counted(hatchesIn, "turn")} a ${name} hatches. Unless it is fenced in, ` +
    `it hunts you (${wound} health a bite)${herd}.`;
}
