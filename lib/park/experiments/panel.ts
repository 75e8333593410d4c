// One pair of axes and its lines, drawn from its own top left corner.
// @ts-types="@types/d3-scale"
import { scaleLinear, scaleSymlog } from "d3-scale";
// @ts-types="@types/d3-shape"
import { area, line } from "d3-shape";
import { withCommas } from "../../text/text.ts";
import type { Point, Series } from "./statistics.ts";
import { label, rule } from "./svg.ts";

export const PANEL_HEIGHT = 190;
export const MARK_STYLE = 'stroke="#777" stroke-dasharray="3 3"';

/** Okabe and Ito's palette for colour-blind readers. Each line has its own dashes as well. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9"];
const DASHES = ["none", "8 3", "2 3", "10 3 2 3", "5 5", "14 4"];

/** What the panels that are to be compared have in common. */
export interface Axes {
  readonly width: number;
  readonly turns: number;
  readonly peak: number;
  readonly hasBands: boolean;
}

export function peakOf({ points }: Series): number {
  return Math.max(...points.map(({ most }) => most));
}

export function drawPanel(
  { width, turns, peak, hasBands }: Axes,
  series: readonly Series[],
  markedTurns: readonly number[],
  showsCounts: boolean,
): readonly string[] {
  const bottom = PANEL_HEIGHT;
  const levels = countTicks(peak);
  const x = scaleLinear([0, turns], [0, width]);
  const y = scaleSymlog([0, levels[levels.length - 1]], [bottom, 0]);
  const band = area<Point>((at) => x(at.turn), (at) => y(at.least), (at) => y(at.most)).digits(1);
  const curve = line<Point>((at) => x(at.turn), (at) => y(at.median)).digits(1);
  // Skip a series that is always 0, which would hide the axis. It keeps its colour and legend.
  const drawn = [...series.entries()].filter(([, each]) => peakOf(each) > 0);
  const upright = `transform="translate(-52 ${bottom / 2}) rotate(-90)" text-anchor="middle"`;
  return [
    ...levels.map((level) => rule(0, y(level), width, y(level), 'stroke="#e4e4e4"')),
    ...(showsCounts ? levels : []).map((level) =>
      label(-8, y(level) + 4, withCommas(level), 'text-anchor="end"')
    ),
    ...showsCounts ? [label(0, 0, "Count", upright)] : [],
    ...x.ticks(width / 85).filter(Number.isInteger).flatMap((turn) => [
      rule(x(turn), bottom, x(turn), bottom + 5, 'stroke="#333"'),
      label(x(turn), bottom + 19, withCommas(turn), 'text-anchor="middle"'),
    ]),
    ...markedTurns.map((turn) => rule(x(turn), 0, x(turn), bottom, MARK_STYLE)),
    `<path d="M0 0V${bottom}H${width}" fill="none" stroke="#333"/>`,
    ...(hasBands ? drawn : []).map(([index, { points }]) =>
      `<path d="${band(points)}" fill="${COLOURS[index % COLOURS.length]}" fill-opacity="0.16"/>`
    ),
    ...drawn.map(([index, { points }]) =>
      `<path d="${curve(points)}" fill="none" ${stroke(index)}/>`
    ),
  ];
}

/** The key to a panel's lines, each given with whether it is ever above 0. */
export function drawLegend(
  title: string,
  lines: readonly (readonly [string, boolean])[],
): readonly string[] {
  const step = Math.min(22, PANEL_HEIGHT / lines.length);
  return [
    label(0, 4, title, 'font-weight="bold"'),
    ...lines.flatMap(([name, isSeen], index) => {
      const y = 22 + step * index;
      return [
        rule(0, y, 28, y, stroke(index)),
        isSeen ? label(34, y + 4, name) : label(34, y + 4, `${name} (none)`, 'fill="#777"'),
      ];
    }),
  ];
}

function stroke(index: number): string {
  return `stroke="${COLOURS[index % COLOURS.length]}" stroke-width="2" ` +
    `stroke-dasharray="${DASHES[index % DASHES.length]}"`;
}

/** 0, 1, 3, 10, 30 and so on, up to the first that holds `peak`. */
function countTicks(peak: number): readonly number[] {
  const ticks = [0, 1];
  for (let last = 1; last < peak; ticks.push(last)) {
    last = ticks.length % 2 ? last / 3 * 10 : last * 3;
  }
  return ticks;
}
