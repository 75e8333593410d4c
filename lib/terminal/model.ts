// A game on the whole terminal: a screen, with the window, the cursor and the keys that wait.
import { reviewLines } from "../engine/review.ts";
import { latestState } from "../play/model.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import { PRACTICE, type Screen } from "../screen/screen.ts";
import type { FrontInput, Stop } from "../play/program.ts";
import type { Size } from "./canvas.ts";
import type { Page } from "./dialogs.ts";
import type { Camera, Drawing, Scene } from "./drawing.ts";
import { type Editor, editorOf } from "./editor.ts";
import type { Key } from "./keys.ts";
import { passageText } from "../text/text.ts";

export interface KeysInput {
  readonly kind: "keys";
  readonly keys: readonly Key[];
  /** Whether they piled up while the game was busy. */
  readonly areLate?: boolean;
  /** The time since the key before them came. */
  readonly msSinceKey?: number;
}

export type TerminalInput =
  | FrontInput<UiTypes>
  | KeysInput
  | { readonly kind: "resized"; readonly size: Size };

export interface Terminal {
  readonly screen: Screen<UiTypes>;
  readonly drawing: Drawing<UiTypes>;
  readonly size: Size;
  readonly camera: Camera;
  /** The marked row of the open menu, or the first line shown of the open page. */
  readonly row: number;
  /** The key that opened the menu, which also closes it. */
  readonly menuKey?: string;
  readonly editor: Editor;
  /** Keys that have been read and not yet pressed. */
  readonly keys: readonly Key[];
  readonly lastKey?: Key;
  /** A key that came again, and waits until it is clear whether it was tapped or is held. */
  readonly doubt?: Key;
  readonly stop?: Stop;
}

export function openTerminal(
  screen: Screen<UiTypes>,
  drawing: Drawing<UiTypes>,
  size: Size,
): Terminal {
  const editor = editorOf("");
  return withCameraMoved({ screen, drawing, size, camera: [0, 0], row: 0, editor, keys: [] });
}

export function sceneOf({ screen, size, camera }: Terminal): Scene<UiTypes> {
  const { play, ui, messages } = screen;
  return { state: latestState(play), ui, messages, size, camera };
}

export function withCameraMoved(model: Terminal): Terminal {
  return { ...model, camera: model.drawing.moveCamera?.(sceneOf(model)) ?? model.camera };
}

/** The open dialog as a page, if it is one. */
export function pageOf(model: Terminal): Page | undefined {
  const { dialog, play, standing } = model.screen;
  if (dialog?.kind === "text") {
    return { title: dialog.title, lines: passageText(dialog.passage).trimEnd().split("\n") };
  }
  if (dialog?.kind === "review") {
    const review = play.game.review(latestState(play));
    return review && { title: "Review", lines: reviewLines(review) };
  }
  if (dialog?.kind === "page") {
    const page = model.drawing[dialog.name]?.(sceneOf(model));
    if (!page || dialog.name !== "briefing" || !standing?.isPractice) return page;
    return { ...page, lines: [[PRACTICE.text, { colour: "yellow" }], ...page.lines] };
  }
  return dialog?.kind === "summary" ? summaryOf(model) : undefined;
}

export function summaryOf(model: Terminal): Page {
  const { origin: { command }, standing } = model.screen;
  const share = standing?.isChallenge && !standing.isPractice ? standing.share : undefined;
  const below = [
    ...standing?.lines ?? [],
    ...share ? [`To share: ${share.join(" | ")}`] : command ? [`This game again: ${command}`] : [],
  ];
  const { columns, rows } = model.size;
  const size = { columns, rows: rows - Math.max(0, below.length - 1) };
  const { title, lines } = model.drawing.summary({ ...sceneOf(model), size });
  return { title, lines: below.length > 0 ? [...lines, "", ...below] : lines };
}
