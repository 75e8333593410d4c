import type { Rules } from "../rules.ts";
import type { Egg, Litter } from "../wares.ts";
import { type Field, GONE } from "./field.ts";
import { MAP_NAMES, type World } from "./world.ts";

/** A map may hold this many eggs and corpses, or one for each square if that is more. */
const MOST_LITTER = 10_000;

/**
 * What to say if a map is past its limit on eggs and corpses. Where nothing starves they pile up
 * for ever and slow every turn, so whatever takes many turns at once stops here.
 */
export function overrun({ areas, grid }: World): string | undefined {
  const most = Math.max(MOST_LITTER, grid.width * grid.height);
  for (const map of MAP_NAMES) {
    const { items } = areas[map];
    if (items.length <= most) continue;
    const count = items.filter(({ ware }) => ware.kind !== "feed").length;
    if (count > most) return `${count} eggs and corpses on the ${map} map, wanted at most ${most}`;
  }
  return undefined;
}

/** The greatest age at the end of a turn: an egg may wait for room, but a corpse goes when due. */
export function oldestAge(ware: Litter, { corpseRotsIn }: Rules): number {
  return ware.kind === "egg" ? ware.species.hatchesIn : corpseRotsIn - 1;
}

/** Corpses rot and eggs hatch. Feed keeps. */
export function ageLitter(field: Field): void {
  for (let at = 0; at < field.items.length; at++) {
    const item = field.items[at];
    const { ware } = item;
    if (item.square === GONE || ware.kind === "feed") continue;
    const due = ware.kind === "egg" ? ware.species.hatchesIn : field.rules.corpseRotsIn;
    item.age = Math.min(item.age + 1, due);
    if (item.age < due) continue;
    if (ware.kind === "corpse" || hatch(field, ware, item.square)) field.removeItem(item);
  }
}

/** The baby needs a free square here or next door, so a swimmer's egg hatches only by water. */
function hatch(field: Field, { species, isLaid }: Egg, nest: number): boolean {
  const isFree = (square: number): boolean => field.isFreeFor(species, square);
  const square = isFree(nest) ? nest : field.anyNeighbour(nest, isFree);
  if (square === undefined) return false;
  field.addAnimal({ species, square, age: 0, food: species.hatchesWith, isCaptiveBred: isLaid });
  field.tell("hatched", species);
  return true;
}
