import type { Egg } from "../wares.ts";
import { GONE, type MutableArea } from "./mutable_area.ts";

/** Corpses rot and eggs hatch. Feed keeps. */
export function ageItems(field: MutableArea): void {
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
function hatch(field: MutableArea, { species, isLaid }: Egg, nest: number): boolean {
  const isFree = (square: number): boolean => field.isFreeFor(species, square);
  const square = isFree(nest) ? nest : field.anyNeighbour(nest, isFree);
  if (square === undefined) return false;
  field.addAnimal({ species, square, age: 0, food: species.hatchesWith, isCaptiveBred: isLaid });
  field.tell("hatched", species);
  return true;
}
