// Single rules, each named by its dotted path in the rules file.
import { distance } from "fastest-levenshtein";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { lowestBy } from "../../engine/collections.ts";
import { isRecord } from "../../text/schema.ts";
import { failure, type Parsed, quote } from "../../text/problem.ts";
import { derivedPrice, overridden } from "./overrides.ts";
import { type Rules, type Table, withOptionalKeys } from "./rules.ts";

export interface Setting {
  /** As in `species.velociraptor.sight`. */
  readonly key: string;
  readonly value: unknown;
}

/** The rules with some new values, set all at once, as one may be valid only with another. */
export function withSettings(rules: Rules, settings: readonly Setting[]): Parsed<Rules> {
  if (settings.length === 0) return E.right(rules);
  return pipe(
    settings,
    E.traverseArray(({ key, value }) =>
      pipe(findSetting(rules, key), E.map((found) => ({ key: found.key, value })))
    ),
    E.map((found) => found.reduce((all, { key, value }) => put(all, key.split("."), value), {})),
    E.flatMap((overrides) => overridden(rules.file, overrides)),
  );
}

/** Finds a rule by its path, in any letter case. For an unknown path, it suggests the nearest. */
export function findSetting(rules: Rules, typed: string): Parsed<Setting> {
  const settings = leavesOf(withOptionalKeys(rules.file), "");
  const path = typed.slice(0, 80).toLowerCase();
  const found = settings.find(({ key }) => key.toLowerCase() === path);
  if (found !== undefined) return E.right(found);
  const price = derivedPrice(path);
  if (price !== undefined) return failure(`${typed}: ${price}`);
  const guess = nearestKey(rules, path, settings.map(({ key }) => key));
  return failure(`found the unknown key ${quote(typed)}. The nearest is "${guess}".`);
}

/** Ignores a missing start of the path and accepts a species' alias, as people often type those. */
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
