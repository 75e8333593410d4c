import { highestBy } from "../../../engine/collections.ts";
import type { Colour } from "../../../engine/game.ts";
import type { Box, Canvas, Style } from "../../../terminal/canvas.ts";
import { keyName } from "../../../terminal/keys.ts";
import { withCommas } from "../../../text/text.ts";
import { wrapCells } from "../../../terminal/width.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { isGoalSpecies } from "../rules/scenario/judge.ts";
import { isStarving } from "../rules/world/world.ts";
import type { State } from "../state.ts";
import { freeActions, usualActions } from "../screen/actions.ts";
import { modeActions } from "../screen/modes.ts";
import { nearbyActions } from "../screen/nearby.ts";
import { costOf } from "../screen/offers.ts";
import { countsSince, seriesOf } from "../views/history.ts";
import type { ParkAction, UiState } from "../screen/ui_state.ts";
import { amountOf, hungriest } from "../views/describe.ts";
import { goalsOf, progress, streak, tally } from "../views/goals.ts";
import { speciesColour } from "../views/picture.ts";
import { bars } from "./chart.ts";
import { animalsOf } from "../errands/feeding.ts";

const SPARKLINE_TURNS = 240;
const NARROWEST_SPARKLINE = 6;
const FOOD_WIDTH = 8;
const MAX_GOAL_ROWS = 6;
const MAX_BAG_ROWS = 3;
const HEADING: Style = { isBold: true };

/** When the rows do not fit, those of the highest rank go first, from the bottom up. */
const RANK = { goal: 0, nearby: 1, animal: 2, bag: 3, gap: 4, scenery: 5, usual: 6, spare: 7 };

type Span = readonly [text: string, style?: Style];

type Row = Readonly<{ rank: number; spans: readonly Span[] }>;

const row = (rank: number, ...spans: readonly Span[]): Row => ({ rank, spans });

/** The goals, the counts, the bag and what can be done here, as far as there is room. */
export function drawSidebar(canvas: Canvas, box: Box, state: State, ui: UiState): void {
  const width = box.width - 1;
  const offered = (rank: number, actions: readonly ParkAction[]): readonly Row[] =>
    actions.filter(({ enabled, keys }) => enabled && keys.length > 0)
      .flatMap((action) => actionRows(rank, action, width));
  const choices = (): readonly Row[] => {
    if (ui.mode.kind !== "play") return offered(RANK.nearby, modeActions(state, ui).filter(costOf));
    return [
      ...offered(RANK.nearby, nearbyActions(state, ui)),
      ...offered(RANK.usual, usualActions(state, ui)),
      ...offered(RANK.spare + 1, freeActions(state, ui)),
    ];
  };
  const counts = [...goalRows(state, width), ...countRows(state, width), row(RANK.gap)];
  let rows = [...counts, ...bagRows(state, width), row(RANK.gap), ...ui.isWorking ? [] : choices()];
  while (rows.length > box.height) {
    const least = highestBy(rows.toReversed(), ({ rank }) => rank);
    rows = rows.filter((each) => each !== least);
  }
  for (let y = 0; y < box.height; y++) {
    canvas.put(box.x - 1, box.y + y, { glyph: "│", colour: "gray" });
    let x = box.x + 1;
    for (const [text, style] of rows[y]?.spans ?? []) {
      if (x <= box.x + width) x = canvas.write(x, box.y + y, text, style, box.x + box.width - x);
    }
  }
}

/** An action's key, its label and its cost, wrapped past the key. */
function actionRows(rank: number, action: ParkAction, width: number): readonly Row[] {
  const [key, cost] = [`${keyName(action.keys)} `, costOf(action)];
  const text = cost === "" ? action.label : `${action.label}: ${cost}`;
  return wrapCells(text, width - key.length).map((line, at) =>
    row(rank, [at === 0 ? key : " ".repeat(key.length), { colour: "cyan", isBold: true }], [line])
  );
}

/** Each goal in full, or if that is too long, by what it counts. */
function goalRows(state: State, width: number): readonly Row[] {
  const views = goalsOf(state);
  const full = views.map((view) =>
    wrapCells(view.goal.count === "turn" ? view.text : `${view.text}: ${progress(view)}`, width - 4)
  );
  const brief = views.map((view) => [`${view.goal.count} ${streak(view) ?? tally(view)}`]);
  const rows = (full.flat().length > MAX_GOAL_ROWS ? brief : full).flatMap((lines, at) => {
    const { met, held } = views[at];
    const style: Style = met ? { colour: "green" } : held > 0 ? { colour: "cyan" } : {};
    const box = met ? "[x] " : held > 0 ? "[-] " : "[ ] ";
    return lines.map((line, part) => row(RANK.goal, [(part === 0 ? box : "    ") + line, style]));
  });
  return rows.length === 0 ? [] : [...rows, row(RANK.gap)];
}

/** Where there are goals, only what has been seen is listed, and each species with its hungriest. */
function countRows(state: State, width: number): readonly Row[] {
  const hasGoals = goalsOf(state).length > 0;
  const foodWidth = hasGoals ? FOOD_WIDTH : 0;
  const count = (rank: number, glyph: string, name: string, colour: Colour): readonly Row[] => {
    const series = seriesOf(state, name);
    if (hasGoals && series.every(({ count }) => count === 0)) return [];
    const now = withCommas(series[series.length - 1].count);
    const label = ` ${`${name.slice(0, 13)} `.padEnd(17 - now.length)}${now} `;
    const [food, alarm] = hasGoals ? leastFed(state, name) : [""];
    const room = width - 1 - label.length - foodWidth;
    const past = countsSince(series, state.turn - SPARKLINE_TURNS, room);
    const sparkline = " ".repeat(Math.max(0, foodWidth - food.length)) + bars(past, 1)[0];
    const spans: readonly Span[] = [[glyph, { colour }], [label], [food, alarm]];
    return [row(rank, ...spans, [room < NARROWEST_SPARKLINE ? "" : sparkline, { colour }])];
  };
  return [
    ...hasGoals ? [row(RANK.animal, [`${"now".padStart(19)} min food`, HEADING])] : [],
    ...state.rules.species.flatMap((species) =>
      count(RANK.animal, species.glyph.toUpperCase(), species.name, speciesColour(species))
    ),
    ...count(RANK.scenery, "o", "eggs", "yellow"),
    ...count(RANK.scenery, ",", "grass", "green"),
    ...count(hasGoals ? RANK.scenery : RANK.spare, "%", "corpses", "red"),
    ...count(RANK.spare, "T", "trees", "green"),
    ...count(hasGoals ? RANK.spare : RANK.scenery, "~", "fish", "cyan"),
  ];
}

/** The food of a species' hungriest, on the map that its goal names, or else on either. */
function leastFed(state: State, name: string): Span {
  const where = state.scenario?.goals.find(({ count }) => count === name)?.where;
  const herd = animalsOf(state)
    .filter(({ map, species }) => species.name === name && map === (where ?? map));
  if (herd.length === 0) return [""];
  const one = hungriest(herd);
  const isAlarm = isStarving(one) && isGoalSpecies(state, one.species);
  return [`${one.food}/${one.species.holds}`, isAlarm ? { colour: "red", isInverse: true } : {}];
}

/** A full bag names each species by its glyph. */
function bagRows(state: State, width: number): readonly Row[] {
  const listing = (isBrief: boolean): readonly string[] => {
    const things = carried(state).map((ware) => {
      const count = countOf(state.player, ware.name);
      if (!isBrief || !("species" in ware)) return amountOf(count, ware.name);
      return `${count} ${ware.species.glyph.toUpperCase()} ${ware.kind}${count === 1 ? "" : "s"}`;
    });
    return wrapCells(things.join(", ") || "empty", width - 5);
  };
  const lines = listing(listing(false).length > 2);
  const kept = lines.slice(0, MAX_BAG_ROWS - 1);
  const shown = lines.length > MAX_BAG_ROWS ? [...kept, "and more: press i"] : lines;
  return shown.map((line, at) => row(RANK.bag, [at === 0 ? "Bag: " : "     ", HEADING], [line]));
}
