import { sortedBy } from "../../engine/collections.ts";
import { counted } from "../../text/text.ts";
import type { Change } from "../rules/world/changes.ts";
import { type Design, labelOf, namesOf } from "./design.ts";
import { drawLegend, drawPanel, MARK_STYLE, PANEL_HEIGHT, peakOf } from "./panel.ts";
import type { Series } from "./statistics.ts";
import { at, fitted, label, rule } from "./svg.ts";

export interface Chart {
  readonly design: Design;
  /** For each combination. */
  readonly series: readonly (readonly Series[])[];
  readonly turns: number;
  readonly firstSeed: number;
  readonly runs: number;
}

interface Mark {
  readonly turn: number;
  readonly text: string;
}

const [LEFT, TOP, GAP, LEGEND_WIDTH, LINE] = [70, 62, 40, 190, 16];
const MOST_ACROSS = 6;
/** More changes than this are marked by their lines alone. */
const MOST_LABELS = 8;
const SURROUNDINGS = ["fish", "trees", "grass", "reeds", "corpses", "eggs"];

const KINDS = [
  ["Dinosaurs", (all: readonly Series[]) => all.filter(({ name }) => !SURROUNDINGS.includes(name))],
  [
    "Surroundings",
    (all: readonly Series[]) => SURROUNDINGS.flatMap((name) => all.filter((s) => s.name === name)),
  ],
] as const;

/** The populations as SVG. Each combination has two panels: dinosaurs, and all the rest. */
export function drawChart({ design, series, firstSeed, runs, ...chart }: Chart): string {
  const { columns, combinations } = design;
  const turns = Math.max(1, chart.turns);
  const across = countAcross(design);
  const panelWidth = Math.max(280, Math.floor(650 / across));
  const marks = combinations.map(({ changes }) => marksOf(changes, chart.turns));
  const labelLines = Math.min(MOST_LABELS, Math.max(...marks.map(({ length }) => length)));
  const headroom = LINE * (columns.length + labelLines) + 10;
  const cellHeight = headroom + 2 * (PANEL_HEIGHT + GAP) + LINE;
  const width = LEFT + across * (panelWidth + GAP) + LEGEND_WIDTH - GAP;
  const height = TOP + Math.ceil(combinations.length / across) * cellHeight;

  const kinds = KINDS.map(([title, pick], row) => {
    const picked = series.map(pick);
    const peaks = picked[0].map((_, line) => Math.max(...picked.map((own) => peakOf(own[line]))));
    const axes = { width: panelWidth, turns, peak: Math.max(...peaks), hasBands: runs > 1 };
    const legend = drawLegend(title, picked[0].map(({ name }, line) => [name, peaks[line] > 0]));
    return { picked, axes, legend, top: headroom + row * (PANEL_HEIGHT + GAP) };
  });
  const cells = combinations.map((combination, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const markedTurns = marks[index].map(({ turn }) => turn);
    const endsRow = column === across - 1 || index === combinations.length - 1;
    return at(LEFT + column * (panelWidth + GAP), TOP + row * cellHeight, [
      ...namesOf(design, combination).map((name, line) =>
        label(0, LINE * (line + 1), name.replace(/^species\./, ""), 'font-weight="bold"')
      ),
      at(0, headroom, drawMarks(marks[index].slice(0, MOST_LABELS), turns, panelWidth)),
      ...kinds.flatMap(({ picked, axes, legend, top }) => [
        at(0, top, drawPanel(axes, picked[index], markedTurns, column === 0)),
        ...endsRow ? [at(panelWidth + 16, top, legend)] : [],
      ]),
      label(panelWidth / 2, cellHeight - LINE - 2, "Turn", 'text-anchor="middle"'),
    ]);
  });
  const subtitle = runs === 1
    ? `Seed ${firstSeed}`
    : `Median (line) and range (band) of ${counted(runs, "run")}, from seed ${firstSeed}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" role="img">`,
    "<title>Park populations</title>",
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    label(LEFT, 26, "Park populations", 'font-size="18" font-weight="bold"'),
    label(LEFT, 45, `${subtitle}. The scales are logarithmic, down to 0.`, 'fill="#555"'),
    ...cells,
    "</svg>\n",
  ].join("\n");
}

/** The last varied column runs across, if it fits, so that the others run down. */
function countAcross({ combinations }: Design): number {
  const levels = new Set(combinations.map(({ labels }) => labels.at(-1))).size;
  const wanted = levels > 1 ? levels : combinations.length;
  return Math.ceil(wanted / Math.ceil(wanted / MOST_ACROSS));
}

function marksOf(changes: readonly Change[], turns: number): readonly Mark[] {
  const shown = changes.filter((each) => each.turn <= turns && (each.kind === "set" || each.count));
  const describe = (change: Change): string =>
    change.kind === "release"
      ? `+${change.count} ${change.species}`
      : `${change.key.replace(/^(species|terrain)\./, "")}=${labelOf(change)}`;
  return sortedBy(
    shown.map((one) => ({ turn: one.turn, text: describe(one) })),
    ({ turn }) => turn,
  );
}

/** Above a panel, each on a line of its own, and on the roomier side of its turn. */
function drawMarks(marks: readonly Mark[], turns: number, width: number): readonly string[] {
  return marks.flatMap(({ turn, text }, index) => {
    const [x, y] = [width * turn / turns, LINE * (index + 1 - marks.length) - 5];
    const style = 'fill="#444" stroke="#fff" stroke-width="3" paint-order="stroke"';
    return [
      rule(x, y - 10, x, 0, MARK_STYLE),
      x <= width / 2
        ? label(x + 4, y, fitted(text, width + GAP - x), style)
        : label(x - 4, y, fitted(text, x + GAP), `${style} text-anchor="end"`),
    ];
  });
}
