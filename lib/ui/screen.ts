// The model of a game on the whole screen.
import type { Stepped } from "../engine/game.ts";
import type { Order } from "../engine/orders.ts";
import { latest, type Sitting } from "../engine/play/sitting.ts";
import type { Medal } from "../engine/result.ts";
import type { Size } from "./canvas.ts";
import type { Menu, Page } from "./dialogs.ts";
import { type Editor, editorOf } from "./editor.ts";
import type { Key } from "./keys.ts";
import type { Message, Reaction, Scene, Skin } from "./skin.ts";

export type Dialog =
  | { readonly kind: "none" }
  | {
    readonly kind: "menu";
    readonly name: string;
    readonly index: number;
    readonly opener?: string;
  }
  | { readonly kind: "quit"; readonly index: number }
  | { readonly kind: "page"; readonly page: Page; readonly scroll: number }
  | { readonly kind: "summary"; readonly scroll: number }
  | { readonly kind: "typing"; readonly thenQuit: boolean };

export const NO_DIALOG: Dialog = Object.freeze({ kind: "none" });

/** Where the game came from. */
export interface Origin {
  /** The command that plays the same seed, if it is known. */
  readonly command?: string;
  /** The file that it was last loaded from or saved to. */
  readonly file?: string;
  /** Whether leaving leads back to a menu. */
  readonly hasMenu?: boolean;
}

export interface Screen<State extends Stepped, Command, Own> {
  readonly sitting: Sitting<State, Command>;
  readonly skin: Skin<State, Own>;
  readonly own: Own;
  readonly size: Size;
  readonly origin: Origin;
  readonly dialog: Dialog;
  readonly editor: Editor;
  readonly messages: readonly Message[];
  /** What is left of the last key's line, and the keys after that one. */
  readonly orders: readonly Order<Command>[];
  readonly keys: readonly Key[];
  /** How many orders have been answered since the last routine save. */
  readonly unsaved: number;
  /** A medal that has been shown, and not yet handed on. An undo does not take it back. */
  readonly earned: Medal | undefined;
  /** What the player asked for on leaving the summary. */
  readonly again?: "same" | "new";
}

export function openScreen<State extends Stepped, Command, Own>(
  sitting: Sitting<State, Command>,
  skin: Skin<State, Own>,
  size: Size,
  origin: Origin = {},
): Screen<State, Command, Own> {
  const { own, page } = skin.open(sitting.session.state);
  const briefing: Dialog = page === undefined ? NO_DIALOG : { kind: "page", page, scroll: 0 };
  const dialog: Dialog = hasEnded(sitting) ? { kind: "summary", scroll: 0 } : briefing;
  const waiting = {
    messages: [],
    orders: [],
    keys: [],
    unsaved: 1,
    earned: medalOf(sitting),
  };
  return settled({ sitting, skin, own, size, origin, dialog, editor: editorOf(""), ...waiting });
}

export function hasEnded<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
): boolean {
  return sitting.game.status(sitting.session.state) !== "playing";
}

export function medalOf<State extends Stepped, Command>(
  { game, session }: Sitting<State, Command>,
): Medal | undefined {
  return game.result?.(session.state)?.medal ?? undefined;
}

/** Another game would be recorded over this one. */
export function mayPlayAgain<State extends Stepped, Command>(
  { options }: Sitting<State, Command>,
): boolean {
  return options.record === undefined;
}

export function sceneOf<State extends Stepped, Command, Own>(
  { sitting, own, size, messages }: Screen<State, Command, Own>,
): Scene<State, Own> {
  return { state: latest(sitting), own, size, messages };
}

export function settled<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Screen<State, Command, Own> {
  return { ...model, own: model.skin.settled?.(sceneOf(model)) ?? model.own };
}

/** The open menu: the skin's, or else the one for quitting. */
export function menuOf<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Menu<Reaction<Own>> {
  const { dialog, skin, sitting: { options: { save } } } = model;
  if (dialog.kind === "menu" && skin.menu !== undefined) {
    return skin.menu(sceneOf(model), dialog.name);
  }
  const leaving = save === undefined
    ? [
      { key: "s", label: "Save, then quit", reaction: { common: "save" } as const },
      { key: "q", label: "Quit without saving", reaction: { line: "quit" } },
    ]
    : [{ key: "q", label: `Save to ${save}, and quit`, reaction: { line: "quit" } }];
  return {
    title: "Quit game?",
    choices: [...leaving, { key: "c", label: "Carry on", reaction: {} }],
  };
}

export function summaryOf<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Page {
  const { title, lines } = model.skin.summary(sceneOf(model));
  const { command } = model.origin;
  return {
    title,
    lines: command === undefined ? lines : [...lines, "", `This game again: ${command}`],
  };
}
