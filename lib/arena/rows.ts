// A row for each game, as CSV, and which of two games went better.
import * as E from "fp-ts/lib/Either.js";
import type { Medal } from "../engine/game.ts";
import { MAX_SEED } from "../engine/random.ts";
import { COLUMN_SEPARATORS, isMarkup, splitColumns } from "../text/cells.ts";
import { linesOf } from "../text/lines.ts";
import { failure, MAX_PROBLEMS, type Parsed, type Problem, quote } from "../text/problem.ts";
import { type Source, tidy } from "../text/text.ts";

const STATUSES = ["won", "lost", "quit"] as const;
const NEEDED_COLUMNS = ["seed", "status", "score", "moves"];

/** What a comparison needs of a game. */
export interface Outcome {
  readonly seed: number;
  readonly status: (typeof STATUSES)[number];
  readonly score?: number;
  readonly par?: number;
  readonly moves: number;
}

export type Outcomes = readonly Outcome[];

export interface Row extends Outcome {
  readonly medal?: Medal;
  /** Why the game was stopped. It begins with our words, so no spreadsheet takes it for a formula. */
  readonly note?: string;
}

export const HEADER = "seed,status,score,medal,par,moves,note\n";

export function formatRow({ seed, status, score, medal, par, moves, note }: Row): string {
  const quoted = note && `"${note.replaceAll('"', '""')}"`;
  return `${[seed, status, score, medal, par, moves, quoted].join(",")}\n`;
}

/**
 * Positive if the first game went better. A win beats all else. Two wins go by score, or by fewer
 * moves in a game that has no score, and two losses are equal.
 */
export function compare(one: Outcome, other: Outcome, isLowerBetter: boolean): number {
  const [hasWon, otherHasWon] = [one.status === "won", other.status === "won"];
  if (!hasWon || !otherHasWon) return Number(hasWon) - Number(otherHasWon);
  if (one.score === undefined || other.score === undefined) return other.moves - one.moves;
  return isLowerBetter ? other.score - one.score : one.score - other.score;
}

/**
 * What shows that an earlier row of the same seed is another game's, if anything does. Rows name no
 * game, but a game has a score at every ending or at none, and one par for each seed.
 */
export function signOfOtherGame(ours: Row, theirs: Outcome): string | undefined {
  if (ours.status === "quit" || ours.note !== undefined) return undefined;
  if (theirs.par !== undefined && theirs.par !== ours.par) {
    return `a par of ${theirs.par} for seed ${ours.seed}, where this game has ${
      ours.par ?? "none"
    }`;
  }
  const [hasScore, hadScore] = [ours.score !== undefined, theirs.score !== undefined];
  if (hadScore && !hasScore) return "a score, where this game has none";
  return hasScore && !hadScore && theirs.status === "won" ? "a win with no score" : undefined;
}

/** Reads the rows of an earlier run, also as a spreadsheet saves them. */
export function parseRows(source: Source): Parsed<Outcomes> {
  const outcomes = new Map<number, Outcome>();
  const problems: Problem[] = [];
  let header: ReturnType<typeof headerOf>;
  for (const { text, number: line } of linesOf(source)) {
    const plain = tidy(text).toLowerCase();
    if (header === undefined) header = headerOf(plain);
    else if (!/^[,;|\s"]*$/.test(plain) && !isMarkup(plain) && headerOf(plain) === undefined) {
      const cells = splitColumns(text.toLowerCase(), header.separator);
      const outcome = outcomeOf(header.columns.map((at) => tidy(cells[at] ?? "")));
      if (outcome !== undefined && !outcomes.has(outcome.seed)) outcomes.set(outcome.seed, outcome);
      else {
        const wanted = outcome ? "one row for each seed" : "a seed, status, score and moves";
        const message = `found ${quote(tidy(text))}, wanted ${wanted}`;
        if (problems.push({ line, message }) === MAX_PROBLEMS) break;
      }
    }
  }
  if (problems.length > 0) return E.left(problems);
  return outcomes.size > 0
    ? E.right([...outcomes.values()])
    : failure(`found no rows under a header such as ${HEADER.trim()}, wanted the arena's CSV`);
}

function headerOf(line: string): { separator: RegExp; columns: readonly number[] } | undefined {
  return COLUMN_SEPARATORS.map((separator) => {
    const names = splitColumns(line, separator);
    return { separator, columns: [...NEEDED_COLUMNS, "par"].map((name) => names.indexOf(name)) };
  }).find(({ columns }) => !columns.slice(0, NEEDED_COLUMNS.length).includes(-1));
}

function outcomeOf(cells: readonly string[]): Outcome | undefined {
  const [seedCell, word, scoreCell, movesCell, parCell] = cells;
  const status = STATUSES.find((each) => each === word);
  const [seed, score, moves, par] = [seedCell, scoreCell || "0", movesCell, parCell].map(numberIn);
  const isValid = Number.isInteger(seed) && seed <= MAX_SEED && score >= 0 && moves >= 0;
  if (status === undefined || !isValid) return undefined;
  return { seed, status, score: scoreCell ? score : undefined, moves, ...par >= 0 && { par } };
}

/** A score has at most one decimal, so a mark before three digits separates thousands. */
function numberIn(cell: string): number {
  const plain = cell.replace(/[,. ](?=\d{3})/g, "").replace(",", ".");
  return /^\d+(\.\d\d?)?$/.test(plain) ? Number(plain) : NaN;
}
