// The assignment bans library sorts. This finds their calls, without parsing Java.
import { sortedBy } from "../engine/ranking.ts";
import { printable } from "../text/text.ts";
import type { JavaFile } from "./java.ts";

/** A sort of the library's own, or one of its collections that keep themselves sorted. */
const LIBRARY_SORT =
  /\b(?:Arrays|Collections)\s*(?:\.\s*(?:parallelSort|sort)(?=\s*\()|::\s*(?:parallelSort|sort)\b)|\bnew\s+(?:java\.util\.)?(?:TreeMap|TreeSet|PriorityQueue)\b/g;

/** Each call of a library sort, as `Arrays.sort at sorting.java line 12`. */
export function librarySorts(files: readonly JavaFile[]): readonly string[] {
  const all = files.map(({ code }) => code).join("\n");
  const declares = (name: string): boolean =>
    new RegExp(`[\\w>\\]]\\s+${name}\\s*\\([^()]*\\)\\s*(\\{|throws)|\\bclass\\s+${name}\\b`).test(
      all,
    );
  const [hasOwnSort, hasOwnSorted] = [declares("sort"), declares("sorted")];
  const lists = new Set(
    Array.from(
      all.matchAll(/\b(?:(?:Array|Linked)?List|Vector)\s*<[^;=(){}]{0,80}>\s*(\w+)/g),
      ([, name]) => name,
    ),
  );
  return files.flatMap(({ path, code }) => {
    const isImported = /\bimport\s+static\s+java\.util\.(Arrays|Collections)\.(sort|\*)/.test(code);
    // `x.sort(...)` is the library's unless the student wrote a method of that name for it to be.
    const sorts = [
      ...code.matchAll(/(?:(\b\w*|\))\s*\.\s*)?\b(sort|sorted)(?=\s*\((\s*\S{0,10}))/g),
    ]
      .filter(([, owner, method, argument]) =>
        method === "sorted"
          ? owner !== undefined && (!hasOwnSorted || owner === ")" && /stream/i.test(code))
          : owner === undefined
          ? isImported && !hasOwnSort
          : !hasOwnSort || lists.has(owner) || /^\s*(Comparator|null)/.test(argument)
      );
    const named = [...code.matchAll(LIBRARY_SORT)]
      .filter(([call]) => !call.startsWith("new") || !declares(call.replace(/^.*\W/s, "")));
    const byLine = new Map([...sorts, ...named].map(({ index, 0: call }) => [
      code.slice(0, index + call.length).split("\n").length,
      call.replace(/^\)|\s*([.:])\s*/g, "$1").replace(/\s+/g, " "),
    ]));
    return sortedBy([...byLine], ([line]) => line).map(([line, call]) =>
      printable(`${call} at ${path} line ${line}`)
    );
  });
}
