/** What a textbook sort did. An item is an index into the keys that it was given. */
export interface Trace<Step> {
  readonly steps: readonly Step[];
  /** The items, sorted. */
  readonly order: readonly number[];
}

/** An item goes to the end of a bucket. */
export type Deal = Readonly<{ kind: "deal"; item: number; bucket: number }>;

/** A bucket that is not empty gives its items back to the array, in their order. */
export type Collect = Readonly<{ kind: "collect"; bucket: number; items: readonly number[] }>;
