import type { Subcommand } from "./call.ts";

export interface Entry {
  readonly name: string;
  readonly summary: string;
  readonly module: () => Promise<{ readonly subcommand: Subcommand }>;
}

/** Every subcommand. Only the one that is called gets loaded. */
export const CATALOGUE: readonly Entry[] = [
  {
    name: "battle",
    summary: "Print the result of each Round of Lord Bug's attacks",
    module: () => import("./battle/results.ts"),
  },
  {
    name: "battle generate",
    summary: "Print a valid Round",
    module: () => import("./battle/generate.ts"),
  },
];
