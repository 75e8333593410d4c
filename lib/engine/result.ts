/** The best last. */
export const MEDALS = ["bronze", "silver", "gold"] as const;

export type Medal = (typeof MEDALS)[number];

/** How a mode's game ended. A loss has no medal, nor has a win that took advice. */
export interface Result {
  readonly score: number;
  readonly medal: Medal | null;
  readonly par?: number;
}
