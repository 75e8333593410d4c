import type { Either } from "fp-ts/lib/Either.js";
import type { Run } from "../battle/check/trial.ts";

/** Why the shell could not carry out an effect. `detail` is the system's own message. */
export interface IoFailure {
  readonly cause: "permission" | "missing" | "not-a-file" | "other";
  readonly detail: string;
}

export type Io<Value> = Either<IoFailure, Value>;

/** The handle of standard input, which is always open. */
export const STDIN = 0;

export interface Interrupted {
  readonly kind: "interrupted";
  readonly signal: "SIGINT" | "SIGTERM" | "SIGHUP";
}

/** A chunk's bytes are good only until the next read. */
export type Chunk =
  | { readonly kind: "bytes"; readonly bytes: Uint8Array }
  | { readonly kind: "end" }
  | Interrupted;

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** `busyMs` is how long the program was away since its last read, while these keys gathered. */
export type KeyInput =
  | { readonly kind: "keys"; readonly keys: readonly string[]; readonly busyMs: number }
  | { readonly kind: "timeout" | "resized" | "end" };

/** A program to run with no shell. `file` is written out, and its path is the last argument. */
export interface Job {
  readonly command: readonly string[];
  readonly file: string;
  readonly timeoutMs: number;
  /** More output than this is a flood. */
  readonly mostBytes: number;
}

/** Each thing that a subcommand may ask of the shell, as a function that the shell provides. */
export interface Shell {
  /** Ends the program quietly if nobody reads stdout any more. */
  print(text: string): void;
  /** As `print`, but returns false instead, for a subcommand that has something to save first. */
  tryPrint(text: string): boolean;
  note(text: string): void;
  /** Opens a file to read. Its size is 0 where that is unknown, as for a pipe. */
  open(path: string): Io<{ readonly handle: number; readonly size: number }>;
  /** The next chunk. A file is closed at its end. */
  read(handle: number): Io<Chunk>;
  /** The first bytes of a regular file. */
  peek(path: string): Io<Uint8Array>;
  /** Settles the permissions for writing a file, while a prompt can still be seen. */
  permit(path: string): Io<void>;
  /** Replaces a file whole, or leaves it as it was. */
  write(path: string, text: string): Io<void>;
  append(path: string, text: string): Io<void>;
  /** From now on, a signal to stop comes as the result of a read. */
  catchSignals(): void;
  /** Takes over the terminal. The shell gives it back however the program ends. */
  openScreen(): void;
  closeScreen(): void;
  windowSize(): WindowSize;
  /** Every key pressed since the last call, waiting for one if need be. */
  readKeys(timeoutMs: number | undefined): KeyInput | Interrupted;
  runProgram(job: Job): Io<Run | Interrupted>;
  freshSeed(): number;
  /** Loads code on demand, so that a subcommand pays only for what it uses. */
  load(module: () => Promise<unknown>): unknown;
}

/** A request to the shell, as data. `exit` ends the subcommand there and then. */
export type Effect =
  | {
    [Kind in keyof Shell]: { readonly kind: Kind; readonly args: Parameters<Shell[Kind]> };
  }[keyof Shell]
  | { readonly kind: "exit"; readonly status: number };

/** Pure code that describes its effects by yielding them, and is resumed with each result. */
export type Task<Value> = Generator<Effect, Value, unknown>;

/** What a subcommand may know of the process that it runs in. */
export interface Environment {
  readonly args: readonly string[];
  readonly isTerminal: Readonly<Record<"stdin" | "stdout" | "stderr", boolean>>;
  readonly noColor: boolean;
}

export function* ask<Kind extends keyof Shell>(
  kind: Kind,
  ...args: Parameters<Shell[Kind]>
): Task<ReturnType<Shell[Kind]>> {
  return (yield { kind, args } as Effect) as ReturnType<Shell[Kind]>;
}

export function* load<Module>(module: () => Promise<Module>): Task<Module> {
  return (yield* ask("load", module)) as Module;
}

export function* exit(status: number): Task<never> {
  return (yield { kind: "exit", status }) as never;
}

/** A {@link Shell} whose answers may take time. */
export type Handlers = {
  readonly [Kind in keyof Shell]: (
    ...args: Parameters<Shell[Kind]>
  ) => ReturnType<Shell[Kind]> | Promise<ReturnType<Shell[Kind]>>;
};

/** Hands each of a task's effects to its handler, and gives the exit status. */
export async function perform(task: Task<void>, handlers: Handlers): Promise<number> {
  for (let step = task.next(); !step.done;) {
    const effect = step.value;
    if (effect.kind === "exit") return effect.status;
    step = task.next(await Reflect.apply(handlers[effect.kind], handlers, effect.args));
  }
  return 0;
}
