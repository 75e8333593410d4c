import { bold, type Line } from "../../../terminal/canvas.ts";
import { capitalised, counted } from "../../../text/text.ts";
import { COLOURS } from "../model/chambers.ts";
import { cheapestItem, totalValue } from "../model/pouch.ts";
import { oddsAt, spareTurns, stepsHome } from "../rules/knowledge.ts";
import { ordealRefusal, torchFor } from "../rules/ordeal.ts";
import { currentChamber, MIN_FIREPOWER, type OrdealState, WISHES } from "../state.ts";
import { WISH_KEYS } from "../screen.ts";
import { firepowerAt, guardName, percent, WISH_HELP } from "../views/ordeal_text.ts";
import { unseenCards } from "../views/view.ts";
import { isTorchLow } from "../views/warning.ts";

export const SIDEBAR = { width: 35, height: 19 } as const;

export function sidebar(state: OrdealState): readonly Line[] {
  const name: Line = [currentChamber(state).dragon?.name ?? "", bold()];
  return [...standing(state), name, ...lair(state), "", ...wishes(state), "", ...cards(state)];
}

/** A label, and a bar in the rest of the line: `marked` of it shaded, and up to `full` solid. */
function gauge(label: string, full: number, marked = 0): string {
  const text = `${label} `.padEnd(17);
  const cells = SIDEBAR.width - text.length;
  // A bar is empty only at nothing, and full only at all.
  const [solid, shaded] = [full, Math.min(full, marked)].map((part) =>
    part >= 1 ? cells : Math.ceil(part * (cells - 1))
  );
  return text + "▒".repeat(shaded).padEnd(solid, "█").padEnd(cells, "·");
}

function standing(state: OrdealState): readonly Line[] {
  const { firepower, pouch, plan, ordeal: { torch, rests, tribute, maze } } = state;
  const [steps, spare, value] = [stepsHome(state), spareTurns(state), totalValue(pouch)];
  const margin = spare < 0 ? "too far" : `${spare} to spare`;
  const home = steps === 0 ? "At the entrance" : `Home in ${counted(steps, "step")}, ${margin}`;
  const pouchStyle = bold(value >= tribute ? "green" : undefined);
  const full = torchFor(plan, maze);
  const colour = isTorchLow(state) ? "red" : "yellow";
  return [
    [gauge(`Torch ${torch}`, torch / full, steps / full), bold(colour)],
    [home, { colour: "cyan" }],
    [gauge(`Pouch ${value} of ${tribute}`, value / tribute), pouchStyle],
    `Firepower ${firepower}, ${counted(rests, "rest")} left`,
  ];
}

function lair(state: OrdealState): readonly Line[] {
  const { dragon, item } = currentChamber(state);
  if (item === null) return [["Nothing here.", { colour: "gray" }], "", ""];
  const prize: Line = [`Worth ${item.value}: ${item.name}`, { colour: "yellow" }];
  if (dragon === null) return [prize, "Unguarded: p takes it", ""];
  const name = `${capitalised(dragon.colour)} ${guardName(item)}`;
  const odds = `${name}: ${percent(oddsAt(state, state.at))} to win`;
  return [prize, [odds, bold(dragon.colour)], `Firepower ${firepowerAt(state, state.at)}`];
}

function wishes(state: OrdealState): readonly Line[] {
  const price = cheapestItem(state.pouch);
  const cost = price ? `${price.value}: ${price.name}` : "an item: find one";
  const wishes = WISHES.map((wish): Line => [
    `${WISH_KEYS[wish]} ${wish.padEnd(5)} ${WISH_HELP[wish]}`,
    { colour: ordealRefusal(state, { kind: "wish", wish }) ? "gray" : "magenta" },
  ]);
  return [[`A wish costs ${cost}`, bold()], ...wishes];
}

function cards(state: OrdealState): readonly Line[] {
  const rows = COLOURS.map((colour): Line => {
    const ranks = unseenCards(state)[colour].map((count, at) => count ? MIN_FIREPOWER + at : "·");
    return [colour.padEnd(5) + ranks.map((rank) => `${rank}`.padStart(3)).join(""), { colour }];
  });
  return [["Cards not yet seen", bold()], ...rows];
}
