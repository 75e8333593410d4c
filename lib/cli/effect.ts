import type { Either } from "fp-ts/lib/Either.js";
import type { Stop } from "../play/program.ts";
import type { ListedGame, Registration } from "../launcher/registration.ts";

/** Why the shell could not carry out an effect. `detail` is the system's own message. */
export interface IoFailure {
  readonly cause: "permission" | "missing" | "not-a-file" | "closed" | "other";
  readonly detail: string;
}

export type Io<Value> = Either<IoFailure, Value>;

/** The handle of standard input, which is always open. */
export const STDIN = 0;

export type Interrupted = Extract<Stop, { kind: "interrupted" }>;

/** A chunk's bytes are good only until the next read. Only stdin can time out, or be resized. */
export type Chunk =
  | { readonly kind: "bytes"; readonly bytes: Uint8Array }
  | { readonly kind: "end" }
  | { readonly kind: "timeout" }
  | { readonly kind: "resized" }
  | Interrupted;

export interface FolderEntry {
  readonly name: string;
  /** That of its target, for a link. */
  readonly kind: "file" | "folder" | "other";
  readonly isLink: boolean;
}

/** `line` and `screen` both read each key as it is pressed. A `screen` takes the whole window. */
export type TerminalMode = "usual" | "line" | "screen";

/** Each thing that a subcommand may ask of the shell's core, as a function that it provides. */
export interface Shell {
  /** Ends the program if it fails: quietly, if nobody reads stdout any more. */
  print(text: string): void;
  /** As `print`, for a subcommand that has something to save whatever becomes of stdout. */
  tryPrint(text: string): Io<Interrupted | undefined>;
  printError(text: string): void;
  /** Opens a file to read. Its size is 0 where that is unknown, as for a pipe. */
  open(path: string): Io<{ readonly handle: number; readonly size: number }>;
  /** The next chunk, waiting `ms` at the most for stdin's. A file is closed at its end. */
  read(handle: number, ms?: number): Io<Chunk>;
  /** The first bytes of a regular file. */
  readHead(path: string): Io<Uint8Array>;
  /** A folder's entries, by name. */
  entries(folder: string): Io<readonly FolderEntry[]>;
  /** Asks for Deno's permission to write a file. Call it while a prompt can still be seen. */
  requestWrite(path: string, mayAsk?: boolean): Io<void>;
  /**
   * Fails as `write` would, but changes no file. Returns the path with its folder resolved, or
   * unchanged without read permission.
   */
  checkWritable(path: string): Io<string>;
  /** Replaces a file whole, or leaves it as it was. */
  write(path: string, content: string | Uint8Array): Io<void>;
  /** Copies a file, with its mode, to a new name. It gives false if that name is taken. */
  copy(path: string, to: string): Io<boolean>;
  append(path: string, text: string): Io<void>;
  remove(path: string): Io<void>;
  /** Makes any missing folders, which only their owner may enter. */
  makePrivateFolder(path: string): Io<void>;
  /** A variable of the environment. */
  variable(name: string, mayAsk: boolean): Io<string | undefined>;
  /** From now on, a signal to stop comes as the result of an effect. */
  catchSignals(): void;
  /** Lets a signal be heard in the midst of long work, and gives it if one has come. */
  pollSignal(): Interrupted | undefined;
  /** The shell goes back to the usual mode however the program ends. */
  setTerminal(mode: TerminalMode): void;
  /** Stops the process, and returns once it is in the foreground again. */
  suspend(): void;
  windowSize(): Io<{ readonly columns: number; readonly rows: number }>;
  /** Milliseconds since the program began. */
  clock(): number;
  /** The time in UTC, as `2031-12-25T09:30:00.000Z`. */
  now(): string;
  freshSeed(): number;
  /** Loads code on demand, so that a subcommand pays only for what it uses. */
  load(module: () => Promise<unknown>): unknown;
}

/** The parts of the shell. All but the core are loaded when they are first asked for. */
export type DriverName = "core" | "programs" | "workers";

/** A request to the shell, as data. `exit` ends the subcommand there and then. */
export type Effect =
  | { readonly driver: DriverName; readonly kind: string; readonly args: readonly unknown[] }
  | { readonly exit: number };

/** Pure code that describes its effects by yielding them, and is resumed with each result. */
export type Task<Value> = Generator<Effect, Value, unknown>;

/** What a subcommand may know of the process that it runs in. */
export interface Environment {
  readonly args: readonly string[];
  readonly isTerminal: Readonly<Record<"stdin" | "stdout" | "stderr", boolean>>;
  /** A terminal that knows no escape codes. */
  readonly isDumb: boolean;
  readonly noColor: boolean;
  readonly os: string;
  readonly games: readonly ListedGame[];
}

type Signatures<Api> = { readonly [Kind in keyof Api]: (...args: never[]) => unknown };

export type Ask<Api extends Signatures<Api>> = <Kind extends keyof Api & string>(
  kind: Kind,
  ...args: Parameters<Api[Kind]>
) => Task<ReturnType<Api[Kind]>>;

/** A typed way to ask for the effects that one driver carries out. */
export function asking<Api extends Signatures<Api>>(driver: DriverName): Ask<Api> {
  return function* (kind, ...args) {
    return (yield { driver, kind, args }) as ReturnType<Api[typeof kind]>;
  };
}

export const ask: Ask<Shell> = asking("core");

export function* load<Module>(module: () => Promise<Module>): Task<Module> {
  return (yield* ask("load", module)) as Module;
}

export function* loadGames({ games }: Environment): Task<readonly Registration[]> {
  const modules = yield* load(() => Promise.all(games.map((game) => game.load())));
  return modules.map(({ registration }) => registration);
}

export function* exit(status: number): Task<never> {
  return (yield { exit: status }) as never;
}

/** What carries out some effects. Its answers may take time. */
export type Driver<Api extends Signatures<Api>> = {
  readonly [Kind in keyof Api]: (
    ...args: Parameters<Api[Kind]>
  ) => ReturnType<Api[Kind]> | Promise<ReturnType<Api[Kind]>>;
};

/** Hands each of a task's effects to its driver, and gives the exit status. */
export async function perform(
  task: Task<void>,
  driverFor: (name: DriverName) => object | Promise<object>,
): Promise<number> {
  for (let step = task.next(); !step.done;) {
    const effect = step.value;
    if ("exit" in effect) return effect.exit;
    const driver = await driverFor(effect.driver);
    step = task.next(await Reflect.apply(Reflect.get(driver, effect.kind), driver, effect.args));
  }
  return 0;
}
