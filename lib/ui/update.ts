// The reducer of a game on any screen. It turns actions into commands, and answers into messages.
import { unpainted } from "../engine/game.ts";
import { digestOf } from "../engine/recording.ts";
import { answerText } from "../play/answer.ts";
import { readCommands, type SessionCommand } from "../play/commands.ts";
import {
  autosaveWarning,
  hasEnded,
  isBusy,
  latestState,
  type PlayEffect,
  type PlayInput,
} from "../play/model.ts";
import { wasAccepted } from "../play/session.ts";
import { andThen, type Step } from "../play/step.ts";
import { update as updatePlay } from "../play/update.ts";
import { isAutosaveDue } from "../play/writes.ts";
import type { Dialog, Feedback, Message, Reaction, UiTypes } from "./game_ui.ts";
import { type Origin, paceOf, type Screen, SUMMARY } from "./screen.ts";

const MOST_MESSAGES = 50;
const MS_BEFORE_AUTOSAVE = 400;

export type ScreenInput<G extends UiTypes> =
  /** The player chose the action that has this reaction. */
  | { readonly kind: "choose"; readonly reaction: Reaction<G["ui"]> }
  /** The player entered a line in the `typing` dialog. */
  | { readonly kind: "typed"; readonly line: string }
  | PlayInput<G>;

export type ScreenStep<G extends UiTypes> = Step<Screen<G>, PlayEffect>;

export function update<G extends UiTypes>(screen: Screen<G>, input: ScreenInput<G>): ScreenStep<G> {
  switch (input.kind) {
    case "choose":
      return andThen(interrupt(screen), (next) => react(next, input.reaction));
    case "typed":
      return playTyped(screen, input.line);
    case "tick": {
      if (isBusy(screen.play)) return sendToPlay(screen, input);
      const pace = paceOf(screen);
      return pace ? playLine(screen, pace.line) : sendToPlay(screen, { kind: "idle" });
    }
    default:
      return sendToPlay(screen, input);
  }
}

/** How many milliseconds until the next tick is wanted, if one is. */
export function timeout<G extends UiTypes>(screen: Screen<G>): number | undefined {
  if (isBusy(screen.play)) return 0;
  return paceOf(screen)?.ms ?? (isAutosaveDue(screen.play) ? MS_BEFORE_AUTOSAVE : undefined);
}

export function withMessages<G extends UiTypes>(
  screen: Screen<G>,
  added: readonly Message[],
): Screen<G> {
  // Do not repeat a refusal that is already the last message.
  const isRepeat = added.length === 1 && added[0].tone === "refusal" &&
    added[0].text === screen.messages.at(-1)?.text;
  const older = isRepeat ? screen.messages.slice(0, -1) : screen.messages;
  return { ...screen, messages: [...older, ...added].slice(-MOST_MESSAGES) };
}

function interrupt<G extends UiTypes>(screen: Screen<G>): ScreenStep<G> {
  return isBusy(screen.play) ? sendToPlay(screen, { kind: "interrupt" }) : [screen, []];
}

function react<G extends UiTypes>(screen: Screen<G>, reaction: Reaction<G["ui"]>): ScreenStep<G> {
  const { ui = screen.ui, line = "", dialog, request } = reaction;
  const { game, config, session } = screen.play;
  switch (request) {
    case undefined:
      return playLine({ ...screen, ui, dialog }, line);
    case "save": {
      if (config.save !== undefined && !config.isKept) return react(screen, { line: "save" });
      // Suggest this game's own file, or else a name that no other game is likely to have.
      const file = screen.origin.file ??
        `${game.name}-${digestOf(game, session.state).slice(0, 4)}.json`;
      const thenQuit = screen.dialog?.kind === "quit";
      return react(screen, { ui, dialog: { kind: "typing", text: `save ${file}`, thenQuit } });
    }
    case "quit": {
      const losesNothing = config.isKept || hasEnded(screen.play);
      return react(screen, losesNothing ? { line: "quit" } : { ui, dialog: { kind: "quit" } });
    }
    case "restart":
    case "new-seed":
      return react({ ...screen, nextGame: request }, { line: "quit" });
  }
}

function playLine<G extends UiTypes>(screen: Screen<G>, line: string): ScreenStep<G> {
  return sendToPlay(screen, { kind: "commands", commands: readCommands(screen.play.game, line) });
}

function playTyped<G extends UiTypes>(screen: Screen<G>, line: string): ScreenStep<G> {
  const { dialog, play } = screen;
  const typed = readCommands(play.game, line);
  const thenQuit = dialog?.kind === "typing" && dialog.thenQuit && typed.at(-1)?.kind === "save";
  const quit: SessionCommand<G> = { kind: "quit", text: "quit" };
  const commands = thenQuit ? [...typed, quit] : typed;
  return sendToPlay({ ...screen, dialog: undefined }, { kind: "commands", commands });
}

function sendToPlay<G extends UiTypes>(before: Screen<G>, input: PlayInput<G>): ScreenStep<G> {
  const warning = autosaveWarning(before.play, input);
  const [play, effects] = updatePlay(before.play, input);
  const screen = withMessages(
    { ...before, play },
    warning ? [{ text: warning, tone: "refusal" }] : [],
  );
  if (play.phase.kind === "running" && screen.gameUi.afterSlice) {
    return [{ ...screen, ui: screen.gameUi.afterSlice(latestState(play), screen.ui) }, effects];
  }
  if (play.finished === undefined || play.phase.kind === "closed") return [screen, effects];
  return andThen([screen, effects], showAnswer<G>);
}

/** Shows the answer to the command that has just finished. */
function showAnswer<G extends UiTypes>(screen: Screen<G>): ScreenStep<G> {
  const { play, gameUi } = screen;
  if (play.finished?.kind === "quit") return sendToPlay(screen, { kind: "close" });
  const feedback = gameUi.feedback(play.session, screen.ui);
  const notice = noticeFeedback(screen);
  const next: Screen<G> = {
    ...withMessages(screen, [...notice.messages ?? [], ...feedback.messages ?? []]),
    ui: feedback.ui ?? screen.ui,
    dialog: nextDialog(screen, notice.dialog ?? feedback.dialog),
    origin: nextOrigin(screen),
  };
  return feedback.interrupts ? interrupt(next) : [next, []];
}

/** How to show the answer to a command that every game has, such as `undo` or `help`. */
function noticeFeedback<G extends UiTypes>(
  { play: { game, session } }: Screen<G>,
): Feedback<never> {
  if (session.notice === undefined) return {};
  const lines = answerText(game, session, unpainted).trimEnd().split("\n");
  if (session.notice.kind === "help") return { dialog: { kind: "text", title: "Commands", lines } };
  return { messages: [{ text: lines[0], tone: wasAccepted(session) ? "plain" : "refusal" }] };
}

/** The end card opens when a move or a load leaves the game ended. */
function nextDialog<G extends UiTypes>(
  { play, dialog }: Screen<G>,
  wanted: Dialog | undefined,
): Dialog | undefined {
  const { notice } = play.session;
  const isNewState = notice === undefined ? wasAccepted(play.session) : notice.kind === "loaded";
  return wanted ?? (isNewState && hasEnded(play) ? SUMMARY : dialog);
}

function nextOrigin<G extends UiTypes>(
  { origin, play: { session: { notice } } }: Screen<G>,
): Origin {
  if (notice?.kind === "saved") return { ...origin, file: notice.file };
  return notice?.kind === "loaded" ? { ...origin, file: notice.file, command: undefined } : origin;
}
