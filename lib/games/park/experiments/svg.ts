import { htmlEscaped } from "../../../text/text.ts";

export const CENTRED = 'text-anchor="middle"';
/** For text that may lie over a line. */
export const HALO = 'stroke="#fff" stroke-width="3" paint-order="stroke"';
/** The breadth in pixels of an average letter, at the chart's size. */
export const LETTER = 6.6;

/** Text at a point. */
export function label(x: number, y: number, text: string, attributes = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${attributes}>${htmlEscaped(text)}</text>`;
}

/** A straight line. */
export function rule(x1: number, y1: number, x2: number, y2: number, attributes: string): string {
  const [from, to] = [[x1, y1], [x2, y2]].map((point) => point.map((n) => n.toFixed(1)).join(" "));
  return `<path d="M${from}L${to}" ${attributes}/>`;
}

/** Some elements, with their origin moved to a point. */
export function at(x: number, y: number, elements: readonly string[]): string {
  return [`<g transform="translate(${x} ${y})">`, ...elements, "</g>"].join("\n");
}

/** Text cut to a width in pixels. */
export function fitted(text: string, width: number): string {
  const most = Math.floor(width / LETTER);
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}
