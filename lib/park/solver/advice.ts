import type { Move } from "../state.ts";

/** A good next command, with the aim that it serves. There is none for a player who is stuck. */
export interface Advice {
  readonly command?: Move;
  readonly reason: string;
}

/** The advice, unless there is no command to serve it. */
export function because(reason: string, command: Move | undefined): Advice | undefined {
  return command && { command, reason };
}

export function waiting(turns: number, reason: string): Advice {
  return { command: { kind: "wait", turns }, reason };
}
