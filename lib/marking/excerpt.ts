import { printable } from "../text/text.ts";
import { withoutColour } from "./answer.ts";

export function indented(text: string): string {
  return text.replace(/^/gm, "  ");
}

/** A few lines of a stranger's output, safe to show. */
export function excerpt(output: string, mostLines = 8): string {
  const lines = withoutColour(output).trim().split(/\r?\n/, mostLines + 1);
  const shown = lines.slice(0, mostLines)
    .map((line) => printable(line.slice(0, 160).toWellFormed()));
  return [...shown, ...lines.length > mostLines ? ["..."] : []].join("\n") || "(nothing)";
}
