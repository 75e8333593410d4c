// What the screen says in each mode: the next step, a tip, or the effect of what is being chosen.
import { groupedBy } from "../../../engine/collections.ts";
import { capitalised, counted, dollars, listed } from "../../../text/text.ts";
import type { Message } from "../../../screen/game_screen.ts";
import { charges } from "../errands/feeding.ts";
import { type FencePreview, type Pen, previewFence } from "../errands/fence_preview.ts";
import { isShutIn } from "../errands/pens.ts";
import { distance } from "../rules/grid.ts";
import { FENCE, isOpenTo } from "../rules/terrain.ts";
import type { Ware } from "../rules/wares.ts";
import type { Place } from "../rules/world/world.ts";
import { hintFor } from "../solver/hint.ts";
import { type State, status } from "../state.ts";
import { amountOf, describeSquare } from "../views/describe.ts";
import { describeStop, nameErrand } from "../views/errands.ts";
import { hopelessGoal } from "../views/goals.ts";
import { type Medium, tipFor } from "../views/tips.ts";
import { describeTrade } from "./trades.ts";
import { sketchSquares, type UiState } from "./ui_state.ts";

const TOO_LATE = "Only Undo can win this now. Too few turns are left for:";
const BITES = "Some of them bite, and a bite stops you. Food that you drop is safer.";
const TRADE_OFF = "Sooner wastes food, and later risks a death.";
const OVER_A_FENCE = "You can step over a fence; animals on foot cannot.";

export type Headline = Readonly<{ label: string; text: string; isAlarm?: boolean }>;

export function headline(state: State, ui: UiState): Headline | undefined {
  const { mode, note, level, medium } = ui;
  if (note !== undefined) return { label: "Note", text: note, isAlarm: true };
  switch (mode.kind) {
    case "play":
      return playHeadline(state, medium);
    case "cursor": {
      const { map, square } = state.player;
      const you = mode.place.map === map && mode.place.square === square ? ["you"] : [];
      const elsewhere = mode.place.map === map ? [] : [`on the ${mode.place.map} map`];
      const things = [...you, ...describeSquare(state, mode.place, medium === "touch")];
      const text = [...things, ...enclosure(state, mode.place), ...elsewhere].join("; ");
      return { label: "Cursor", text };
    }
    case "sketch": {
      const label = mode.isPen ? "Pen" : "Fence";
      const how = medium === "touch"
        ? "Drag, or tap both ends: straight for a fence, corner to corner for a pen."
        : `Move the cursor to one ${mode.isPen ? "corner" : "end"}, and press Enter.`;
      if (mode.anchor === undefined) return { label, text: `${how} ${OVER_A_FENCE}` };
      const preview = previewFence(state, mode.place.map, sketchSquares(state, mode));
      return { label, text: describeFence(state, preview) };
    }
    case "dropping": {
      const warning = dropWarning(state, mode.ware, mode.place);
      const how = medium === "touch" ? " Tap a square to choose it." : "";
      const [where] = enclosure(state, mode.place ?? state.player);
      const square = where ? ` The square is ${where}.` : "";
      if (warning !== undefined) return { label: "Beware", text: warning, isAlarm: true };
      return { label: "Drop", text: `Where does the ${mode.ware.name} go?${how}${square}` };
    }
    case "tending": {
      const risk = charges(state).some(({ species }) => species.attacksPlayer) ? BITES : TRADE_OFF;
      return { label: "Tend", text: `Feed an animal once it is ${level}% full or less. ${risk}` };
    }
    case "trading":
      return { label: "How many", text: describeTrade(state, mode) };
  }
}

/** The headline as a message. While an errand is under way, it says which, and for how long. */
export function guidance(state: State, ui: UiState, isBusy: boolean): Message | undefined {
  const [event] = state.events;
  if (isBusy && (event?.kind === "errand" || event?.kind === "tended")) {
    const job = nameErrand(event.kind === "errand" ? event.errand : { kind: "tend" });
    return { text: `${job}: ${counted(event.turns, "turn")} so far.`, tone: "plain" };
  }
  const head = headline(state, ui);
  const tone = head?.isAlarm ? "warning" : ui.mode.kind === "play" ? "hint" : "plain";
  return head && { text: capitalised(head.text), tone };
}

function playHeadline(state: State, medium: Medium): Headline | undefined {
  const outcome = status(state);
  if (outcome !== "playing") return { label: "The end", text: `You have ${outcome}.` };
  if (state.scenario === undefined) return { label: "Next", text: hintFor(state).reason };
  const lost = hopelessGoal(state);
  if (lost) return { label: "Too late", text: `${TOO_LATE} ${lost.text}.`, isAlarm: true };
  const text = tipFor(state, medium);
  return text === undefined ? undefined : { label: "Tip", text };
}

/** Whether open land is shut in. That is worth saying only on a map with fences. */
function enclosure(state: State, place: Place): readonly string[] {
  const { terrain } = state.areas[place.map];
  if (!isOpenTo("land", terrain[place.square]) || !terrain.includes(FENCE)) return [];
  return [isShutIn(state, place) ? "shut in by fences" : "not shut in"];
}

/** What building would cost, where it would leak, and what it would shut in. */
function describeFence(state: State, preview: FencePreview): string {
  const { built, toBuy, gaps, pen, estimate: { stop } } = preview;
  const price = dollars(toBuy * state.rules.shop.fence);
  const source = toBuy === 0 ? " from your bag" : `: ${toBuy} to buy for ${price}`;
  if (built.length === 0) return "Nothing to build there.";
  return [
    stop ? describeStop(stop) : `${counted(built.length, "fence")}${source}.`,
    gaps.length > 0 && `Animals get through at ${counted(gaps.length, "gap")} (X).`,
    pen ? describePen(pen) : "It shuts nothing in.",
  ].filter(Boolean).join(" ");
}

const FEEDING: Readonly<Record<Pen["feeding"], string>> = {
  "possible": "",
  "too-small": " It is too small to feed a biter in.",
  "no-post": " A biter in it cannot be fed: no place is safe to throw from.",
};

function describePen({ squares, animals, feeding }: Pen): string {
  const herds = [...groupedBy(animals, ({ species }) => species.name)]
    .map(([name, { length }]) => amountOf(length, name));
  const inside = listed(herds, "and") || "no animal";
  return `It shuts in ${counted(squares.length, "square")}, with ${inside}.${FEEDING[feeding]}`;
}

/** A warning before dropping the egg of a species that hunts the player on land. */
export function dropWarning(state: State, ware: Ware, place?: Place): string | undefined {
  const { map, square } = place ?? state.player;
  if (ware.kind !== "egg") return undefined;
  const { attacksPlayer, habitat, hatchesIn, name, preysOn, sight, wound } = ware.species;
  if (!attacksPlayer || habitat === "water") return undefined;
  const prey = state.areas[map].dinosaurs.filter((one) =>
    preysOn[one.species.index] && distance(state.grid, one.square, square) <= sight
  );
  const herd = prey.length === 0 ? "" : `, and the ${counted(prey.length, "animal")} in sight`;
  const hatching = `In ${counted(hatchesIn, "turn")} a ${name} hatches.`;
  return isShutIn(state, { map, square })
    ? `${hatching} This square is shut in, so be out of the pen by then.`
    : `${hatching} This square is not shut in, so it will hunt you (${wound} health a bite)${herd}.`;
}
