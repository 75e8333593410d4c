/// <reference lib="dom" />
// <map-surface>: a map that pans and zooms. Like a scroll position, its camera is not in the model.
// @ts-types="@types/d3-selection"
import { pointer, select } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, zoomIdentity, type ZoomTransform, zoomTransform } from "d3-zoom";
import type { Actor, Bounds, Spot, Surface } from "../../widgets/surface.ts";
import { MapPainter } from "./map_painter.ts";

/** A square's width in pixels: the least, the usual, and the most. */
const [SMALLEST, USUAL, LARGEST] = [6, 26, 64];
/** A map is shown whole at first if each square would be at least this many pixels wide. */
const SMALLEST_WHOLE = 17;
const ZOOM_STEP = 1.6;
const FINGER_RADIUS = 20;
const MS_BETWEEN_SMALL_MAPS = 500;

const isZoom = (event: TouchEvent): boolean => event.type === "wheel" || event.touches?.length > 1;

export function defineMapSurface(): void {
  class MapSurface extends HTMLElement {
    #show: ((surface: Surface) => void) | undefined;
    #surface!: Surface;

    set surface(surface: Surface) {
      this.#surface = surface;
      this.#show?.(surface);
    }

    connectedCallback(): void {
      this.#show ??= attach(this, this.#surface);
    }
  }
  customElements.define("map-surface", MapSurface);
}

/** Returns the function that shows each new surface. It draws only when something has changed. */
function attach(element: HTMLElement, first: Surface): (surface: Surface) => void {
  const painter = new MapPainter();
  const [inset, frame] = [document.createElement("div"), document.createElement("i")];
  inset.append(painter.small.canvas, frame);
  const zoomButtons = [zoomButton("+", ZOOM_STEP), zoomButton("−", 1 / ZOOM_STEP)];
  element.append(painter.ground.canvas, painter.actors.canvas, inset, ...zoomButtons);
  const isOnMap = ({ target }: Event): boolean =>
    ![inset, ...zoomButtons].some((control) => control.contains(target as Node));
  const isStill = matchMedia("(prefers-reduced-motion: reduce)");
  const selection = select(element);
  let [surface, size] = [first, [0, 0]];
  let [isNew, isWaiting, isZooming, isHeld] = [true, false, false, false];
  let [movedAt, smallMapAt] = [-Infinity, -Infinity];
  let isSmallMapStale = true;
  let shown: { readonly key: string; readonly actors: readonly Actor[] } | undefined;
  let following: Spot | undefined;

  const camera = zoom<HTMLElement, unknown>()
    .filter((event) => isOnMap(event) && !event.button && (!surface.onDrag || isZoom(event)))
    .clickDistance(6)
    .on("start", ({ sourceEvent }) => isHeld ||= Boolean(sourceEvent))
    .on("zoom", ({ sourceEvent }) => {
      if (sourceEvent) [following, isZooming] = [undefined, isZoom(sourceEvent)];
      redraw();
    })
    .on("end", ({ sourceEvent }) => {
      if (sourceEvent) [isHeld, isZooming] = [false, false];
      redraw();
    });
  selection.call(camera).on("dblclick.zoom", null);

  function zoomButton(sign: string, factor: number): HTMLElement {
    const onclick = (): void => camera.scaleBy(selection, factor);
    return Object.assign(document.createElement("b"), { textContent: sign, onclick });
  }

  function redraw(): void {
    if (!isWaiting) requestAnimationFrame(draw);
    isWaiting = true;
  }

  function viewOf({ x, y, k }: ZoomTransform): Bounds {
    return {
      left: Math.max(0, Math.floor(-x / k)),
      top: Math.max(0, Math.floor(-y / k)),
      right: Math.min(surface.columns, Math.ceil((size[0] - x) / k)),
      bottom: Math.min(surface.rows, Math.ceil((size[1] - y) / k)),
    };
  }

  /** Eases the view until the focus is well inside it. */
  function follow([column, row]: Spot): void {
    const { x, y, k } = zoomTransform(element);
    const [across, down] = [x + k * (column + 0.5), y + k * (row + 0.5)].map((at, axis) =>
      Math.max(0.3 * size[axis], Math.min(at, 0.7 * size[axis])) - at
    );
    const share = isStill.matches ? 1 : 0.2;
    camera.translateBy(selection, share * across / k, share * down / k);
    const moved = zoomTransform(element);
    if (Math.hypot(moved.x - x, moved.y - y) < 0.5) following = undefined;
  }

  function draw(): void {
    if (following && !isHeld) follow(following);
    isWaiting = false;
    if (size[0] === 0) return;
    const [now, transform] = [performance.now(), zoomTransform(element)];
    const view = viewOf(transform);
    const glide = isStill.matches ? 1 : Math.min(1, (now - movedAt) / surface.glideMs);
    const key = Object.values(view).join();
    if (isNew || key !== shown?.key) shown = { key, actors: surface.actors(view) };
    painter.paintGround(surface, transform, view, isNew, isZooming);
    painter.paintActors(shown.actors, transform, size, glide);
    const [{ columns, rows }, { left, top, right, bottom }] = [surface, view];
    inset.hidden = right - left >= 0.9 * columns && bottom - top >= 0.9 * rows;
    const isDue = now - smallMapAt > MS_BETWEEN_SMALL_MAPS || glide === 1;
    if (!inset.hidden && isSmallMapStale && isDue) {
      painter.paintSmallMap(surface);
      [smallMapAt, isSmallMapStale] = [now, false];
    }
    const edges = [top / rows, 1 - right / columns, 1 - bottom / rows, left / columns];
    frame.style.inset = edges.map((share) => `${100 * share}%`).join(" ");
    // Tests find a square from this.
    element.dataset.camera = [transform.x, transform.y, transform.k].join(" ");
    isNew = false;
    if (glide < 1 || following) redraw();
  }

  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (width === 0 || height === 0) return;
    const { columns, rows, focus } = surface;
    const fitsAfresh = Math.abs(size[0] - width) > width / 4;
    const fit = Math.min(LARGEST, width / columns, height / rows);
    size = [width, height];
    camera.extent([[0, 0], [width, height]]).translateExtent([[0, 0], [columns, rows]])
      .scaleExtent([Math.max(Math.min(fit, USUAL), SMALLEST), LARGEST]);
    // A turned phone fits the map afresh. A small change, as when a bar slides away, does not.
    if (fitsAfresh) {
      camera.transform(selection, zoomIdentity.scale(fit >= SMALLEST_WHOLE ? fit : USUAL));
      camera.translateTo(selection, focus[0] + 0.5, focus[1] + 0.5);
    } else camera.translateBy(selection, 0, 0);
    draw();
  }).observe(element);

  function spotOf(event: MouseEvent): Spot {
    const [x, y] = zoomTransform(element).invert(pointer(event, element));
    const within = (at: number, count: number): number =>
      Math.max(0, Math.min(Math.floor(at), count - 1));
    return [within(x, surface.columns), within(y, surface.rows)];
  }

  function spotsNear(event: MouseEvent): readonly Spot[] {
    const [transform, [x, y]] = [zoomTransform(element), spotOf(event)];
    const [tapX, tapY] = pointer(event, element);
    const away = ([column, row]: Spot): number =>
      Math.hypot(transform.applyX(column + 0.5) - tapX, transform.applyY(row + 0.5) - tapY);
    return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across): Spot => [x + across, y + down]))
      .filter(([x, y]) => x >= 0 && y >= 0 && x < surface.columns && y < surface.rows)
      .filter((spot) => away(spot) < FINGER_RADIUS)
      .sort((a, b) => away(a) - away(b));
  }

  let drag: { readonly from: Spot; readonly to: string } | undefined;
  element.onpointerdown = (event) => {
    const draws = surface.onDrag && event.isPrimary && isOnMap(event);
    drag = draws ? { from: spotOf(event), to: `${spotOf(event)}` } : undefined;
  };
  element.onpointermove = (event) => {
    if (drag === undefined || event.buttons === 0 || `${spotOf(event)}` === drag.to) return;
    drag = { from: drag.from, to: `${spotOf(event)}` };
    surface.onDrag?.(drag.from, spotOf(event));
  };
  element.onclick = (event) => {
    if (inset.contains(event.target as Node)) {
      const { left, top, width, height } = inset.getBoundingClientRect();
      following = undefined;
      const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
      camera.translateTo(selection, surface.columns * across, surface.rows * down);
    } else if (isOnMap(event) && (drag === undefined || drag.to === `${drag.from}`)) {
      surface.onTap(spotOf(event), spotsNear(event));
    }
  };

  return (next) => {
    if (next.moment !== surface.moment) [movedAt, isSmallMapStale] = [performance.now(), true];
    if (`${next.focus}` !== `${surface.focus}`) following = next.focus;
    const { left, top, right, bottom } = viewOf(zoomTransform(element));
    const [x, y] = next.cursor ?? [left, top];
    const isOutOfSight = x < left || x >= right || y < top || y >= bottom;
    if (isOutOfSight && `${next.cursor}` !== `${surface.cursor}`) following = next.cursor;
    [surface, isNew] = [next, true];
    redraw();
  };
}
