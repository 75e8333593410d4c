import type { Line } from "../../text/lines.ts";
import { grouped, isLongerThan } from "../../text/text.ts";
import type { Game, Stepped } from "../game.ts";
import { type Grammar, MAX_LINE_LENGTH, type Order, readOrders } from "../orders.ts";
import { titleOf } from "../recording.ts";

/** Where lines come from. */
export interface Source {
  readonly name: string;
  readonly grammar: Grammar;
  /** Set for a recording. A stranger's must not write files, so only one on stdin `mayFile`. */
  readonly replay?: { readonly digest: string | undefined; readonly mayFile: boolean };
}

export const STDIN_SOURCE: Source = Object.freeze({ name: "stdin", grammar: 2 });

export const TOO_LONG = `found a line of more than ${
  grouped(MAX_LINE_LENGTH)
} characters, wanted a command`;

/** An order in its place. There is none for a line that is too long. */
export interface Cue<Command> {
  readonly order: Order<Command> | undefined;
  readonly line: number;
  readonly sharesLine: boolean;
  readonly grammar: Grammar;
}

/** The orders on some lines, and the grammar for those that follow. */
export function readCues<State extends Stepped, Command>(
  game: Game<State, Command>,
  lines: readonly Line[],
  first: Grammar,
): { readonly cues: readonly Cue<Command>[]; readonly grammar: Grammar } {
  const cues: Cue<Command>[] = [];
  // Scripts repeat a few lines many times, and parsing would be most of their cost.
  const known = new Map<string, readonly Order<Command>[]>();
  let grammar = first;
  for (const { number: line, text } of lines) {
    if (isLongerThan(text, MAX_LINE_LENGTH)) {
      cues.push({ order: undefined, line, sharesLine: false, grammar });
      break;
    }
    const orders = known.get(text) ?? readOrders(game, text, grammar);
    const title = orders.length === 0 ? titleOf(text) : undefined;
    if (title !== undefined) {
      // An old recording holds refused lines, which must stay so even if it is piped as a script.
      grammar = title.grammar;
      known.clear();
    } else if (!known.has(text)) known.set(text, orders);
    for (const order of orders) cues.push({ order, line, sharesLine: orders.length > 1, grammar });
  }
  return { cues, grammar };
}
