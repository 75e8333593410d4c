// Runs someone else's program on one input file, and leaves no process or file behind.
import type { Driver } from "../app/effect.ts";
import type { Job, Programs } from "../app/marking/effects.ts";
import { attempt } from "./attempt.ts";
import { catchSignals, caughtSignal, stopping } from "./signals.ts";
import type { Run } from "../marking/trial.ts";

/** After the program ends, how long a descendant that left its group may keep the pipes open. */
const GRACE_MS = 200;

export const driver: Driver<Programs> = {
  runProgram: (job) =>
    attempt(async () => {
      // The program has a process group of its own, which Ctrl-C reaches only if it is passed on.
      catchSignals();
      const run = caughtSignal() ?? await runJob(job, stopping);
      return caughtSignal() ?? run;
    }),
};

/** Runs a job to its end, or until `abort` fires. */
async function runJob(job: Job, abort: AbortSignal): Promise<Run> {
  // Killing a process group takes the whole run permission, so it is settled before there is one.
  if (Deno.permissions.requestSync({ name: "run" }).state !== "granted") {
    throw new Deno.errors.NotCapable();
  }
  const folder = makeFolder();
  try {
    Deno.writeTextFileSync(`${folder}/input.txt`, job.file);
    return await supervise(job, `${folder}/input.txt`, abort);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function makeFolder(): string {
  try {
    return Deno.makeTempDirSync({ prefix: "threefold-check-" });
  } catch (error) {
    // Left as it is, this would read as the program's being missing.
    if (error instanceof Deno.errors.NotFound) throw new Error("the temporary folder is missing");
    throw error;
  }
}

async function supervise(job: Job, path: string, abort: AbortSignal): Promise<Run> {
  const [program, ...args] = job.command;
  const child = new Deno.Command(program, {
    args: [...args, path],
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
    // Its own process group, so that its children can be killed with it.
    detached: true,
  }).spawn();
  let ending: Run["ending"] | undefined;
  const stop = (why: Run["ending"]): void => {
    ending ??= why;
    try {
      Deno.kill(Deno.build.os === "windows" ? child.pid : -child.pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  };

  const readers = [child.stdout.getReader(), child.stderr.getReader()];
  let bytes = 0;
  const outputs = readers.map(async (reader) => {
    const decoder = new TextDecoder();
    let text = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      text += decoder.decode(chunk.value, { stream: true });
      if ((bytes += chunk.value.length) <= job.mostBytes) continue;
      stop("flooded");
      await reader.cancel();
    }
    return text;
  });

  const onAbort = (): void => stop("hung");
  const timer = setTimeout(onAbort, job.timeoutMs);
  abort.addEventListener("abort", onAbort);
  const { code, signal } = await child.status;
  clearTimeout(timer);
  abort.removeEventListener("abort", onAbort);
  stop("exited");
  const grace = setTimeout(() => readers.forEach((reader) => void reader.cancel()), GRACE_MS);
  const [stdout, stderr] = await Promise.all(outputs);
  clearTimeout(grace);
  const how = bytes > job.mostBytes ? "flooded" : ending ?? "exited";
  return { ending: how, status: signal ?? code, stdout, stderr };
}
