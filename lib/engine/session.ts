import { type Game, type Status, type Stepped, wasRefused } from "./game.ts";
import { type History, NO_HISTORY, recall, remember } from "./history.ts";
import type { PureOrder } from "./orders.ts";

/** Something that the loop itself has to say, in place of the game's events. */
export type Notice =
  | { readonly kind: "undone"; readonly command: string }
  | { readonly kind: "saved" | "loaded"; readonly file: string }
  | { readonly kind: "help" | "quit" }
  | {
    readonly kind: "refused";
    readonly code: "unknown-command" | "nothing-to-undo" | "save-failed" | "load-failed";
    readonly message: string;
  };

/** A game as the play loop holds it, with the answer to the last order. */
export interface Session<State> {
  readonly state: State;
  readonly history: History<State>;
  readonly notice: Notice | undefined;
}

export function openSession<State>(state: State, notice?: Notice): Session<State> {
  return { state, history: NO_HISTORY, notice };
}

export function withNotice<State>(session: Session<State>, notice: Notice): Session<State> {
  return { state: session.state, history: session.history, notice };
}

/** The session after a game's command, typed as `text`, has led to `state`. */
export function played<State extends Stepped, Command>(
  game: Game<State, Command>,
  { state: before, history }: Session<State>,
  command: Command,
  text: string,
  state: State,
): Session<State> {
  const isUndoable = game.isMove(command) && !wasRefused(state) && !game.forbidsUndo?.(before);
  return {
    state,
    history: isUndoable ? remember(history, before, text, game.weight(before)) : history,
    notice: undefined,
  };
}

/** Carries out one of the loop's own orders. An `again` comes here only with nothing to repeat. */
export function obey<State extends Stepped, Command>(
  game: Game<State, Command>,
  session: Session<State>,
  order: Exclude<PureOrder<Command>, { kind: "game" }>,
): Session<State> {
  switch (order.kind) {
    case "again": {
      const message = "There is no command to repeat yet.";
      return withNotice(session, { kind: "refused", code: "unknown-command", message });
    }
    case "undo":
      return undo(game, session);
    case "help":
    case "quit":
      return withNotice(session, { kind: order.kind });
    case "unknown":
      return withNotice(session, {
        kind: "refused",
        code: "unknown-command",
        message: order.message,
      });
  }
}

/** Whether the last order was carried out. */
export function wasAccepted({ state, notice }: Session<Stepped>): boolean {
  return notice === undefined ? !wasRefused(state) : notice.kind !== "refused";
}

/** Leaving a game that has ended does not change how it ended. */
export function statusOf<State extends Stepped, Command>(
  game: Game<State, Command>,
  { state, notice }: Session<State>,
): Status | "quit" {
  const status = game.status(state);
  return status === "playing" && notice?.kind === "quit" ? "quit" : status;
}

function undo<State extends Stepped, Command>(
  game: Game<State, Command>,
  session: Session<State>,
): Session<State> {
  const recalled = recall(session.history);
  if (recalled === undefined) {
    const message = game.forbidsUndo?.(session.state)
      ? "There is no undo in this game: every choice is final."
      : "There is nothing to undo.";
    return withNotice(session, { kind: "refused", code: "nothing-to-undo", message });
  }
  const { before, command } = recalled.step;
  const state = game.reduce(before, game.look);
  return { state, history: recalled.rest, notice: { kind: "undone", command } };
}
