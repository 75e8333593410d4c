// A legend says what a map's own glyphs mean, as in `G = grass, S = baby protoceratops`.
import * as E from "fp-ts/lib/Either.js";
import { unquoted, withoutTrailingSeparators } from "../../../text/cells.ts";
import { failure, mapParsed, type Parsed, quote } from "../../../text/problem.ts";
import { didYouMean } from "../../../text/suggest.ts";
import { listed, tidy } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";

/** Our glyph for each of the map's own. */
export type Legend = ReadonlyMap<string, string>;

const SCENERY = {
  ...{ dirt: ".", grass: ",", sapling: "+", tree: "t", "tall tree": "T", water: "~", reeds: '"' },
  ...{ fish: ":", wall: "#", floor: "_", fence: "=", shop: "$", player: "@" },
};

/** Our glyph for each name that a legend may use. */
export function glyphsOf({ species }: Rules): ReadonlyMap<string, string> {
  const animals = species.flatMap(({ name, aliases, glyph }) =>
    [name, ...aliases].flatMap((each) => [[each, glyph.toUpperCase()], [`baby ${each}`, glyph]])
  );
  return new Map([...Object.entries(SCENERY), ...animals as [string, string][]]);
}

/** What follows `legend:`, if a map's line begins so. */
export function legendIn(line: string): string | undefined {
  return /^legend ?: *(\S.*)/i.exec(unquoted(withoutTrailingSeparators(line)))?.[1];
}

export function parseLegend(text: string, rules: Rules, line?: number): Parsed<Legend> {
  const glyphs = glyphsOf(rules);
  const names = [...Object.keys(SCENERY), ...rules.species.map(({ name }) => name)];
  const parts = tidy(text).replace(/\s+/g, " ").split(/(?:[,;] ?| )(?=\S ?=)/u);
  const entries = parts.map((entry): Parsed<[string, string]> => {
    const [, own, typed] = /^(\S) ?= ?(.+)/u.exec(entry) ?? [];
    if (own === undefined) return failure(`found ${quote(entry)}, wanted one like G = grass`, line);
    const name = typed.toLowerCase();
    const glyph = glyphs.get(name) ?? glyphs.get(`${name}s`) ?? glyphs.get(name.replace(/s$/, ""));
    if (glyph !== undefined) return E.right([own, glyph]);
    const wanted = `${listed(names)}.${didYouMean(name, names)}`;
    return failure(`found ${quote(typed)} for ${quote(own)}, wanted ${wanted}`, line);
  });
  return mapParsed(E.sequenceArray(entries), (pairs) => new Map(pairs));
}

/** A line for an author to add and correct. Each meaning is a guess from the glyph's letter. */
export function suggestedLegend(strays: readonly string[]): string {
  const guess = (glyph: string): string =>
    Object.keys(SCENERY).find((name) => name[0] === glyph.toLowerCase()) ?? "dirt";
  return `legend: ${strays.map((glyph) => `${glyph} = ${guess(glyph)}`).join(", ")}`;
}

export function translated(row: string, legend: Legend): string {
  return legend.size === 0 ? row : Array.from(row, (glyph) => legend.get(glyph) ?? glyph).join("");
}
