// What a game gives the screen, and what the screen hears.
import type { Input } from "../engine/play/program.ts";
import type { Session } from "../engine/session.ts";
import { wrap } from "../text/text.ts";
import type { Box, Canvas, Size, Style } from "./canvas.ts";
import type { Choice, Menu, Page } from "./dialogs.ts";
import type { Key } from "./keys.ts";

/** Keys that `areLate` waited long for the game: they are a backlog, not quick typing. */
export type TerminalInput<State> =
  | Input<State>
  | { readonly kind: "keys"; readonly keys: readonly Key[]; readonly areLate?: boolean }
  | { readonly kind: "resized"; readonly size: Size };

export interface Message {
  readonly text: string;
  readonly style?: Style;
  /** A few characters for the margin, such as the turn. */
  readonly stamp?: string;
}

/** What every screen can do, on the keys of {@link COMMON_CHOICES} unless a game takes them. */
export type Common = "undo" | "type" | "guide" | "save" | "quit" | "summary";

/** The answer to a key. With none of these, the key closes any dialog and does nothing else. */
export interface Reaction<Own> {
  readonly own?: Own;
  /** Commands as a script has them. They stop at the first that is refused. */
  readonly line?: string;
  readonly page?: Page;
  /** The name of one of the skin's menus. */
  readonly menu?: string;
  readonly common?: Common;
}

/** What a game makes of the answer to a command. */
export interface Answered<Own> {
  readonly own?: Own;
  readonly messages?: readonly Message[];
  readonly page?: Page;
  /** Whether the player must see this before the rest of the line is played. */
  readonly halts?: boolean;
}

/** `Own` is all that a game's screen keeps beyond the game's state. None of it affects the game. */
export interface Scene<State, Own> {
  readonly state: State;
  readonly own: Own;
  readonly size: Size;
  readonly messages: readonly Message[];
}

/** A game's keys and drawing. Dialogs, messages, saving, quitting and the key bar come with it. */
export interface Skin<State, Own> {
  readonly smallest: Size;
  /** Whether it can show a state. Without this, it can show any of its game's. */
  readonly suits?: (state: State) => boolean;
  /** The page is a briefing, which is left out once the game is over. */
  readonly open: (state: State) => { readonly own: Own; readonly page?: Page };
  /** Undefined leaves the key to the screen. */
  readonly press: (scene: Scene<State, Own>, key: string) => Reaction<Own> | undefined;
  readonly menu?: (scene: Scene<State, Own>, name: string) => Menu<Reaction<Own>>;
  /** Called after every order. The screen words a `notice` itself: undo, save, unknown command. */
  readonly answered: (own: Own, session: Session<State>) => Answered<Own>;
  /** A line to play every `ms` while no dialog is open, for a game that runs by itself. */
  readonly pace?: (own: Own) => { readonly ms: number; readonly line: string } | undefined;
  /** Called before each frame, for what follows from the rest, such as a camera. */
  readonly settled?: (scene: Scene<State, Own>) => Own;
  /** Draws all but the last row, which is the key bar's. */
  readonly draw: (canvas: Canvas, scene: Scene<State, Own>) => void;
  readonly keyBar: (scene: Scene<State, Own>) => string;
  readonly guide: (state: State) => Page;
  /** How the game ended. The screen adds its keys, and the command that plays it again. */
  readonly summary: (scene: Scene<State, Own>) => Page;
}

export const COMMON_CHOICES: readonly Choice<{ readonly common: Common }>[] = [
  { key: "z", label: "Undo", reaction: { common: "undo" } },
  { key: ":", label: "Type a command", reaction: { common: "type" } },
  { key: "?", label: "Keys and legend", reaction: { common: "guide" } },
  { key: "S", label: "Save", reaction: { common: "save" } },
  { key: "q", label: "Quit game", reaction: { common: "quit" } },
];

/** The newest messages that fit in a box, wrapped. Stamps, if any, get a margin. */
export function drawMessages(canvas: Canvas, box: Box, messages: readonly Message[]): void {
  if (box.height < 1) return;
  const recent = messages.slice(-box.height);
  const margin = recent.some(({ stamp }) => stamp !== undefined) ? 6 : 0;
  const rows = recent.flatMap(({ text, style, stamp = "" }) =>
    wrap(text, box.width - margin).map((part, at) => ({
      part,
      style,
      stamp: at === 0 ? stamp : "",
    }))
  );
  for (const [row, { part, style, stamp }] of rows.slice(-box.height).entries()) {
    if (margin > 0) {
      canvas.write(box.x, box.y + row, stamp.slice(-5).padStart(5), { colour: "gray" });
    }
    canvas.write(box.x + margin, box.y + row, part, style);
  }
}
