// The scales, ticks and lines of a chart. The command's SVG and the page both draw from these.
// @ts-types="@types/d3-scale"
import { scaleLinear, scaleSymlog } from "d3-scale";
// @ts-types="@types/d3-shape"
import { area, line } from "d3-shape";
import { withCommas } from "../../../text/text.ts";
import type { Point, Series } from "./statistics.ts";

export interface Axis {
  readonly title: string;
  /** From the left or from the top. */
  readonly placeOf: (value: number) => number;
  readonly ticks: readonly { readonly value: number; readonly text: string }[];
}

export type Axes = Readonly<{ x: Axis; y: Axis }>;

/** Each line has dashes of its own, so that colour is not the only sign. */
const DASHES = ["none", "8 3", "2 3", "10 3 2 3", "5 5", "14 4"];

export function dashesOf(index: number): string {
  return DASHES[index % DASHES.length];
}

export function turnAxis(turns: number, width: number, tickCount: number): Axis {
  return linearAxis("Turn", Math.max(1, turns), [0, width], tickCount);
}

/** Whole numbers from 0 to `most`. */
export function linearAxis(title: string, most: number, places: number[], tickCount: number): Axis {
  const placeOf = scaleLinear([0, most], places);
  return { title, placeOf, ticks: placeOf.ticks(tickCount).filter(Number.isInteger).map(tickOf) };
}

/** Logarithmic down to 0, with ticks at 0, 1, 3, 10, 30 and so on, until one holds `peak`. */
export function countAxis(peak: number, height: number): Axis {
  const values = [0, 1];
  for (let last = 1; last < peak; values.push(last)) {
    last = values.length % 2 ? last / 3 * 10 : last * 3;
  }
  const placeOf = scaleSymlog([0, values[values.length - 1]], [height, 0]);
  return { title: "Count", placeOf, ticks: values.map(tickOf) };
}

export function shareAxis(height: number): Axis {
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((value) => ({ value, text: `${100 * value}%` }));
  return { title: "Runs in which it lasts", placeOf: scaleLinear([0, 1], [height, 0]), ticks };
}

/** Where a varied column's labels stand: at their numbers, or in order if any is not a number. */
export function positionsOf(labels: readonly string[]): readonly number[] {
  return areNumbers(labels) ? labels.map(Number) : [...labels.keys()];
}

/** The labels are its ticks, unless they are numbers and more than `tickCount`. */
export function variedAxis(
  title: string,
  labels: readonly string[],
  width: number,
  tickCount: number,
): Axis {
  const values = positionsOf(labels);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least) / 25;
  const placeOf = scaleLinear([least - margin, most + margin], [0, width]);
  const ticks = labels.length > tickCount && areNumbers(labels)
    ? placeOf.ticks(tickCount / 2).map((value) => ({ value, text: String(value) }))
    : values.map((value, at) => ({ value, text: labels[at] }));
  return { title, placeOf, ticks };
}

/** The median, as an SVG path. */
export function curveOf({ x, y }: Axes, { points }: Series): string {
  const path = line<Point>((at) => x.placeOf(at.x), (at) => y.placeOf(at.median));
  return path.digits(1)(points) ?? "";
}

/** The range, as an SVG path. */
export function bandOf({ x, y }: Axes, { points }: Series): string {
  const path = area<Point>((at) => x.placeOf(at.x))
    .y0((at) => y.placeOf(at.least)).y1((at) => y.placeOf(at.most));
  return path.digits(1)(points) ?? "";
}

/** An SVG path that shows as a dot at each point, when its line has round caps. */
export function dotsOf({ x, y }: Axes, { points }: Series): string {
  return points.map((at) => `M${x.placeOf(at.x).toFixed(1)} ${y.placeOf(at.median).toFixed(1)}h0`)
    .join("");
}

/** Dots shrink from one line to the next, so that two at one place both show. */
export function dotSizeOf(order: number, lineCount: number): number {
  return 7 + 3 * Math.min(4, lineCount - 1 - order);
}

function tickOf(value: number): Axis["ticks"][number] {
  return { value, text: withCommas(value) };
}

function areNumbers(labels: readonly string[]): boolean {
  return labels.map(Number).every(Number.isFinite);
}
