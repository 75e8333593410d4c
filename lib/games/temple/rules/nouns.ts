import { currentChamber, type OrdealMove, type State } from "../state.ts";
import { refuse, withEvent } from "./moves.ts";
import type { Dragon } from "../model/chambers.ts";
import { itemsIn } from "../model/pouch.ts";

const IGNORED_WORDS = ["the", "a", "an", "of", "s"];

/** Describes the thing that a noun names: in the chamber, or else in the pouch. */
export function examine(state: State, noun: string): State {
  const { dragon, item } = currentChamber(state);
  const thing = dragon !== null && matchesName(noun, wordsFor(dragon))
    ? { colour: dragon.colour, ...dragon.name && { name: dragon.name } }
    : item !== null && matchesName(noun, `${item.name} item`)
    ? item
    : itemsIn(state.pouch).find(({ name }) => matchesName(noun, name));
  if (thing === undefined) return withEvent(state, { kind: "refused", code: "no-item", noun });
  return withEvent(state, { kind: "examined", thing });
}

/** Refuses `take sword` where the item is an orb, and `fight red dragon` where it is blue. */
export function refuseWrongNoun(state: State, move: OrdealMove): State | undefined {
  if (move.kind !== "take" && move.kind !== "fight" || move.noun === undefined) return undefined;
  const { dragon, item } = currentChamber(state);
  const [code, name] = move.kind === "take"
    ? ["no-item", item && `${item.name} item`] as const
    : ["no-dragon", dragon && wordsFor(dragon)] as const;
  if (name === null) return refuse(state, code);
  if (matchesName(move.noun, name)) return undefined;
  return withEvent(state, { kind: "refused", code, noun: move.noun });
}

function wordsFor({ name, colour }: Dragon): string {
  return name ? `${name} the ${colour} dragon` : `${colour} dragon`;
}

/** Whether a player means this name: each typed word is one of its words, or begins one. */
export function matchesName(typed: string, name: string): boolean {
  if (typed.toLowerCase() === name.toLowerCase()) return true;
  const own = plainWords(name);
  const words = plainWords(typed).filter((word) => !IGNORED_WORDS.includes(word));
  const isOwn = (word: string): boolean =>
    own.some((each) => each === word || word.length >= 3 && each.startsWith(word));
  return words.length > 0 && words.every(isOwn);
}

/** Letters and digits only, so that "epee" is "Épée". */
function plainWords(text: string): readonly string[] {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
}
