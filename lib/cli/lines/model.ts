// The model of line mode, and the text that it prints.
import type { Paint } from "../../engine/game.ts";
import { answerJson, answerText } from "../../play/answer.ts";
import { hasEnded, type Play } from "../../play/model.ts";
import type { LineSource, Script } from "../../play/script.ts";
import type { FrontStep, Stop } from "../../play/program.ts";
import type { UiTypes } from "../../screen/game_screen.ts";

export interface LineOptions {
  readonly json: boolean;
  /** Whether JSON has the game's full view. */
  readonly fullView?: boolean;
  readonly strict: boolean;
  /** Whether to print the review on stopping. */
  readonly review?: boolean;
  readonly paint: Paint;
  /** Whether stdin is a terminal. A person may undo an ending, so it does not stop play. */
  readonly hasPlayer: boolean;
  /** Whether the terminal itself shows what is typed. */
  readonly isEchoed: boolean;
}

export interface LineMode {
  readonly play: Play<UiTypes>;
  readonly options: LineOptions;
  readonly source: LineSource;
  readonly script: Script<UiTypes>;
  /** The index of the script's entry that is being played, or is next. */
  readonly at: number;
  /** What has not been printed yet. */
  readonly output: string;
  /** Whether the last thing printed was the prompt. */
  readonly isAtPrompt: boolean;
  readonly stop?: Stop;
  /** Set when an ending has stopped a script. */
  readonly unplayed?: Unplayed;
}

/** A script's name, and its first line that was read and not played. */
export type Unplayed = { readonly name: string; readonly line?: number };

export type LineStep = FrontStep<LineMode>;

export function promptOf(play: Play<UiTypes>, { hasPlayer }: LineOptions): string {
  const { game, session } = play;
  if (!hasPlayer || !hasEnded(play)) return game.prompt;
  return `The game is over. ${game.forbidsUndo?.(session.state) ? "Save" : "Undo, save"} or quit? `;
}

/** The answer to the last command. `typed` is null for the opening. */
export function answerOf(
  { game, config, session }: Play<UiTypes>,
  { json, fullView, paint }: LineOptions,
  typed: string | null,
  isLast = true,
): string {
  if (!json) return answerText(game, session, paint);
  return answerJson(game, session, typed, { seed: config.seed, isFull: fullView, isLast });
}

/** Whether a script's entry is the last on its line. */
export function endsLine({ lineNumbers }: Script<UiTypes>, at: number): boolean {
  return lineNumbers[at + 1] !== lineNumbers[at];
}

/** A piped game stops once it is won or lost. A recording goes on, as it may undo the ending. */
export function isScriptOver(
  play: Play<UiTypes>,
  { hasPlayer }: LineOptions,
  { replay }: LineSource,
): boolean {
  return !hasPlayer && replay === undefined && hasEnded(play);
}
