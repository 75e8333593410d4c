// How a bot finds its way about a map that it does not know.
import type { park } from "../../mod.ts";
import { around, glyphAt, type Position } from "./park.ts";

/** The nearest square that passes a test, by a way over none of the `closed` glyphs. */
export function nearestSquare(
  view: park.View,
  test: (at: Position) => boolean,
  closed = /[ #~":]/,
) {
  const queue = [view.position];
  const seen = new Set([String(view.position)]);
  for (const at of queue) {
    if (test(at)) return at;
    for (const next of around(at)) {
      if (closed.test(glyphAt(view, next)) || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push(next);
    }
  }
}

/** The next leg of a walk from the south map to the north. */
export function goNorth(view: park.View): string {
  const isCrossing = ([x, y]: Position) => y === 1 && /[.,+tT]/.test(view.otherRows.at(-1)![x - 1]);
  return isCrossing(view.position) ? "n" : `go ${nearestSquare(view, isCrossing)!.join(" ")}`;
}
