// Single rules, each named by its dotted path in the rules file.
import { distance } from "fastest-levenshtein";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { lowestBy } from "../../engine/collections.ts";
import { isRecord } from "../../text/schema.ts";
import { failure, type Parsed, quote } from "../../text/problem.ts";
import { derivedPrice, overridden } from "./overrides.ts";
import { type Rules, spelledOut, type Table } from "./rules.ts";

export interface Setting {
  /** As in `species.velociraptor.sight`. */
  readonly key: string;
  readonly value: unknown;
}

/** The rules with some new values. They are set together, as one may be sound only with another. */
export function withSettings(rules: Rules, settings: readonly Setting[]): Parsed<Rules> {
  if (settings.length === 0) return E.right(rules);
  return pipe(
    settings,
    E.traverseArray(({ key, value }) =>
      pipe(findSetting(rules, key), E.map((found) => ({ key: found.key, value })))
    ),
    E.map((found) => found.reduce((all, { key, value }) => put(all, key.split("."), value), {})),
    E.chain((overrides) => overridden(rules.file, overrides)),
  );
}

/** A rule's key as the file spells it, and its value now. A wrong key is told the nearest. */
export function findSetting(rules: Rules, typed: string): Parsed<Setting> {
  const settings = leavesOf(spelledOut(rules.file), "");
  const path = typed.slice(0, 80).toLowerCase();
  const found = settings.find(({ key }) => key.toLowerCase() === path);
  if (found !== undefined) return E.right(found);
  const price = derivedPrice(path);
  if (price !== undefined) return failure(`${typed}: ${price}`);
  const guess = nearestKey(rules, path, settings.map(({ key }) => key));
  return failure(`found the unknown key ${quote(typed)}. The nearest is "${guess}".`);
}

/** People leave out a path's beginning and use a species' alias, so neither counts against a key. */
function nearestKey({ species }: Rules, path: string, keys: readonly string[]): string {
  const words = path.split(".").map((word) =>
    species.find(({ aliases }) => aliases.includes(word))?.name ?? word
  );
  const meant = words.join(".");
  const apart = (key: string): number => {
    const own = key.toLowerCase().split(".");
    if (`.${own.join(".")}.`.includes(`.${meant}.`)) return 0;
    return Math.min(...own.map((_, from) => distance(meant, own.slice(from).join("."))));
  };
  return lowestBy(keys, apart);
}

function leavesOf(table: Table, prefix: string): readonly Setting[] {
  return Object.entries(table).flatMap(([name, value]) =>
    isRecord(value) ? leavesOf(value, `${prefix}${name}.`) : [{ key: prefix + name, value }]
  );
}

function put(table: Table, [name, ...rest]: readonly string[], value: unknown): Table {
  const inner = table[name];
  return {
    ...table,
    [name]: rest.length === 0 ? value : put(isRecord(inner) ? inner : {}, rest, value),
  };
}
