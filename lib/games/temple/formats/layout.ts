import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import defaultFile from "../../../../data/temple.txt" with { type: "text" };
import { frozen } from "../../../engine/collections.ts";
import { decodeWith, oneOf } from "../../../text/schema.ts";
import { checkSource, MAX_PROBLEMS, type Parsed, type Problem } from "../../../text/problem.ts";
import { quote, unlessProblems, unwrapBundled } from "../../../text/problem.ts";
import { counted, type Source } from "../../../text/text.ts";
import { type LayoutLines, readLayoutLines } from "./layout_lines.ts";
import { type Names, readNames } from "./names.ts";
import { arrange, type Order, ORDERS } from "./order.ts";
import { isAllowedSize, itemCount, type Plan, type Size, sizeName } from "../model/plan.ts";
import { planProblems } from "./plan_problems.ts";

/**
 * A checked plan with a name for each item. `notes` tells of anything in the file that went
 * unused; the other fields are private.
 *
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const parsed = temple.parseLayout("size 1x2\n0100\n0001\nopal\nspare");
 * assert(parsed._tag === "Right");
 * const layout: temple.Layout = parsed.right;
 * assertEquals(layout.notes.length, 1); // The name "spare" goes unused.
 * ```
 */
export interface Layout {
  readonly plan: Plan;
  readonly names: readonly string[];
  /** The first guards the first item, and so on. There may be fewer than the items. */
  readonly dragons?: readonly string[];
  readonly notes: readonly string[];
}

/** A layout file that may have problems. It has a plan if there is enough to draw one. */
export interface LayoutDraft {
  readonly plan?: Plan;
  readonly names: Names;
  readonly problems: readonly Problem[];
  readonly notes?: readonly string[];
  /** The order in which its doors would fit, if they do not in the one that was given. */
  readonly betterOrder?: Order;
}

const NO_NAMES: Names = { first: [], count: 0, problems: [] };
const LOST_ZEROS =
  "found rows of under four digits, and put back the leading zeros that a spreadsheet drops";
const OTHER_COLUMNS = "found other columns beside the doors, and read only the doors";

/**
 * Reads a layout file. `items` is a separate file of names, and `order` says how the file lists
 * its chambers, as `--items` and `--order` do.
 *
 * ```ts
 * import { assert, assertEquals } from "@std/assert";
 * import { temple } from "@threefold/threefold";
 *
 * const layout = temple.parseLayout("0110\n0011\n1100\n1001", { items: "opal\nruby" });
 * assert(layout._tag === "Right");
 * assertEquals(temple.view(temple.start(1, layout.right)).doors.length, 2);
 * ```
 */
export function parseLayout(
  source: Source,
  options: { readonly items?: Source; readonly order?: Order } = {},
): Parsed<Layout> {
  const { items, order = ORDERS[0] } = options ?? {};
  return pipe(
    checkSource(source),
    E.flatMap(() => decodeWith(oneOf(ORDERS), order, "order")),
    E.flatMap(() =>
      items === undefined ? E.right(undefined) : E.map(readNames)(checkSource(items))
    ),
    E.flatMap((names) => toLayout(readLayout(source, order), names)),
  );
}

/** Read once, as reading it takes a hundred times as long as dealing a game in it. */
export const DEFAULT_LAYOUT: Layout = frozen(unwrapBundled(parseLayout(defaultFile)));

export function readLayout(source: Source = defaultFile, order: Order = ORDERS[0]): LayoutDraft {
  const read = readLayoutLines(source);
  if (E.isLeft(read)) return { names: NO_NAMES, problems: read.left };
  const { lostZeros, hadNotes, isDrawn } = read.right;
  const notes = [...lostZeros ? [LOST_ZEROS] : [], ...hadNotes ? [OTHER_COLUMNS] : []];
  return { ...readPlan(read.right, isDrawn ? ORDERS[0] : order), notes };
}

function readPlan(file: LayoutLines, order: Order): LayoutDraft {
  const { rows, names } = file;
  const size = file.size ?? { rows: Math.sqrt(rows.length), columns: Math.sqrt(rows.length) };
  const fits = Number.isInteger(size.rows) && isAllowedSize(size) &&
    Math.round(size.rows * size.columns) === rows.length;
  if (!fits) return { names, problems: [...file.problems, wrongCount(file)] };
  if (file.problems.length > 0) return { names, problems: file.problems };

  const { plan, problems } = planIn(file, size, order);
  if (problems.length === 0 || file.isDrawn) return { plan, names, problems };
  const better = ORDERS.find((other) => planIn(file, size, other).problems.length === 0);
  if (better === undefined) return { plan, names, problems };
  const message = `${fitsIf(better)}: load it with --order ${better}`;
  return { plan, names, problems: [{ message }, ...problems], betterOrder: better };
}

export function fitsIf(order: Order): string {
  const way = order.replace("-from-", " from the ");
  return `found doors that fit if the chambers are listed by ${way}`;
}

/** Finishes a draft, with `items` in place of its own names if they are given. */
export function toLayout(draft: LayoutDraft, items?: Names): Parsed<Layout> {
  const { plan, names: own, problems } = draft;
  if (plan === undefined) return E.left(problems.slice(0, MAX_PROBLEMS));
  const { first, count, problems: faultyNames, isTable } = items ?? own;
  const wanted = itemCount(plan);
  const found = `found ${counted(count, "name")} for ${counted(wanted, "item")}`;
  // A layout may leave its names out, but a file of names must have some.
  const isShort = (count > 0 || items !== undefined) && count < wanted && faultyNames.length === 0;
  const message = `${found}, wanted a name for each${items ? "" : ", or none"}`;
  const shortage = isShort ? [{ message }] : [];
  return unlessProblems([...problems, ...faultyNames, ...shortage], () => {
    const pool = count > 0 ? first : unwrapBundled(readLayoutLines(defaultFile)).names.first;
    const names = Array.from({ length: wanted }, (_, at) => pool[at % pool.length]);
    const lead = quote(pool[0]);
    const served = wanted > 1 ? `the first ${wanted} serve, from ${lead} on` : `${lead} serves`;
    const dragons = (items?.dragons?.length ? items : own).dragons ?? [];
    const fate = dragons.length < wanted ? "the others have none" : `the first ${wanted} serve`;
    const miscount = `found ${counted(dragons.length, "name")} for ${counted(wanted, "dragon")}`;
    const notes = [
      ...draft.notes ?? [],
      ...count > wanted ? [`${found}, so ${served}`] : [],
      ...isTable ? ["found a table, and read only its names: values are drawn from the seed"] : [],
      ...dragons.length > 0 && dragons.length !== wanted ? [`${miscount}, so ${fate}`] : [],
    ];
    return { plan, names, notes, ...dragons.length > 0 && { dragons } };
  });
}

function planIn(file: LayoutLines, size: Size, order: Order): Omit<LayoutDraft, "names"> {
  const { rows, title } = file;
  const chambers = arrange(rows, size, order);
  const doors = Uint8Array.from(chambers, (chamber) => chamber.doors);
  const plan = { ...size, doors, ...title && { title } };
  return { plan, problems: planProblems(plan, chambers.map(({ line }) => line)) };
}

function wrongCount({ rows, size }: LayoutLines): Problem {
  const wanted = size === undefined
    ? '36, another square number from 4, or a first line such as "size 8x5"'
    : `${size.rows * size.columns} for size ${sizeName(size)}`;
  const message = `found ${counted(rows.length, "row")} of doors, wanted ${wanted}`;
  return rows.length === 0 ? { message } : { line: rows[rows.length - 1].line, message };
}
