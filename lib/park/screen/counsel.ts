// What keeps the player alive: the planner's step with an eye on health, and a word before a risk.
import { counted } from "../../text/text.ts";
import { distance, neighbours } from "../rules/grid.ts";
import { isOpenTo, WALL } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import { type Dinosaur, type MapName, type Place, withArea } from "../rules/world/world.ts";
import { type Advice, because, leaveMap, stepTowards, waiting } from "../solver/advice.ts";
import { advise } from "../solver/planner.ts";
import { areaOf, type Move, type State } from "../state.ts";

const WIDE_BERTH = 8;

export function bitersOn({ areas }: State, map: MapName): readonly Dinosaur[] {
  return areas[map].dinosaurs.filter(({ species }) => species.attacksPlayer);
}

/** Whether something on the player's map bites, and is not bound to the water. */
function isHunted(state: State): boolean {
  return bitersOn(state, state.player.map).some(({ species }) => species.habitat !== "water");
}

/** The squares where a biter could reach the player once it has moved so many times. */
function reachOf(state: State, { species, square }: Dinosaur, moves: number): readonly number[] {
  const { terrain } = areaOf(state);
  const reach = new Set([square]);
  let front = [square];
  for (let move = 0; move <= moves; move++) {
    const fresh = [...new Set(front.flatMap((at) => neighbours(state.grid, at)))].filter((at) =>
      !reach.has(at)
    );
    for (const at of fresh) reach.add(at);
    front = fresh.filter((at) => isOpenTo(species.habitat, terrain[at]));
  }
  return [...reach];
}

/**
 * A step to a goal that gives biters a wide berth, or else a narrow one. Only a swimmer's reach is
 * entered when there is no other way, as its eggs and its mouth are there.
 */
export function stepWarily(state: State, isGoal: (place: Place) => boolean): Move | undefined {
  const { map } = state.player;
  const biters = bitersOn(state, map);
  if (biters.length === 0) return stepTowards(state, isGoal);
  const reach = (moves: number): readonly number[] =>
    biters.flatMap((one) => reachOf(state, one, moves));
  const keepingOff = (squares: readonly number[]): Move | undefined => {
    const terrain = areaOf(state).terrain.slice();
    for (const square of squares) terrain[square] = WALL;
    return stepTowards(withArea(state, map, { terrain }), isGoal);
  };
  const wide = reach(WIDE_BERTH).filter((square) => !isGoal({ map, square }));
  return keepingOff([...wide, ...reach(1)]) ?? keepingOff(reach(1)) ??
    (isHunted(state) ? undefined : keepingOff(wide) ?? stepTowards(state, isGoal));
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
