import { dollars } from "../../text/text.ts";
import type { State } from "../state.ts";
import { legend } from "../views/picture.ts";
import type { Page } from "../../ui/dialogs.ts";

export function welcomePage({ rules }: State): Page {
  const [grazer, hunter] = rules.species;
  return {
    title: "Welcome to your dinosaur park",
    lines: [
      "You win by rearing a T. rex from an egg that was laid in your park.",
      "Its parent costs a fortune, so earn one first:",
      "",
      "  1. Get tags at the shop: press s.",
      "  2. Wait (w) for the herd to breed, and always leave it 6 or more.",
      `     Chase (c) and tag (t) the other ${grazer.name}: ${dollars(grazer.taggedPrice)} each.`,
      `  3. Buy and drop (d) eggs: a grown ${hunter.name} sells for ${
        dollars(hunter.taggedPrice)
      }.`,
      "",
      "You are the @. Arrows move you, and Enter lists what you can do.",
      'The "Next" line always has a good step, and Tab takes it for you.',
    ],
  };
}

export function keysPage(state: State): Page {
  return {
    title: "Keys and legend",
    lines: [
      "Move    arrows, the number pad, or   y k u     .  wait a turn",
      "        Home, End, PgUp and PgDn     h   l     w  wait 10 turns",
      "        for the diagonals            b j n     Space  run or pause",
      "                                               i  list your bag",
      "Enter  what you can do here    c  chase an adult   g  take     z  undo",
      "Tab    take the next step      t  tag and sell     d  drop     S  save",
      "x      inspect, or travel      f  feed             F  fence    q  quit",
      ":      type any command        o  other map        s  shop     ?  keys",
      "",
      ...legend(state),
    ],
  };
}
