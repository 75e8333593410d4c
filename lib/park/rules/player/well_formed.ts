import { isRecord } from "../../../text/schema.ts";
import { type Command, PAGES } from "../../state.ts";
import { DIRECTIONS } from "../grid.ts";

/** Whether a value from plain JavaScript has a command's shape. Its numbers' ranges are rules. */
export function isCommand(value: unknown): value is Command {
  if (!isRecord(value)) return false;
  const { kind, direction, thing, species, count, turns, to, at } = value;
  const hasWay = DIRECTIONS.some((way) => way === direction);
  switch (kind) {
    case "step":
    case "fence":
    case "unfence":
      return hasWay;
    case "buy":
    case "sell":
      return typeof thing === "string" && typeof count === "number";
    case "drop":
      return typeof thing === "string" && (hasWay || direction === undefined);
    case "feed":
    case "tag":
      return isTextOrAbsent(species) && (hasWay || direction === undefined);
    case "take":
      return isTextOrAbsent(thing);
    case "examine":
      return typeof thing === "string";
    case "wait":
      return typeof turns === "number";
    case "chase":
      return isTextOrAbsent(species) && (at === undefined || isPair(at));
    case "go":
      return to === "shop" || isPair(to);
    default:
      return kind === "hint" || PAGES.some((page) => page === kind);
  }
}

function isPair(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2;
}

function isTextOrAbsent(value: unknown): boolean {
  return value === undefined || typeof value === "string";
}
