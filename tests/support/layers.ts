// Who may import whom. A folder that is not listed here may import nothing, and be imported by none.

const BASE = ["engine", "text", "sort"];
const GAMES = ["battle", "temple", "park"];
const PURE = ["app", "marking", ...GAMES, "ui", ...BASE];

/** The layers that each layer may import, beside itself. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  "cli.ts": ["app", "shell"],
  "mod.ts": [...GAMES, ...BASE],
  shell: [],
  std: [],
  app: PURE,
  marking: ["battle", ...BASE],
  battle: BASE,
  temple: BASE,
  park: BASE,
  ui: BASE,
  engine: ["text", "sort"],
  text: [],
  sort: [],
};

/** The layers that may have any subfolders. */
const NESTING = ["app", "marking", "engine"];

/**
 * Each game's folders and door files, from the bottom up. One may import only those before it, so
 * no two import each other. The screen comes last, which keeps lib/ui out of the library.
 */
const LADDERS: Readonly<Record<string, string>> = {
  battle: "rules formats start.ts reduce.ts solver views game.ts mod.ts screen",
  temple: "rules formats start.ts solver views reduce.ts game.ts mod.ts screen",
  park: "rules rules/world rules/scenario rules/player formats start.ts scenarios.ts " +
    "solver experiments views reduce.ts game.ts mod.ts screen",
};

/** Any part of a game may import these, which themselves import only its rules. */
const VOCABULARY = ["state.ts", "command.ts", "phrases.ts", "terse.ts"];

export interface Place {
  /** From the project's root, with forward slashes. */
  readonly path: string;
  /** A folder of lib/, or else the whole path. */
  readonly layer: string;
  /** The subfolder within the layer, or the name of a file at its top. */
  readonly part: string;
}

export function placeOf(path: string): Place {
  const [top, layer, ...rest] = path.split("/");
  return top === "lib" && rest.length > 0
    ? { path, layer, part: rest.slice(0, -1).join("/") || rest[0] }
    : { path, layer: path, part: "" };
}

export const isImpure = ({ layer }: Place) => ["cli.ts", "shell", "std"].includes(layer);

const rungOf = ({ layer, part }: Place) => LADDERS[layer].split(" ").indexOf(part);

function isListed(place: Place): boolean {
  const { path, layer, part } = place;
  if (GAMES.includes(layer)) return VOCABULARY.includes(part) || rungOf(place) >= 0;
  return Object.hasOwn(LAYERS, layer) && (NESTING.includes(layer) || path.split("/").length <= 3);
}

function mayImportWithinGame(from: Place, to: Place): boolean {
  if (VOCABULARY.includes(to.part)) return true;
  return VOCABULARY.includes(from.part) ? to.part.startsWith("rules") : rungOf(to) <= rungOf(from);
}

function mayImportFile(from: Place, to: Place, isTypeOnly: boolean): boolean {
  if (from.layer === to.layer) return !GAMES.includes(to.layer) || mayImportWithinGame(from, to);
  if (GAMES.includes(to.layer) && to.part === "screen") return from.layer === "app";
  if (GAMES.includes(from.layer) && to.layer === "ui") return from.part === "screen";
  if (from.layer === "shell" && PURE.includes(to.layer)) {
    const declaresEffects = to.layer === "app" && /effects?\.ts$/.test(to.path);
    return isTypeOnly || declaresEffects || from.path.endsWith("worker.ts");
  }
  return LAYERS[from.layer].includes(to.layer);
}

function mayImportPackage(from: Place, name: string): boolean {
  if (isImpure(from) || from.layer === "app" && name === "@std/cli") return true;
  const isPlatform = /:|^\/|^@std\//.test(name);
  // A package's root loads all of it, which costs several times the program's start-up.
  const isWhole = name === "fp-ts" || name === "io-ts" || name === "mnemonist";
  return from.layer !== "sort" && !isPlatform && !isWhole;
}

/** Why `from` may not import this, if it may not. */
export function importFault(from: Place, specifier: string, isTypeOnly: boolean) {
  const unlisted = ({ path }: Place) => `${path} is in no place that tests/support/layers.ts lists`;
  const denial = `${from.path} may not import ${specifier}`;
  if (!isListed(from)) return unlisted(from);
  if (!specifier.startsWith(".")) return mayImportPackage(from, specifier) ? undefined : denial;
  const to = placeOf(new URL(specifier, `file:///${from.path}`).pathname.slice(1));
  if (to.path.startsWith("data/")) {
    return [...GAMES, "app"].includes(from.layer) ? undefined : denial;
  }
  if (to.path === "deno.json") return from.layer === "app" ? undefined : denial;
  if (!isListed(to)) return unlisted(to);
  return mayImportFile(from, to, isTypeOnly) ? undefined : denial;
}
