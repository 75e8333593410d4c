// @ts-types="@types/d3-scale"
import { scaleLinear, scaleSymlog } from "d3-scale";
// @ts-types="@types/d3-shape"
import { area, line } from "d3-shape";
import { counted, grouped } from "../../text/text.ts";
import type { Release } from "./simulate.ts";
import type { Series, Spread } from "./samples.ts";

export interface Chart {
  readonly series: readonly Series[];
  readonly firstSeed: number;
  readonly runs: number;
  readonly releases: readonly Release[];
}

const WIDTH = 900;
const LEFT = 70;
const RIGHT = 720;
const TOP = 84;
const PANEL_HEIGHT = 210;
const PANEL_GAP = 56;

/** Okabe and Ito's palette for colour-blind readers. Each line has its own dashes as well. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9"];
const DASHES = ["none", "8 3", "2 3", "10 3 2 3", "5 5", "14 4"];
const SURROUNDINGS = ["fish", "trees", "grass", "reeds", "corpses", "eggs"];

/** The populations over time, as an SVG picture of two panels: dinosaurs, and all the rest. */
export function drawChart(chart: Chart): string {
  const { series, firstSeed, runs } = chart;
  const dinosaurs = series.filter(({ name }) => !SURROUNDINGS.includes(name));
  const others = SURROUNDINGS.flatMap((name) => series.filter((each) => each.name === name));
  const height = TOP + 2 * (PANEL_HEIGHT + PANEL_GAP);
  const subtitle = runs === 1
    ? `Seed ${firstSeed}`
    : `Median (line) and range (band) of ${counted(runs, "run")}, from seed ${firstSeed}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" ` +
    `viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12" role="img">`,
    "<title>Park populations</title>",
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    label(LEFT, 26, "Park populations", 'font-size="18" font-weight="bold"'),
    label(LEFT, 45, `${subtitle}. The scales are logarithmic, down to 0.`, 'fill="#555"'),
    ...panel(chart, "Dinosaurs", dinosaurs, TOP),
    ...panel(chart, "Plants, fish, eggs and corpses", others, TOP + PANEL_HEIGHT + PANEL_GAP),
    label((LEFT + RIGHT) / 2, height - 14, "Turn", 'text-anchor="middle"'),
    "</svg>\n",
  ].join("\n");
}

function panel(
  { runs, releases }: Chart,
  title: string,
  series: readonly Series[],
  top: number,
): readonly string[] {
  const bottom = top + PANEL_HEIGHT;
  const peak = ({ points }: Series): number => Math.max(...points.map(({ most }) => most));
  const levels = countTicks(Math.max(...series.map(peak)));
  const turns = series[0].points.map(({ turn }) => turn);
  const x = scaleLinear([0, Math.max(1, ...turns)], [LEFT, RIGHT]);
  const y = scaleSymlog([0, levels[levels.length - 1]], [bottom, top]);
  const band = area<Spread>((at) => x(at.turn), (at) => y(at.least), (at) => y(at.most)).digits(1);
  const curve = line<Spread>((at) => x(at.turn), (at) => y(at.median)).digits(1);
  const stroke = (index: number): string =>
    `stroke="${COLOURS[index % COLOURS.length]}" stroke-width="2" ` +
    `stroke-dasharray="${DASHES[index % DASHES.length]}"`;
  // A species that never appears keeps its colour and its legend entry, but would hide the axis.
  const drawn = [...series.entries()].filter(([, each]) => peak(each) > 0);
  const legendStep = Math.min(22, PANEL_HEIGHT / series.length);
  return [
    label(LEFT, top - 10, title, 'font-weight="bold"'),
    label(
      0,
      0,
      "Count",
      `transform="translate(18 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle"`,
    ),
    ...levels.flatMap((level) => [
      rule(LEFT, y(level), RIGHT, y(level), 'stroke="#e4e4e4"'),
      label(LEFT - 8, y(level) + 4, grouped(level), 'text-anchor="end"'),
    ]),
    ...x.ticks(8).filter(Number.isInteger).flatMap((turn) => [
      rule(x(turn), bottom, x(turn), bottom + 5, 'stroke="#333"'),
      label(x(turn), bottom + 19, grouped(turn), 'text-anchor="middle"'),
    ]),
    ...releases.map(({ turn }) => rule(x(turn), top, x(turn), bottom, 'stroke="#bbb"')),
    `<path d="M${LEFT} ${top}V${bottom}H${RIGHT}" fill="none" stroke="#333"/>`,
    ...(runs === 1 ? [] : drawn).map(([index, { points }]) =>
      `<path d="${band(points)}" fill="${COLOURS[index % COLOURS.length]}" fill-opacity="0.16"/>`
    ),
    ...drawn.map(([index, { points }]) =>
      `<path d="${curve(points)}" fill="none" ${stroke(index)}/>`
    ),
    ...series.flatMap((each, index) => {
      const level = top + 8 + legendStep * index;
      const name = peak(each) > 0 ? each.name : `${each.name} (none)`;
      return [
        rule(RIGHT + 12, level, RIGHT + 40, level, stroke(index)),
        label(RIGHT + 46, level + 4, name, peak(each) > 0 ? "" : 'fill="#777"'),
      ];
    }),
  ];
}

/** 0, 1, 3, 10, 30 and so on, up to the first that holds `peak`. */
function countTicks(peak: number): readonly number[] {
  const ticks = [0, 1];
  for (let last = 1; last < peak; ticks.push(last)) {
    last = ticks.length % 2 ? last / 3 * 10 : last * 3;
  }
  return ticks;
}

function label(x: number, y: number, text: string, attributes: string): string {
  const escaped = text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${escaped}</text>`;
}

function rule(x1: number, y1: number, x2: number, y2: number, attributes: string): string {
  const [from, to] = [[x1, y1], [x2, y2]].map((point) => point.map((n) => n.toFixed(1)).join(" "));
  return `<path d="M${from}L${to}" ${attributes}/>`;
}
