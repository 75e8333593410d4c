import { here, type Move, type State } from "../state.ts";
import { refuse, tell } from "./moves.ts";
import { itemsIn } from "./pouch.ts";

/** Describes the thing that a noun names: in the chamber, or else in the pouch. */
export function examine(state: State, noun: string): State {
  const { dragon, item } = here(state);
  const thing = dragon !== null && names(noun, `${dragon.colour} dragon`)
    ? { colour: dragon.colour }
    : item !== null && names(noun, `${item.name} item`)
    ? item
    : itemsIn(state.pouch).find(({ name }) => names(noun, name));
  return thing === undefined
    ? tell(state, { kind: "refused", code: "no-item", noun })
    : tell(state, { kind: "examined", thing });
}

/** Refuses `take sword` where the item is an orb, and `fight red dragon` where it is blue. */
export function refuseWrongNoun(state: State, move: Move): State | undefined {
  if (move.kind === "go" || move.kind === "rest" || move.noun === undefined) return undefined;
  const { dragon, item } = here(state);
  const [code, name] = move.kind === "take"
    ? ["no-item", item && `${item.name} item`] as const
    : ["no-dragon", dragon && `${dragon.colour} dragon`] as const;
  if (name === null) return refuse(state, code);
  if (names(move.noun, name)) return undefined;
  return tell(state, { kind: "refused", code, noun: move.noun });
}

/** Any of a name's words will do, in any case, and with or without their accents. */
function names(noun: string, name: string): boolean {
  const known = wordsIn(name);
  const words = wordsIn(noun);
  return words.length > 0 ? words.every((word) => known.includes(word)) : name.startsWith(noun);
}

function wordsIn(text: string): readonly string[] {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
