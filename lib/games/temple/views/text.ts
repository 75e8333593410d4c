import type { Paint } from "../../../engine/game.ts";
import { quote } from "../../../text/problem.ts";
import { counted, withArticle } from "../../../text/text.ts";
import { drawMap } from "./drawing.ts";
import { chamberName, DOOR_LISTS, itemCount } from "../model/plan.ts";
import { describeSight, firepowerAt, mazeLines, statusLines } from "./ordeal_text.ts";
import { verdict, WISH_GRANTED } from "./ordeal_text.ts";
import { type Item, itemsIn, totalValue } from "../model/pouch.ts";
import type { Event, OrdealState, Refusal, State } from "../state.ts";
import { currentChamber, isOrdeal, modeOf, status } from "../state.ts";

export const HINTS: Readonly<Record<string, string>> = {
  n: "go north",
  e: "go east",
  s: "go south",
  w: "go west",
  f: "fight the dragon",
  p: "take the item",
  r: "rest before this fight",
};

export function narrate(state: State, paint: Paint): string {
  let text = "";
  for (const event of state.events) text += describeEvent(event, state, paint);
  return isOrdeal(state) ? text + statusLines(state, paint) : text;
}

export function farewell(state: State): string {
  const { plan, pouch, itemsLeft, turns } = state;
  const after = `after ${counted(turns, "turn")}.\n`;
  if (isOrdeal(state)) {
    return `You stop the ${modeOf(state)} with a pouch worth ${totalValue(pouch)}, ${after}`;
  }
  const items = `${itemCount(plan) - itemsLeft} of its ${counted(itemCount(plan), "item")}`;
  return `You leave the temple with ${items}, worth ${totalValue(pouch)}, ${after}`;
}

function describeEvent(event: Event, state: State, paint: Paint): string {
  switch (event.kind) {
    case "opened":
      return `${state.turns === 0 ? "Starting" : "Resuming"} the game …\n` +
        (state.plan.title ? `${paint("bold", state.plan.title)}\n` : "") +
        (state.turns === 0 && isOrdeal(state) && state.ordeal.maze ? daylight(state, paint) : "") +
        chamber(state, paint) +
        (status(state) === "playing" ? "" : ending(state, paint));
    case "moved":
    case "looked":
      return chamber(state, paint);
    case "fought":
      return event.won
        ? `Preparing to fight . . .\n${paint("green", "You have won the battle!")} ` +
          `Your firepower is now ${event.firepower}.\n`
        : `Preparing to fight . . .\n${paint("red", "Oh, dear! You have lost the battle!")} ` +
          `Your firepower is now ${event.firepower}. Come back when you are stronger.\n`;
    case "taken":
      return "OK. Item taken.\n";
    case "rested":
    case "examined":
    case "refused":
      return `${remark(event, state)}\n`;
    case "inventory":
      return `${inventoryLines(state).join("\n")}\n`;
    case "map":
      return `${drawMap(state, paint)}Firepower ${state.firepower}. ` +
        `${counted(state.itemsLeft, "item")} left after ${counted(state.turns, "turn")}.\n`;
    case "hint": {
      const meaning = event.command in HINTS ? ` (${HINTS[event.command]})` : "";
      const cost = isOrdeal(state) ? "With a hint, this game earns no medal.\n" : "";
      return `Hint: ${event.command}${meaning}\n${cost}`;
    }
    case "revealed": {
      const verb = currentChamber(state).dragon ? "is" : "was";
      return `The ${event.colour} dragon's firepower ${verb} ${event.firepower}.\n`;
    }
    case "wished":
      return `${remark(event, state)}\n` + (event.wish === "home" ? chamber(state, paint) : "") +
        (event.wish === "sight" ? drawMap(state, paint) + describeSight(state, paint) : "");
    case "won":
    case "lost":
      return ending(state, paint);
  }
}

function daylight(state: OrdealState, paint: Paint): string {
  const told = mazeLines(state.ordeal).join("\n");
  return `${told}\n${drawMap(state, paint)}${describeSight(state, paint)}`;
}

/** The line for an event that reads the same in line mode and on a screen. */
export function remark(event: Event, state: State): string | undefined {
  switch (event.kind) {
    case "rested":
      return `You rest for a while. Your firepower is now ${event.firepower}.`;
    case "wished":
      return `You give up ${named(event.price, "the")} (value ${event.price.value}). ` +
        WISH_GRANTED[event.wish];
    case "examined": {
      if ("value" in event.thing) return `${event.thing.name} (value ${event.thing.value})`;
      const firepower = isOrdeal(state) ? firepowerAt(state, state.at) : "5 to 10";
      const { name, colour } = event.thing;
      return `${name ? `${name} is a` : "A"} ${colour} dragon, of firepower ${firepower}.`;
    }
    case "refused":
      if (event.code === "unknown-command") return event.message;
      if (event.noun !== undefined) return `You see no ${quote(event.noun)} here.`;
      return refusal(event.code, state);
    default:
      return undefined;
  }
}

const REFUSALS = {
  "no-door": "You can't go that way",
  "no-dragon": "There is no dragon here to fight.",
  "no-item": "There is nothing here to pick up.",
  "guarded": "The dragon guards it. Beat the dragon first.",
  "no-rests": "You have no rests left.",
  "rested": "Rest cannot take your firepower past 10.",
  "needless-wish": "That wish would change nothing here, so you keep your item.",
  "empty-pouch": "A wish costs your cheapest item, and your pouch is empty.",
};

function refusal(code: Refusal, { ordeal, plan, pouch }: State): string {
  switch (code) {
    case "over":
      return ordeal ? "The ordeal is over." : "Your quest is complete.";
    case "not-at-entrance":
      return "You can leave only by the entrance, " +
        `in chamber ${chamberName(plan, ordeal?.entrance ?? 0)}.`;
    case "short-of-tribute":
      return `The door stays shut: the tribute is ${ordeal?.tribute}, ` +
        `and your pouch is worth ${totalValue(pouch)}.`;
    default:
      return REFUSALS[code];
  }
}

/** A name that has an article of its own keeps it. */
function named({ name }: Item, article: "a" | "the"): string {
  if (/^(an?|the) /i.test(name)) return name;
  return article === "a" ? withArticle(name) : `the ${name}`;
}

/** The text for each set of doors, built once because every move prints it. */
const DOOR_LINES = DOOR_LISTS.map((doors) =>
  doors.map((door) => `There is a door going ${door}\n`).join("")
);

function chamber(state: State, paint: Paint): string {
  const { dragon, item } = currentChamber(state);
  let text = `${paint("bold", `You are in chamber ${chamberName(state.plan, state.at)}`)}\n`;
  text += DOOR_LINES[state.plan.doors[state.at]];
  if (dragon) text += `There is a ${paint(dragon.colour, `${dragon.colour} dragon`)} here!\n`;
  if (dragon?.name) text += `Its name is ${paint(dragon.colour, dragon.name)}\n`;
  if (item) text += `There is ${paint("yellow", named(item, "a"))} here (value ${item.value})\n`;
  return text;
}

export function inventoryLines({ pouch }: State): readonly string[] {
  return pouch === null ? ["Your pouch is empty."] : [
    "Here are the items in your pouch:",
    ...itemsIn(pouch).map(({ name, value }, at) => `${at + 1}: ${name} (value ${value})`),
    `Total value of all items is ${totalValue(pouch)}`,
  ];
}

function ending(state: State, paint: Paint): string {
  if (isOrdeal(state)) return verdict(state, paint).map((line) => `${line}\n`).join("");
  const cheer = "Every dragon is beaten and every item is yours. You have won the game!";
  return `${paint("green", cheer)}\nTotal value of all items is ${totalValue(state.pouch)}\n` +
    `You used ${state.turns} turns. The Temple of Wishes lets you go.\n`;
}
