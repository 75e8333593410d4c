import { wasRefused } from "../../../../engine/game.ts";
import { formatCommand } from "../../command.ts";
import { type Action, areaOf, type State, status } from "../../state.ts";
import { DIRECTIONS, neighbours } from "../grid.ts";
import { FENCE } from "../terrain.ts";
import { dinosaurOn } from "../world/world.ts";
import { carried, countOf } from "./bag.ts";
import { drop, fence, take, unfence } from "./ground.ts";
import { askIfAnimalMeant, feed, tag } from "./animals.ts";
import { buy, sell } from "./trade.ts";
import { isAtShop, step } from "./walking.ts";

/** The player's half of a turn. The result has one event: what was done, or the refusal. */
export function act(state: State, action: Action): State {
  switch (action.kind) {
    case "step":
      return step(state, action.direction);
    case "buy":
      return buy(state, action.thing, action.count);
    case "sell": {
      const sold = sell(state, action.thing, action.all ? "all" : action.count);
      if (action.isFromBag || wasRefused(sold)) return sold;
      return askIfAnimalMeant(state, action.thing) ?? sold;
    }
    case "take":
      return take(state, action.thing);
    case "drop":
      return drop(state, action.thing, action.direction);
    case "feed":
      return feed(state, action);
    case "tag":
      return tag(state, action);
    case "fence":
      return fence(state, action.direction);
    case "unfence":
      return unfence(state, action.direction);
  }
}

/** The action that `legal` would give as this text, found without the grammar. */
export function actionTyped(state: State, text: string): Action | undefined {
  return candidates(state).find((action) => formatCommand(action) === text);
}

/** The actions worth trying. To try one takes far longer than to see that it lacks its object. */
function candidates(state: State): readonly Action[] {
  const { grid, player, rules } = state;
  const area = areaOf(state);
  const bag = carried(state);
  const actions: Action[] = DIRECTIONS.map((direction) => ({ kind: "step", direction }));
  if (countOf(player, "fence") > 0) {
    for (const direction of DIRECTIONS) actions.push({ kind: "fence", direction });
  }
  const around = neighbours(grid, player.square);
  for (const direction of DIRECTIONS.filter((_, way) => area.terrain[around[way]] === FENCE)) {
    actions.push({ kind: "unfence", direction });
  }
  const animalWays = DIRECTIONS.filter((_, way) => dinosaurOn(area, around[way]));
  for (const kind of animalWays.length === 0 ? [] : ["tag", "feed"] as const) {
    for (const direction of [undefined, ...animalWays]) actions.push({ kind, direction });
  }
  if (area.items.length > 0) actions.push({ kind: "take" });
  for (const { name: thing } of bag.filter(({ kind }) => kind !== "tool")) {
    for (const direction of [undefined, ...DIRECTIONS]) {
      actions.push({ kind: "drop", thing, direction });
    }
  }
  if (!isAtShop(state)) return actions;
  for (const { name: thing, price = Infinity } of rules.wares.all) {
    if (price <= player.money) actions.push({ kind: "buy", thing, count: 1 });
  }
  for (const { name: thing } of bag) actions.push({ kind: "sell", thing, count: 1 });
  return actions;
}

/**
 * The moves of one turn that would be accepted now, as they are typed.
 *
 * ```ts
 * import { assert } from "@std/assert";
 * import { park } from "@threefold/threefold";
 *
 * const moves = park.legal(park.start(1));
 * assert(moves.includes("wait") && !moves.includes("buy tag"));
 * ```
 */
export function legal(state: State): readonly string[] {
  if (status(state) !== "playing") return [];
  const accepted = candidates(state).filter((action) => !wasRefused(act(state, action)));
  return [...accepted.map(formatCommand), "wait"];
}
