import * as E from "fp-ts/lib/Either.js";
import * as D from "io-ts/lib/Decoder.js";
import { anyCount, type Decoder, decodeWith, printableText } from "../../../../text/schema.ts";
import { censusNames } from "../../rules/world/census.ts";
import { type Log, startLog } from "../../rules/world/log.ts";
import type { State } from "../../state.ts";

const counts = D.array(anyCount);
const kindOfLoss = { species: printableText, cause: printableText };

const logDecoder: Decoder<Log> = D.intersect(D.partial({ biter: printableText }))(D.struct({
  samples: D.array(D.struct({ turn: anyCount, counts, lost: counts })),
  losses: D.array(D.struct({ ...kindOfLoss, count: anyCount, turns: counts })),
}));

/** Gives a park its saved log, or else one that starts now. */
export function withLog(state: State, saved?: unknown): State {
  const { length } = censusNames(state.rules);
  const isWhole = ({ samples, losses }: Log): boolean =>
    samples.length > 0 && losses.every(({ turns }) => turns.length > 0) &&
    samples.every(({ turn, counts }) => turn <= state.turn && counts.length === length);
  const log = decodeWith(logDecoder, saved, "log");
  return { ...state, log: E.isRight(log) && isWhole(log.right) ? log.right : startLog(state) };
}
