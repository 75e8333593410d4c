// The imperative shell: it carries out the effects that lib/app describes, and nothing else.
import {
  type Chunk,
  type Driver,
  type DriverName,
  perform,
  type Shell,
  STDIN,
} from "./lib/app/effect.ts";
import { describeCrash, main } from "./lib/app/main.ts";
import { attempt } from "./lib/shell/attempt.ts";
import { catchSignals, isCatching, pollSignal, unlessSignalled } from "./lib/shell/signals.ts";
import type { Terminal } from "./lib/shell/terminal.ts";

const encoder = new TextEncoder();
const readBuffer = new Uint8Array(65_536);
const files: Deno.FsFile[] = [];
let terminal: Terminal | undefined;

function writeAll(to: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  for (let done = 0; done < bytes.length;) done += to.writeSync(bytes.subarray(done));
}

function tryPrint(text: string): boolean {
  try {
    writeAll(Deno.stdout, text);
    return true;
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
    return false;
  }
}

async function read(handle: number): Promise<Chunk> {
  const source = handle === STDIN ? Deno.stdin : files[handle - 1];
  // A signal handler cannot run during the quicker, blocking read.
  const count = isCatching() && handle === STDIN
    ? await unlessSignalled(() => source.read(readBuffer))
    : source.readSync(readBuffer);
  if (typeof count === "number") return { kind: "bytes", bytes: readBuffer.subarray(0, count) };
  if (handle !== STDIN) source.close();
  return count ?? { kind: "end" };
}

function peek(path: string): Uint8Array {
  if (!Deno.statSync(path).isFile) throw new Deno.errors.IsADirectory();
  using file = Deno.openSync(path);
  const head = new Uint8Array(4096);
  return head.subarray(0, file.readSync(head) ?? 0);
}

function folderOf(path: string): string {
  return path.match(Deno.build.os === "windows" ? /^.*[\\/]/s : /^.*\//s)?.[0] ?? ".";
}

function permit(path: string): void {
  // The folder, not the file: a safe write makes a temporary file beside its target.
  for (const name of ["read", "write"] as const) {
    const { state } = Deno.permissions.requestSync({ name, path: folderOf(path) });
    if (state !== "granted") throw new Deno.errors.NotCapable();
  }
}

async function write(path: string, text: string): Promise<void> {
  const { ensureDir } = await import("@std/fs");
  await ensureDir(folderOf(path));
  // An existing file keeps its mode, and a link to it stays a link.
  const old = await Deno.lstat(path).catch(() => undefined);
  const target = old?.isSymlink ? Deno.realPathSync(path) : path;
  const mode = old && Deno.statSync(target).mode;
  const temporary = `${folderOf(target)}/.threefold-${crypto.randomUUID()}.tmp`;
  try {
    {
      using file = Deno.openSync(temporary, { write: true, createNew: true, mode: mode ?? 0o666 });
      writeAll(file, text);
      file.syncSync();
    }
    Deno.renameSync(temporary, target);
  } catch (error) {
    await attempt(() => Deno.remove(temporary));
    throw error;
  }
}

const core: Driver<Shell> = {
  print: (text) => writeAll(Deno.stdout, text),
  tryPrint,
  note: (text) => writeAll(Deno.stderr, text),
  open: (path) =>
    attempt(() => {
      const file = Deno.openSync(path);
      return { handle: files.push(file), size: file.statSync().size };
    }),
  read: (handle) => attempt(() => read(handle)),
  peek: (path) => attempt(() => peek(path)),
  permit: (path) => attempt(() => permit(path)),
  write: (path, text) => attempt(() => write(path, text)),
  append: (path, text) => attempt(() => Deno.writeTextFileSync(path, text, { append: true })),
  catchSignals,
  async openScreen() {
    const { Terminal } = await import("./lib/shell/terminal.ts");
    (terminal ??= new Terminal((text) => writeAll(Deno.stdout, text))).open();
  },
  closeScreen: () => terminal?.close(),
  windowSize: () => Deno.consoleSize(),
  readKeys: (ms) => unlessSignalled(async () => await terminal?.readKeys(ms) ?? { kind: "end" }),
  pollSignal,
  clock: () => performance.now(),
  freshSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  load: (module) => module(),
};

async function driverFor(name: DriverName): Promise<object> {
  switch (name) {
    case "core":
      return core;
    case "programs":
      return (await import("./lib/shell/programs.ts")).driver;
    case "workers":
      return (await import("./lib/shell/workers.ts")).driver;
  }
}

async function run(): Promise<number> {
  const isTerminal = {
    stdin: Deno.stdin.isTerminal(),
    stdout: Deno.stdout.isTerminal(),
    stderr: Deno.stderr.isTerminal(),
  };
  try {
    return await perform(
      main({ args: Deno.args, isTerminal, noColor: Deno.noColor, os: Deno.build.os }),
      driverFor,
    );
  } catch (error) {
    terminal?.close();
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    await attempt(() => writeAll(Deno.stderr, describeCrash(error)));
    return 1;
  }
}

if (import.meta.main) {
  Deno.exitCode = await run();
  // Ending naturally lets Deno cache the compiled code, but a read left waiting would prevent it.
  if (isCatching()) Deno.exit();
}
