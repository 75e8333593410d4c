// The reducer of a game on the whole terminal.
import * as E from "fp-ts/lib/Either.js";
import { type EffectResult, isBusy } from "../play/model.ts";
import { andThen, mapModel } from "../play/step.ts";
import type { UiTypes } from "../screen/game_screen.ts";
import { timeout as screenTimeout } from "../screen/update.ts";
import { laterStop } from "../play/program.ts";
import { MAX_REPEAT_MS, withoutHeld } from "./held_key.ts";
import { type Key, withoutRepeats } from "./keys.ts";
import { type KeysInput, type Terminal, type TerminalInput, withCameraMoved } from "./model.ts";
import { press, sendToScreen, type TerminalStep } from "./press.ts";
import { actionForKey, actionsOf } from "../screen/screen.ts";

export function update(model: Terminal, input: TerminalInput): TerminalStep {
  return mapModel(handleInput(model, input), withCameraMoved);
}

export function timeout(model: Terminal): number | undefined {
  if (model.doubt !== undefined) return MAX_REPEAT_MS;
  return model.keys.length > 0 ? 0 : screenTimeout(model.screen);
}

function handleInput(model: Terminal, input: TerminalInput): TerminalStep {
  switch (input.kind) {
    case "resized":
      return [{ ...model, size: input.size }, []];
    case "stop":
      return sendToScreen({ ...model, stop: laterStop(model.stop, input.stop) }, { kind: "close" });
    case "keys":
      return receiveKeys(model, input);
    case "tick": {
      const { doubt, keys, screen } = model;
      if (doubt !== undefined) return queueKeys({ ...model, doubt: undefined }, [doubt]);
      if (keys.length > 0 && !isBusy(screen.play)) return pressQueuedKeys(model);
      return andThen(sendToScreen(model, input), pressQueuedKeys);
    }
    default:
      return andThen(sendToScreen(model, refuseUndrawable(model, input)), pressQueuedKeys);
  }
}

function receiveKeys(model: Terminal, input: KeysInput): TerminalStep {
  const { keys, areLate, msSinceKey = Infinity } = input;
  const { pressed, doubt } = withoutHeld(model, keys, msSinceKey);
  return queueKeys({ ...model, doubt, lastKey: keys.at(-1) }, pressed, areLate);
}

function queueKeys(model: Terminal, keys: readonly Key[], areLate = false): TerminalStep {
  if (keys.length === 0) return [model, []];
  const { play, dialog } = model.screen;
  // A game that offers to stop on any key gets the key first, so that it is not played as well.
  const stop = play.phase.kind === "running" && dialog === undefined &&
    actionForKey(actionsOf(model.screen), "any");
  if (stop) return sendToScreen(model, { kind: "choose", reaction: stop.reaction });
  const added = areLate && dialog === undefined ? withoutRepeats(keys) : keys;
  const queued = { ...model, keys: [...model.keys, ...added] };
  // A new key stops a long command, or a line of several.
  const interrupts = play.phase.kind === "running" || model.keys.length === 0 && isBusy(play);
  const step = interrupts ? sendToScreen(queued, { kind: "interrupt" }) : [queued, []] as const;
  return andThen(step, pressQueuedKeys);
}

/** Plays every waiting key before the next frame, so that the screen never lags behind. */
function pressQueuedKeys(first: Terminal): TerminalStep {
  let step: TerminalStep = [first, []];
  while (step[0].keys.length > 0 && step[0].screen.play.phase.kind === "ready") {
    step = andThen(step, (model) => {
      if (isBusy(model.screen.play)) return sendToScreen(model, { kind: "tick" });
      return press({ ...model, keys: model.keys.slice(1) }, model.keys[0]);
    });
  }
  return step;
}

/** A classic battle or temple has no drawing, so its save cannot be loaded here. */
function refuseUndrawable(
  { drawing: { canDraw = () => true } }: Terminal,
  result: EffectResult<UiTypes>,
): EffectResult<UiTypes> {
  if (result.kind !== "loaded" || E.isLeft(result.save)) return result;
  const { file, state } = result.save.right;
  const message = `${file}: found a game that is played line by line: open it with --load`;
  return canDraw(state) ? result : { kind: "loaded", save: E.left(message) };
}
