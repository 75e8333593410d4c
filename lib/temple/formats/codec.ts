import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as D from "io-ts/lib/Decoder.js";
import {
  anyCount,
  broken,
  type Decoded,
  type Decoder,
  decodeWith,
  listOf,
  oneOf,
  printableText,
  satisfying,
  whole,
} from "../../text/decoding.ts";
import { randomState } from "../../engine/save.ts";
import { failure, type Parsed, unlessProblems } from "../../text/problem.ts";
import { type Chamber, COLOURS, paged } from "../rules/chambers.ts";
import { isAllowedSize, itemCount, MAX_SIDE } from "../rules/plan.ts";
import { planProblems } from "./plan_problems.ts";
import { itemsIn, pouchOf } from "../rules/pouch.ts";
import { LEAST_FIREPOWER, MOST_FIREPOWER, MOST_VALUE, type State } from "../state.ts";

const MOST_ITEMS = itemCount({ rows: MAX_SIDE, columns: MAX_SIDE });

const firepower = whole(LEAST_FIREPOWER, MOST_FIREPOWER);
const chamber = whole(0, MAX_SIDE * MAX_SIDE - 1);
const item = D.struct({ name: printableText, value: whole(1, MOST_VALUE) });
const digits = (wanted: string, others: RegExp): Decoder<string> =>
  satisfying(wanted, (text): text is string => typeof text === "string" && !others.test(text));

const savedState = D.struct({
  rows: whole(1, MAX_SIDE),
  columns: whole(1, MAX_SIDE),
  doors: digits("a hexadecimal digit for each chamber", /[^0-9a-f]/),
  seen: digits("a 0 or 1 for each chamber", /[^01]/),
  lairs: listOf(
    D.struct({
      chamber,
      item,
      dragon: D.nullable(D.struct({ colour: oneOf(COLOURS), firepower })),
    }),
    MOST_ITEMS,
  ),
  at: chamber,
  firepower,
  pouch: listOf(item, MOST_ITEMS),
  turns: anyCount,
  random: randomState,
});

type Saved = Decoded<typeof savedState>;

export function encode({ plan, at, firepower, turns, random, ...state }: State): object {
  const chambers = state.chambers.flat();
  return {
    rows: plan.rows,
    columns: plan.columns,
    doors: Array.from(plan.doors, (bits) => bits.toString(16)).join(""),
    seen: chambers.map(({ seen }) => Number(seen)).join(""),
    lairs: chambers.flatMap(({ item, dragon }, chamber) => item ? [{ chamber, item, dragon }] : []),
    at,
    firepower,
    pouch: itemsIn(state.pouch),
    turns,
    random,
  } satisfies Saved;
}

export function decode(encoded: unknown): Parsed<State> {
  return pipe(decodeWith(savedState, encoded, "state"), E.chain(restore));
}

function restore(saved: Saved): Parsed<State> {
  const { rows, columns, lairs, at, firepower, pouch, turns, random } = saved;
  const count = rows * columns;
  if (!isAllowedSize(saved) || saved.doors.length !== count || saved.seen.length !== count) {
    return failure(`state: found doors and seen that do not fit ${rows}x${columns} chambers`);
  }
  const plan = { rows, columns, doors: Uint8Array.from(saved.doors, (hex) => parseInt(hex, 16)) };
  const byChamber = new Map(lairs.map((lair) => [lair.chamber, lair]));
  const items = lairs.length + pouch.length;
  const problems = broken(
    [saved.seen[at] === "1", `state.at: found ${at}, wanted a chamber that has been seen`],
    [
      byChamber.size === lairs.length && lairs.every((lair) => lair.chamber < count),
      "state.lairs: found one outside the temple or two together, wanted a chamber for each",
    ],
    [items === itemCount(plan), `state: found ${items} items in all, wanted ${itemCount(plan)}`],
    [
      pouch.every(({ value }, place) => place === 0 || value >= pouch[place - 1].value),
      "state.pouch: found items out of order, wanted rising values",
    ],
  );
  return unlessProblems([...problems, ...planProblems(plan)], () => {
    const chambers = paged(Array.from(saved.seen, (digit, index): Chamber => ({
      seen: digit === "1",
      dragon: byChamber.get(index)?.dragon ?? null,
      item: byChamber.get(index)?.item ?? null,
    })));
    return {
      plan,
      chambers,
      at,
      firepower,
      pouch: pouchOf(pouch),
      itemsLeft: lairs.length,
      turns,
      random,
      events: [{ kind: "opened" }],
    };
  });
}
