// The page's addresses. A link is stored by whoever gets it, so these forms never change.
import * as E from "fp-ts/lib/Either.js";
import { MAX_SEED } from "../engine/random.ts";
import { parseRecording, recordingFooter } from "../engine/recording.ts";
import { encodeSave } from "../engine/save.ts";
import type { Entry, Launch } from "../launcher/entries.ts";
import { splitRecording } from "../launcher/moves.ts";
import { pack, unpack } from "../text/packing.ts";
import type { GameRecord } from "../launcher/record.ts";
import { quote } from "../text/problem.ts";
import { entryOf, type Games } from "./games.ts";
import type { GamePage } from "./model.ts";

const MAX_UNPACKED_BYTES = 16 * 2 ** 20;
/** Firefox opens no address of 1 MiB. */
const MAX_LINK_LENGTH = 1_000_000;

const THIS_DEVICE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;
const PRIVATE_IP = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|\[f[c-e]\w\w:.*)$/;
const PRIVATE_NAME = /^([\w-]+|.*\.(local|lan|internal|home\.arpa))$/;

export const MY_GAMES = "#games";

export type Address =
  | { readonly kind: "home" | "today" | "my-games" }
  /** With no `id` it is the seed's unfinished game. An id that is not kept here starts a new one. */
  | { readonly kind: "game"; readonly entry: Entry; readonly seed?: number; readonly id?: string }
  | { readonly kind: "replay"; readonly launch: Launch; readonly script: string }
  | { readonly kind: "file"; readonly text: string; readonly isLooking: boolean };

/** A `Left` says what is wrong with the link. */
export function readAddress(games: Games, hash: string): E.Either<string, Address> {
  const [name, second = "", third] = hash.replace(/^#/, "").split("/");
  const word = name.toLowerCase();
  if (word === "" || word === "today") return E.right({ kind: word || "home" });
  if (`#${word}` === MY_GAMES) return E.right({ kind: "my-games" });
  if (word === "open" || word === "look") {
    const text = unpack(second, MAX_UNPACKED_BYTES);
    if (E.isLeft(text)) return text;
    return E.right({ kind: "file", text: text.right, isLooking: word === "look" });
  }
  const entry = entryOf(games, word);
  if (entry === undefined) return E.left(`There is no game called ${quote(name)}.`);
  if (second === "") return E.right({ kind: "game", entry });
  // Release 1.2 put a copy's number where the id now is.
  const [, seed, id] = /^(\d{1,10})(?:\.\d{1,4}|\.([a-z\d-]+))?$/.exec(second) ?? [];
  if (!(Number(seed) <= MAX_SEED)) {
    const wanted = `a whole number from 0 to ${MAX_SEED}`;
    return E.left(`Its seed is ${quote(second)}, and must be ${wanted}.`);
  }
  const launch = { entry, seed: Number(seed) };
  if (!third) return E.right({ kind: "game", ...launch, id });
  const script = unpack(third, MAX_UNPACKED_BYTES);
  return E.isLeft(script) ? script : E.right({ kind: "replay", launch, script: script.right });
}

export function seedHash({ entry, seed }: Launch): string {
  return `#${entry.id}/${seed}`;
}

/** Starts the seed again, even if it has an unfinished game. */
export function restartHash(launch: Launch): string {
  return `${seedHash(launch)}.new`;
}

export function gameHash({ entry, seed, id }: GameRecord): string {
  return `#${entry}/${seed}.${id}`;
}

/** Says who can open a link to the page at `base`, unless anyone can. */
export function reachWarning(base: string): string | undefined {
  const { protocol, hostname } = new URL(base);
  const isHere = !protocol.startsWith("http") || THIS_DEVICE.test(hostname);
  if (!isHere && !PRIVATE_IP.test(hostname) && !PRIVATE_NAME.test(hostname)) return undefined;
  return `A link to this address opens only on this ${isHere ? "device" : "network"}.`;
}

/** A link that carries a text, unless that is more than a link can hold. */
export function linkTo(path: string, text: string): string | undefined {
  const hash = new TextEncoder().encode(text).length <= MAX_UNPACKED_BYTES &&
    `${path}/${pack(text)}`;
  return hash && hash.length <= MAX_LINK_LENGTH ? hash : undefined;
}

/** One to play the same game from its start, and one to watch it as it was played, or by `other`. */
export function linksOf(
  { launch, stage: { screen: { play: { game, session, recording } } } }: GamePage,
  other?: string,
): readonly [same: string | undefined, replay: string | undefined] {
  const { header, script } = splitRecording(launch, recording.text);
  // A seed's link has no digest, as a later release may reword the scenario that the seed starts.
  if (header === undefined) return [seedHash(launch), linkTo(seedHash(launch), other ?? script)];
  const parsed = parseRecording(game, header);
  const start = E.isRight(parsed) ? parsed.right.start : session.state;
  const moves = other ?? script + recordingFooter(game, session.state);
  return [linkTo("#open", encodeSave(game, start)), linkTo("#open", header + moves)];
}
