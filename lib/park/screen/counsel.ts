// What keeps the player alive: the planner's step with an eye on health, and a word before a risk.
import { counted } from "../../text/text.ts";
import { distance, neighbours } from "../rules/grid.ts";
import { isOpenTo } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import type { Dinosaur, MapName, Place } from "../rules/world/world.ts";
import { type Advice, because, waiting } from "../solver/advice.ts";
import { advise } from "../solver/advise.ts";
import { leaveMap, stepTowards } from "../solver/errands.ts";
import { areaOf, type State } from "../state.ts";

/** The step that Tab takes in the classic game. At half health it flees, and heals before all else. */
export function counsel(state: State): Advice {
  const { player, rules, areas, grid } = state;
  const biters = (map: MapName): readonly Dinosaur[] =>
    areas[map].dinosaurs.filter(({ species }) => species.attacksPlayer);
  const isHurt = 2 * player.health <= rules.player.health;
  if (!isHurt) return advise(state);
  const isSafe = ({ map, square }: Place): boolean =>
    biters(map).every(({ species }) =>
      [square, ...neighbours(grid, square)]
        .every((at) => !isOpenTo(species.habitat, areas[map].terrain[at]))
    );
  if (isSafe(player)) return waiting(10, "You are badly hurt: rest here");
  const isHunted = biters(player.map).some(({ species }) => species.habitat !== "water");
  const escape = (isHunted ? leaveMap(state) : undefined) ?? stepTowards(state, isSafe);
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
