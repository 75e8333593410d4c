// What a game offers on any screen, as data. A key, a menu row and a button each choose an action.
import type { Game, GameTypes } from "../engine/game.ts";
import type { SessionCommand } from "../play/command.ts";
import type { Session } from "../play/session.ts";
import type { Passage } from "../text/text.ts";

export interface UiTypes extends GameTypes {
  /** What a game's screen remembers beside the game's state, such as a half-drawn fence. */
  readonly ui: unknown;
}

/** The same game, with the type of its screen added. The type checker cannot add it unaided. */
export function onScreen<G extends UiTypes>(game: Game<Pick<G, keyof GameTypes>>): Game<G> {
  return { ...game };
}

/** What a message means. Each front end chooses how that looks. */
export type Tone =
  | "plain"
  | "refusal"
  | "warning"
  | "danger"
  | "success"
  | "news"
  | "hint"
  | "wish";

export type Message = Readonly<{ text: string; tone: Tone; turn?: number }>;

/** What to ask before a command that cannot be taken back, and the label of the answer "yes". */
export type Question = Readonly<{ title: string; yes: string }>;

export type Dialog<G extends GameTypes = never> =
  /** The game's `menu` function gives its actions. */
  | { readonly kind: "menu"; readonly name: string }
  /** Text that reads the same on every screen. */
  | { readonly kind: "text"; readonly title: string; readonly passage: Passage }
  /** A page that each front end lays out in its own way. */
  | { readonly kind: "page"; readonly name: "briefing" | "help" | "chart" }
  /** The end card, the review, and the question before quitting. */
  | { readonly kind: "summary" | "review" | "quit" }
  | { readonly kind: "question"; readonly commands: readonly SessionCommand<G>[] } & Question
  /** A command line, which starts as `text`. */
  | { readonly kind: "typing"; readonly text: string; readonly thenQuit?: boolean };

/** What choosing an action does. With no `dialog`, it closes the one that is open. */
export interface Reaction<G extends UiTypes> {
  readonly ui?: G["ui"];
  /** The same commands that a script has, so a screen can do nothing that a script cannot. */
  readonly commands?: readonly SessionCommand<G>[];
  /** Why the action does nothing, where the game itself has no refusal to give. */
  readonly refusal?: string;
  /** Whether the player has already answered the question that the first command would raise. */
  readonly isConfirmed?: boolean;
  readonly dialog?: Dialog<G>;
  /** A request that the screen decides how to meet. `restart` and `new-seed` begin another game. */
  readonly request?: "save" | "quit" | "restart" | "new-seed";
}

export interface Action<G extends UiTypes> {
  /** A stable name, by which a front end or a test finds the action. */
  readonly id: string;
  readonly label: string;
  /** The first is the one to show. `any` stands for every key. */
  readonly keys: readonly string[];
  /** A disabled action can still be chosen, so that the game can say why it is refused. */
  readonly enabled: boolean;
  /** Whether a held key chooses it again and again. See {@link repeating}. */
  readonly repeats?: boolean;
  readonly price?: string;
  readonly detail?: string;
  readonly reaction: Reaction<G>;
}

export type Menu<G extends UiTypes> = Readonly<{ title: string; actions: readonly Action<G>[] }>;

/** How a game's screen shows the answer to a command. */
export interface Feedback<G extends UiTypes> {
  readonly ui?: G["ui"];
  readonly messages?: readonly Message[];
  readonly dialog?: Dialog<G>;
  /** Whether to drop the queued commands, as the player must see this first. */
  readonly interrupts?: boolean;
}

/** A command to play after a delay, for a game that goes on by itself. */
export interface Pace<G extends GameTypes> {
  readonly ms: number;
  readonly command: G["command"];
  /** How many turns it takes. They are all played before the next frame. */
  readonly turns: number;
}

export interface GameScreen<G extends UiTypes> {
  /** The first UI state, with the dialog to open on, such as a briefing. */
  readonly open: (state: G["state"]) => { readonly ui: G["ui"]; readonly dialog?: Dialog };
  /** Everything that can be chosen while no dialog is open. */
  readonly actions: (state: G["state"], ui: G["ui"]) => readonly Action<G>[];
  readonly menu: (state: G["state"], ui: G["ui"], name: string) => Menu<G>;
  /** Called after every command. The screen itself words a session's `notice`. */
  readonly feedback: (session: Session<G>, ui: G["ui"]) => Feedback<G>;
  /** Called before every command, however it was chosen. */
  readonly question: (state: G["state"], command: G["command"]) => Question | undefined;
  /** Stops whatever goes on by itself. */
  readonly halt?: (ui: G["ui"]) => G["ui"];
  readonly pace?: (ui: G["ui"]) => Pace<G> | undefined;
}

/** `keys` has a space between each two. The space bar's name is `space`. */
export function action<G extends UiTypes>(
  id: string,
  keys: string,
  label: string,
  reaction: Reaction<G>,
  enabled = true,
): Action<G> {
  return { id, label, keys: keys.split(" ").filter(Boolean), enabled, reaction };
}

/** Lets a held key repeat an action. It is for walking, waiting, and what plays no move. */
export function repeating<G extends UiTypes>(action: Action<G>): Action<G> {
  return { ...action, repeats: true };
}

export const BRIEFING: Dialog = Object.freeze({ kind: "page", name: "briefing" });

/** The reaction that plays these commands of a game, in order. */
export function playing<Command>(
  ...commands: readonly Command[]
): { readonly commands: readonly { readonly kind: "game"; readonly command: Command }[] } {
  return { commands: commands.map((command) => ({ kind: "game", command })) };
}

export const QUIT: Reaction<never> = { commands: [{ kind: "quit" }] };

export function openMenu(name: string): Reaction<never> {
  return { dialog: { kind: "menu", name } };
}

export const REVIEW: Action<never> = action("review", "W", "Review", {
  dialog: { kind: "review" },
});

export const UNDO: Action<never> = action("undo", "z", "Undo", { commands: [{ kind: "undo" }] });

/** What every game offers, beside undo. */
export const COMMON_ACTIONS: readonly Action<never>[] = [
  action("type", ":", "Type a command", { dialog: { kind: "typing", text: "" } }),
  action("help", "?", "Keys and legend", { dialog: { kind: "page", name: "help" } }),
  action("save", "S", "Save", { request: "save" }),
  action("quit", "q ctrl-d", "Quit game", { request: "quit" }),
];
