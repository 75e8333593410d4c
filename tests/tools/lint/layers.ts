// Who may import whom. A folder that is not listed here may import nothing, and be imported by none.
// That no two files or folders import each other is checked by tests/cycles_test.ts.

const BASE = ["engine", "text", "sort"];
const GAMES = ["battle", "temple", "park"];
const PURE = ["app", "marking", "launcher", "web", ...GAMES, "front", "ui", "play", ...BASE];

/** The layers that each layer may import, beside itself. */
const LAYERS: Readonly<Record<string, readonly string[]>> = {
  "cli.ts": ["app", "shell"],
  "mod.ts": [...GAMES, ...BASE],
  shell: [],
  std: [],
  app: PURE.filter((layer) => layer !== "web"),
  web: ["launcher", ...GAMES, "front", "ui", "play", ...BASE],
  marking: ["battle", ...BASE],
  launcher: [...GAMES, "ui", "play", ...BASE],
  battle: BASE,
  temple: BASE,
  park: BASE,
  front: ["ui", "play", ...BASE],
  ui: ["play", ...BASE],
  play: BASE,
  engine: ["text", "sort"],
  text: [],
  sort: [],
};

/** The folders of a game that belong to a screen, and the layers that they may import as well. */
const SCREEN_PARTS: Readonly<Record<string, readonly string[]>> = {
  ui: ["ui", "play"],
  terminal: ["front", "ui", "play"],
  web: ["front", "ui", "play"],
};

export interface Place {
  /** From the project's root, with forward slashes. */
  readonly path: string;
  /** A folder of lib/, or else the whole path. */
  readonly layer: string;
  /** The folder within the layer, or the name of a file at its top, without `.ts`. */
  readonly part: string;
}

export function placeOf(path: string): Place {
  const [top, layer, part] = path.split("/");
  return top === "lib" && part !== undefined
    ? { path, layer, part: part.replace(/\.ts$/, "") }
    : { path, layer: path, part: "" };
}

export const isImpure = ({ layer }: Place) => ["cli.ts", "shell", "std"].includes(layer);

const isListed = ({ layer }: Place) => Object.hasOwn(LAYERS, layer);
const isPage = ({ layer, part }: Place) => layer === "web" || part === "web";
const isScreen = ({ layer, part }: Place) => GAMES.includes(layer) && part in SCREEN_PARTS;

/** The tick's mutable working copies. Outside this folder, only its tick.ts may be imported. */
const TICK = "lib/park/rules/tick/";

const isTickInternal = ({ path }: Place) => path.startsWith(TICK) && path !== `${TICK}tick.ts`;

function mayImportFile(from: Place, to: Place, isTypeOnly: boolean): boolean {
  if (isTickInternal(to) && !from.path.startsWith(TICK)) return false;
  if (isPage(to) && !isPage(from)) return false;
  const drawsAtTerminal = from.part === "terminal" || from.layer === "app";
  if (to.part === "terminal" && !isImpure(to) && !drawsAtTerminal) return false;
  if (isScreen(to) && (from.layer === to.layer ? !isScreen(from) : from.layer === "mod.ts")) {
    return false;
  }
  if (from.layer === to.layer) return true;
  if (isScreen(from) && SCREEN_PARTS[from.part].includes(to.layer)) return true;
  if (from.layer === "shell" && PURE.includes(to.layer)) {
    const declaresEffects = to.layer === "app" && /effects?\.ts$/.test(to.path);
    return isTypeOnly || declaresEffects || isPage(from) || from.path.endsWith("worker.ts");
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
  const unlisted = ({ path }: Place) => `${path} is in no layer of tests/tools/lint/layers.ts`;
  const denial = `${from.path} may not import ${specifier}`;
  if (!isListed(from)) return unlisted(from);
  if (!specifier.startsWith(".")) return mayImportPackage(from, specifier) ? undefined : denial;
  const to = placeOf(new URL(specifier, `file:///${from.path}`).pathname.slice(1));
  if (to.path.startsWith("data/")) {
    return [...GAMES, "app"].includes(from.layer) ? undefined : denial;
  }
  if (to.path === "deno.json") return ["app", "web"].includes(from.layer) ? undefined : denial;
  if (!isListed(to)) return unlisted(to);
  return mayImportFile(from, to, isTypeOnly) ? undefined : denial;
}
