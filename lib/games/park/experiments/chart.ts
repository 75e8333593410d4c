import { sortedBy } from "../../../engine/collections.ts";
import { counted, withCommas } from "../../../text/text.ts";
import type { Change } from "../rules/world/changes.ts";
import { countAxis, positionsOf, shareAxis, turnAxis, variedAxis } from "./axes.ts";
import { type Design, labelOf, namesOf } from "./design.ts";
import { type Extent, type Figure, heatGridOf, heatMapsOf, phasePlotsOf } from "./figures.ts";
import { drawFigure, drawLegend, drawPanel, type Line, MARK_STYLE, PANEL_HEIGHT } from "./panel.ts";
import type { Outcomes } from "./run.ts";
import { groupsOf, peakOf, type Series, survivalOf } from "./statistics.ts";
import { at, CENTRED, fitted, HALO, label, LETTER, rule } from "./svg.ts";

export type Chart = Readonly<{ design: Design; turns: number; firstSeed: number; runs: number }>;

type Mark = Readonly<{ turn: number; text: string }>;

const [LEFT, GUTTER, TOP, GAP, LEGEND_WIDTH, LINE] = [70, 52, 62, 40, 190, 16];
const MAX_ACROSS = 6;
/** More changes than this are marked by their lines alone. */
const MAX_LABELS = 8;
const TICK_SPACING = 85;

/** Each combination has its own series, and two panels: dinosaurs, and all the rest. */
export function drawPopulations(chart: Chart, series: readonly (readonly Series[])[]): string {
  const { design, firstSeed, runs } = chart;
  const { columns, combinations } = design;
  const turns = Math.max(1, chart.turns);
  const across = countAcross(design);
  const panelWidth = Math.max(280, Math.floor(650 / across));
  const marks = combinations.map(({ changes }) => marksOf(changes, chart.turns));
  const labelLines = Math.min(MAX_LABELS, Math.max(...marks.map(({ length }) => length)));
  const headroom = LINE * (columns.length + labelLines) + 10;
  const cellHeight = headroom + 2 * (PANEL_HEIGHT + GAP) + LINE;
  const width = LEFT + across * (panelWidth + GAP) + LEGEND_WIDTH - GAP;
  const height = TOP + Math.ceil(combinations.length / across) * cellHeight;

  const x = turnAxis(turns, panelWidth, panelWidth / TICK_SPACING);
  const kinds = (["Dinosaurs", "Surroundings"] as const).map((title, row) => {
    const picked = series.map((own) => groupsOf(own)[title]);
    const peaks = picked[0].map((_, line) => Math.max(...picked.map((own) => peakOf(own[line]))));
    const y = countAxis(Math.max(...peaks), PANEL_HEIGHT);
    const legend = drawLegend(title, [...picked[0].entries()].filter(([line]) => peaks[line] > 0));
    return { picked, y, legend, top: headroom + row * (PANEL_HEIGHT + GAP) };
  });
  const cells = combinations.map((combination, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const marked = marks[index].map(({ turn }) => turn);
    const extra = runs > 1 ? "bands" : "none";
    const gutter = column === 0 ? GUTTER : 0;
    const panel = { x, width: panelWidth, extra, gutter, marks: marked } as const;
    const endsRow = column === across - 1 || index === combinations.length - 1;
    return at(LEFT + column * (panelWidth + GAP), TOP + row * cellHeight, [
      ...namesOf(design, combination).map((name, line) =>
        label(0, LINE * (line + 1), name.replace(/^species\./, ""), 'font-weight="bold"')
      ),
      at(0, headroom, drawMarks(marks[index].slice(0, MAX_LABELS), turns, panelWidth)),
      ...kinds.flatMap(({ picked, y, legend, top }) => {
        // A line that is always 0 would hide the axis.
        const lines = [...picked[index].entries()].filter(([, each]) => peakOf(each) > 0);
        const drawn = at(0, top, drawPanel({ ...panel, y }, lines));
        return endsRow ? [drawn, at(panelWidth + 16, top, legend)] : drawn;
      }),
      label(panelWidth / 2, cellHeight - LINE - 2, x.title, CENTRED),
    ]);
  });
  const subtitle = runs === 1
    ? `Seed ${firstSeed}`
    : `Median (line) and range (band) of ${counted(runs, "run")}, from seed ${firstSeed}`;
  const note = `${subtitle}. The scales are logarithmic, down to 0.`;
  return framed("Park populations", note, [width, height], cells);
}

/** Survival against the design's one or two varied columns, from each combination's outcomes. */
export function drawSurvival(chart: Chart, outcomes: readonly Outcomes[]): string {
  const { design, design: { columns, combinations }, turns, firstSeed, runs } = chart;
  const alive = `alive at turn ${withCommas(turns)}, in ${counted(runs, "run")}`;
  if (columns.length > 1) {
    const [across, down] = heatGridOf(design).map(({ labels }) => labels);
    const width = across.length * Math.max(30, breadthOf(across) + 8);
    const size: Extent = [Math.max(280, width), Math.max(PANEL_HEIGHT, down.length * 20)];
    const note = `Percent ${alive} from seed ${firstSeed}. In a blank cell it never appeared.`;
    return drawFigures("Park survival", note, heatMapsOf(design, outcomes, size), size);
  }
  const [labels, { rules }] = [combinations.map(({ labels }) => labels[0]), combinations[0]];
  const samples = positionsOf(labels).map((x, at) => ({ x, outcomes: outcomes[at] }));
  const lines = survivalOf(samples, rules)
    .map((series): Line => [rules.species.findIndex(({ name }) => name === series.name), series]);
  const [width, top] = [520, TOP + LINE];
  const [x, y] = [variedAxis(columns[0], labels, width, 12), shareAxis(PANEL_HEIGHT)];
  const note = `One or more ${alive} for each value, from seed ${firstSeed}.`;
  return framed("Park survival", note, [LEFT + width + LEGEND_WIDTH, top + PANEL_HEIGHT + 56], [
    at(LEFT, top, [
      ...drawPanel({ x, y, width, extra: "dots", gutter: GUTTER, marks: [] }, lines),
      label(width / 2, PANEL_HEIGHT + GAP, x.title, CENTRED),
      at(width + 16, 0, drawLegend("Dinosaurs", lines)),
    ]),
  ]);
}

/** The one run of the design's one combination. */
export function drawPhases({ design, firstSeed }: Chart, run: readonly Series[]): string {
  const size: Extent = [320, 260];
  const figures = phasePlotsOf(run, design.combinations[0], size);
  const key = figures.length > 0 ? "The line darkens with time." : "No predator had any prey.";
  return drawFigures("Park predators", `Seed ${firstSeed}. ${key}`, figures, size);
}

function drawFigures(
  title: string,
  note: string,
  figures: readonly Figure[],
  size: Extent,
): string {
  const [width, height] = size;
  const gutter = 24 + breadthOf(figures.flatMap(({ y }) => y.ticks.map(({ text }) => text)));
  const titles = Math.ceil(1.15 * breadthOf(figures.map(({ title }) => title))) + 24;
  const [cellWidth, cellHeight] = [gutter + Math.max(width + 60, titles), height + 80];
  const cells = figures.map((figure, index) => {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    const drawn = drawFigure({ ...figure, width, height, gutter });
    return at(gutter + 24 + column * cellWidth, TOP + 24 + row * cellHeight, drawn);
  });
  const whole = Math.max(Math.min(3, figures.length) * cellWidth, LEFT + breadthOf([note]));
  return framed(title, note, [whole, TOP + Math.ceil(figures.length / 3) * cellHeight], cells);
}

function breadthOf(texts: readonly string[]): number {
  return Math.ceil(LETTER * Math.max(0, ...texts.map(({ length }) => length)));
}

function framed(title: string, note: string, [width, height]: Extent, parts: string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" role="img">`,
    `<title>${title}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(LEFT, 26, title, 'font-size="18" font-weight="bold"'),
    label(LEFT, 45, note, 'fill="#555"'),
    ...parts,
    "</svg>\n",
  ].join("\n");
}

/** The last varied column runs across, if it fits, so that the others run down. */
function countAcross({ combinations }: Design): number {
  const levels = new Set(combinations.map(({ labels }) => labels.at(-1))).size;
  const wanted = levels > 1 ? levels : combinations.length;
  return Math.ceil(wanted / Math.ceil(wanted / MAX_ACROSS));
}

function marksOf(changes: readonly Change[], turns: number): readonly Mark[] {
  const shown = changes.filter((each) => each.turn <= turns && (each.kind === "set" || each.count));
  const describe = (change: Change): string => {
    if (change.kind === "release") return `+${change.count} ${change.species}`;
    return `${change.key.replace(/^(species|terrain)\./, "")}=${labelOf(change.value)}`;
  };
  const inOrder = sortedBy(shown, ({ turn }) => turn);
  return inOrder.map((change) => ({ turn: change.turn, text: describe(change) }));
}

/** Above a panel, each on a line of its own, and on the roomier side of its turn. */
function drawMarks(marks: readonly Mark[], turns: number, width: number): readonly string[] {
  return marks.flatMap(({ turn, text }, index) => {
    const [x, y] = [width * turn / turns, LINE * (index + 1 - marks.length) - 5];
    const style = `fill="#444" ${HALO}`;
    const words = x <= width / 2
      ? label(x + 4, y, fitted(text, width + GAP - x), style)
      : label(x - 4, y, fitted(text, x + GAP), `${style} text-anchor="end"`);
    return [rule(x, y - 10, x, 0, MARK_STYLE), words];
  });
}
