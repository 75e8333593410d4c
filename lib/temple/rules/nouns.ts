import { matchesName } from "../../text/names.ts";
import { currentChamber, type Move, type OrdealMove, type State } from "../state.ts";
import { refuse, withEvent } from "./moves.ts";
import { itemsIn } from "../model/pouch.ts";

/** Describes the thing that a noun names: in the chamber, or else in the pouch. */
export function examine(state: State, noun: string): State {
  const { dragon, item } = currentChamber(state);
  const thing = dragon !== null && matchesName(noun, `${dragon.colour} dragon`)
    ? { colour: dragon.colour }
    : item !== null && matchesName(noun, `${item.name} item`)
    ? item
    : itemsIn(state.pouch).find(({ name }) => matchesName(noun, name));
  return thing === undefined
    ? withEvent(state, { kind: "refused", code: "no-item", noun })
    : withEvent(state, { kind: "examined", thing });
}

/** Refuses `take sword` where the item is an orb, and `fight red dragon` where it is blue. */
export function refuseWrongNoun(state: State, move: Move | OrdealMove): State | undefined {
  if (move.kind !== "take" && move.kind !== "fight" || move.noun === undefined) return undefined;
  const { dragon, item } = currentChamber(state);
  const [code, name] = move.kind === "take"
    ? ["no-item", item && `${item.name} item`] as const
    : ["no-dragon", dragon && `${dragon.colour} dragon`] as const;
  if (name === null) return refuse(state, code);
  if (matchesName(move.noun, name)) return undefined;
  return withEvent(state, { kind: "refused", code, noun: move.noun });
}
