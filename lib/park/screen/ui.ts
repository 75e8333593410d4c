import type { Census } from "../rules/world/census.ts";
import type { Place } from "../rules/world/world.ts";
import type { Style } from "../../ui/canvas.ts";

export type MenuName = "actions" | "shop" | "bag" | "quit";

export interface PageMode {
  readonly kind: "page";
  readonly title: string;
  readonly lines: readonly string[];
  readonly scroll: number;
}

/** What the keys mean at the moment. */
export type Mode =
  | { readonly kind: "play" }
  | { readonly kind: "menu"; readonly menu: MenuName; readonly index: number }
  | { readonly kind: "cursor"; readonly place: Place }
  | { readonly kind: "fence" }
  | { readonly kind: "typing"; readonly text: string; readonly thenQuit?: true }
  | PageMode;

export interface Message {
  readonly turn: number;
  readonly text: string;
  readonly style: Style;
}

export interface Sample {
  readonly turn: number;
  readonly census: Census;
}

/** All that the screen shows beyond the game's own state. None of it affects the game. */
export interface Ui {
  readonly mode: Mode;
  readonly isRunning: boolean;
  /** The map's column and row at the top left of the view, from 0. */
  readonly camera: readonly [number, number];
  readonly messages: readonly Message[];
  /** The herd has news nearly every turn, so it gets one line and does not crowd the messages. */
  readonly herdNews: string;
  readonly samples: readonly Sample[];
  /** The file that `--save` names, if any. */
  readonly saveFile: string | undefined;
  /** The file that this game was last saved to or loaded from. */
  readonly lastFile: string | undefined;
}

/** The answer to a key: the screen's next state, and a line of commands as a script has them. */
export interface Reaction {
  readonly ui: Ui;
  readonly line?: string;
  /** Whether to quit once the line has been accepted. */
  readonly thenQuit?: true;
}

export const PLAY: Mode = { kind: "play" };

export function page(title: string, lines: readonly string[]): PageMode {
  return { kind: "page", title, lines, scroll: 0 };
}

export function menu(name: MenuName): Mode {
  return { kind: "menu", menu: name, index: 0 };
}

/** The answer to a key that only changes the mode. */
export function into(ui: Ui, mode: Mode): Reaction {
  return { ui: { ...ui, mode } };
}
