// The commands of play. One that was read from a line keeps its `text`, and one from a screen has none.
import type { Game, GameTypes } from "../engine/game.ts";
import type { AnyCommand } from "../language/language.ts";

export type SessionCommand<G extends GameTypes> = AnyCommand<G["command"]> & {
  readonly text?: string;
};
export type GameCommand<G extends GameTypes> = Extract<SessionCommand<G>, { kind: "game" }>;
export type FileCommand = Extract<SessionCommand<never>, { path: string }>;

/** A command as a recording holds it. */
export function plainText<G extends GameTypes>(game: Game<G>, command: SessionCommand<G>): string {
  switch (command.kind) {
    case "game":
      return game.language.format(command.command);
    case "help":
      return `help ${command.topic ?? ""}`.trimEnd();
    case "save":
    case "load":
      return `${command.kind} ${command.path}`.trimEnd();
    case "unknown":
      return command.text;
    default:
      return command.kind;
  }
}

/** A command as it is echoed. */
export function typedText<G extends GameTypes>(game: Game<G>, command: SessionCommand<G>): string {
  return command.text ?? plainText(game, command);
}
