// The model of a game on any screen, and the actions that it offers.
import type { GameTypes } from "../engine/game.ts";
import { hasEnded, latestState, type Play } from "../play/model.ts";
import type { Playback } from "../play/replay.ts";
import type { Action, Dialog, GameScreen, Menu, Message, Pace, UiTypes } from "./game_screen.ts";
import { action, QUIT, REVIEW, UNDO } from "./game_screen.ts";

/** Where the game came from. */
export interface Origin {
  /** The shell command that plays the same seed, if that is known. */
  readonly command?: string;
  /** The file that it was last loaded from or saved to. */
  readonly file?: string;
  /** What its files were taken to mean. Printed before a screen opens, they would go unseen. */
  readonly notes?: readonly string[];
  /** Whether quitting leads back to a launcher. */
  readonly hasLauncher?: boolean;
}

/** What a launcher says of a game that it keeps. */
export interface Standing {
  readonly isChallenge: boolean;
  readonly isPractice: boolean;
  /** What the ending means for the player's totals. */
  readonly lines: readonly string[];
  /** A few lines for a friend, which give nothing away. */
  readonly share: readonly string[];
}

/** What a screen holds only for a kept game. */
export interface Kept<G extends GameTypes> {
  readonly standing?: Standing;
  /** The game's recording, while it is played again to restore undo. */
  readonly past?: Playback<G>;
}

export interface Screen<G extends UiTypes> extends Kept<G> {
  readonly play: Play<G>;
  readonly gameScreen: GameScreen<G>;
  readonly ui: G["ui"];
  readonly origin: Origin;
  readonly dialog: Dialog<G> | undefined;
  readonly messages: readonly Message[];
  /** The game that the player asked for on leaving this one. */
  readonly nextGame?: "restart" | "new-seed";
}

export const SUMMARY: Dialog = Object.freeze({ kind: "summary" });

export const PRACTICE: Message = Object.freeze({
  text: "Practice: only a first attempt counts, so this game records nothing.",
  tone: "warning",
});

export function openScreen<G extends UiTypes>(
  play: Play<G>,
  gameScreen: GameScreen<G>,
  origin: Origin = {},
  { standing, past }: Kept<G> = {},
): Screen<G> {
  const { ui, dialog } = gameScreen.open(play.session.state);
  const notes = origin.notes?.map((text): Message => ({ text, tone: "warning" })) ?? [];
  const messages = standing?.isPractice ? [...notes, PRACTICE] : notes;
  const first = hasEnded(play) ? SUMMARY : dialog;
  return { play, gameScreen, ui, origin, dialog: first, messages, standing, past };
}

/** The actions of the open dialog, or else those of the game. */
export function actionsOf<G extends UiTypes>(screen: Screen<G>): readonly Action<G>[] {
  const { play, gameScreen, ui, dialog } = screen;
  if (dialog?.kind === "summary") return summaryActions(screen);
  const back = dialog?.kind === "review" && hasEnded(play) ? { dialog: SUMMARY } : {};
  if (dialog !== undefined) {
    return [...menuOf(screen)?.actions ?? [], action("close", "any", "Close", back)];
  }
  const own = gameScreen.actions(latestState(play), ui);
  if (!hasEnded(play)) return own;
  return [action<never>("summary", "enter", "Summary", { dialog: SUMMARY }), ...own];
}

export function actionForKey<Offer extends { readonly keys: readonly string[] }>(
  actions: readonly Offer[],
  key: string,
): Offer | undefined {
  return actions.find(({ keys }) => keys.includes(key) || keys.includes("any"));
}

/** The open dialog as a menu, if it is one. */
export function menuOf<G extends UiTypes>(screen: Screen<G>): Menu<G> | undefined {
  const { play, gameScreen, ui, dialog } = screen;
  if (dialog?.kind === "menu") return gameScreen.menu(latestState(play), ui, dialog.name);
  if (dialog?.kind === "question") {
    const yes = action<G>("yes", "y", dialog.yes, { commands: dialog.commands, isConfirmed: true });
    // "No" comes first, so Enter alone is safe.
    return { title: dialog.title, actions: [action("no", "n", "No, play on", {}), yes] };
  }
  if (dialog?.kind !== "quit") return undefined;
  const { save } = play.config;
  const ways: readonly Action<never>[] = save === undefined
    ? [
      action("save", "s", "Save, then quit", { request: "save" }),
      action("quit", "q", "Quit without saving", QUIT),
    ]
    : [action("quit", "q", `Save to ${save}, and quit`, QUIT)];
  return { title: "Quit game?", actions: [...ways, action("close", "c", "Carry on", {})] };
}

/** None of these keys is held down in play, so a held key cannot skip the end card. */
function summaryActions<G extends UiTypes>({ play, origin }: Screen<G>): readonly Action<never>[] {
  // Another game would be recorded over this one.
  const mayRestart = play.config.record === undefined;
  const hasSeed = origin.command !== undefined;
  return [
    { ...REVIEW, label: "Why" },
    action<never>("restart", "R", "Play again", { request: "restart" }, mayRestart),
    action<never>("new-seed", "N", "New seed", { request: "new-seed" }, mayRestart && hasSeed),
    { ...UNDO, enabled: play.session.undoStack.reach > 0 },
    action<never>("close", "escape", "Look", {}),
    action<never>("quit", "q ctrl-d", origin.hasLauncher ? "Menu" : "Quit", QUIT),
  ].filter(({ enabled }) => enabled);
}

/** A game that goes on by itself stands still behind a dialog. */
export function paceOf<G extends UiTypes>(screen: Screen<G>): Pace<G> | undefined {
  const { play, gameScreen, ui, dialog } = screen;
  return dialog === undefined && !hasEnded(play) ? gameScreen.pace?.(ui) : undefined;
}
