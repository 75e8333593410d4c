// What the park asks before a move that would surely be regretted.
import { wasRefused } from "../../../engine/game.ts";
import type { Question } from "../../../screen/game_screen.ts";
import type { Errand } from "../errands/errand.ts";
import { wareNamed } from "../errands/jobs.ts";
import { act } from "../rules/player/act.ts";
import { bagWith } from "../rules/player/bag.ts";
import { canHatchAt } from "../rules/player/ground.ts";
import { isStuck } from "../rules/player/trade.ts";
import { endingOf } from "../rules/scenario/judge.ts";
import { measured } from "../rules/scenario/measure.ts";
import { type Place, withArea } from "../rules/world/world.ts";
import type { Ware } from "../rules/wares.ts";
import { areaOf, type Command, type State } from "../state.ts";
import { saleable } from "./trades.ts";

export function question(state: State, command: Command): Question | undefined {
  const { ware, at } = dropOf(state, command);
  if (ware?.kind === "egg" && at && !canHatchAt(state, ware, at)) {
    const need = ware.species.habitat === "water" ? "water" : "open ground";
    const title = `It cannot hatch there: the baby needs ${need} beside the egg`;
    return { title, yes: "Yes, drop it all the same" };
  }
  const after = afterDeal(state, command);
  if (after === undefined) return undefined;
  const ending = state.scenario && endingOf(after, state.scenario);
  const yes = "Yes, do it all the same";
  if (ending?.kind === "failed") return { title: `That loses at once: ${ending.loss.text}`, yes };
  const last = state.scenario?.goals.find((goal) =>
    goal.atLeast && goal.count !== "money" && measured(state, goal) > 0 &&
    measured(after, goal) === 0
  );
  if (last) return { title: `That leaves no ${last.count} for your goal`, yes };
  if (!isStuck(after) || isStuck(state)) return undefined;
  return { title: "That leaves no animal, no egg, and no money for one", yes };
}

/** What a command would put down, and where. */
function dropOf(state: State, command: Command): { readonly ware?: Ware; readonly at?: Place } {
  if (command.kind === "errand" && command.errand.kind === "drop") {
    return { ware: wareNamed(state, command.errand.thing), at: command.errand.at };
  }
  const acted = command.kind === "drop" ? act(state, command) : undefined;
  const item = acted && !wasRefused(acted) ? areaOf(acted).items.at(-1) : undefined;
  return item ? { ware: item.ware, at: { map: state.player.map, square: item.square } } : {};
}

/** The park after a purchase or a sale, if nothing else were to change. */
function afterDeal(state: State, command: Command): State | undefined {
  if (command.kind === "errand") return afterErrand(state, command.errand);
  if (command.kind !== "buy" && command.kind !== "sell" && command.kind !== "tag") return undefined;
  const acted = act(state, command);
  return wasRefused(acted) ? undefined : acted;
}

function afterErrand(state: State, errand: Errand): State | undefined {
  switch (errand.kind) {
    case "tag":
      return afterSelling(state, [errand.animal]);
    case "tag-many":
      return afterSelling(state, saleable(state, errand.species).slice(0, errand.count));
    case "buy":
    case "sell": {
      const { kind, thing, count } = errand;
      const { price = 0, resale = 0 } = wareNamed(state, thing) ?? {};
      const money = state.player.money + count * (kind === "buy" ? -price : resale);
      const bag = bagWith(state.player, thing, kind === "buy" ? count : -count);
      return { ...state, player: { ...state.player, money, bag } };
    }
    default:
      return undefined;
  }
}

function afterSelling(state: State, animals: readonly Place[]): State {
  return animals.reduce((before, { map, square }) => {
    const all = before.areas[map].dinosaurs;
    const price = all.find((one) => one.square === square)?.species.taggedPrice ?? 0;
    const after = withArea(before, map, { dinosaurs: all.filter((one) => one.square !== square) });
    return { ...after, player: { ...after.player, money: after.player.money + price } };
  }, state);
}
