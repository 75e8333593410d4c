import * as E from "fp-ts/lib/Either.js";
import type { Game, Stepped } from "../../engine/game.ts";
import type { FileOrder, PureOrder } from "../../engine/orders.ts";
import { describeProblems } from "../../text/problem.ts";
import { looksLikeRecording, recordingHeader } from "../../engine/recording.ts";
import { decodeSave, encodeSave, looksLikeSave } from "../../engine/save.ts";
import { obey, openSession, type Session, statusOf, withNotice } from "../../engine/session.ts";
import { printable } from "../../text/text.ts";
import { ask, exit, type Interrupted, type Task } from "../effect.ts";
import { tryReading } from "../input.ts";
import { exitOnSignal, fail } from "../output.ts";
import { type FileKind, objectionTo, writeComplaint, writeOwnFile } from "../own_file.ts";
import type { PlayOptions } from "./options.ts";

/** Why play stopped. */
export type Stop =
  | { readonly kind: "done" }
  | { readonly kind: "failed"; readonly message: string }
  | Interrupted;

/** One sitting at a game: its session, and the files that go with it. Any front end drives one. */
export class Sitting<State extends Stepped, Command> {
  readonly game: Game<State, Command>;
  readonly options: PlayOptions;
  #session: Session<State>;
  #unrecorded = "";
  /** A recording may be replacing the one being replayed, so it waits until that has all played. */
  #isReplaying = false;
  /** Set once the recording cannot be written. Play goes on, and the exit status tells. */
  #recordingComplaint: string | undefined;

  constructor(game: Game<State, Command>, options: PlayOptions, start: State) {
    this.game = game;
    this.options = options;
    this.#session = openSession(start);
  }

  get session(): Session<State> {
    return this.#session;
  }

  /** Finds any trouble with the files now, before there is a game to lose. */
  *open(seed: number | undefined): Task<void> {
    const { save, record, replay } = this.options;
    for (const [path, kind] of [[save, this.#saveKind], [record, this.#recordingKind]] as const) {
      const objection = path === undefined ? undefined : yield* objectionTo(path, kind);
      if (objection !== undefined) return yield* fail(objection);
    }
    this.#isReplaying = replay !== undefined;
    yield* this.#restartRecording(seed);
    if (this.#recordingComplaint !== undefined) return yield* fail(this.#recordingComplaint);
    if (save !== undefined) yield* ask("catchSignals");
  }

  *finishReplay(): Task<void> {
    if (!this.#isReplaying) return;
    this.#isReplaying = false;
    yield* this.#replaceRecording();
  }

  obey(order: PureOrder<Command>): void {
    this.#session = obey(this.game, this.#session, order);
    if (this.options.record !== undefined) this.#unrecorded += `${order.text}\n`;
  }

  *obeyFileOrder({ kind, path }: FileOrder): Task<void> {
    const file = path === "-" ? "./-" : path || this.options.save;
    const message = file === undefined
      ? `Name a file, as in "${kind} ${this.game.name}.json".`
      : yield* kind === "save" ? this.#save(file) : this.#load(file);
    if (message === undefined) return;
    this.#session = withNotice(this.#session, { kind: "refused", code: `${kind}-failed`, message });
  }

  /** Brings the recording up to date. A front end calls this before it waits for input. */
  *flush(): Task<void> {
    if (this.#isReplaying) return;
    const [path, text] = [this.options.record, this.#unrecorded];
    this.#unrecorded = "";
    if (path === undefined || text === "" || this.#recordingComplaint !== undefined) return;
    this.#recordingComplaint = writeComplaint(path, yield* ask("append", path, text));
  }

  /** Saves, however play stopped, and ends the subcommand with the right status. */
  *close(stop: Stop): Task<never> {
    const { save, expect } = this.options;
    const status = statusOf(this.game, this.#session);
    yield* this.flush();
    const saveComplaint = save === undefined ? undefined : yield* this.#save(save);
    if (save !== undefined && saveComplaint === undefined) {
      yield* ask("note", `Saved to ${printable(save)}\n`);
    }
    const isUnexpected = stop.kind === "done" && expect !== undefined && expect !== status;
    const complaints = [
      stop.kind === "failed" ? stop.message : undefined,
      this.#recordingComplaint,
      saveComplaint,
      isUnexpected ? `--expect: found the status ${status}, wanted ${expect}` : undefined,
    ].filter((complaint) => complaint !== undefined);
    if (complaints.length > 0) return yield* fail(complaints.join("\n"));
    return yield* stop.kind === "interrupted" ? exitOnSignal(stop) : exit(0);
  }

  get #saveKind(): FileKind {
    const { name } = this.game;
    return { description: `a ${name} save`, recognises: (head) => looksLikeSave(name, head) };
  }

  get #recordingKind(): FileKind {
    const { name } = this.game;
    const recognises = (head: Uint8Array): boolean => looksLikeRecording(name, head);
    return { description: `a ${name} recording`, recognises };
  }

  *#save(file: string): Task<string | undefined> {
    const text = encodeSave(this.game, this.#session.state);
    const complaint = yield* writeOwnFile(file, this.#saveKind, text);
    if (complaint === undefined) this.#session = withNotice(this.#session, { kind: "saved", file });
    return complaint;
  }

  *#load(file: string): Task<string | undefined> {
    const loaded = yield* tryReading(file, (bytes) => decodeSave(this.game, bytes));
    if (E.isLeft(loaded)) return describeProblems(file, loaded.left);
    this.#session = openSession(loaded.right, { kind: "loaded", file });
    yield* this.#restartRecording(undefined);
    return undefined;
  }

  *#restartRecording(seed: number | undefined): Task<void> {
    if (this.options.record === undefined) return;
    this.#unrecorded = recordingHeader(this.game, this.#session.state, seed);
    if (!this.#isReplaying) yield* this.#replaceRecording();
  }

  *#replaceRecording(): Task<void> {
    const [path, text] = [this.options.record, this.#unrecorded];
    this.#unrecorded = "";
    if (path === undefined) return;
    this.#recordingComplaint = yield* writeOwnFile(path, this.#recordingKind, text);
  }
}
