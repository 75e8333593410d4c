// The launcher's folder. Each medal and each unfinished game is a file of its own, so two launchers
// at once never have to merge what they write.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { MAX_SEED } from "../../engine/random.ts";
import { type Medal, MEDALS } from "../../engine/result.ts";
import {
  type Decoder,
  decodeWith,
  isRecord,
  oneOf,
  printableText,
  wholeNumber,
} from "../../text/schema.ts";
import { DEFAULT_JSON_LIMITS, parseJson } from "../../text/json.ts";
import { describeProblems } from "../../text/problem.ts";
import { printable } from "../../text/text.ts";
import { ask, type Task } from "../effect.ts";
import { describeFailure, tryReadFile } from "../input.ts";
import { explainWrite } from "../own_file.ts";
import { type Entry, isSameGame, type Launch } from "./entries.ts";

const VERSION = 1;
const LAST = "last.json";

const version = wholeNumber(VERSION, VERSION);
const launchFile = D.struct({ version, game: printableText, seed: wholeNumber(0, MAX_SEED) });
const medalFile = pipe(launchFile, D.intersect(D.struct({ medal: oneOf(MEDALS) })));

/** What the folder holds. */
export interface Holdings {
  /** The best, by an entry's id or by {@link dayId}. */
  readonly medals: ReadonlyMap<string, Medal>;
  /** The last one played comes first. */
  readonly unfinished: readonly Launch[];
  readonly notices: readonly string[];
}

/** Where each platform keeps state: a variable, and the way from the folder that it names. */
function placesFor(os: string): readonly (readonly [string, string])[] {
  if (os === "windows") return [["LOCALAPPDATA", "/threefold"]];
  if (os === "darwin") return [["HOME", "/Library/Application Support/threefold"]];
  return [["XDG_STATE_HOME", "/threefold"], ["HOME", "/.local/state/threefold"]];
}

/** The folder, or else why nothing can be kept. It never prompts: the menu should come at once. */
export function* findHome(os: string): Task<E.Either<string, string>> {
  const lacksPermission = E.left("it needs Deno's permission: use deno run -RWE");
  for (const [name, way] of [["THREEFOLD_HOME", ""], ...placesFor(os)]) {
    const value = yield* ask("variable", name, false);
    if (E.isLeft(value)) return lacksPermission;
    if (!value.right) continue;
    const home = value.right + way;
    if (E.isLeft(yield* ask("requestWrite", `${home}/${LAST}`, false))) return lacksPermission;
    const tried = yield* ask("checkWritable", `${home}/.trial`);
    return E.isRight(tried)
      ? E.right(home)
      : E.left(printable(`${home}: ${describeFailure("write", tried.left)}`));
  }
  return E.left("set THREEFOLD_HOME to a folder for it");
}

export function dayId({ seed }: Launch): string {
  return `day-${seed}`;
}

export function savePath(home: string, { entry, seed }: Launch): string {
  return `${home}/save.${entry.id}.${seed}.json`;
}

export function* readHoldings(
  home: string,
  entries: readonly Entry[],
  today: Launch,
): Task<Holdings> {
  const listed = yield* ask("entries", home);
  const names = E.isRight(listed) ? listed.right.map(({ name }) => name) : [];
  const notices: string[] = [];
  function* read<Value>(name: string, decoder: Decoder<Value>): Task<Value | undefined> {
    if (!names.includes(name)) return undefined;
    const path = `${home}/${name}`;
    const json = yield* tryReadFile(
      path,
      (bytes) => parseJson(bytes, "a launcher's file"),
      DEFAULT_JSON_LIMITS.bytes,
    );
    // A newer Threefold may share the folder, and its files are not ours to judge.
    if (E.isRight(json) && isRecord(json.right) && Number(json.right.version) > VERSION) {
      return undefined;
    }
    const value = pipe(json, E.chain((each) => decodeWith(decoder, each, "")));
    if (E.isRight(value)) return value.right;
    notices.push(yield* setAside(path, describeProblems(path, value.left.slice(0, 1))));
    return undefined;
  }

  const medals = new Map<string, Medal>();
  for (const id of [dayId(today), ...entries.map((entry) => entry.id)]) {
    for (const medal of MEDALS) {
      if (yield* read(medalName(id, medal), medalFile)) medals.set(id, medal);
    }
  }
  const last = yield* read(LAST, launchFile);
  const saved = names.flatMap((name): Launch[] => {
    const [, id, seed] = /^save\.([a-z]+)\.(\d{1,10})\.json$/.exec(name) ?? [];
    return entries.filter((entry) => entry.id === id && +seed <= MAX_SEED).map((entry) => ({
      entry,
      seed: +seed,
    }));
  });
  const first = saved.filter(({ entry, seed }) => entry.id === last?.game && seed === last.seed);
  const others = saved.filter((each) => !first.some((one) => isSameGame(one, each)));
  return { medals, unfinished: [...first, ...others], notices };
}

/** Moves a damaged file out of the way, under a name that nothing has, and says so. */
export function* setAside(path: string, complaint: string): Task<string> {
  let aside = `${path}.damaged`;
  for (let copy = 2; E.isRight(yield* ask("readHead", aside)); copy++) {
    aside = `${path}.damaged-${copy}`;
  }
  const moved = yield* ask("rename", path, aside);
  const name = aside.slice(aside.lastIndexOf("/") + 1);
  return E.isRight(moved) ? `Set aside as ${name}, as it is damaged. ${complaint}` : complaint;
}

/** Each of these gives a complaint, if it fails. */
export function markLast(home: string, launch: Launch): Task<string | undefined> {
  return writeJson(`${home}/${LAST}`, launch, {});
}

export function* keepMedal(
  home: string,
  id: string,
  medal: Medal,
  launch: Launch,
): Task<string | undefined> {
  const path = `${home}/${medalName(id, medal)}`;
  // The first stands. A file that is there and damaged is set aside when the folder is next read.
  if (E.isRight(yield* ask("readHead", path))) return undefined;
  return yield* writeJson(path, launch, { medal });
}

function medalName(id: string, medal: Medal): string {
  return `medal.${id}.${medal}.json`;
}

function* writeJson(path: string, { entry, seed }: Launch, more: object): Task<string | undefined> {
  const text = `${JSON.stringify({ version: VERSION, game: entry.id, seed, ...more })}\n`;
  const written = explainWrite(path, yield* ask("write", path, text));
  return E.isLeft(written) ? written.left : undefined;
}
