// How line mode speaks.
import { answerJson, answerText } from "../answer.ts";
import type { Paint, Stepped } from "../game.ts";
import type { Sitting } from "./sitting.ts";

export interface Manner {
  readonly paint: Paint;
  /** A person at a terminal may undo an ending, so it does not stop play. */
  readonly hasPlayer: boolean;
  /** Whether what is typed shows without our help. */
  readonly isEchoed: boolean;
  /** For a recording that is played before a screen opens. */
  readonly isSilent?: boolean;
}

export function promptOf<State extends Stepped, Command>(
  { game, session }: Sitting<State, Command>,
  { hasPlayer }: Manner,
): string {
  if (!hasPlayer || game.status(session.state) === "playing") return game.prompt;
  return `The game is over. ${game.forbidsUndo?.(session.state) ? "Save" : "Undo, save"} or quit? `;
}

/** The answer to the last order. `command` is null for the opening. */
export function answer<State extends Stepped, Command>(
  { game, options, session }: Sitting<State, Command>,
  { isSilent, paint }: Manner,
  command: string | null,
): string {
  if (isSilent) return "";
  return options.json
    ? answerJson(game, session, command, options.seed)
    : answerText(game, session, paint);
}
