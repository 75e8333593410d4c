/// <reference lib="dom" />
// Draws a surface's ground, actors and small map on three canvases.
import type { Actor, Bounds, Shape, Surface } from "../../widgets/surface.ts";

/** The ground is drawn this many squares beyond the view, so that most panning only slides it. */
const MARGIN = 6;
const SMALL_MAP = { width: 88, height: 64 };
const INK = "#1d241c";
const LABEL_STYLE = { textAlign: "center", lineJoin: "round", strokeStyle: INK, fillStyle: "#fff" };

/** Where the map's top left corner is, and a square's width, in CSS pixels. */
export type Camera = Readonly<{ x: number; y: number; k: number }>;

type Pen = CanvasRenderingContext2D;

function pen(name: string): Pen {
  return Object.assign(document.createElement("canvas"), { className: name }).getContext("2d")!;
}

function resize({ canvas }: Pen, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export class MapPainter {
  readonly ground: Pen = pen("ground");
  readonly actors: Pen = pen("actors");
  readonly small: Pen = pen("small-map");
  readonly #stamps = new Map<string | number, HTMLCanvasElement>();
  /** A square's width in the canvases' own pixels. */
  #cell = 0;
  #drawn: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  #codes = new Int32Array();

  /** Redraws only the squares whose look has changed. While `isZooming`, it stretches what it has. */
  paintGround(
    surface: Surface,
    camera: Camera,
    view: Bounds,
    isNew: boolean,
    isZooming: boolean,
  ): void {
    const cell = isZooming && this.#cell || Math.round(camera.k * Math.min(2, devicePixelRatio));
    const old = this.#drawn;
    const isInside = view.left >= old.left && view.top >= old.top && view.right <= old.right &&
      view.bottom <= old.bottom;
    if (cell !== this.#cell) this.#stamps.clear();
    if (cell !== this.#cell || !isInside && !isZooming) {
      const [left, top] = [Math.max(0, view.left - MARGIN), Math.max(0, view.top - MARGIN)];
      const right = Math.min(surface.columns, view.right + MARGIN);
      const bottom = Math.min(surface.rows, view.bottom + MARGIN);
      [this.#cell, this.#drawn, isNew] = [cell, { left, top, right, bottom }, true];
      this.#codes = new Int32Array((right - left) * (bottom - top)).fill(-1);
      resize(this.ground, cell * (right - left), cell * (bottom - top));
    }
    const { left, top, right, bottom } = this.#drawn;
    for (let y = top, at = 0; isNew && y < bottom; y++) {
      for (let x = left; x < right; x++, at++) {
        const code = surface.tileAt(x, y);
        if (code === this.#codes[at]) continue;
        this.#codes[at] = code;
        const stamp = this.#stamp(code, 1, () => surface.tile(code));
        this.ground.drawImage(stamp, cell * (x - left), cell * (y - top));
      }
    }
    const [x, y] = [Math.round(camera.x + left * camera.k), Math.round(camera.y + top * camera.k)];
    this.ground.canvas.style.transform = `translate(${x}px, ${y}px) scale(${camera.k / cell})`;
  }

  /** `glide` runs from 0 to 1 as the actors move from their last squares. */
  paintActors(
    actors: readonly Actor[],
    camera: Camera,
    [width, height]: readonly number[],
    glide: number,
  ): void {
    const [pen, cell, ratio] = [this.actors, this.#cell, Math.min(2, devicePixelRatio)];
    const k = camera.k * ratio;
    resize(pen, Math.round(width * ratio), Math.round(height * ratio));
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const { sprite, at, from = at, size = 1, opacity = 1, bar, label } of actors) {
      const x = camera.x * ratio + k * (from[0] + glide * (at[0] - from[0]) + 0.5);
      const y = camera.y * ratio + k * (from[1] + glide * (at[1] - from[1]) + 0.5);
      const stamp = this.#stamp(`${sprite.key} ${size}`, size, sprite.shapes);
      const side = Math.abs(k - cell) < 1 ? stamp.width : stamp.width * k / cell;
      pen.globalAlpha = opacity;
      pen.drawImage(stamp, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
      if (bar !== undefined) {
        const box = [x - 0.4 * k, y + 0.44 * k, 0.8 * k, 0.12 * k];
        const [left, top, length, thick] = box.map(Math.round);
        pen.fillStyle = INK;
        pen.fillRect(left - 1, top - 1, length + 2, thick + 2);
        pen.fillStyle = bar.colour;
        pen.fillRect(left, top, Math.ceil(length * bar.share), thick);
      }
      if (label !== undefined) {
        Object.assign(pen, LABEL_STYLE, { font: `800 ${0.4 * k}px Figtree`, lineWidth: 0.14 * k });
        pen.strokeText(label, x + 0.36 * k, y + 0.54 * k);
        pen.fillText(label, x + 0.36 * k, y + 0.54 * k);
      }
    }
  }

  /** One pixel stands for one square, or for several on a large map. */
  paintSmallMap({ columns, rows, colourAt, dots }: Surface): void {
    const pen = this.small;
    const step = Math.ceil(Math.max(columns / SMALL_MAP.width, rows / SMALL_MAP.height));
    resize(pen, Math.ceil(columns / step), Math.ceil(rows / step));
    for (let y = 0; y < rows; y += step) {
      for (let x = 0, last = ""; x < columns; x += step) {
        const colour = colourAt(x, y);
        if (colour === last) continue;
        pen.fillStyle = last = colour;
        pen.fillRect(x / step, y / step, columns, 1);
      }
    }
    for (const { at: [x, y], colour } of dots()) {
      pen.fillStyle = colour;
      pen.fillRect(Math.round(x / step) - 1, Math.round(y / step) - 1, 2, 2);
    }
  }

  /** A picture at the present zoom. Filling its paths on every frame would take ten times as long. */
  #stamp(key: string | number, size: number, shapes: () => readonly Shape[]): HTMLCanvasElement {
    const known = this.#stamps.get(key);
    if (known !== undefined) return known;
    const [stamp, side] = [pen(""), Math.ceil(this.#cell * Math.abs(size))];
    resize(stamp, side, side);
    stamp.lineJoin = stamp.lineCap = "round";
    for (const { d, fill, stroke, width = 1, box } of shapes()) {
      stamp.setTransform(Math.sign(size) * side / 32, 0, 0, side / 32, size < 0 ? side : 0, 0);
      const scale = box ? box[2] / 512 : 1;
      if (box) stamp.transform(scale, 0, 0, scale, box[0] - box[2] / 2, box[1] - box[2] / 2);
      Object.assign(stamp, { fillStyle: fill, strokeStyle: stroke, lineWidth: width / scale });
      if (stroke) stamp.stroke(new Path2D(d));
      if (fill) stamp.fill(new Path2D(d));
    }
    this.#stamps.set(key, stamp.canvas);
    return stamp.canvas;
  }
}
