// Where each part of a sort's picture stands, on a grid whose cells are the size of one attack.
import type { Frame } from "./frames.ts";

/** In cells. A box with no size is one cell. */
export type Box = Readonly<{ x: number; y: number; width?: number; height?: number }>;

export interface Placing {
  readonly height: number;
  readonly arraySlot: (index: number) => Box;
  readonly resultSlot: (index: number) => Box;
  readonly bucket: (index: number) => Box;
  readonly counter: (index: number) => Box;
  readonly item: (frame: Frame, item: number) => Box;
}

const GAP = 0.35;
/** The room for a bucket's name, above what it holds. */
const HEADING = 0.85;
const COUNTER_HEIGHT = 2.2;

/** One placing serves all the frames, so only the attacks move. */
export function placingOf(frames: readonly Frame[], columns: number): Placing {
  const [{ array, buckets }] = frames;
  const slot = (top: number, index: number): Box => (
    { x: index % columns, y: top + Math.floor(index / columns) }
  );
  const arrayHeight = Math.ceil(array.length / columns);
  const middle = arrayHeight + GAP;
  const resultTop = middle + COUNTER_HEIGHT + GAP;

  const shelfHeights = Array.from({ length: Math.ceil(buckets.length / columns) }, (_, shelf) => {
    const first = shelf * columns;
    const onShelf = frames.flatMap(({ buckets }) => buckets.slice(first, first + columns));
    return HEADING + Math.max(1, ...onShelf.map(({ length }) => length));
  });
  const shelfTop = (shelf: number): number =>
    shelfHeights.slice(0, shelf).reduce((sum, height) => sum + height, middle);
  const bucket = (index: number): Box => {
    const shelf = Math.floor(index / columns);
    return { x: index % columns, y: shelfTop(shelf), height: shelfHeights[shelf] };
  };

  return {
    height: buckets.length > 0 ? shelfTop(shelfHeights.length) : resultTop + arrayHeight,
    arraySlot: (index) => slot(0, index),
    resultSlot: (index) => slot(resultTop, index),
    bucket,
    counter: (index) => (
      { x: index * columns / 3, y: middle, width: columns / 3, height: COUNTER_HEIGHT }
    ),
    item(frame, item) {
      if (frame.array.includes(item)) return slot(0, frame.array.indexOf(item));
      if (frame.result.includes(item)) return slot(resultTop, frame.result.indexOf(item));
      const index = frame.buckets.findIndex((items) => items.includes(item));
      const { x, y } = bucket(index);
      return { x, y: y + HEADING - 0.06 + frame.buckets[index].indexOf(item) };
    },
  };
}
