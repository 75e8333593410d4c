// One game in the arena, between the rules and a bot.
import { wasRefused } from "../engine/game.ts";
import { type SessionCommand, typedText } from "../play/command.ts";
import { openSession, type Session, statusOf, withNotice, withRefusal } from "../play/session.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import { quote } from "../text/problem.ts";
import { withCommas } from "../text/text.ts";
import type { Contest } from "./contest.ts";
import type { Row } from "./rows.ts";

type Command = SessionCommand<UiTypes>;
type MatchStatus = Row["status"] | "playing";

/** A bot that is refused this often in a row is stuck. */
const MAX_REFUSALS = 100;

const NOT_ALLOWED = "The arena takes one command of the game a line, and no hint, undo or file.";

/** The moves that were accepted, the newest first. */
type Moves = { readonly last: unknown; readonly earlier: Moves } | undefined;

export interface Match {
  readonly seed: number;
  readonly session: Session<UiTypes>;
  readonly moves: Moves;
  /** Moves, questions and refusals alike. */
  readonly commandCount: number;
  readonly refusalsInARow: number;
  /** Why the game was stopped, if it was. That counts as a loss. */
  readonly fault?: string;
}

export function openMatch({ start }: Contest, seed: number): Match {
  const session = openSession<UiTypes>(start(seed));
  return { seed, session, moves: undefined, commandCount: 0, refusalsInARow: 0 };
}

export function matchStatus({ game }: Contest, { session, fault }: Match): MatchStatus {
  return fault === undefined ? statusOf(game, session) : "lost";
}

export function playCommand(contest: Contest, match: Match, command: Command): Match {
  const { game, bots, maxMoves } = contest;
  const session = answer(contest, match.session, command);
  const isRefused = session.notice ? session.notice.kind === "refused" : wasRefused(session.state);
  const isMove = !isRefused && command.kind === "game" && game.isMove(command.command);
  const commandCount = match.commandCount + 1;
  const refusalsInARow = isRefused ? match.refusalsInARow + 1 : 0;
  const moves = isMove ? { last: command.command, earlier: match.moves } : match.moves;
  const next = { seed: match.seed, session, moves, commandCount, refusalsInARow };
  if (statusOf(game, session) !== "playing") return next;
  if (refusalsInARow >= MAX_REFUSALS) {
    const last = quote(typedText(game, command));
    return { ...next, fault: `was refused ${MAX_REFUSALS} times in a row, last for ${last}` };
  }
  if (Math.max(commandCount, bots.turnOf?.(session.state) ?? 0) < maxMoves) return next;
  return { ...next, fault: `did not end within ${withCommas(maxMoves)} commands or turns` };
}

function answer(contest: Contest, session: Session<UiTypes>, command: Command): Session<UiTypes> {
  const { game, bots } = contest;
  if (command.kind === "game" && !bots.isHint?.(command.command)) {
    return openSession(game.reduce(session.state, command.command));
  }
  if (command.kind === "quit") return withNotice(session, { kind: "quit" });
  return command.kind === "unknown"
    ? withRefusal(session, "unknown-command", command.message)
    : withRefusal(session, "not-allowed", NOT_ALLOWED);
}

/** The row of a match that is over. */
export function rowOf(contest: Contest, match: Match): Row {
  const { seed, session, fault: note } = match;
  const ending = matchStatus(contest, match);
  const status = ending === "playing" ? "quit" : ending;
  const result = note === undefined ? contest.game.result?.(session.state) : undefined;
  const { score, medal, par } = result ?? {};
  const moves = movesOf(match).length;
  return { seed, status, score, medal: medal ?? undefined, par, moves, note };
}

/** The moves that were accepted, in order. */
export function movesOf({ moves }: Match): readonly unknown[] {
  const newestFirst = [];
  for (let link = moves; link !== undefined; link = link.earlier) newestFirst.push(link.last);
  return newestFirst.reverse();
}
