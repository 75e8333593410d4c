import { isNamed } from "../../text/names.ts";
import { here, type Move, type OrdealMove, type State } from "../state.ts";
import { refuse, tell } from "./moves.ts";
import { itemsIn } from "./pouch.ts";

/** Describes the thing that a noun names: in the chamber, or else in the pouch. */
export function examine(state: State, noun: string): State {
  const { dragon, item } = here(state);
  const thing = dragon !== null && isNamed(noun, `${dragon.colour} dragon`)
    ? { colour: dragon.colour }
    : item !== null && isNamed(noun, `${item.name} item`)
    ? item
    : itemsIn(state.pouch).find(({ name }) => isNamed(noun, name));
  return thing === undefined
    ? tell(state, { kind: "refused", code: "no-item", noun })
    : tell(state, { kind: "examined", thing });
}

/** Refuses `take sword` where the item is an orb, and `fight red dragon` where it is blue. */
export function refuseWrongNoun(state: State, move: Move | OrdealMove): State | undefined {
  if (move.kind !== "take" && move.kind !== "fight" || move.noun === undefined) return undefined;
  const { dragon, item } = here(state);
  const [code, name] = move.kind === "take"
    ? ["no-item", item && `${item.name} item`] as const
    : ["no-dragon", dragon && `${dragon.colour} dragon`] as const;
  if (name === null) return refuse(state, code);
  if (isNamed(move.noun, name)) return undefined;
  return tell(state, { kind: "refused", code, noun: move.noun });
}
