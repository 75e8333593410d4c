// One pair of axes and its lines, as SVG, drawn from its own top left corner.
import { type Axes, bandOf, curveOf, dashesOf, dotSizeOf, dotsOf } from "./axes.ts";
import type { Figure } from "./figures.ts";
import type { Series } from "./statistics.ts";
import { CENTRED, HALO, label, rule } from "./svg.ts";

export const PANEL_HEIGHT = 190;
export const MARK_STYLE = 'stroke="#777" stroke-dasharray="3 3"';

/** Okabe and Ito's palette for colour-blind readers. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#000000", "#e69f00", "#56b4e9"];

export interface Frame extends Axes {
  readonly width: number;
  readonly height?: number;
  /** How far left the y axis's title stands. At 0, that axis has no words. */
  readonly gutter: number;
}

export interface Panel extends Frame {
  /** What is drawn with each line. */
  readonly extra: "bands" | "dots" | "none";
  /** The values of x that get an upright line. */
  readonly marks: readonly number[];
}

/** A line with its place among all that there could be, which chooses its colour. */
export type Line = readonly [index: number, series: Series];

function drawFrame(frame: Frame, hasGrid = true): readonly string[] {
  const { x, y, width, height: bottom = PANEL_HEIGHT, gutter } = frame;
  const upright = `transform="translate(${-gutter} ${bottom / 2}) rotate(-90)" ${CENTRED}`;
  return [
    ...(hasGrid ? y.ticks : []).map(({ value }) =>
      rule(0, y.placeOf(value), width, y.placeOf(value), 'stroke="#e4e4e4"')
    ),
    ...(gutter > 0 ? y.ticks : []).map(({ value, text }) =>
      label(-8, y.placeOf(value) + 4, text, 'text-anchor="end"')
    ),
    ...gutter > 0 ? [label(0, 0, y.title, upright)] : [],
    ...x.ticks.flatMap(({ value, text }) => [
      rule(x.placeOf(value), bottom, x.placeOf(value), bottom + 5, 'stroke="#333"'),
      label(x.placeOf(value), bottom + 19, text, CENTRED),
    ]),
    `<path d="M0 0V${bottom}H${width}" fill="none" stroke="#333"/>`,
  ];
}

export function drawFigure(figure: Figure & Required<Frame>): readonly string[] {
  const { title, x, width, height, isFilled, shapes, notes } = figure;
  const [colour] = COLOURS;
  const paint = isFilled ? `fill="${colour}"` : `fill="none" stroke="${colour}" stroke-width="2"`;
  const drawNote = ({ x, y, text }: Figure["notes"][number]): string =>
    isFilled
      ? label(x, y + 4, text, CENTRED)
      : rule(x, y, x, y - 18, 'stroke="#333"') + label(x + 4, y - 8, text, HALO);
  return [
    label(0, -10, title, 'font-weight="bold"'),
    ...drawFrame(figure, !isFilled),
    ...shapes.map((own) => `<path d="${own.path}" ${paint} opacity="${own.opacity.toFixed(2)}"/>`),
    ...notes.map(drawNote),
    label(width / 2, height + 38, x.title, CENTRED),
  ];
}

export function drawPanel(panel: Panel, lines: readonly Line[]): readonly string[] {
  const { x, extra, marks } = panel;
  return [
    ...drawFrame(panel),
    ...marks.map((value) => rule(x.placeOf(value), 0, x.placeOf(value), PANEL_HEIGHT, MARK_STYLE)),
    ...(extra === "bands" ? lines : []).map(([index, series]) =>
      `<path d="${bandOf(panel, series)}" fill="${colourOf(index)}" fill-opacity="0.16"/>`
    ),
    ...lines.map(([index, series]) =>
      `<path d="${curveOf(panel, series)}" fill="none" ${stroke(index)}/>`
    ),
    ...(extra === "dots" ? lines : []).map(([index, series], order) =>
      `<path d="${dotsOf(panel, series)}" stroke="${colourOf(index)}" ` +
      `stroke-width="${dotSizeOf(order, lines.length)}" stroke-linecap="round"/>`
    ),
  ];
}

/** The key to a panel's lines. */
export function drawLegend(title: string, lines: readonly Line[]): readonly string[] {
  const step = Math.min(22, PANEL_HEIGHT / lines.length);
  const rows = lines.flatMap(([index, { name }], row) => {
    const y = 22 + step * row;
    return [rule(0, y, 28, y, stroke(index)), label(34, y + 4, name)];
  });
  return [label(0, 4, title, 'font-weight="bold"'), ...rows];
}

function colourOf(index: number): string {
  return COLOURS[index % COLOURS.length];
}

function stroke(index: number): string {
  return `stroke="${colourOf(index)}" stroke-width="2" stroke-dasharray="${dashesOf(index)}"`;
}
