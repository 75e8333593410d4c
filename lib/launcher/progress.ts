// What the launcher remembers between games. Each medal and each unfinished game is a file of its
// own, so two launchers at once never have to merge what they write.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { type Medal, MEDALS } from "../engine/game.ts";
import { MAX_SEED } from "../engine/random.ts";
import { parseJson } from "../text/json.ts";
import { describeProblems } from "../text/problem.ts";
import {
  type Decoder,
  decodeWith,
  isRecord,
  oneOf,
  printableText,
  wholeNumber,
} from "../text/schema.ts";
import type { Source } from "../text/text.ts";
import type { Entry, Launch } from "./entries.ts";
import { askStore, type StoreTask } from "./store.ts";

const VERSION = 1;
const LAST = "last.json";

const launchFile = D.struct({
  version: wholeNumber(VERSION, VERSION),
  game: printableText,
  seed: wholeNumber(0, MAX_SEED),
});
const medalFile = pipe(launchFile, D.intersect(D.struct({ medal: oneOf(MEDALS) })));

export interface Progress {
  /** The best medal, by an entry's id or by {@link dayId}. */
  readonly medals: ReadonlyMap<string, Medal>;
  /** The last one played comes first. */
  readonly unfinished: readonly Launch[];
  readonly notices: readonly string[];
}

export const NO_PROGRESS: Progress = { medals: new Map(), unfinished: [], notices: [] };

export function dayId({ seed }: Launch): string {
  return `day-${seed}`;
}

export function saveName({ entry, seed }: Launch): string {
  return `save.${entry.id}.${seed}.json`;
}

function medalName(id: string, medal: Medal): string {
  return `medal.${id}.${medal}.json`;
}

export function* readProgress(entries: readonly Entry[], today: Launch): StoreTask<Progress> {
  const names = pipe(yield* askStore("list"), E.getOrElse((): readonly string[] => []));
  const notices: string[] = [];
  function* read<Value>(name: string, decoder: Decoder<Value>): StoreTask<Value | undefined> {
    const result = names.includes(name) ? yield* readJson(name, decoder) : E.right(undefined);
    if (E.isRight(result)) return result.right;
    notices.push(result.left);
  }

  const medals = new Map<string, Medal>();
  for (const id of [dayId(today), ...entries.map((entry) => entry.id)]) {
    for (const medal of MEDALS) {
      if (yield* read(medalName(id, medal), medalFile)) medals.set(id, medal);
    }
  }
  const last = yield* read(LAST, launchFile);
  const isLast = ({ entry, seed }: Launch): boolean =>
    entry.id === last?.game && seed === last.seed;
  const saved = names.flatMap((name): readonly Launch[] => {
    const [, id, seed] = /^save\.([a-z]+)\.(\d{1,10})\.json$/.exec(name) ?? [];
    const entry = entries.find((each) => each.id === id);
    return entry !== undefined && +seed <= MAX_SEED ? [{ entry, seed: +seed }] : [];
  });
  return { medals, unfinished: saved.toSorted((a, b) => +isLast(b) - +isLast(a)), notices };
}

/** A damaged file is set aside. One from a newer Threefold is left alone, and counts as missing. */
function* readJson<Value>(
  name: string,
  decoder: Decoder<Value>,
): StoreTask<E.Either<string, Value | undefined>> {
  const read = yield* askStore("read", name);
  if (E.isLeft(read)) return read;
  if (read.right === undefined) return E.right(undefined);
  const json = parseJson(read.right, "a launcher's file");
  const isNewer = E.isRight(json) && isRecord(json.right) && Number(json.right.version) > VERSION;
  if (isNewer) return E.right(undefined);
  const value = pipe(json, E.flatMap((each) => decodeWith(decoder, each, "")));
  if (E.isRight(value)) return value;
  return E.left(yield* setAside(name, read.right, describeProblems(name, value.left.slice(0, 1))));
}

/** Moves a damaged file to an unused name, and returns a message that says so. */
export function* setAside(name: string, content: Source, cause: string): StoreTask<string> {
  let aside = `${name}.damaged`;
  for (let copy = 2; yield* exists(aside); copy++) aside = `${name}.damaged-${copy}`;
  if (E.isLeft(yield* askStore("write", aside, content))) return cause;
  yield* askStore("remove", name);
  return `Set aside as ${aside}, as it is damaged. ${cause}`;
}

export function* exists(name: string): StoreTask<boolean> {
  return pipe(yield* askStore("read", name), E.exists((content) => content !== undefined));
}

export function markLast(launch: Launch): StoreTask<E.Either<string, void>> {
  return writeJson(LAST, launch, {});
}

/** Never overwrites an existing medal file. */
export function* keepMedal(
  id: string,
  medal: Medal,
  launch: Launch,
): StoreTask<E.Either<string, void>> {
  const name = medalName(id, medal);
  return (yield* exists(name)) ? E.right(undefined) : yield* writeJson(name, launch, { medal });
}

function writeJson(
  name: string,
  { entry, seed }: Launch,
  more: object,
): StoreTask<E.Either<string, void>> {
  const json = { version: VERSION, game: entry.id, seed, ...more };
  return askStore("write", name, `${JSON.stringify(json)}\n`);
}
