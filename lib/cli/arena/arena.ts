import { BOT_NAMES, type Played } from "../../arena/bots.ts";
import { recordingOf } from "../../arena/recording.ts";
import type { Outcomes, Row } from "../../arena/rows.ts";
import { formatRow, HEADER, parseRows, signOfOtherGame } from "../../arena/rows.ts";
import { comparisonLines, summaryLines, worstFirst } from "../../arena/summary.ts";
import { printable } from "../../text/text.ts";
import { type Call, type Subcommand, usageError } from "../call.ts";
import { ask, type Task } from "../effect.ts";
import { readFileOrFail } from "../input.ts";
import { fail, printNote, valueOrFail } from "../output.ts";
import { checkOwnFile, writeOwnFile } from "../own_file.ts";
import { recordingKind } from "../play/perform.ts";
import { botOf, LIMIT_FLAGS, runOf, seedFlags, seedsOf } from "./options.ts";
import { playWithProgram } from "./programs.ts";
import { gather, playAll, playWithBot } from "./run.ts";
import { playOnStdio } from "./stdio.ts";

const DEFAULT_RUNS = 100;

export const subcommand: Subcommand = {
  operands: "GAME [-- COMMAND...]",
  about: "GAME is an ID, such as deal, ordeal or drought, or a scenario or layout file.\n" +
    "Your program reads the lines of --json, and answers each one that is playing.",
  maxOperands: Infinity,
  flags: [
    ...seedFlags(DEFAULT_RUNS),
    { name: "bot", value: "NAME", help: "Play with one of ours: idle, random or planner" },
    { name: "vs", value: "BOT|ROWS.csv", help: "Compare with one of ours, or with an earlier run" },
    { name: "worst", value: "FILE", help: "Write the worst game as a recording" },
    { name: "stdio", help: "Speak on our own stdin and stdout, where new SEED starts a game" },
    { name: "mode", value: "ID", help: "The mode to play a layout in (default ordeal)" },
    { name: "full-view", help: "Send the whole map with each line" },
    ...LIMIT_FLAGS,
  ],
  examples: [
    "threefold arena ordeal --seed 1 --runs 200 --bot planner --vs random",
    "threefold arena deal --seed 1 --runs 200 --worst worst.txt -- python3 bot.py",
  ],
  run,
};

function* run(call: Call): Task<void> {
  const [name = "", ...command] = call.operands;
  const [versus, worstFile] = [call.values.get("vs"), call.values.get("worst")];
  const isStdio = call.switches.has("stdio");
  const setup = yield* runOf(call, name);
  const { contest } = setup;
  if ([command.length > 0, call.values.has("bot"), isStdio].filter(Boolean).length !== 1) {
    yield* usageError(call, "name one player: -- COMMAND, --bot NAME or --stdio.");
  }
  const bot = yield* botOf(call, "bot", contest);
  const isRivalOurs = BOT_NAMES.some((each) => each === versus?.toLowerCase());
  const rival = isRivalOurs ? yield* botOf(call, "vs", contest) : undefined;
  const earlier = versus && !isRivalOurs ? yield* readFileOrFail(versus, parseRows) : undefined;
  const namesSeeds = call.values.has("seed") || call.values.has("runs");
  const seeds = earlier && !namesSeeds
    ? earlier.map(({ seed }) => seed)
    : yield* seedsOf(call, DEFAULT_RUNS, earlier?.[0].seed);
  const run = { ...setup, seeds };
  const bySeed = new Map(earlier?.map((outcome) => [outcome.seed, outcome]));
  const refuseRows = (why: string): Task<never> => fail(printable(`${versus}: ${why}`));
  /** The earlier run's rows for some seeds, in their order. */
  function* earlierOn(some: readonly number[]): Task<Outcomes> {
    const missing = some.find((seed) => !bySeed.has(seed));
    if (missing === undefined) return some.map((seed) => bySeed.get(seed)!);
    const wanted = "the same seeds: leave out --seed and --runs to play the file's";
    return yield* refuseRows(`found no row for seed ${missing}, wanted ${wanted}`);
  }
  // A missing row or a file in the way is reported before any game is played.
  if (earlier && !isStdio) yield* earlierOn(seeds);
  const kind = recordingKind(contest.game.name);
  if (worstFile) yield* valueOrFail(yield* checkOwnFile(worstFile, kind));

  const isLowerBetter = contest.bots.isLowerBetter?.(contest.start(seeds[0])) ?? false;
  const rows: Row[] = [];
  let worst: Played | undefined;
  function* take(games: readonly Played[]): Task<void> {
    const header = rows.length === 0 ? HEADER : "";
    for (const played of games) {
      const theirs = bySeed.get(played.row.seed);
      const sign = theirs && signOfOtherGame(played.row, theirs);
      if (sign) yield* refuseRows(`found ${sign}, wanted the rows of a run of ${name}`);
      rows.push(played.row);
      if (!worst || worstFirst(played.row, worst.row, isLowerBetter) < 0) worst = played;
    }
    if (!isStdio) yield* ask("print", header + games.map(({ row }) => formatRow(row)).join(""));
  }
  if (isStdio) {
    yield* playOnStdio(run, call.values.has("runs") ? seeds.length : Infinity, take);
  } else {
    const deliver = gather(call.environment, seeds.length, take);
    yield* bot ? playWithBot(run, bot, deliver) : playWithProgram(run, command, deliver);
  }
  if (worst === undefined) return;

  const lines = [...summaryLines(rows, isLowerBetter)];
  const played = rows.map(({ seed }) => seed);
  const theirs = rival
    ? yield* playAll({ ...run, seeds: played }, rival, ({ row }) => row)
    : earlier && (yield* earlierOn(played));
  if (versus && theirs) lines.push(...comparisonLines(rows, theirs, versus, isLowerBetter));
  yield* ask("printError", lines.map((line) => `${printable(line)}\n`).join(""));
  if (!worstFile) return;
  yield* valueOrFail(yield* writeOwnFile(worstFile, kind, recordingOf(contest, worst)));
  yield* printNote(`Wrote the game of seed ${worst.row.seed} to ${worstFile}.`);
}
