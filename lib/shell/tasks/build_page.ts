// Builds the web page into .build/web/, or the folder that is given.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import subsetFont from "subset-font";
import { minify } from "terser";
import { GAMES } from "../../games/list.ts";
import { pageHtml, partsOf } from "../../page/html.ts";
import { bundle, filesIn } from "./bundle.ts";
import { noticesOf } from "./notices.ts";

const SITE = "data/site";
const COPIED = ["manifest.webmanifest", "icon-180.png", "icon-192.png", "icon-512.png"];

/** Each has its last letter: a heading keeps only ASCII, and the text Latin-1. That saves 10 KB. */
const FONTS = [
  ["Fraunces", "700", "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2", "~"],
  ["Figtree", "300 900", "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2", "ÿ"],
];

/** Keeps the font features that a browser applies unasked, and the page's figures of one width. */
const keepFeatures = "ccmp locl kern mark mkmk liga clig calt rlig rvrn tnum".split(" ");
const SUBSET = { targetFormat: "woff2", keepFeatures } as const;

const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64");

async function styles(fontFiles: string[], games: string[]): Promise<string> {
  const faces = await Promise.all(FONTS.map(async ([family, weight, , last], at) => {
    const kept = `${String.fromCharCode(...Array(last.charCodeAt(0) + 1).keys())}×·–’“”…−`;
    const font = await subsetFont(readFileSync(fontFiles[at]), kept, SUBSET);
    return `@font-face{font-family:${family};font-weight:${weight};` +
      `src:url(data:font/woff2;base64,${font.toString("base64")})}`;
  }));
  // In the order of the cascade: the design system, then each game, then the page.
  const sheets = ["lib/widgets", ...games, "lib/page"].flatMap(filesIn)
    .filter((path) => path.endsWith(".css")).map((path) => Deno.readTextFileSync(path));
  return [...sheets, ...faces].join("").replace(/\/\*.*?\*\//gs, "").replace(/\s+/g, " ")
    .replace(/ ?([{};]) ?/g, "$1").replace(/([:,]) /g, "$1").replaceAll(";}", "}");
}

/** game-icons' paths have three decimals on a grid of 512. One is enough, and saves 7 KB. */
export function withShortPaths(code: string): string {
  // In "2.5.97" only the point parts two numbers, so .97 must not round up to 1.
  const rounded = (number: string): string =>
    Math.min(Number(number), number[0] === "." ? 0.9 : Infinity).toFixed(1).replace(/^0/, "");
  const paths = /(?<=<path fill="currentColor" d=")[^"]+/g;
  // "20.0" becomes "20", unless a point follows, or the ".0" is a number itself, as in "2.5.0".
  const whole = /(?<![.\d])(\d+)\.0(?!\.)/g;
  return code.replace(paths, (path) => path.replace(/\d*\.\d+/g, rounded).replace(whole, "$1"));
}

/** The module that lists the games, and an empty one for each game's terminal. */
function swapsFor(games: string[]): Record<string, string> {
  const url = (path: string): string => JSON.stringify(pathToFileURL(path).href);
  const imports = games.map((game, at) =>
    `import { registration as r${at} } from ${url(`${game}/registration.ts`)};
    import { drawing as d${at} } from ${url(`${game}/page/game.tsx`)};`
  );
  return {
    "lib/shell/browser/games.ts": `${imports.join("")}
      import { drawn } from ${url("lib/page/games.ts")};
      export const GAMES = [${games.map((_, at) => `drawn(r${at}, d${at})`)}];`,
    ...Object.fromEntries(games.map((game) => [`${game}/terminal/drawing.ts`, ""])),
  };
}

export async function buildPage(
  folder: string = ".build/web",
  games: string[] = GAMES.map(({ name }) => `lib/games/${name}`),
): Promise<string> {
  const flags = ["--platform=browser", "--format=iife"];
  const script = await bundle("lib/shell/browser/main.ts", flags, swapsFor(games));
  const fontFiles = FONTS.map(([, , file]) => fileURLToPath(import.meta.resolve(file)));
  // Terser saves 10 KB on the bundler's own output. Inlining would make closures in hot loops.
  const compress = { inline: 0, reduce_funcs: false, ecma: 2020 } as const;
  const smaller = await minify(script.code, { compress, format: { ascii_only: true } });
  const html = pageHtml(partsOf({
    script: withShortPaths(smaller.code!),
    styles: await styles(fontFiles, games),
    icon: `data:image/svg+xml,${encodeURIComponent(Deno.readTextFileSync(`${SITE}/icon.svg`))}`,
    notices: noticesOf([...script.files, ...fontFiles]),
  }, sha256));
  const worker = Deno.readTextFileSync("lib/shell/browser/service_worker.js")
    .replace('VERSION = ""', `VERSION = "${encodeURIComponent(sha256(html))}"`);
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeTextFileSync(`${folder}/index.html`, html);
  for (const name of COPIED) Deno.copyFileSync(`${SITE}/${name}`, `${folder}/${name}`);
  Deno.writeTextFileSync(`${folder}/service_worker.js`, worker);
  return folder;
}

if (import.meta.main) console.log(`Built ${await buildPage(Deno.args[0])}/index.html`);
