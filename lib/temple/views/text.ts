import type { Paint } from "../../engine/game.ts";
import { quote } from "../../text/problem.ts";
import { counted, withArticle } from "../../text/text.ts";
import { drawMap } from "./drawing.ts";
import { chamberName, doorsOf, itemCount } from "../rules/plan.ts";
import { itemsIn, totalValue } from "../rules/pouch.ts";
import { type Event, here, type Refusal, type State, status } from "../state.ts";

const REFUSALS: Readonly<Record<Refusal, string>> = {
  "no-door": "You can't go that way\n",
  "no-dragon": "There is no dragon here to fight.\n",
  "no-item": "There is nothing here to pick up.\n",
  "guarded": "The dragon guards it. Beat the dragon first.\n",
  "over": "Your quest is complete.\n",
};

const HINTS: Readonly<Record<string, string>> = {
  n: "go north",
  e: "go east",
  s: "go south",
  w: "go west",
  f: "fight the dragon",
  p: "pick up the item",
  r: "rest before this fight",
};

export function narrate(state: State, paint: Paint): string {
  let text = "";
  for (const event of state.events) text += tell(event, state, paint);
  return text;
}

export function farewell(state: State): string {
  const taken = itemCount(state.plan) - state.itemsLeft;
  return `You leave the temple with ${taken} of its ${counted(itemCount(state.plan), "item")}, ` +
    `worth ${totalValue(state.pouch)}, after ${counted(state.turns, "turn")}.\n`;
}

function tell(event: Event, state: State, paint: Paint): string {
  switch (event.kind) {
    case "opened":
      return `${state.turns === 0 ? "Starting" : "Resuming"} the game …\n${chamber(state, paint)}` +
        (status(state) === "won" ? ending(state, paint) : "");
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
      return `You rest for a while. Your firepower is now ${event.firepower}.\n`;
    case "inventory":
      return inventory(state);
    case "map":
      return `${drawMap(state, paint)}Firepower ${state.firepower}. ` +
        `${counted(state.itemsLeft, "item")} left after ${counted(state.turns, "turn")}.\n`;
    case "hint":
      return `Hint: ${event.command} (${HINTS[event.command]})\n`;
    case "examined":
      return "colour" in event.thing
        ? `A ${event.thing.colour} dragon. Its firepower is hidden: from 5 to 10.\n`
        : `${event.thing.name} (value ${event.thing.value})\n`;
    case "won":
      return ending(state, paint);
    case "refused":
      if (event.code === "unknown-command") return `${event.message}\n`;
      return event.noun === undefined
        ? REFUSALS[event.code]
        : `You see no ${quote(event.noun)} here.\n`;
  }
}

function chamber(state: State, paint: Paint): string {
  const { dragon, item } = here(state);
  let text = `${paint("bold", `You are in chamber ${chamberName(state.plan, state.at)}`)}\n`;
  for (const door of doorsOf(state.plan, state.at)) text += `There is a door going ${door}\n`;
  if (dragon) text += `There is a ${paint(dragon.colour, `${dragon.colour} dragon`)} here!\n`;
  if (item) {
    const name = /^(an?|the) /i.test(item.name) ? item.name : withArticle(item.name);
    text += `There is ${paint("yellow", name)} here (value ${item.value})\n`;
  }
  return text;
}

function inventory({ pouch }: State): string {
  if (pouch === null) return "Your pouch is empty.\n";
  let text = "Here are the items in your pouch:\n";
  for (const [at, { name, value }] of itemsIn(pouch).entries()) {
    text += `${at + 1}: ${name} (value ${value})\n`;
  }
  return `${text}Total value of all items is ${totalValue(pouch)}\n`;
}

function ending(state: State, paint: Paint): string {
  const cheer = "Every dragon is beaten and every item is yours. You have won the game!";
  return `${paint("green", cheer)}\nTotal value of all items is ${totalValue(state.pouch)}\n` +
    `You used ${state.turns} turns. The Temple of Wishes lets you go.\n`;
}
