// Carries out marking's effects: other people's programs, and scratch files.
// In the bundle, an import of a node: module would be loaded at every start, so none is imported.
// deno-lint-ignore-file no-process-global
import * as E from "fp-ts/lib/Either.js";
import type { Driver } from "../../cli/effect.ts";
import type { Invocation, JobResult, Programs } from "../../cli/marking/running/effects.ts";
import { RUN_FOLDER } from "../../cli/marking/running/effects.ts";
import { attempt } from "./attempt.ts";
import { stopAll, supervise } from "./child.ts";
import { bytesIn, copyInto, discard, discardAll, handOver, scratchFolder } from "./scratch.ts";
import { caughtSignal, stopping } from "./signals.ts";
import { bots } from "./bots.ts";

/** The size of each folder that a confined program has run in, before its first run. */
const firstBytes = new Map<string, number>();
const started = new Map<number, Promise<{ id: number; ending: JobResult }>>();

// Ctrl-C does not reach a program in its own process group, so pass it on.
stopping.addEventListener("abort", stopAll);
addEventListener("unload", () => {
  stopAll();
  discardAll();
});

export const driver: Driver<Programs> & typeof bots = {
  ...bots,
  runProgram,
  startProgram: (id, job) =>
    void started.set(id, runProgram(job).then((ending) => ({ id, ending }))),
  async nextFinished() {
    const first = await Promise.race(started.values());
    started.delete(first.id);
    return first;
  },
  scratchFolder: (files, uid) => attempt(() => scratchFolder(files, uid)),
  copyInto: (folder, original) => attempt(() => copyInto(folder, original)),
  discardFolder: discard,
  realPath: (path) => attempt(() => Deno.realPathSync(path)),
  ownPath: () => attempt(() => process.getBuiltinModule("node:url").fileURLToPath(Deno.mainModule)),
  mayRead: (path) => Deno.permissions.querySync({ name: "read", path }).state === "granted",
};

function runProgram(job: Invocation): Promise<JobResult> {
  return attempt(async () => {
    // Killing a process group needs the unrestricted run permission, so ask for it first.
    if (Deno.permissions.requestSync({ name: "run" }).state !== "granted") {
      throw new Deno.errors.NotCapable();
    }
    const files = new Map(job.file === undefined ? [] : [["input.txt", job.file]]);
    const made = await attempt(() => scratchFolder(files, job.uid));
    if (E.isLeft(made)) return { kind: "no-scratch", failure: made.left };
    const folder = made.right;
    try {
      const path = job.file === undefined ? undefined : `${folder}/input.txt`;
      const run = caughtSignal() ?? await supervise(...prepared(job, folder), path);
      return caughtSignal() ?? run;
    } finally {
      discard(folder);
    }
  });
}

/** The job as it runs with this temporary folder, and how to tell the bytes that it has written. */
function prepared(job: Invocation, temporary: string): readonly [Invocation, () => number] {
  const { confined, folder = temporary } = job;
  if (confined === undefined) return [job, () => 0];
  const { owner } = confined;
  if (owner !== undefined) [folder, temporary].forEach((each) => handOver(each, owner));
  if (!firstBytes.has(folder)) firstBytes.set(folder, bytesIn(folder));
  const before = firstBytes.get(folder)! + bytesIn(temporary);
  const filled = (text: string): string => text.replace(RUN_FOLDER, () => temporary);
  const variables = Object.entries(job.variables).map(([name, value]) => [name, filled(value)]);
  const own = { command: job.command.map(filled), variables: Object.fromEntries(variables) };
  return [{ ...job, ...own }, () => bytesIn(folder) + bytesIn(temporary) - before];
}
