import type { Subcommand } from "../call.ts";
import { fail } from "../output.ts";

export const subcommand: Subcommand = {
  flags: [],
  examples: ["threefold park scenarios"],
  run: () => fail("not built yet"),
};
