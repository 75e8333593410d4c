import * as E from "fp-ts/lib/Either.js";
import { type Level, register, type Registration } from "../../launcher/registration.ts";
import { onScreen } from "../../screen/game_screen.ts";
import { mapParsed, type Parsed, quote } from "../../text/problem.ts";
import { counted, type Source } from "../../text/text.ts";
import { checker } from "./check.ts";
import type { Layout } from "./formats/layout.ts";
import { DEFAULT_LAYOUT, fitsIf, parseLayout, readLayout, toLayout } from "./formats/layout.ts";
import { readNames } from "./formats/names.ts";
import { templeGame } from "./game.ts";
import { startLabyrinth } from "./labyrinth.ts";
import { ordealRefusal } from "./rules/ordeal.ts";
import { templeScreen, type TempleUiTypes } from "./screen.ts";
import { solve } from "./solver/solve.ts";
import { start, startOrdeal } from "./start.ts";
import { isOrdeal, modeOf, type State } from "./state.ts";
import { view } from "./views/view.ts";

export const registration: Registration = register<TempleUiTypes>({
  game: onScreen(templeGame),
  gameScreen: templeScreen,
  modes: [{
    id: "ordeal",
    key: "o",
    group: "Classic games",
    order: 1,
    title: "Ordeal",
    about: "Gather a tribute, and leave before your torch dies.",
    command: (seed) => `threefold temple --ordeal --seed ${seed}`,
    start: (seed) => startOrdeal(seed),
    hidesFuture: true,
  }, {
    id: "labyrinth",
    key: "l",
    group: "New every time",
    order: -1,
    title: "Labyrinth",
    about: "Find the hoard in a maze that is new each time.",
    command: (seed) => `threefold temple --labyrinth --seed ${seed}`,
    start: startLabyrinth,
    hidesFuture: true,
  }, {
    id: "temple",
    key: "t",
    group: "Classic games",
    title: "Temple",
    about: "Beat every dragon, and take every treasure.",
    command: (seed) => `threefold temple --seed ${seed}`,
    start: (seed) => start(seed),
  }],
  modeOf,
  titleOf: ({ plan }) => plan.title,
  files: [{
    name: "layout",
    read: (source) => mapParsed(parseLayout(source), levelOf),
    resembles: (head) => /^\W*size\b|\b[01]\W?[01]\W?[01]\W?[01]\b|\+-+\+|[┌╔][─═]/im.test(head),
    guess(source, showing) {
      const order = readLayout(source).betterOrder;
      if (order === undefined) return withNames(source, showing);
      const note = `${fitsIf(order)}, and read them so`;
      return mapParsed(parseLayout(source, { order }), (layout) => levelOf(layout, note));
    },
  }],
  bots: {
    // Once it may not rest, it can only walk until the torch dies.
    idle: (state) =>
      isOrdeal(state) && ordealRefusal(state, { kind: "rest" })
        ? { kind: "go", direction: view(state).doors[0] }
        : { kind: "rest" },
    planner: solve,
    checker,
    isHint: ({ kind }) => kind === "hint",
  },
  terminal: () => import("./terminal/drawing.ts"),
});

function levelOf(layout: Layout, note?: string): Level<State> {
  return {
    start: (seed, mode = "temple") => (mode === "temple" ? start : startOrdeal)(seed, layout),
    modes: ["temple", "ordeal"],
    notes: note ? [note, ...layout.notes] : layout.notes,
  };
}

/** A file of names alone, in the temple that is showing or else in the usual one. */
function withNames(source: Source, showing?: State): Parsed<Level<State>> | undefined {
  const names = readNames(source);
  // No line of a Round, a map or a layout's doors is like this.
  const isName = (text: string): boolean =>
    text.length <= 80 && /\p{L}{2}|\P{ASCII}/u.test(text) && !/\d\W+\d|[-.,~#=]{4}/.test(text);
  if (names.count === 0 || !names.first.every(isName)) return undefined;
  const dragons = showing?.chambers.flat().flatMap(({ dragon }) => dragon?.name ?? []);
  const { plan } = showing ?? DEFAULT_LAYOUT;
  const layout = toLayout({ plan, names: { ...names, dragons }, problems: [] }, names);
  if (showing === undefined && E.isLeft(layout)) return undefined;
  const found = `found ${counted(names.count, "name")} of items, from ${quote(names.first[0])} on`;
  const note = `${found}, and put them in ${showing ? "this" : "the usual"} temple`;
  return mapParsed(layout, (named) => levelOf(named, note));
}
