import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { quote } from "../../text/problem.ts";
import type { Game, Progress, Status, Stepped } from "../game.ts";
import { type FileOrder, isFileOrder, type Order } from "../orders.ts";
import { recordingHeader } from "../recording.ts";
import { encodeSave } from "../save.ts";
import { obey, openSession, played, type Session, withNotice } from "../session.ts";
import type { Effect, Occasion, Reply, Step, Stop } from "./program.ts";

export interface Options {
  readonly json: boolean;
  readonly strict: boolean;
  readonly expect?: Status | "quit";
  /** The seed that the game came from, if it is known. */
  readonly seed?: number;
  readonly record?: string;
  readonly save?: string;
  /** Whether `save` is written as the game goes, too, and with no word of it. */
  readonly savesAlways?: boolean;
}

/** The part of the recording that is not on disk yet. */
export interface Tape {
  readonly text: string;
  /** `held` during a replay, as the recording may be about to replace the one that is playing. */
  readonly next: "held" | "record" | "append" | "off";
}

type GameOrder<Command> = Order<Command> & { readonly kind: "game" };

export type Phase<State, Command> =
  | { readonly kind: "ready" | "filing" }
  | {
    readonly kind: "unfolding";
    readonly command: Command;
    readonly text: string;
    readonly progress: Required<Progress<State>>;
  }
  | { readonly kind: "closing"; readonly stop: Stop }
  | { readonly kind: "closed"; readonly stop: Stop; readonly status: number };

/** One sitting at a game: its session, and the files that go with it. Each front end holds one. */
export interface Sitting<State extends Stepped, Command> {
  readonly game: Game<State, Command>;
  readonly options: Options;
  readonly session: Session<State>;
  readonly phase: Phase<State, Command>;
  readonly tape: Tape;
  /** What `again` repeats. */
  readonly last: GameOrder<Command> | undefined;
  /** What has gone wrong without stopping play. The exit status tells of it. */
  readonly complaints: readonly string[];
}

const READY = Object.freeze({ kind: "ready" });

export function openSitting<State extends Stepped, Command>(
  game: Game<State, Command>,
  options: Options,
  start: State,
): Sitting<State, Command> {
  const tape: Tape = options.record === undefined
    ? { text: "", next: "off" }
    : { text: recordingHeader(game, start, options.seed), next: "record" };
  const session = openSession(start);
  return { game, options, session, phase: READY, tape, last: undefined, complaints: [] };
}

/** Starts on an order. Its answer is in the session once the phase is `ready` again. */
export function take<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  order: Order<Command>,
): Step<Sitting<State, Command>> {
  const { game, session, last } = sitting;
  if (isFileOrder(order)) return file(sitting, order);
  if (order.kind === "again" && last !== undefined) return take(sitting, last);
  if (order.kind !== "game") {
    return [answered(sitting, obey(game, session, order), order.text, last), []];
  }
  const progress = game.unfold?.(session.state, order.command) ??
    { state: game.reduce(session.state, order.command) };
  return [advanced(sitting, order, progress, order), []];
}

/** Plays the next slice of a long command. */
export function proceed<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
): Sitting<State, Command> {
  const { phase, last } = sitting;
  if (phase.kind !== "unfolding") return sitting;
  return advanced(sitting, phase, phase.progress.unfinished.next(), last);
}

/** Ends a long command where it stands. It is recorded as the shorter one that it has become. */
export function cutShort<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
): Sitting<State, Command> {
  const { phase, last } = sitting;
  if (phase.kind !== "unfolding") return sitting;
  const { state, unfinished: { soFar } } = phase.progress;
  return advanced(sitting, { command: phase.command, text: soFar }, { state }, last);
}

/** The state to show, which is ahead of the session's during a long command. */
export function latest<State extends Stepped, Command>(
  { phase, session }: Sitting<State, Command>,
): State {
  return phase.kind === "unfolding" ? phase.progress.state : session.state;
}

function advanced<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  { command, text }: { readonly command: Command; readonly text: string },
  { state, unfinished }: Progress<State>,
  last: GameOrder<Command> | undefined,
): Sitting<State, Command> {
  if (unfinished === undefined) {
    return answered(
      sitting,
      played(sitting.game, sitting.session, command, text, state),
      text,
      last,
    );
  }
  const progress = { state, unfinished };
  return { ...sitting, last, phase: { kind: "unfolding", command, text, progress } };
}

function answered<State extends Stepped, Command>(
  { game, options, tape, complaints }: Sitting<State, Command>,
  session: Session<State>,
  text: string,
  last: GameOrder<Command> | undefined,
): Sitting<State, Command> {
  const taped = tape.next === "off" ? tape : { text: `${tape.text}${text}\n`, next: tape.next };
  // Spelt out, as a spread would be a good part of the time of a long script.
  return { game, options, session, phase: READY, tape: taped, last, complaints };
}

function file<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  { kind, path: typed }: FileOrder,
): Step<Sitting<State, Command>> {
  const path = typed || sitting.options.save;
  if (path === undefined) {
    const message = `Name a file, as in "${kind} ${sitting.game.name}.json".`;
    return [refusedFile(sitting, kind, message), []];
  }
  if (kind === "load" && sitting.options.savesAlways) {
    const message = `That would replace the game in hand. Quit, and use --load ${quote(path)}.`;
    return [refusedFile(sitting, kind, message), []];
  }
  const effect = kind === "save" ? saving(sitting, path, "ordered") : { kind, path };
  return [{ ...sitting, phase: { kind: "filing" } }, [effect]];
}

export function saving<State extends Stepped, Command>(
  { game, session }: Sitting<State, Command>,
  path: string,
  occasion: Occasion,
): Effect {
  return { kind: "save", path, text: encodeSave(game, session.state), occasion };
}

function refusedFile<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  kind: FileOrder["kind"],
  message: string,
): Sitting<State, Command> {
  const session = withNotice(sitting.session, { kind: "refused", code: `${kind}-failed`, message });
  return { ...sitting, session, phase: READY };
}

export function complaining<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  complaint: string,
): Sitting<State, Command> {
  const { complaints } = sitting;
  return complaints.includes(complaint)
    ? sitting
    : { ...sitting, complaints: [...complaints, complaint] };
}

/** Takes in what became of an effect. */
export function hear<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
  reply: Reply<State>,
): Step<Sitting<State, Command>> {
  const { game, options, session, phase } = sitting;
  if (reply.kind === "unrecorded") {
    return [{ ...complaining(sitting, reply.complaint), tape: { text: "", next: "off" } }, []];
  }
  if (reply.kind === "saved" && reply.occasion === "final") {
    if (E.isLeft(reply.file)) return [complaining(sitting, reply.file.left), []];
    const text = `Saved to ${reply.file.right}\n`;
    return [sitting, options.savesAlways ? [] : [{ kind: "note", text }]];
  }
  if (reply.kind === "saved" && reply.occasion === "routine") {
    const complaint = E.isLeft(reply.file) ? reply.file.left : undefined;
    if (complaint === undefined || sitting.complaints.includes(complaint)) return [sitting, []];
    return [complaining(sitting, complaint), [{ kind: "note", text: `Not saved: ${complaint}\n` }]];
  }
  if (phase.kind !== "filing") return [sitting, []];
  const next: Sitting<State, Command> = reply.kind === "saved"
    ? pipe(
      reply.file,
      E.fold(
        (message) => refusedFile(sitting, "save", message),
        (file) => ({
          ...sitting,
          phase: READY,
          session: withNotice(session, { kind: "saved", file }),
        }),
      ),
    )
    : pipe(
      reply.game,
      E.fold(
        (message) => refusedFile(sitting, "load", message),
        ({ file, state }) => ({
          ...openSitting(game, { ...options, seed: undefined }, state),
          session: openSession(state, { kind: "loaded", file }),
          complaints: sitting.complaints,
        }),
      ),
    );
  return [next, []];
}

/** Brings the recording up to date. A front end calls this before it waits for the user. */
export function flush<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
): Step<Sitting<State, Command>> {
  const { tape: { text, next }, options: { record: path } } = sitting;
  if (path === undefined || text === "" || next === "held" || next === "off") return [sitting, []];
  return [{ ...sitting, tape: { text: "", next: "append" } }, [{ kind: next, path, text }]];
}
