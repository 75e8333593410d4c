import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Random } from "./random.ts";
import { type Decoder, describeValue, isRecord, satisfying } from "../text/schema.ts";
import type { Game, Stepped } from "./game.ts";
import { DEFAULT_JSON_LIMITS, parseJson } from "../text/json.ts";
import type { JsonLimits } from "../text/json_scan.ts";
import { failure, MAX_FILE_BYTES, type Parsed, quote } from "../text/problem.ts";
import { decodeText, type Source } from "../text/text.ts";

export const randomState: Decoder<Random> = satisfying(
  "four signed 32-bit numbers",
  (value): value is Random =>
    Array.isArray(value) && value.length === 4 &&
    value.every((word) => typeof word === "number" && word === (word | 0)),
);

/**
 * Each is above the game's largest save: 5,000,000 attacks of two numbers; 20,000 items with the
 * longest names; a dinosaur and an egg on each square of two 500 × 500 maps, or as many fish as the
 * bytes hold.
 */
const LIMITS: Readonly<Record<string, JsonLimits>> = {
  battle: { bytes: MAX_FILE_BYTES, parts: 1_000, numbers: 10_001_000, fractions: 5_001_000 },
  temple: { bytes: MAX_FILE_BYTES, parts: 200_000, numbers: 200_000 },
  park: { bytes: 80 * 2 ** 20, parts: 3_000_000, numbers: 26_000_000, fractions: 1_000_000 },
};

function limitsOf({ name }: { readonly name: string }): JsonLimits {
  return LIMITS[name] ?? DEFAULT_JSON_LIMITS;
}

/** The size past which a save of this game is refused, so that a larger file need not be read. */
export function mostSaveBytes(game: { readonly name: string }): number {
  return limitsOf(game).bytes;
}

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
    parseJson(source, wanted, limitsOf(game)),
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
