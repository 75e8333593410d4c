// The steps of play that ask for something to be written: saves, the recording and medals.
import type { GameTypes } from "../engine/game.ts";
import { recordingFooter } from "../engine/recording.ts";
import { encodeSave } from "../engine/save.ts";
import type { Play, PlayEffect, SaveReason } from "./model.ts";
import type { Step } from "./step.ts";

export type PlayStep<G extends GameTypes> = Step<Play<G>, PlayEffect>;

export function saveEffect<G extends GameTypes>(
  { game, session }: Play<G>,
  path: string,
  reason: SaveReason,
): PlayEffect {
  return { kind: "save", path, text: encodeSave(game, session.state), reason };
}

export function isAutosaveDue<G extends GameTypes>({ config, unsaved, phase }: Play<G>): boolean {
  return config.isKept === true && unsaved > 0 && phase.kind !== "closed";
}

export function autosave<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const { save } = play.config;
  if (save === undefined || !isAutosaveDue(play)) return [play, []];
  return [{ ...play, unsaved: 0 }, [saveEffect(play, save, "autosave")]];
}

export function awardMedal<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const medal = play.game.result?.(play.session.state)?.medal;
  return [play, medal ? [{ kind: "award", medal }] : []];
}

export function flushRecording<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const { recording: { text, mode }, config: { record: path } } = play;
  if (path === undefined || text === "" || mode === "hold" || mode === "off") return [play, []];
  const recording = { text: "", mode: "append" } as const;
  return [{ ...play, recording }, [{ kind: "record", path, text, mode }]];
}

/** Saves the game, and ends the recording with the digest of its last state. */
export function close<G extends GameTypes>(play: Play<G>): PlayStep<G> {
  const { game, config: { save }, session, recording, phase } = play;
  if (phase.kind === "closed") return [play, []];
  const text = recording.mode === "off"
    ? ""
    : recording.text + recordingFooter(game, session.state);
  const [closed, effects] = flushRecording<G>({
    ...play,
    recording: { ...recording, text },
    phase: { kind: "closed" },
  });
  return [closed, save === undefined ? effects : [saveEffect(play, save, "closing"), ...effects]];
}
