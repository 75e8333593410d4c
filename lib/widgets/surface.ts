// A large map of squares, as data. The driver's <map-surface> draws it, and pans and zooms it.

/** A path on a square that is 32 units wide. With `box`, it is a 512-unit icon placed there. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly box?: readonly [x: number, y: number, size: number];
}

/** Drawn once for each zoom, so `key` must tell it from every other. */
export type Sprite = Readonly<{ key: string; shapes: () => readonly Shape[] }>;

/** A square's column and row, from 0. */
export type Spot = readonly [x: number, y: number];

export interface Actor {
  readonly sprite: Sprite;
  readonly at: Spot;
  /** Where it glides from. */
  readonly from?: Spot;
  /** Its width in squares, which is negative to face the other way. */
  readonly size?: number;
  readonly opacity?: number;
  readonly bar?: { readonly share: number; readonly colour: string };
  readonly label?: string;
}

/** The squares in view. `right` and `bottom` are just beyond it. */
export type Bounds = Readonly<{ left: number; top: number; right: number; bottom: number }>;

export interface Surface {
  readonly columns: number;
  readonly rows: number;
  /** A number for how the ground of a square looks. Only those that change are drawn again. */
  readonly tileAt: (x: number, y: number) => number;
  readonly tile: (code: number) => readonly Shape[];
  /** A square's colour on the small map of the whole. */
  readonly colourAt: (x: number, y: number) => string;
  readonly dots: () => readonly { readonly at: Spot; readonly colour: string }[];
  readonly actors: (bounds: Bounds) => readonly Actor[];
  /** The actors glide again whenever this is another object. */
  readonly moment: object;
  readonly glideMs: number;
  /** The view moves to keep this in sight, whenever it changes. */
  readonly focus: Spot;
  /** The view moves to this only if it is out of sight, so that a tap never shifts the map. */
  readonly cursor?: Spot;
  /** `near` has the squares under the finger, the nearest first. */
  readonly onTap: (spot: Spot, near: readonly Spot[]) => void;
  /** While it is set, one finger draws, and two fingers pan. */
  readonly onDrag?: (from: Spot, to: Spot) => void;
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "map-surface": {
        readonly surface: Surface;
        readonly role: "img";
        readonly "aria-label": string;
      };
    }
  }
}
