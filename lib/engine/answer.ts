import { type Game, type Paint, type Stepped, unpainted } from "./game.ts";
import { LOOP_HELP } from "./orders.ts";
import { type Session, statusOf, wasAccepted } from "./session.ts";
import { columns } from "../text/text.ts";

/** The answer to the last order, in words. */
export function answerText<State extends Stepped, Command>(
  game: Game<State, Command>,
  { state, notice }: Session<State>,
  paint: Paint,
): string {
  switch (notice?.kind) {
    case undefined:
      return game.text(state, paint);
    case "undone":
      return `Undone: ${notice.command}\n${game.text(state, paint)}`;
    case "loaded":
      return `Loaded ${notice.file}\n${game.text(state, paint)}`;
    case "saved":
      return `Saved to ${notice.file}\n`;
    case "help": {
      const common = LOOP_HELP.filter(([typed]) =>
        !(typed === "undo" && game.forbidsUndo?.(state))
      );
      return `${game.aim(state)}\n${columns([...game.help(state), ...common])}`;
    }
    case "quit":
      return game.status(state) === "playing" ? game.farewell(state) : "Goodbye.\n";
    case "refused":
      return `${notice.message}\n`;
  }
}

/** The answer to the last order as a line of JSON. `command` is null for the opening, which has the seed. */
export function answerJson<State extends Stepped, Command>(
  game: Game<State, Command>,
  session: Session<State>,
  command: string | null,
  seed?: number,
): string {
  const status = statusOf(game, session);
  const answer = {
    command,
    ok: wasAccepted(session),
    events: session.notice === undefined ? session.state.events : [session.notice],
    status,
    legal: status === "playing" ? game.legal(session.state) : [],
    view: game.view(session.state),
    text: answerText(game, session, unpainted),
    ...command === null ? { seed: seed ?? null } : {},
  };
  return `${JSON.stringify(answer)}\n`;
}
