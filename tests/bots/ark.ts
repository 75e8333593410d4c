import type { park } from "../../mod.ts";
import {
  animalsOf,
  apart,
  around,
  atShop,
  type Bot,
  fenceAt,
  glyphAt,
  held,
  type Position,
  reachFor,
  stepTo,
  type Trial,
} from "./park.ts";
import { goNorth } from "./scouting.ts";

const FEED = "carnivore feed";
const FISH_FEED = "marine feed";
const SHORE: Position = [34, 14];
const PEN: Position = [22, 15];
const POST: Position = [24, 15];
const MEADOW: Position = [20, 10];

/** In the order of the walk. The fish-eaters get a map each, and the raptor is spared the T. rex. */
const NESTS = [
  { egg: "pteranodon egg", map: "south", at: [36, 9] },
  { egg: "tyrannosaurus egg", map: "south", at: [28, 8] },
  { egg: "plesiosaur egg", map: "north", at: SHORE },
  { egg: "velociraptor egg", map: "north", at: PEN },
] as const;

function sellOne(view: park.View): string {
  const isBeside = animalsOf(view, "protoceratops")
    .some(({ adult, food, position }) => adult && food > 5 && apart(position, view.position) === 1);
  return isBeside ? "tag" : "chase";
}

/** Pens the raptor's egg, keeps feed on the shore while a red tide lasts, and feeds the raptor by hand. */
function tend(view: park.View): string {
  const gap = around(PEN).find((square) => /[.,]/.test(glyphAt(view, square)));
  if (gap !== undefined && held(view, "fence") > 0) return fenceAt(view, gap);
  const tideLeft = (view.warnings!.find(({ text }) => text.endsWith("ends."))?.turn ?? 0) -
    view.turn;
  const isNeeded = animalsOf(view, "plesiosaur").some(({ food }) =>
    food < Math.min(75, Math.max(0, tideLeft) + 25)
  );
  if (isNeeded && held(view, FISH_FEED) > 0 && view.items.every(({ name }) => name !== FISH_FEED)) {
    return apart(view.position, SHORE) === 0 ? `drop ${FISH_FEED}` : stepTo(view, SHORE, 0);
  }
  const raptor = animalsOf(view, "velociraptor").find(({ food }) => food < 30);
  if (raptor !== undefined && held(view, FEED) > 0) return reachFor(view, "feed", raptor.position);
  return apart(view.position, POST) > 0 ? stepTo(view, POST, 0) : "wait 5";
}

/** Puts the purse into the herd, sells from it, and sets the eggs down once it is `herd` strong. */
const noah = ({ herd = 22, seedEggs = 20, fishFeed = 2, fences = 8 } = {}) => (): Bot => {
  const shopping = [
    ...NESTS.map(({ egg }) => [egg, 1] as const),
    ...Object.entries({ [FEED]: 2, [FISH_FEED]: fishFeed, fence: fences }),
  ].filter(([, count]) => count > 0);
  let hasSown = seedEggs === 0;

  function sow(view: park.View): string {
    const eggs = held(view, "protoceratops egg");
    if (eggs === 0) return atShop(view, `buy protoceratops egg ${seedEggs}`);
    if (apart(view.position, MEADOW) > 1) return `go ${MEADOW.join(" ")}`;
    hasSown = eggs === 1;
    return `drop egg ${"nesw"[eggs % 4]}`;
  }

  function stockUp(view: park.View): string {
    const bill = shopping.reduce((sum, [ware, count]) => sum + count * view.prices[ware], 0);
    if (view.money < bill) return view.census.protoceratops < herd - 4 ? "wait 5" : sellOne(view);
    const command = atShop(view, `buy ${shopping[0].join(" ")}`);
    if (command !== "go shop") shopping.shift();
    return command;
  }

  return (view) => {
    if (!hasSown) return sow(view);
    if (shopping.length > 0) return stockUp(view);
    const nest = NESTS.find(({ egg }) => held(view, egg) > 0);
    if (nest === undefined) return tend(view);
    if (nest === NESTS[0] && view.census.protoceratops < herd) return "wait 5";
    if (nest.map !== view.map) return goNorth(view);
    return apart(view.position, nest.at) === 0 ? `drop ${nest.egg}` : `go ${nest.at.join(" ")}`;
  };
};

export const ARK: Trial = {
  name: "ark",
  bot: noah(),
  without: {
    "growing the herd first": noah({ herd: 0, seedEggs: 0 }),
    "marine feed": noah({ fishFeed: 0 }),
  },
};
