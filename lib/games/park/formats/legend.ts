// A legend says what a map's own glyphs mean, as in `G = grass, S = baby protoceratops`.
import * as E from "fp-ts/lib/Either.js";
import { unquoted, withoutTrailingSeparators } from "../../../text/cells.ts";
import type { Line } from "../../../text/lines.ts";
import { failure, type Parsed, quote } from "../../../text/problem.ts";
import { didYouMean } from "../../../text/suggest.ts";
import { listed, tidy } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";

/** Our glyph for each of the map's own. */
export type Legend = ReadonlyMap<string, string>;

const SCENERY = {
  ...{ dirt: ".", grass: ",", sapling: "+", tree: "t", "tall tree": "T", water: "~", reeds: '"' },
  ...{ fish: ":", wall: "#", floor: "_", fence: "=", shop: "$", player: "@" },
};

/** Each name that a legend may use, with our glyph for it. */
export function glyphsOf({ species }: Rules): readonly (readonly [string, string])[] {
  const animals = species.flatMap(({ name, aliases, glyph }) =>
    [name, ...aliases].flatMap((each) => [[each, glyph.toUpperCase()], [`baby ${each}`, glyph]])
  );
  return [...Object.entries(SCENERY), ...animals as [string, string][]];
}

/** What follows `legend:` on a map's line. Under such a line, a bare entry is one too. */
export function legendIn(line: string, isUnderLegend: boolean): string | undefined {
  const text = unquoted(withoutTrailingSeparators(line));
  if (isUnderLegend && /^\S(?: =|=.* |=[a-z]{4,}$)/iu.test(text)) return text;
  return /^(?:legend ?:|\[legend\]) *(.*)/i.exec(text)?.[1];
}

/** A flag's legend has no line number. */
export function parseLegend(lines: readonly Partial<Line>[], rules: Rules): Parsed<Legend> {
  const [glyphs, legend] = [new Map(glyphsOf(rules)), new Map<string, string>()];
  const names = [...Object.keys(SCENERY), ...rules.species.map(({ name }) => name)];
  for (const { number, text = "" } of lines) {
    const entries = tidy(text).replace(/\s+/g, " ").split(/(?:[,;] ?| )(?=\S ?=)/u);
    for (const entry of entries.filter(Boolean)) {
      const refuse = (wanted: string) => failure(`found ${quote(entry)}, wanted ${wanted}`, number);
      const [, own, typed = ""] = /^(\S) ?= ?(.+)/u.exec(entry) ?? [];
      const name = typed.toLowerCase();
      const glyph = glyphs.get(name) ?? glyphs.get(`${name}s`) ??
        glyphs.get(name.replace(/s$/, ""));
      if (own === undefined) return refuse("one like G = grass");
      if (glyph === undefined) return refuse(`${listed(names)}.${didYouMean(name, names)}`);
      if ((legend.get(own) ?? glyph) !== glyph) return refuse(`one meaning for ${quote(own)}`);
      legend.set(own, glyph);
    }
  }
  return E.right(legend);
}

/** A line for an author to add and correct. Each meaning is a guess from the glyph's letter. */
export function suggestedLegend(strays: readonly string[]): string {
  const guess = (glyph: string): string =>
    Object.keys(SCENERY).find((name) => name[0] === glyph.toLowerCase()) ?? "dirt";
  return `legend: ${strays.map((glyph) => `${glyph} = ${guess(glyph)}`).join(", ")}`;
}

/** Rows in our glyphs. If all are cells of one glyph, as in `0,1,1`, the separators are dropped. */
export function translated(rows: readonly Line[], legend: Legend): readonly Line[] {
  if (legend.size === 0) return rows;
  const areCells = !legend.has(",") &&
    rows.every(({ text }) => /^[^,](?:[,;\s][^,])+$/u.test(text));
  return rows.map(({ number, text }) => {
    const glyphs = [...text].filter((_, at) => !areCells || at % 2 === 0);
    return { number, text: glyphs.map((glyph) => legend.get(glyph) ?? glyph).join("") };
  });
}
