import { confirm } from "../../ui/confirm.ts";
import type { Choice, Menu } from "../../ui/dialogs.ts";
import { COMMON_CHOICES, type Reaction } from "../../ui/skin.ts";
import { legal } from "../reduce.ts";
import { doorHome, oddsAt } from "../rules/knowledge.ts";
import { currentChamber, type OrdealState, status, type Wish, WISHES } from "../state.ts";
import { WISH_HELP } from "../views/ordeal_text.ts";

/** Capitals, as a slip of the finger must not spend an item. */
export const WISH_KEYS: Readonly<Record<Wish, string>> = {
  light: "L",
  might: "M",
  home: "H",
  sight: "V",
};

const MOVEMENT: ReadonlyMap<string, string> = new Map(
  ["n up k 8", "e right l 6", "s down j 2", "w left h 4"].flatMap((keys) =>
    keys.split(" ").map((key) => [key, keys[0]] as const)
  ),
);

export function press(state: OrdealState, key: string): Reaction<null> | undefined {
  if (MOVEMENT.has(key)) return { line: MOVEMENT.get(key) };
  if (key === " ") return fightOrTake(state);
  if (key === "enter" && status(state) === "playing") return { menu: "actions" };
  return actions(state).find((choice) => choice.key === key)?.reaction;
}

/** The second tap was meant for the item: after a lost fight, it must not lose another. */
function fightOrTake(state: OrdealState): Reaction<null> {
  if (currentChamber(state).dragon === null) return { line: "p" };
  const isSureLoss = status(state) === "playing" && oddsAt(state, state.at) === 0;
  return isSureLoss ? { menu: "fight" } : { line: "f" };
}

export function menu(state: OrdealState, name: string): Menu<Reaction<null>> {
  if (name === "hint") return confirm("A hint forfeits the medal", "Yes, give me a hint", name);
  if (name === "fight") return confirm("You are sure to lose", "Yes, fight all the same", name);
  const common = COMMON_CHOICES.filter(({ reaction }) => reaction.common !== "undo");
  return { title: "Actions", choices: [...actions(state), ...common] };
}

/** The keys that matter here and now. */
export function keyBar(state: OrdealState): string {
  const moves = legal(state);
  const may = (move: string, words: string): readonly string[] =>
    moves.includes(move) ? [words] : [];
  return [
    "Arrows move",
    ...may("f", "f fight"),
    ...may("p", "p take"),
    ...may("r", "r rest"),
    ...doorHome(state) ? ["b step home"] : may("leave", "x LEAVE and win"),
    "Enter more",
    "? help",
    "q quit",
  ].join("  ");
}

function actions(state: OrdealState): readonly Choice<Reaction<null>>[] {
  const moves = legal(state);
  const move = (key: string, label: string, line = ""): Choice<Reaction<null>> => ({
    key,
    label,
    reaction: { line },
    isDim: !moves.includes(line),
  });
  return [
    move("f", "Fight the dragon", "f"),
    move("p", "Pick up the item", "p"),
    move("r", "Rest, for 1 firepower", "r"),
    move("b", "Take a step back towards the entrance", doorHome(state)?.[0]),
    move("x", "Leave with the tribute, and win", "leave"),
    ...WISHES.map((wish) =>
      move(WISH_KEYS[wish], `Wish ${wish}: ${WISH_HELP[wish]}`, `wish ${wish}`)
    ),
    { key: "i", label: "List the pouch", reaction: { line: "i" } },
    {
      key: "tab",
      label: "Hint, which forfeits the medal",
      reaction: state.ordeal.tookHint ? { line: "hint" } : { menu: "hint" },
    },
  ];
}
