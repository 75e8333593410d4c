import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Random } from "./random.ts";
import { type Decoder, describeValue, isRecord, satisfying } from "../text/decoding.ts";
import type { Game, Stepped } from "./game.ts";
import { parseJson } from "../text/json.ts";
import { failure, type Parsed, quote } from "../text/problem.ts";
import { decodeText, type Source } from "../text/text.ts";

export const randomState: Decoder<Random> = satisfying(
  "four signed 32-bit numbers",
  (value): value is Random =>
    Array.isArray(value) && value.length === 4 &&
    value.every((word) => typeof word === "number" && word === (word | 0)),
);

/** A state as the text of a save file. */
export function encodeSave<State extends Stepped, Command>(
  game: Game<State, Command>,
  state: State,
): string {
  const version = game.saveVersionOf?.(state) ?? game.saveVersion;
  const save = { game: game.name, version, state: game.encode(state) };
  return `${JSON.stringify(save)}\n`;
}

export function decodeSave<State extends Stepped, Command>(
  game: Game<State, Command>,
  source: Source,
): Parsed<State> {
  const wanted = `a ${game.name} save`;
  return pipe(
    parseJson(decodeText(source), wanted),
    E.chain((save) => {
      if (!isRecord(save) || typeof save.game !== "string") {
        return failure(`found JSON that names no game, wanted ${wanted}`);
      }
      if (save.game !== game.name) {
        return failure(`found a save of the game ${quote(save.game)}, wanted ${wanted}`);
      }
      const { version } = save;
      if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
        return failure(`version: found ${describeValue(version)}, wanted a whole number from 1`);
      }
      return version > game.saveVersion
        ? failure(
          `found a save of version ${version}, from a newer Threefold, ` +
            `wanted version ${game.saveVersion} or older`,
        )
        : game.decode(save.state, version);
    }),
  );
}

/** Whether a file that begins with these bytes is a save of this game, whole or not. */
export function looksLikeSave(name: string, head: Uint8Array): boolean {
  const opening = /^\s*\{\s*"game"\s*:\s*"(\w+)"\s*,\s*"(?:version|state)"/.exec(decodeText(head));
  return opening?.[1] === name;
}
