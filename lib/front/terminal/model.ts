// A game on the whole terminal: a screen, with the window, the cursor and the keys that wait.
import type { GameTypes } from "../../engine/game.ts";
import { latestState } from "../../play/model.ts";
import type { UiTypes } from "../../ui/game_ui.ts";
import type { Screen } from "../../ui/screen.ts";
import type { FrontInput, Stop } from "../program.ts";
import type { Size } from "./canvas.ts";
import type { Page } from "./dialogs.ts";
import type { Camera, Drawing, Scene } from "./drawing.ts";
import { type Editor, editorOf } from "./editor.ts";
import type { Key } from "./keys.ts";

export type TerminalInput<G extends GameTypes> =
  | FrontInput<G>
  /** Keys `areLate` if they piled up while the game was busy. */
  | { readonly kind: "keys"; readonly keys: readonly Key[]; readonly areLate?: boolean }
  | { readonly kind: "resized"; readonly size: Size };

export interface Terminal<G extends UiTypes> {
  readonly screen: Screen<G>;
  readonly drawing: Drawing<G>;
  readonly size: Size;
  readonly camera: Camera;
  /** The marked row of the open menu, or the first line shown of the open page. */
  readonly row: number;
  /** The key that opened the menu, which also closes it. */
  readonly menuKey?: string;
  readonly editor: Editor;
  /** Keys that have been read and not yet pressed. */
  readonly keys: readonly Key[];
  readonly stop?: Stop;
}

export function openTerminal<G extends UiTypes>(
  screen: Screen<G>,
  drawing: Drawing<G>,
  size: Size,
): Terminal<G> {
  const editor = editorOf("");
  return withCameraMoved({ screen, drawing, size, camera: [0, 0], row: 0, editor, keys: [] });
}

export function sceneOf<G extends UiTypes>({ screen, size, camera }: Terminal<G>): Scene<G> {
  return {
    state: latestState(screen.play),
    ui: screen.ui,
    messages: screen.messages,
    size,
    camera,
  };
}

export function withCameraMoved<G extends UiTypes>(model: Terminal<G>): Terminal<G> {
  return { ...model, camera: model.drawing.moveCamera?.(sceneOf(model)) ?? model.camera };
}

/** The open dialog as a page, if it is one. */
export function pageOf<G extends UiTypes>(model: Terminal<G>): Page | undefined {
  const { dialog } = model.screen;
  if (dialog?.kind === "text") return dialog;
  if (dialog?.kind === "page") return model.drawing[dialog.name]?.(sceneOf(model));
  return dialog?.kind === "summary" ? summaryOf(model) : undefined;
}

export function summaryOf<G extends UiTypes>(model: Terminal<G>): Page {
  const { title, lines } = model.drawing.summary(sceneOf(model));
  const { command } = model.screen.origin;
  return { title, lines: command ? [...lines, "", `This game again: ${command}`] : lines };
}
