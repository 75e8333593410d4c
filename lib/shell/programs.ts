// Carries out marking's effects: other people's programs, and scratch files.
import type { Driver } from "../app/effect.ts";
import type { Job, JobResult, Programs } from "../app/marking/effects.ts";
import { attempt } from "./attempt.ts";
import { stopAll, supervise } from "./child.ts";
import { catchSignals, caughtSignal, stopping } from "./signals.ts";

const scratchFolders = new Set<string>();
const started = new Map<number, Promise<{ id: number; ending: JobResult }>>();

// Ctrl-C does not reach a program in its own process group, so pass it on.
stopping.addEventListener("abort", stopAll);
addEventListener("unload", () => {
  stopAll();
  scratchFolders.forEach(discard);
});

export const driver: Driver<Programs> = {
  runProgram,
  startProgram: (id, job) =>
    void started.set(id, runProgram(job).then((ending) => ({ id, ending }))),
  async nextFinished() {
    const first = await Promise.race(started.values());
    started.delete(first.id);
    return first;
  },
  scratchFolder: (files) => attempt(() => scratchFolder(files)),
  mayRead: (path) => Deno.permissions.querySync({ name: "read", path }).state === "granted",
  cores: () => navigator.hardwareConcurrency,
};

function runProgram(job: Job): Promise<JobResult> {
  return attempt(async () => {
    // Killing a process group needs the unrestricted run permission, so ask for it first.
    if (Deno.permissions.requestSync({ name: "run" }).state !== "granted") {
      throw new Deno.errors.NotCapable();
    }
    const folder = scratchFolder(new Map(job.file === undefined ? [] : [["input.txt", job.file]]));
    try {
      const path = job.file === undefined ? undefined : `${folder}/input.txt`;
      const run = caughtSignal() ?? await supervise(job, path);
      return caughtSignal() ?? run;
    } finally {
      discard(folder);
    }
  });
}

function scratchFolder(files: ReadonlyMap<string, string>): string {
  const folder = makeFolder();
  scratchFolders.add(folder);
  catchSignals();
  for (const [path, text] of files) {
    Deno.mkdirSync(`${folder}/${path}`.replace(/[^/]*$/, ""), { recursive: true });
    Deno.writeTextFileSync(`${folder}/${path}`, text);
  }
  return folder;
}

function makeFolder(): string {
  try {
    return Deno.makeTempDirSync({ prefix: "threefold-check-" });
  } catch (error) {
    // A NotFound error would be reported as a missing program.
    if (error instanceof Deno.errors.NotFound) throw new Error("the temporary folder is missing");
    throw error;
  }
}

function discard(folder: string): void {
  scratchFolders.delete(folder);
  try {
    Deno.removeSync(folder, { recursive: true });
  } catch {
    // The program has removed it, or on Windows still holds a file in it open.
  }
}
