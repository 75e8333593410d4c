import type { Stepped } from "../game.ts";
import { recordingFooter } from "../recording.ts";
import { statusOf } from "../session.ts";
import { SIGNAL_STATUS, type Step, type Stop } from "./program.ts";
import { cutShort, flush, saving, type Sitting } from "./sitting.ts";

export function isOpen({ phase }: { readonly phase: { readonly kind: string } }): boolean {
  return phase.kind !== "closing" && phase.kind !== "closed";
}

/** Saves and ends the recording, however play stopped. {@link settle} follows the replies. */
export function close<State extends Stepped, Command>(
  open: Sitting<State, Command>,
  stop: Stop,
): Step<Sitting<State, Command>> {
  if (open.phase.kind === "closed") return [open, []];
  if (open.phase.kind === "closing") {
    // The last words may fail to print, after play has ended well.
    return [
      open.phase.stop.kind === "done" ? { ...open, phase: { ...open.phase, stop } } : open,
      [],
    ];
  }
  const sitting = cutShort(open);
  const { game, options: { save }, session, tape } = sitting;
  const text = tape.next === "off" ? "" : tape.text + recordingFooter(game, session.state);
  const [closing, recording] = flush({
    ...sitting,
    tape: { ...tape, text },
    phase: { kind: "closing", stop },
  });
  return [closing, [...save === undefined ? [] : [saving(sitting, save, "final")], ...recording]];
}

/** Says all that went wrong, and arrives at the exit status. */
export function settle<State extends Stepped, Command>(
  sitting: Sitting<State, Command>,
): Step<Sitting<State, Command>> {
  const { game, options: { expect }, session, phase } = sitting;
  if (phase.kind !== "closing") return [sitting, []];
  const { stop } = phase;
  const found = statusOf(game, session);
  const isUnexpected = stop.kind === "done" && expect !== undefined && expect !== found;
  const complaints = [
    ...stop.kind === "failed" ? [stop.message] : [],
    ...sitting.complaints,
    ...isUnexpected ? [`--expect: found the status ${found}, wanted ${expect}`] : [],
  ];
  const usual = stop.kind === "interrupted" ? SIGNAL_STATUS[stop.signal] : 0;
  return [
    { ...sitting, phase: { kind: "closed", stop, status: complaints.length > 0 ? 1 : usual } },
    complaints.map((complaint) => ({ kind: "note", text: `${complaint}\n` })),
  ];
}
