import { letterOf } from "../command.ts";
import type { Move, OrdealMove } from "../state.ts";

export function formatCommand(move: Move | OrdealMove): string {
  if (move.kind === "wish") return `wish ${move.wish}`;
  return move.kind === "leave" ? move.kind : letterOf(move);
}
