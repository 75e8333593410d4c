import { grouped, wrap } from "../../text/text.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import type { State } from "../state.ts";
import { amountOf } from "../views/describe.ts";
import { speciesColour } from "../views/picture.ts";
import type { Box, Canvas, Style } from "../../ui/canvas.ts";
import { keyName } from "../../ui/keys.ts";
import { deedsHere, standingChoices } from "./menus.ts";
import type { Own, Sample } from "./own.ts";
import { TURNS_PER_SAMPLE } from "./answers.ts";

/** The full block is left out, as it would run into the row above. */
const BARS = "▁▂▃▄▅▆▇";
/** A sparkline spans at least this many turns, however few cells it has. */
const SPARKLINE_TURNS = 240;
const BAG_LINES = 2;
const LABEL_WIDTH = 22;

/** One count's recent past, oldest first, scaled to its own peak. Nothing is drawn for none. */
export function sparkline(samples: readonly Sample[], name: string, width: number): string {
  const step = TURNS_PER_SAMPLE * Math.ceil(SPARKLINE_TURNS / TURNS_PER_SAMPLE / width);
  const now = samples[samples.length - 1].turn;
  const counts = Array.from({ length: width }, (_, at) => {
    const turn = now - (width - 1 - at) * step;
    return samples.findLast((sample) => sample.turn <= turn)?.census[name] ?? 0;
  });
  const peak = Math.max(...counts);
  return counts.map((count) => count === 0 ? " " : BARS[Math.ceil(count / peak * BARS.length) - 1])
    .join("");
}

/** The counts, the bag and what can be done here, as far down as there is room. */
export function drawSidebar(canvas: Canvas, box: Box, own: Own, state: State): void {
  const { x, width } = box;
  const end = box.y + box.height;
  const isRoomy = box.height >= 22;
  let y = box.y;
  const line = (text: string, style: Style = {}): void => {
    if (y < end) canvas.write(x + 1, y++, text, style, width - 1);
  };
  const heading = (title: string): void => {
    y++;
    line(title, { isBold: true });
  };
  const count = (glyph: string, name: string, style: Style): void => {
    if (y >= end) return;
    const now = own.samples[own.samples.length - 1].census[name];
    canvas.write(x + 1, y, glyph, style);
    canvas.write(x + 3, y, name.slice(0, 13).padEnd(13) + grouped(now).padStart(5));
    canvas.write(x + LABEL_WIDTH, y++, sparkline(own.samples, name, width - LABEL_WIDTH), style);
  };

  for (let row = box.y; row < end; row++) canvas.put(x - 1, row, { glyph: "│", colour: "gray" });
  for (const species of state.rules.species) {
    count(species.glyph.toUpperCase(), species.name, { colour: speciesColour(species) });
  }
  count("o", "eggs", { colour: "yellow" });
  count(",", "grass", { colour: "green" });
  if (isRoomy) count("T", "trees", { colour: "green" });
  count(":", "fish", { colour: "cyan" });

  heading("Bag");
  const bag = carried(state).map(({ name }) => amountOf(countOf(state.player, name), name));
  const bagLines = wrap(bag.join(", ") || "empty", width - 1);
  for (const text of bagLines.length > BAG_LINES ? [bagLines[0], "and more: press i"] : bagLines) {
    line(text);
  }

  heading("Here");
  const choices = [...deedsHere(own, state), ...isRoomy ? standingChoices(own, state) : []]
    .filter(({ isDim }) => !isDim)
    .map(({ key, label }) => `${keyName(key).padEnd(isRoomy ? 5 : 1)} ${label}`);
  const across = width >= 58 ? 2 : 1;
  const down = Math.ceil(choices.length / across);
  for (let row = 0; row < down; row++) {
    const beside = across === 2 ? choices[row + down] ?? "" : "";
    line(beside === "" ? choices[row] : `${choices[row].padEnd(32)} ${beside}`);
  }
}
