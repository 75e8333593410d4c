// A program's CPU time hardly changes when the machine is busy. Deno cannot tell a child's, but
// every POSIX shell can.
import type { Run } from "./trial.ts";

/** The command, made to end its stderr with its user and system time. */
export function clocked(command: readonly string[]): readonly string[] {
  return ["/bin/sh", "-c", '"$@"; status=$?; times >&2; exit $status', "sh", ...command];
}

const TIMES = /(\d+)m([\d.,]+)s (\d+)m([\d.,]+)s\n$/;

/** Work that is handed to another process, as `docker run` does, shows only on the wall's clock. */
const LEAST_SHARE = 1 / 10;

/** The time that a run worked for. That of several threads counts only as long as it lasted. */
export function workMs({ ms, stderr }: Pick<Run, "ms" | "stderr">): number {
  const times = stderr.slice(-80).match(TIMES)?.slice(1);
  if (times === undefined) return ms;
  const [userMinutes, user, systemMinutes, system] = times.map((n) => Number(n.replace(",", ".")));
  const cpuMs = 1000 * (60 * (userMinutes + systemMinutes) + user + system);
  return Math.min(ms, Math.max(cpuMs, LEAST_SHARE * ms));
}
