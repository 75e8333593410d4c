import { isLongerThan, withCommas } from "../../text/text.ts";
import type { Game, Stepped } from "../game.ts";
import { type Grammar, MAX_LINE_LENGTH, type Order, readOrders } from "../orders.ts";
import { titleOf } from "../recording.ts";

/** Where lines come from. */
export interface Source {
  readonly name: string;
  readonly grammar: Grammar;
  readonly linesRead: number;
  /** Set for a recording. A stranger's must not name files, unless it `isStdin`: a script. */
  readonly replay?: { readonly digest: string | undefined; readonly isStdin: boolean };
}

export const STDIN_SOURCE: Source = Object.freeze({ name: "stdin", grammar: 2, linesRead: 0 });

export const TOO_LONG = `found a line of more than ${
  withCommas(MAX_LINE_LENGTH)
} characters, wanted a command`;

/** An order as a line gave it. There is none for a line that is too long. */
export interface Cue<Command> {
  readonly order: Order<Command> | undefined;
  readonly sharesLine: boolean;
  readonly grammar: Grammar;
}

/** Some orders, and the line of each. A script repeats a few lines, which share their cues. */
export interface Script<Command> {
  readonly cues: readonly Cue<Command>[];
  readonly lines: readonly number[];
}

export const NO_SCRIPT: Script<never> = Object.freeze({ cues: [], lines: [] });

/** The orders on a source's next lines, and the source after them. */
export function readScript<State extends Stepped, Command>(
  game: Game<State, Command>,
  source: Source,
  texts: readonly string[],
): { readonly script: Script<Command>; readonly source: Source } {
  const [cues, lines]: [Cue<Command>[], number[]] = [[], []];
  const known = new Map<string, readonly Cue<Command>[]>();
  let { grammar, linesRead } = source;

  function read(text: string): readonly Cue<Command>[] {
    const orders = isLongerThan(text, MAX_LINE_LENGTH)
      ? [undefined]
      : readOrders(game, text, grammar);
    const found = orders.map((order) => ({ order, sharesLine: orders.length > 1, grammar }));
    const title = orders.length === 0 ? titleOf(text) : undefined;
    // An old recording holds refused lines, which must stay so even if it is piped as a script.
    grammar = title?.grammar ?? grammar;
    if (title === undefined) known.set(text, found);
    else known.clear();
    return found;
  }

  for (const text of texts) {
    linesRead++;
    for (const cue of known.get(text) ?? read(text)) {
      cues.push(cue);
      lines.push(linesRead);
    }
  }
  return { script: { cues, lines }, source: { ...source, grammar, linesRead } };
}
