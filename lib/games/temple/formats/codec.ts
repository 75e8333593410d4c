import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import { MAX_SEED } from "../../../engine/random.ts";
import { randomState } from "../../../engine/save.ts";
import { type Decoded, decodeWith, isRecord, listOf, oneOf } from "../../../text/schema.ts";
import { printableText, textWithout, wholeNumber } from "../../../text/schema.ts";
import { failedChecks, type Parsed, type Problem, validate } from "../../../text/problem.ts";
import { elderBonus, PACK } from "../rules/cards.ts";
import { type Chamber, COLOURS } from "../model/chambers.ts";
import { withWaysHome } from "../rules/knowledge.ts";
import { MIGHT, RESTS } from "../rules/ordeal.ts";
import { paged, type Pages } from "../model/pages.ts";
import { isAllowedSize, itemCount, MAX_SIDE, type Plan, sizeName } from "../model/plan.ts";
import { itemsIn, pouchOf } from "../model/pouch.ts";
import type { LoggedMove, State } from "../state.ts";
import { DEEDS, MAX_FIREPOWER, MAX_VALUE, MAZES, MIN_FIREPOWER } from "../state.ts";
import { MAZE_SIZE } from "./mazes.ts";
import { planProblems } from "./plan_problems.ts";
import { unreachable } from "./reach.ts";

const MAX_ITEMS = itemCount({ rows: MAX_SIDE, columns: MAX_SIDE });

/** More than any game can reach, and small enough that adding 1 is still exact. */
const count = wholeNumber(0, 1e15);
const firepower = wholeNumber(MIN_FIREPOWER, MAX_FIREPOWER);
const chamber = wholeNumber(0, MAX_SIDE * MAX_SIDE - 1);
const item = D.struct({ name: printableText, value: wholeNumber(1, MAX_VALUE) });
const named = D.partial({ name: printableText });
const titled = D.partial({ title: printableText });

/** A dragon is saved as its card, without an elder's bonus. */
const card = D.intersect(named)(D.struct({ colour: oneOf(COLOURS), firepower }));

const CLASSIC = {
  rows: wholeNumber(1, MAX_SIDE),
  columns: wholeNumber(1, MAX_SIDE),
  doors: textWithout(/[^0-9a-f]/, "a hexadecimal digit for each chamber"),
  seen: textWithout(/[^01]/, "a 0 or 1 for each chamber"),
  lairs: listOf(D.struct({ chamber, item, dragon: D.nullable(card) }), MAX_ITEMS),
  at: chamber,
  firepower,
  pouch: listOf(item, MAX_ITEMS),
  turns: count,
  random: randomState,
};

const classicSave = D.struct(CLASSIC);

const ordealSave = D.struct({
  ...CLASSIC,
  firepower: wholeNumber(MIN_FIREPOWER, MIGHT),
  ordeal: D.intersect(D.partial({ maze: oneOf(MAZES) }))(D.struct({
    seed: wholeNumber(0, MAX_SEED),
    entrance: chamber,
    tribute: count,
    torch: count,
    rests: wholeNumber(0, RESTS),
    unseen: listOf(count, PACK.length),
    tookHint: D.boolean,
    hasLeft: D.boolean,
    /** The chambers whose dragon's firepower is known. */
    known: listOf(chamber, MAX_ITEMS),
  })),
});

type Extras = Pick<Decoded<typeof ordealSave>, "ordeal"> & Decoded<typeof titled>;
type Saved = Decoded<typeof classicSave> & Partial<Extras>;

export function encode({ plan, at, firepower, turns, random, ordeal, ...state }: State): object {
  const chambers = state.chambers.flat();
  const classic: Saved = {
    rows: plan.rows,
    columns: plan.columns,
    doors: Array.from(plan.doors, (bits) => bits.toString(16)).join(""),
    seen: chambers.map(({ seen }) => Number(seen)).join(""),
    lairs: chambers.flatMap(({ item, dragon }, chamber) => {
      if (item === null) return [];
      const bonus = ordeal ? elderBonus(item) : 0;
      const card = dragon && { colour: dragon.colour, firepower: dragon.firepower - bonus };
      return [{ chamber, item, dragon: dragon?.name ? { ...card!, name: dragon.name } : card }];
    }),
    at,
    firepower,
    pouch: itemsIn(state.pouch),
    turns,
    random,
    ...plan.title && { title: plan.title },
  };
  if (ordeal === undefined) return classic;
  const { seed, maze, entrance, tribute, torch, rests, unseen, tookHint, hasLeft } = ordeal;
  const known = chambers.flatMap(({ dragon }, chamber) => dragon?.isKnown ? [chamber] : []);
  const saved = { seed, maze, entrance, tribute, torch, rests, unseen, tookHint, hasLeft, known };
  return { ...classic, ordeal: saved } satisfies Saved;
}

export function decode(encoded: unknown, version: number): Parsed<State> {
  // Version 1 is a classic game, version 2 is an ordeal, and version 3 is either.
  const isOrdeal = version === 2 || version > 2 && isRecord(encoded) && "ordeal" in encoded;
  return pipe(
    decodeWith<Saved>(D.intersect(titled)(isOrdeal ? ordealSave : classicSave), encoded, "state"),
    validate(wrongSize),
    validate(misplaced),
    validate((saved) => planProblems(planOf(saved))),
    E.map(restore),
    validate(unreachable),
  );
}

function wrongSize(saved: Saved): readonly Problem[] {
  const { rows, columns, doors, seen } = saved;
  return failedChecks([
    isAllowedSize(saved) && doors.length === rows * columns && seen.length === rows * columns,
    `state: found doors and seen that do not fit ${sizeName(saved)} chambers`,
  ], [
    !saved.ordeal?.maze || rows === MAZE_SIZE.rows && columns === MAZE_SIZE.columns,
    `state.ordeal.maze: found one of ${sizeName(saved)} chambers, wanted a labyrinth's size`,
  ]);
}

function misplaced({ seen, lairs, at, pouch, ordeal }: Saved): readonly Problem[] {
  const byChamber = new Map(lairs.map((lair) => [lair.chamber, lair]));
  return failedChecks(
    [seen[at] === "1", `state.at: found ${at}, wanted a chamber that has been seen`],
    [
      byChamber.size === lairs.length && lairs.every(({ chamber }) => chamber < seen.length),
      "state.lairs: found one outside the temple or two together, wanted a chamber for each",
    ],
    [
      pouch.every(({ value }, place) => place === 0 || value >= pouch[place - 1].value),
      "state.pouch: found items out of order, wanted rising values",
    ],
    [
      ordeal === undefined || seen[ordeal.entrance] === "1",
      `state.ordeal.entrance: found ${ordeal?.entrance}, wanted a chamber that has been seen`,
    ],
    [
      (ordeal?.known ?? []).every((each) => seen[each] === "1" && byChamber.get(each)?.dragon),
      "state.ordeal.known: found a chamber that is unseen or has no dragon, wanted seen dragons",
    ],
  );
}

function planOf({ rows, columns, doors: digits, title }: Saved): Plan {
  const doors = Uint8Array.from(digits, (hex) => parseInt(hex, 16));
  return { rows, columns, doors, ...title && { title } };
}

function restore(saved: Saved): State {
  const { lairs, at, firepower, pouch, turns, random, ordeal } = saved;
  const empty = (digit: string): Chamber => ({ seen: digit === "1", dragon: null, item: null });
  const chambers = Array.from(saved.seen, empty);
  const known = new Set(ordeal?.known);
  for (const { chamber, item, dragon: card } of lairs) {
    const dragon = card && {
      ...card,
      firepower: card.firepower + (ordeal ? elderBonus(item) : 0),
      ...known.has(chamber) && { isKnown: true as const },
    };
    chambers[chamber] = { ...chambers[chamber], dragon, item };
  }
  const state: State = {
    plan: planOf(saved),
    chambers: paged(chambers),
    at,
    firepower,
    pouch: pouchOf(pouch),
    itemsLeft: lairs.length,
    turns,
    random,
    events: [{ kind: "opened" }],
  };
  if (ordeal === undefined) return state;
  const { known: _, ...rest } = ordeal;
  return withWaysHome(state, rest);
}

/** Gives an ordeal its saved log, or else an empty one. */
export function withLog(state: State, saved?: unknown): State {
  if (state.ordeal === undefined) return state;
  const at = wholeNumber(0, state.plan.doors.length - 1);
  const move = D.struct({ deed: oneOf(DEEDS), at, figure: D.number });
  const log = decodeWith<Pages<LoggedMove>>(D.array(D.array(move)), saved, "log");
  return { ...state, log: E.isRight(log) ? paged(log.right.flat()) : [] };
}
