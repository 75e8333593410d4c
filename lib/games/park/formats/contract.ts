// Draws a contract: an ordinary scenario file, put together from the parts in contract.json.
import parts from "../../../../data/scenarios/contract.json" with { type: "json" };
import { Dice, seedRandom } from "../../../engine/random.ts";
import { isRecord } from "../../../text/schema.ts";

/** A whole number: `step` times one drawn from `from` to `to`, plus multiples of earlier numbers. */
interface Formula {
  readonly from?: number;
  readonly to?: number;
  readonly step?: number;
  readonly per?: Readonly<Record<string, number | undefined>>;
}

type Numbers = Readonly<Record<string, number | undefined>>;

/** A piece of a scenario file, in which `<name>` stands for one of its numbers. */
type Part = Readonly<{ numbers: Readonly<Record<string, Formula | undefined>>; file: unknown }>;

interface Order extends Part {
  /** The troubles that suit it. What those drawn add up to is the number `harm`. */
  readonly troubles: Numbers;
}

interface Parts {
  /** What every contract holds. It may use the numbers that every order has. */
  readonly base: object;
  readonly orders: readonly Order[];
  readonly troubles: Readonly<Record<string, Part>>;
  /** The earliest and latest turn of the first trouble, and of the second. */
  readonly troubleTurns: readonly (readonly number[])[];
  /** The rows of each map. The squares that share a digit are a patch. */
  readonly north: readonly (readonly string[])[];
  readonly south: readonly (readonly string[])[];
  /** Dealt out to the patches. Each square of a patch takes one of its cover's glyphs. */
  readonly covers: readonly string[];
  /** What each square of open ground, drawn `?`, may be. */
  readonly ground: string;
}

const PARTS: Parts = parts;

/** What a list of games says of contracts in general. */
export const CONTRACT = Object.freeze({
  name: "contract",
  title: "Contract",
  problem: "Fill a client's order, in a park that is new each time.",
  deadline: null,
});

/** A seed's contract, as a scenario file's JSON. It is the same on every platform. */
export function contractFile(seed: number): unknown {
  const dice = new Dice(seedRandom(seed));
  const order = dice.pick(PARTS.orders);
  const count = dice.between(1, PARTS.troubleTurns.length);
  const names = dice.shuffled(Object.keys(order.troubles)).slice(0, count);
  const troubles = names.map((name, at) => {
    const [earliest, latest] = PARTS.troubleTurns[at];
    return drawPart(PARTS.troubles[name], { turn: dice.between(earliest, latest) }, dice);
  });
  const harm = names.reduce((sum, name) => sum + order.troubles[name]!, 0);
  const ordered = drawPart({ ...order, file: merged(PARTS.base, order.file) }, { harm }, dice);
  return [ordered, ...troubles, { map: drawMap(dice) }].reduce(merged);
}

function drawPart({ numbers, file }: Part, given: Numbers, dice: Dice): unknown {
  const drawn = { ...given };
  for (const [name, formula = {}] of Object.entries(numbers)) {
    const { from = 0, to = from, step = 1, per = {} } = formula;
    const terms = Object.entries(per).map(([other, times]) => times! * drawn[other]!);
    drawn[name] = terms.reduce((sum, term) => sum + term, step * dice.between(from, to));
  }
  return filled(file, drawn);
}

/** Puts in the numbers. A string that is only `<name>` becomes the number itself. */
function filled(value: unknown, numbers: Numbers): unknown {
  if (Array.isArray(value)) return value.map((each) => filled(each, numbers));
  if (isRecord(value)) {
    const entries = Object.entries(value).map(([key, each]) => [key, filled(each, numbers)]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string") return value;
  if (/^<\w+>$/.test(value)) return numbers[value.slice(1, -1)];
  return value.replace(/<(\w+)>/g, (_, name: string) => `${numbers[name]}`);
}

/** Objects merge key by key, and lists join with the later first, so that its tips come first. */
function merged(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...later, ...earlier];
  if (!isRecord(earlier) || !isRecord(later)) return later;
  const entries = Object.entries(later).map(([key, each]) => [key, merged(earlier[key], each)]);
  return { ...earlier, ...Object.fromEntries(entries) };
}

function drawMap(dice: Dice): readonly string[] {
  const covers = dice.shuffled(PARTS.covers);
  const cover = (mark: string): string => dice.pick(covers[Number(mark)] ?? PARTS.ground);
  const draw = (outlines: Parts["north"]): readonly string[] => {
    const rows = dice.pick(outlines).map((row) => row.replace(/[\d?]/g, cover));
    return dice.below(2) === 0 ? rows : rows.map((row) => [...row].reverse().join(""));
  };
  return ["[north]", ...draw(PARTS.north), "[south]", ...draw(PARTS.south)];
}
