import type { Menu } from "./dialogs.ts";
import type { Reaction } from "./skin.ts";

/** Asks before a command that cannot be taken back. Enter alone says no. */
export function confirm(title: string, label: string, line: string): Menu<Reaction<null>> {
  return {
    title,
    choices: [
      { key: "n", label: "No, play on", reaction: {} },
      { key: "y", label, reaction: { line } },
    ],
  };
}
