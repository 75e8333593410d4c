import { Dice, seedRandom } from "../../../engine/random.ts";
import { type Direction, type Plan, type Size, sizeName } from "../model/plan.ts";
import { DIRECTIONS, doorBit, hasDoor, itemCount, neighbour, OPPOSITE } from "../model/plan.ts";

const MATERIALS = "amber bronze crystal ebony gilded ivory jasper obsidian onyx silken".split(" ");
const OBJECTS = "amulet bell censer crown dagger flute goblet lantern mask scroll".split(" ");
export const ITEM_NAMES: readonly string[] = MATERIALS.flatMap((material) =>
  OBJECTS.map((object) => `${material} ${object}`)
);

const CHAMBERS_PER_LOOP = 9;

/** The text of a layout file: a connected maze with some loops, and a name for each item. */
export function generateLayout(size: Size, seed: number): string {
  const dice = new Dice(seedRandom(seed));
  const plan = generatePlan(size, dice);
  const names = dice.shuffled(ITEM_NAMES);
  const rowOf = (chamber: number): string =>
    DIRECTIONS.map((to) => Number(hasDoor(plan, chamber, to))).join(" ");
  return [
    // A square layout needs no size line, and is then in the assignment's own format.
    ...size.rows === size.columns ? [] : [`size ${sizeName(size)}`],
    ...Array.from(plan.doors.keys(), rowOf),
    ...Array.from({ length: itemCount(size) }, (_, at) => names[at % names.length]),
    "",
  ].join("\n");
}

function generatePlan(size: Size, dice: Dice): Plan {
  const doors = new Uint8Array(size.rows * size.columns);
  const walls = (chamber: number): readonly Direction[] =>
    DIRECTIONS.filter((to) => neighbour(size, chamber, to) >= 0 && !(doors[chamber] & doorBit(to)));
  const open = (chamber: number, direction: Direction): number => {
    const next = neighbour(size, chamber, direction);
    doors[chamber] |= doorBit(direction);
    doors[next] |= doorBit(OPPOSITE[direction]);
    return next;
  };

  // A depth-first walk reaches every chamber once; each further door then closes a loop.
  for (const trail = [dice.below(doors.length)]; trail.length > 0;) {
    const chamber = trail[trail.length - 1];
    const fresh = walls(chamber).filter((to) => doors[neighbour(size, chamber, to)] === 0);
    if (fresh.length === 0) trail.pop();
    else trail.push(open(chamber, dice.pick(fresh)));
  }
  let loops = Math.ceil(doors.length / CHAMBERS_PER_LOOP);
  for (const chamber of dice.permutation(doors.length)) {
    if (walls(chamber).length > 0 && loops-- > 0) open(chamber, dice.pick(walls(chamber)));
  }
  return { ...size, doors };
}
