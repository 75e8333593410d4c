// The heat map and the phase plot, as shapes and words. The command's SVG and the lab both draw these.
import { sortedBy } from "../../../engine/collections.ts";
import { unwrapBundled } from "../../../text/problem.ts";
import { withCommas } from "../../../text/text.ts";
import type { Rules } from "../rules/rules.ts";
import { checkChanges } from "../rules/world/changes.ts";
import { type Axes, type Axis, curveOf, linearAxis, positionsOf } from "./axes.ts";
import type { Combination, Design } from "./design.ts";
import type { Outcomes } from "./run.ts";
import { peakOf, type Point, type Series, survivalOf } from "./statistics.ts";

export type Extent = readonly [width: number, height: number];

export interface Figure extends Axes {
  readonly title: string;
  /** What it shows, for a screen reader. */
  readonly summary: string;
  /** The species whose colour it has. */
  readonly species: string;
  /** Whether its shapes are boxes, and not lines. */
  readonly isFilled: boolean;
  readonly shapes: readonly { readonly path: string; readonly opacity: number }[];
  /** Each stands in the middle of a box, or points to a place on a line. */
  readonly notes: readonly { readonly x: number; readonly y: number; readonly text: string }[];
}

/** A run's line is drawn in this many stretches, each stronger than the last. */
const STRETCHES = 10;

/** A design's two varied columns, with their values in order. The shorter goes across. */
export function heatGridOf({ combinations }: Design): readonly [Levels, Levels] {
  const [first, second] = [0, 1].map((column): Levels => {
    const labels = [...new Set(combinations.map(({ labels }) => labels[column]))];
    const positions = positionsOf(labels);
    return { column, labels: sortedBy(labels, (label) => positions[labels.indexOf(label)]) };
  });
  return first.labels.length > second.labels.length ? [second, first] : [first, second];
}

type Levels = Readonly<{ column: number; labels: readonly string[] }>;

/** For each species that appears, the share of each combination's runs in which it lasts. */
export function heatMapsOf(design: Design, ends: readonly Outcomes[], size: Extent): Figure[] {
  const [{ columns, combinations }, [across, down]] = [design, heatGridOf(design)];
  const [width, height] = [size[0] / across.labels.length, size[1] / down.labels.length];
  const axis = ({ column, labels }: Levels, placeOf: Axis["placeOf"]): Axis => {
    const ticks = labels.map((text, value) => ({ value, text }));
    return { title: columns[column], placeOf, ticks };
  };
  const x = axis(across, (at) => (at + 0.5) * width);
  const y = axis(down, (at) => size[1] - (at + 0.5) * height);
  const cellOf = ({ x: at, median: share }: Point) => {
    const { labels } = combinations[at];
    const [column, row] = [across, down].map((own) => own.labels.indexOf(labels[own.column]));
    const [left, right] = [-0.5, 0.5].map((side) => x.placeOf(column + side).toFixed(1));
    const [bottom, top] = [-0.5, 0.5].map((side) => y.placeOf(row + side).toFixed(1));
    const path = `M${left} ${top}H${right}V${bottom}H${left}z`;
    // The strongest shade is one that the cell's number can still be read on.
    const opacity = 0.05 + 0.55 * share;
    const note = { x: x.placeOf(column), y: y.placeOf(row), text: percentOf(share) };
    return { path, opacity, ...note, labels };
  };
  const samples = ends.map((outcomes, x) => ({ x, outcomes }));
  return survivalOf(samples, combinations[0].rules).map(({ name: title, points }) => {
    const cells = points.map(cellOf);
    const told = cells.map(({ text, labels }) => `${text}% at ${labels.join(" and ")}`);
    const summary = `By ${columns.join(" and ")}: ${told.join(", ")}`;
    return { title, summary, species: title, x, y, isFilled: true, shapes: cells, notes: cells };
  });
}

/** Rounded, but never to 100 if a run lost the species, nor to 0 if one kept it. */
function percentOf(share: number): string {
  return `${share % 1 === 0 ? 100 * share : Math.min(99, Math.max(1, Math.round(100 * share)))}`;
}

/** One run's count of each predator against that of each prey, where both appear. */
export function phasePlotsOf(run: readonly Series[], own: Combination, size: Extent): Figure[] {
  const inForce = unwrapBundled(checkChanges(own.rules, own.changes));
  const seen = run.filter((series) => peakOf(series) > 0);
  return seen.flatMap((predator) =>
    seen.filter((prey) => inForce.some((rules) => hunts(rules, predator.name, prey.name)))
      .map((prey) => phasePlotOf(predator, prey, size))
  );
}

function hunts({ species }: Rules, predator: string, prey: string): boolean {
  const [hunter, hunted] = [predator, prey].map((name) => species.find((one) => one.name === name));
  return Boolean(prey === "fish" ? hunter?.eatsFish : hunted && hunter?.preysOn[hunted.index]);
}

function phasePlotOf(predator: Series, prey: Series, [width, height]: Extent): Figure {
  const x = linearAxis(prey.name, 1.1 * peakOf(prey), [0, width], 4);
  const y = linearAxis(predator.name, 1.1 * peakOf(predator), [height, 0], 4);
  const points = predator.points.map((point, at) => ({ ...point, x: prey.points[at].median }));
  const step = Math.max(1, Math.ceil((points.length - 1) / STRETCHES));
  const shapes = Array.from({ length: Math.ceil((points.length - 1) / step) }, (_, at) => ({
    path: curveOf({ x, y }, { ...predator, points: points.slice(at * step, (at + 1) * step + 1) }),
    opacity: 0.25 + 0.75 * Math.min(1, (at + 1) * step / (points.length - 1)),
  }));
  const ends = new Set([points.findIndex(({ median }) => median > 0), points.length - 1]);
  const notes = [...ends].map((at) => ({
    x: x.placeOf(points[at].x),
    y: y.placeOf(points[at].median),
    text: `turn ${withCommas(predator.points[at].x)}`,
  }));
  const title = `${predator.name} against ${prey.name}`;
  const summary = `At the end, ${points.at(-1)!.median} against ${points.at(-1)!.x}`;
  return { title, summary, species: predator.name, x, y, isFilled: false, shapes, notes };
}
