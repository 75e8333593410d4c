// The reducer of a game on the whole screen.
import * as E from "fp-ts/lib/Either.js";
import { answerText } from "../engine/answer.ts";
import { type Stepped, unpainted } from "../engine/game.ts";
import { close, isOpen, settle } from "../engine/play/closing.ts";
import {
  andThen,
  BUSY,
  CTRL_C,
  DONE,
  type Reply,
  type Step,
  type Stop,
  type Wait,
  within,
} from "../engine/play/program.ts";
import { cutShort, flush, hear, proceed, saving, take } from "../engine/play/sitting.ts";
import { wasAccepted } from "../engine/session.ts";
import { type Key, withoutRepeats } from "./keys.ts";
import { press, reacting } from "./press.ts";
import { type Dialog, hasEnded, medalOf, type Screen, settled } from "./screen.ts";
import type { Message, Skin, TerminalInput } from "./skin.ts";

const MOST_MESSAGES = 50;
/** A game that is saved as it goes is saved after this long a pause, or this many orders. */
const MS_BEFORE_SAVING = 400;
const MOST_UNSAVED = 25;

export function update<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  input: TerminalInput<State>,
): Step<Screen<State, Command, Own>> {
  const [next, effects] = heard(model, input);
  if (next.earned === undefined) return [next, effects];
  return [{ ...next, earned: undefined }, [{ kind: "award", medal: next.earned }, ...effects]];
}

function heard<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  input: TerminalInput<State>,
): Step<Screen<State, Command, Own>> {
  const { sitting } = model;
  const holding = (next: typeof sitting): typeof model => ({ ...model, sitting: next });
  switch (input.kind) {
    case "resized":
      return [settled({ ...model, size: input.size }), [{ kind: "repaint" }]];
    case "stop":
      return stopped(model, input.stop);
    case "keys":
      return keyed(model, input.keys, input.areLate ?? false);
    case "tick":
      return isOpen(sitting) ? ticked(model) : within(settle(sitting), holding);
    default: {
      const replied = within(hear(sitting, suited(model.skin, input)), holding);
      if (sitting.phase.kind === "filing") {
        return andThen(replied, (next) => work(afterAnswer(next)));
      }
      return isOpen(sitting) ? withNotesShown(replied) : replied;
    }
  }
}

export function awaiting<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Wait {
  const { sitting: { phase, options }, orders, keys, unsaved } = model;
  if (phase.kind === "closed") return { kind: "nothing" };
  if (phase.kind !== "ready" || orders.length + keys.length > 0) return BUSY;
  const isDue = options.savesAlways && unsaved > 0;
  return { kind: "user", ms: paceOf(model)?.ms ?? (isDue ? MS_BEFORE_SAVING : undefined) };
}

/** A note would be lost behind the screen, so it joins the messages. */
function withNotesShown<State extends Stepped, Command, Own>(
  [model, effects]: Step<Screen<State, Command, Own>>,
): Step<Screen<State, Command, Own>> {
  const notes = effects.flatMap((effect): Message[] =>
    effect.kind === "note" ? [{ text: effect.text.trimEnd(), style: { colour: "yellow" } }] : []
  );
  return [
    { ...model, messages: [...model.messages, ...notes] },
    effects.filter(({ kind }) => kind !== "note"),
  ];
}

/** A save of a game that has no screen cannot be loaded on one. */
function suited<State, Own>({ suits }: Skin<State, Own>, reply: Reply<State>): Reply<State> {
  if (
    reply.kind !== "loaded" || E.isLeft(reply.game) || suits?.(reply.game.right.state) !== false
  ) return reply;
  const { file } = reply.game.right;
  return {
    ...reply,
    game: E.left(`${file}: found a game that is played line by line: open it with --load`),
  };
}

function paceOf<State extends Stepped, Command, Own>(
  { skin, own, dialog, sitting }: Screen<State, Command, Own>,
): { readonly ms: number; readonly line: string } | undefined {
  return dialog.kind === "none" && !hasEnded(sitting) ? skin.pace?.(own) : undefined;
}

function stopped<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  stop: Stop,
): Step<Screen<State, Command, Own>> {
  return within(close(model.sitting, stop), (sitting) => ({ ...model, sitting }));
}

function keyed<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  keys: readonly Key[],
  areLate: boolean,
): Step<Screen<State, Command, Own>> {
  if (keys.includes("ctrl-c")) return stopped(model, CTRL_C);
  const own = keys.find((key) => key === "ctrl-z" || key === "ctrl-l");
  if (own !== undefined) {
    const others = keys.filter((key) => key !== own);
    const [next, effects] = others.length > 0 ? keyed(model, others, areLate) : [model, []];
    return [next, [...effects, { kind: own === "ctrl-z" ? "suspend" : "repaint" }]];
  }
  // A key that comes during a long command, or a line of several, is the wish to stop it.
  const isUnfolding = model.sitting.phase.kind === "unfolding";
  const cut = isUnfolding ? afterAnswer({ ...model, sitting: cutShort(model.sitting) }) : model;
  const fresh = areLate && model.dialog.kind === "none" ? withoutRepeats(keys) : keys;
  const isIdle = model.keys.length === 0;
  return work({ ...cut, orders: isIdle ? [] : cut.orders, keys: [...cut.keys, ...fresh] });
}

function ticked<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Step<Screen<State, Command, Own>> {
  if (model.sitting.phase.kind === "unfolding") {
    return work(afterAnswer({ ...model, sitting: proceed(model.sitting) }));
  }
  if (model.orders.length + model.keys.length > 0) return work(model);
  const pace = paceOf(model);
  return pace === undefined ? kept(model, 1) : work(reacting(model, { line: pace.line }));
}

/** Plays the keys that have come before a frame is drawn, so that none lags behind. */
function work<State extends Stepped, Command, Own>(
  start: Screen<State, Command, Own>,
): Step<Screen<State, Command, Own>> {
  let model = start;
  while (model.sitting.phase.kind === "ready") {
    const [order, ...orders] = model.orders;
    if (order === undefined) {
      const [key, ...keys] = model.keys;
      if (key === undefined) break;
      model = press({ ...model, keys }, key);
      continue;
    }
    const [sitting, effects] = take(model.sitting, order);
    model = { ...model, sitting, orders };
    if (effects.length > 0) return [model, effects];
    if (order.kind === "quit") return stopped(model, DONE);
    model = afterAnswer(model);
    // A line of many commands is shown as it goes, unless more keys are waiting.
    if (model.orders.length > 0 && model.keys.length === 0) break;
  }
  const flushed = within(flush(model.sitting), (sitting) => settled({ ...model, sitting }));
  return andThen(flushed, (next) => kept(next, MOST_UNSAVED));
}

function kept<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
  afterOrders: number,
): Step<Screen<State, Command, Own>> {
  const { save, savesAlways } = model.sitting.options;
  if (!savesAlways || save === undefined || model.unsaved < afterOrders) return [model, []];
  return [{ ...model, unsaved: 0 }, [saving(model.sitting, save, "routine")]];
}

/** The screen once an order has been answered. One that is still in hand changes nothing. */
function afterAnswer<State extends Stepped, Command, Own>(
  model: Screen<State, Command, Own>,
): Screen<State, Command, Own> {
  const { sitting, skin, origin } = model;
  const { game, session, phase } = sitting;
  if (phase.kind !== "ready") return model;
  const { notice } = session;
  const { own = model.own, messages = [], page, halts } = skin.answered(model.own, session);
  const words = notice && answerText(game, session, unpainted).trimEnd().split("\n");
  const shown = notice?.kind === "help" && words ? { title: "Commands", lines: words } : page;
  const style = notice?.kind === "refused" ? { colour: "yellow" } as const : {};
  const told = words && notice.kind !== "help"
    ? [{ text: words[0], style }, ...messages]
    : messages;
  const isAccepted = wasAccepted(session);
  const ends = hasEnded(sitting) &&
    (notice === undefined ? isAccepted && !shown : notice.kind === "loaded");
  const dialog: Dialog = ends
    ? { kind: "summary", scroll: 0 }
    : shown
    ? { kind: "page", page: shown, scroll: 0 }
    : model.dialog;
  return {
    ...model,
    own,
    dialog,
    messages: appended(model.messages, told, isAccepted),
    orders: isAccepted && !ends && !halts ? model.orders : [],
    keys: ends ? [] : model.keys,
    unsaved: model.unsaved + 1,
    earned: ends ? medalOf(sitting) : model.earned,
    origin: notice && "file" in notice
      ? {
        ...origin,
        file: notice.file,
        command: notice.kind === "saved" ? origin.command : undefined,
      }
      : origin,
  };
}

/** A key that is held against a wall says so once. */
function appended(
  older: readonly Message[],
  told: readonly Message[],
  isAccepted: boolean,
): readonly Message[] {
  const repeats = !isAccepted && told.length === 1 && older.at(-1)?.text === told[0].text;
  return [...repeats ? older.slice(0, -1) : older, ...told].slice(-MOST_MESSAGES);
}
