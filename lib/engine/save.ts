import * as E from "fp-ts/lib/Either.js";
import type { Random } from "./random.ts";
import { type Decoder, describeValue, isRecord, satisfying } from "../text/schema.ts";
import type { Game, GameTypes } from "./game.ts";
import { parseJson } from "../text/json.ts";
import { failure, type Parsed, type Problem, quote } from "../text/problem.ts";
import { decodeText, type Source } from "../text/text.ts";

const isWord = (word: unknown): boolean => typeof word === "number" && word === (word | 0);
const isRandom = (value: unknown): value is Random =>
  Array.isArray(value) && value.length === 4 && value.every(isWord);

export const randomState: Decoder<Random> = satisfying("four signed 32-bit numbers", isRandom);

/** A state as the text of a save file. A release that knows no `history` passes over it. */
export function encodeSave<G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  history?: object,
): string {
  const save = { game: game.name, version: game.saveVersion, state: game.encode(state), history };
  return `${JSON.stringify(save)}\n`;
}

export function parseSave(
  game: Pick<Game<never>, "name" | "saveLimits">,
  source: Source,
): Parsed<unknown> {
  return parseJson(source, `a ${game.name} save`, game.saveLimits);
}

/** Why a save does not open. Only a `damaged` one may be set aside. */
export type SaveFailure = Readonly<{ cause: "damaged" | "newer"; problems: readonly Problem[] }>;

export function readSave<G extends GameTypes>(
  game: Game<G>,
  source: Source,
): E.Either<SaveFailure, { readonly state: G["state"]; readonly history: unknown }> {
  const envelope = E.flatMap(parseSave(game, source), (json) => readEnvelope(game.name, json));
  if (E.isLeft(envelope)) return E.left({ cause: "damaged", problems: envelope.left });
  const { version, state, history } = envelope.right;
  if (version > game.saveVersion) {
    const message = `found a save of version ${version}, from a newer Threefold, ` +
      `wanted version ${game.saveVersion} or older`;
    return E.left({ cause: "newer", problems: [{ message }] });
  }
  const decoded = game.decode(state, version);
  if (E.isLeft(decoded)) return E.left({ cause: "damaged", problems: decoded.left });
  return E.right({ state: decoded.right, history });
}

export function decodeSave<G extends GameTypes>(game: Game<G>, source: Source): Parsed<G["state"]> {
  const save = readSave(game, source);
  return E.isLeft(save) ? E.left(save.left.problems) : E.right(save.right.state);
}

type Envelope = { readonly version: number; readonly state: unknown; readonly history: unknown };

/** Checks the keys that every game's save has. */
function readEnvelope(name: string, save: unknown): Parsed<Envelope> {
  const wanted = `a ${name} save`;
  if (!isRecord(save) || typeof save.game !== "string") {
    return failure(`found JSON that names no game, wanted ${wanted}`);
  }
  const { game, version, state, history } = save;
  if (game !== name) return failure(`found a save of the game ${quote(game)}, wanted ${wanted}`);
  const isVersion = typeof version === "number" && Number.isInteger(version) && version >= 1;
  if (isVersion) return E.right({ version, state, history });
  return failure(`version: found ${describeValue(version)}, wanted a whole number from 1`);
}

/** Whether a file that begins with these bytes is a save of this game, whole or not. */
export function looksLikeSave(name: string, head: Uint8Array): boolean {
  const opening = /^\s*\{\s*"game"\s*:\s*"(\w+)"\s*,\s*"(?:version|state)"/.exec(decodeText(head));
  return opening?.[1] === name;
}
