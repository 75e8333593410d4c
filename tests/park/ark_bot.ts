import type { park } from "../../mod.ts";
import { animalsOf, apart, atShop, type Bot, held, type Position, type Trial } from "./bots.ts";
import { goNorth } from "./scouting.ts";

const FEED = "carnivore feed";
const MEADOW: Position = [20, 10];
const SEED_EGGS = 20;

/** In the order of the walk. The fish-eaters get a map each, and the raptor is spared the T. rex. */
const NESTS = [
  { egg: "pteranodon egg", map: "south", at: [36, 9] },
  { egg: "tyrannosaurus egg", map: "south", at: [28, 8] },
  { egg: "plesiosaur egg", map: "north", at: [34, 14] },
  { egg: "velociraptor egg", map: "north", at: [18, 14] },
] as const;

function sellOne(view: park.View): string {
  const isBeside = animalsOf(view, "protoceratops")
    .some(({ adult, food, position }) => adult && food > 5 && apart(position, view.position) === 1);
  return isBeside ? "tag" : "chase";
}

function feedRaptor(view: park.View): string {
  const raptor = animalsOf(view, "velociraptor").find(({ food }) => food < 30);
  if (raptor === undefined || held(view, FEED) === 0) return "wait 5";
  return apart(raptor.position, view.position) === 1 ? "feed" : "chase velociraptor";
}

/** Puts the purse into the herd, sells from it, and sets the eggs down once it is `herd` strong. */
const noah = (herd: number, seedEggs: number) => (): Bot => {
  const shopping = [...NESTS.map(({ egg }) => egg), FEED, FEED];
  let hasSown = seedEggs === 0;

  function sow(view: park.View): string {
    const eggs = held(view, "protoceratops egg");
    if (eggs === 0) return atShop(view, `buy protoceratops egg ${seedEggs}`);
    if (apart(view.position, MEADOW) > 1) return `go ${MEADOW.join(" ")}`;
    hasSown = eggs === 1;
    return `drop egg ${"nesw"[eggs % 4]}`;
  }

  function stockUp(view: park.View): string {
    const bill = shopping.reduce((sum, ware) => sum + view.prices[ware], 0);
    if (view.money < bill) return view.census.protoceratops < herd - 4 ? "wait 5" : sellOne(view);
    const command = atShop(view, `buy ${shopping[0]}`);
    if (command !== "go shop") shopping.shift();
    return command;
  }

  return (view) => {
    if (!hasSown) return sow(view);
    if (shopping.length > 0) return stockUp(view);
    const nest = NESTS.find(({ egg }) => held(view, egg) > 0);
    if (nest === undefined) return feedRaptor(view);
    if (nest === NESTS[0] && view.census.protoceratops < herd) return "wait 5";
    if (nest.map !== view.map) return goNorth(view);
    return apart(view.position, nest.at) === 0 ? `drop ${nest.egg}` : `go ${nest.at.join(" ")}`;
  };
};

export const ARK: Trial = {
  name: "ark",
  bot: noah(26, SEED_EGGS),
  without: { "growing the herd first": noah(0, 0) },
};
