// Makes the docs' pictures, by running the program, and the page's icons.
import { temple } from "../../mod.ts";
import { run } from "../support/memory_shell.ts";
import { playScreen, type Script, typed } from "../support/screen.ts";
import { openSite } from "../page/browser.ts";

const [COLUMNS, ROWS, CELL_WIDTH, CELL_HEIGHT] = [80, 24, 9, 18];
const TURN_SHOWN = 92;
const [PAPER, INK] = ["#16181d", "#d8dbe0"];
const ORDEAL_KEYS = temple.solve(temple.startOrdeal(7)).map(temple.formatCommand).filter((move) =>
  move.length === 1
);
const PAGE_SHOTS = [["#ordeal/7", ORDEAL_KEYS.slice(0, 20)], ["#wild/1", ["w"]], ["#deal/7", [
  "s",
  "s",
  "a",
]]] as const;
const COLOURS: Record<string, string> = {
  31: "#f2777a",
  32: "#7fb069",
  33: "#ffd866",
  35: "#d399e6",
  36: "#66cccc",
  94: "#6699ff",
};

function drawRun(glyphs: string, codes: string[], x: number, y: number) {
  const colour = COLOURS[codes.at(-1)!] ?? INK;
  const [left, top] = [x * CELL_WIDTH, y * CELL_HEIGHT];
  const isInverse = codes.includes("7");
  const places = [...glyphs].flatMap((glyph, at) => glyph === " " ? [] : [left + at * CELL_WIDTH]);
  const text = glyphs.replaceAll(" ", "").replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const size = `width="${glyphs.length * CELL_WIDTH}" height="${CELL_HEIGHT}"`;
  const style = `fill="${isInverse ? PAPER : colour}"${
    codes.includes("1") ? ' font-weight="bold"' : ""
  }`;
  const faint = codes.includes("2") ? ' opacity=".55"' : "";
  const letters = [...text.matchAll(/&#\d+;|./g)].map(([one], at) =>
    `<tspan x="${places[at]}">${one}</tspan>`
  );
  return (isInverse ? `<rect x="${left}" y="${top}" ${size} fill="${colour}"/>` : "") +
    (text === "" ? "" : `<text y="${top + 14}" ${style}${faint}>${letters.join("")}</text>`);
}

async function screenPicture() {
  const script = await Deno.readTextFile("data/scenarios/breakout_win.txt");
  const lines = script.split("\n").filter((line) => /^\w/.test(line));
  const until = (at: number) => (text: string): Script =>
    Number(/Turn (\d+)/.exec(text)![1]) >= TURN_SHOWN
      ? []
      : [`: ${typed(lines[at])} enter`, until(at + 1)];
  const { cells } = await playScreen("park --scenario breakout --seed 1", ["escape", until(0)], {
    noColor: false,
  });
  const rows = cells.map((row, y) => {
    const starts = [...row.keys()].filter((x) => x === 0 || row[x].codes !== row[x - 1].codes);
    return starts.map((x, at) => {
      const glyphs = row.slice(x, starts[at + 1]).map(({ glyph }) => glyph).join("");
      return drawRun(glyphs, row[x].codes.split(";"), x, y);
    }).join("");
  });
  const [width, height] = [COLUMNS * CELL_WIDTH + 16, ROWS * CELL_HEIGHT + 16];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">\n` +
    `<rect width="${width}" height="${height}" rx="6" fill="${PAPER}"/>\n` +
    `<g transform="translate(8 8)">\n${rows.join("\n")}\n</g>\n</svg>\n`;
}

/** Three games, each after some keys, side by side. */
async function pagePicture() {
  await using site = await openSite();
  const shots = [];
  for (const [hash, keys] of PAGE_SHOTS) {
    const tab = await site.open(hash, {
      viewport: { width: 380, height: 760 },
      deviceScaleFactor: 2,
    });
    for (const key of ["Enter", ...keys]) await tab.keyboard.press(key);
    await tab.getByRole("button", { name: "Stop" }).waitFor({ state: "detached" });
    await tab.waitForTimeout(300);
    shots.push(`<img src="data:image/png;base64,${(await tab.screenshot()).toBase64()}">`);
  }
  const sheet = await site.browser.newPage({ viewport: { width: 1220, height: 800 } });
  await sheet.setContent(`<style>body { margin: 10px; background: #241f2e; display: flex }
    img { width: 380px; margin: 10px; border-radius: 24px }</style>${shots.join("")}`);
  return await sheet.screenshot();
}

/** A phone cuts its own shape from an icon, so the ground fills the square and the logo keeps clear. */
async function writeIcons() {
  await using site = await openSite();
  const svg = await Deno.readTextFile("data/site/icon.svg");
  for (const size of [180, 192, 512]) {
    const sheet = await site.browser.newPage({ viewport: { width: size, height: size } });
    await sheet.setContent(`<style>body { margin: 8vw 11vw 0; background: #241f2e }</style>${svg}`);
    await Deno.writeFile(`data/site/icon-${size}.png`, await sheet.screenshot());
  }
}

await writeIcons();
await Deno.writeFile("docs/page.png", await pagePicture());
await Deno.writeTextFile("docs/screen.svg", await screenPicture());
const CHARTS = {
  populations: "--turns 1500 --seed 1 --runs 20 --add velociraptor=2@500",
  experiment: "--seed 1000 --runs 6 --turns 1000 --add velociraptor=8@200 " +
    "--vary species.velociraptor.sight=2..8:3",
};
for (const [name, flags] of Object.entries(CHARTS)) {
  const { files } = await run(`park simulate ${flags} --jobs 1 --plot chart`);
  await Deno.writeTextFile(`docs/${name}.svg`, files.chart);
}
