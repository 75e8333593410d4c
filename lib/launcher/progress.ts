// What the launcher remembers between games. Each medal, tally and unfinished game is a file of its
// own, so two launchers at once never have to merge what they write.
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { type Medal, MEDALS } from "../engine/game.ts";
import { MAX_SEED } from "../engine/random.ts";
import { oneOf, printableText, wholeNumber } from "../text/schema.ts";
import { counted } from "../text/text.ts";
import type { Entry, Launch } from "./entries.ts";
import { exists, launchOfSave, readJson, type Unread, writeJson } from "./files.ts";
import { askStore, type StoreTask } from "./store.ts";
import { CHALLENGES, readTally, type Tally, tallyName } from "./tally.ts";

const LAST = "last.json";

const launchFile = D.struct({
  version: wholeNumber(1, 1),
  game: printableText,
  seed: wholeNumber(0, MAX_SEED),
});
const medalFile = pipe(launchFile, D.intersect(D.struct({ medal: oneOf(MEDALS) })));

export interface Progress {
  /** The best medal, by an entry's id or by {@link dayId}. */
  readonly medals: ReadonlyMap<string, Medal>;
  /** By an entry's id, or by {@link CHALLENGES}. */
  readonly tallies: ReadonlyMap<string, Tally>;
  /** The last one played comes first. */
  readonly unfinished: readonly Launch[];
  readonly notices: readonly string[];
}

export const NO_PROGRESS: Progress = {
  medals: new Map(),
  tallies: new Map(),
  unfinished: [],
  notices: [],
};

export function dayId({ seed }: Launch): string {
  return `day-${seed}`;
}

export function medalName(id: string, medal: Medal): string {
  return `medal.${id}.${medal}.json`;
}

export function* readProgress(entries: readonly Entry[], today: Launch): StoreTask<Progress> {
  const names = pipe(yield* askStore("list"), E.getOrElse((): readonly string[] => []));
  const troubles: string[] = [];
  function* read<Value>(
    name: string,
    task: StoreTask<E.Either<Unread, Value>>,
  ): StoreTask<Value | undefined> {
    const result = names.includes(name) ? yield* task : E.right(undefined);
    if (E.isRight(result)) return result.right;
    if (result.left.cause !== "newer") troubles.push(result.left.message);
  }

  const ids = entries.map(({ id }) => id);
  const medals = new Map<string, Medal>();
  for (const id of [dayId(today), ...ids]) {
    for (const medal of MEDALS) {
      const name = medalName(id, medal);
      if (yield* read(name, readJson(name, medalFile))) medals.set(id, medal);
    }
  }
  const tallies = new Map<string, Tally>();
  for (const id of [CHALLENGES, ...ids]) {
    const tally = yield* read(tallyName(id), readTally(id));
    if (tally !== undefined) tallies.set(id, tally);
  }
  const last = yield* read(LAST, readJson(LAST, launchFile));
  const isLast = ({ entry, seed }: Launch): boolean =>
    entry.id === last?.game && seed === last.seed;
  const unfinished = names.flatMap((name) => launchOfSave(name, entries) ?? [])
    .toSorted((a, b) => +isLast(b) - +isLast(a) || (a.copy ?? 0) - (b.copy ?? 0));
  const [first, ...others] = troubles;
  const more = others.length === 0 ? "" : ` (And ${counted(others.length, "more file")} like it.)`;
  return { medals, tallies, unfinished, notices: first === undefined ? [] : [first + more] };
}

export function markLast({ entry, seed }: Launch): StoreTask<E.Either<string, void>> {
  return writeJson(LAST, { game: entry.id, seed });
}

/** Never overwrites an existing medal file. */
export function* keepMedal(
  id: string,
  medal: Medal,
  { entry, seed }: Launch,
): StoreTask<E.Either<string, void>> {
  const name = medalName(id, medal);
  if (yield* exists(name)) return E.right(undefined);
  return yield* writeJson(name, { game: entry.id, seed, medal });
}
