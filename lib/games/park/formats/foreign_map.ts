// A map that was drawn for another program has no player and no shop, and its letters may differ.
import * as E from "fp-ts/lib/Either.js";
import { highestBy, lowestBy } from "../../../engine/collections.ts";
import { failure, type Parsed, quote } from "../../../text/problem.ts";
import { listed, withCommas } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";
import { MAP_NAMES, type MapName } from "../rules/world/world.ts";
import type { Legend } from "./legend.ts";

type Rows = Readonly<Record<MapName, readonly string[]>>;
type Square = readonly [x: number, y: number];

type NotedRows = Readonly<{ rows: Rows; notes?: readonly string[] }>;

const BARRIERS = '#~":=';
const BARE = ".,_";

/** Says which letters were read as animals, as one map's `v` is grass. */
export function animalNotes(all: string, { species }: Rules, legend: Legend): readonly string[] {
  const found = species.flatMap(({ glyph, name }) =>
    [[glyph.toUpperCase(), "adult"], [glyph, "baby"]].flatMap(([letter, age]) => {
      const count = legend.has(letter) ? 0 : all.split(letter).length - 1;
      return count === 0 ? [] : `${withCommas(count)} × ${quote(letter)} as ${age} ${name}`;
    })
  );
  return found.length === 0 ? [] : [`read ${listed(found, "and")}`];
}

/** Puts down a missing shop, on a floor if there is one, and a missing player beside it. */
export function withShopAndPlayer<Own extends NotedRows>(map: Own): Parsed<Own> {
  return E.flatMap(withGlyph(map, "$", "shop"), (next) => withGlyph(next, "@", "player"));
}

function withGlyph<Own extends NotedRows>(map: Own, glyph: string, role: string): Parsed<Own> {
  const { rows, notes = [] } = map;
  const isThere = MAP_NAMES.some((name) => rows[name].join("").includes(glyph));
  if (isThere) return E.right(map);
  const name = MAP_NAMES.findLast((each) => /[@$]/.test(rows[each].join(""))) ?? "south";
  const lines = rows[name];
  const at = ([x, y]: Square): string => lines[y][x];
  const regions = regionsOf(lines);
  const other = regions.flat().find((square) => "@$".includes(at(square)));
  // The largest piece of land, so that the player does not start walled in.
  const region = regions.find((squares) => other && squares.includes(other)) ??
    highestBy([[], ...regions], ({ length }) => length);
  const bare = region.filter((square) => BARE.includes(at(square)));
  const floors = glyph === "$" ? bare.filter((square) => at(square) === "_") : [];
  if (bare.length === 0) {
    return failure(`found no ${glyph}, and no dirt, grass or floor to put the ${role} on`);
  }
  const [nearX, nearY] = other ?? [lines[0].length >> 1, lines.length >> 1];
  const spots = floors.length > 0 ? floors : bare;
  const [x, y] = lowestBy(spots, ([x, y]) => (x - nearX) ** 2 + (y - nearY) ** 2);
  const row = lines[y].slice(0, x) + glyph + lines[y].slice(x + 1);
  const note = `found no ${glyph}, so the ${role} is at (${x + 1}, ${y + 1}) of the ${name} map`;
  const placed = { ...rows, [name]: lines.with(y, row) };
  return E.right({ ...map, rows: placed, notes: [...notes, note] });
}

/** The pieces of land that a player can walk across. */
function regionsOf(lines: readonly string[]): readonly (readonly Square[])[] {
  const isOpen = lines.map((row) => [...row].map((glyph) => !BARRIERS.includes(glyph)));
  const claim = (x: number, y: number): readonly Square[] => {
    if (!isOpen[y]?.[x]) return [];
    isOpen[y][x] = false;
    return [[x, y]];
  };
  return isOpen.flatMap((row, top) =>
    row.map((_, left) => {
      const region = [...claim(left, top)];
      for (const [x, y] of region) {
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1]) region.push(...claim(x + dx, y + dy));
        }
      }
      return region;
    })
  ).filter(({ length }) => length > 0);
}
