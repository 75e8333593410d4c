// Errands in words: what one is for, what it did, and why it stopped.
import { capitalised, counted, dollars, withArticle } from "../../../text/text.ts";
import type { Errand, Outcome, Setback } from "../errands/errand.ts";
import { amountOf } from "./describe.ts";

/** As on a button, with no full stop. */
export function nameErrand(errand: Errand): string {
  return wordsFor(errand, "count" in errand ? errand.count : 0)[0];
}

export function describeOutcome(outcome: Outcome): string {
  const { errand, turns, count, money, stop } = outcome;
  const sum = money ? ` (${money > 0 ? "earning" : "spending"} ${dollars(Math.abs(money))})` : "";
  const what = stop !== undefined && count === 0 ? "stop" : wordsFor(errand, count)[1];
  const done = `You ${what}${sum}${turns > 1 ? `, after ${counted(turns, "turn")}` : ""}.`;
  if (stop === undefined) return turns === 0 ? "There is nothing to do there." : done;
  return turns === 0 ? describeStop(stop) : `${done} ${describeStop(stop)}`;
}

/** An errand of `count` deeds as an order, and as it follows "You". */
function wordsFor(errand: Errand, count: number): readonly [order: string, deed: string] {
  switch (errand.kind) {
    case "go":
      return [`Walk to a place on the ${errand.to.map} map`, "arrive"];
    case "feed":
      return [`Feed the ${errand.animal.species}`, `feed the ${errand.animal.species}`];
    case "tag":
      return [`Tag the ${errand.animal.species}`, `sell the ${errand.animal.species}`];
    case "tag-many":
      return [`Sell ${amountOf(count, errand.species)}`, `sell ${amountOf(count, errand.species)}`];
    case "take":
      return [`Take the ${errand.item.thing}`, `take the ${errand.item.thing}`];
    case "drop":
      return [`Drop ${amountOf(count, errand.thing)}`, `put down ${amountOf(count, errand.thing)}`];
    case "buy":
      return [`Buy ${amountOf(count, errand.thing)}`, `buy ${amountOf(count, errand.thing)}`];
    case "sell":
      return [`Sell ${amountOf(count, errand.thing)}`, `sell ${amountOf(count, errand.thing)}`];
    case "fence":
      return ["Build a fence", `put up ${counted(count, "fence")}`];
    case "unfence":
      return ["Take down a fence", `take down ${counted(count, "fence")}`];
    case "wait":
      return [`Wait until turn ${errand.until}`, "stop waiting"];
    case "tend":
      return ["Tend the animals", `give ${counted(count, "meal")}`];
  }
}

/** The reason, and what would help if anything would. */
export function describeStop(stop: Setback): string {
  switch (stop.reason) {
    case "no-way":
      return "There is no way there, even by boat.";
    case "needs-boat":
      return `The way there is over water. The shop has a boat for ${dollars(stop.price)}.`;
    case "no-shop":
      return "There is no way to the shop.";
    case "game-over":
      return "The game is over.";
    case "interrupted":
      return "You have called it off.";
    case "news":
      return "Something has happened.";
    case "out-of-time":
      return "It was taking twice as long as expected. Choose it again to go on.";
    case "overgrown":
      return "A tree has grown on the line, and leaves a gap. Fence round it.";
    case "cannot-afford":
      return `You need ${dollars(stop.price)} for ${amountOf(stop.count, stop.thing)}, and have ` +
        `${dollars(stop.money)}.`;
    case "price-changed":
      return `The price of each ${stop.thing} is now ${dollars(stop.price)}, so the deal is off.`;
    case "not-traded":
      return `The shop will not make that deal in ${stop.thing}.`;
    case "not-in-bag":
      return `Your bag lacks the ${stop.thing}.`;
    case "cannot-lie-there":
      return `The ${stop.thing} cannot lie there. Choose open land.`;
    case "rots-first":
      return `The ${stop.thing} rots in ${counted(stop.turns, "turn")}, before you could reach it.`;
    case "rotted":
    case "hatched":
      return `The ${stop.thing} has ${stop.reason}.`;
    case "eaten":
      return `The ${stop.thing} has been eaten.`;
    case "not-there":
      return `No ${stop.thing} lies there now.`;
    case "bitten":
      return `${capitalised(withArticle(stop.species))} has bitten you. Get out of its reach.`;
    case "unsafe":
      return `The ${stop.species} could bite you there. Wait until it moves off.`;
    case "in-the-way":
      return `${capitalised(withArticle(stop.species))} stands in the way. Wait until it moves.`;
    case "died":
      return `The ${stop.species} has died.`;
    case "moved-on":
      return `That ${stop.species} is no longer there. Choose it again.`;
    case "too-young":
      return `That ${stop.species} is a baby, and only adults can be sold.`;
    case "starving":
      return `That ${stop.species} is starving, and nobody will buy it until it has eaten.`;
    case "none-to-sell":
      return `No ${stop.species} is left that is grown and not starving.`;
    case "no-food":
      return `You carry nothing that ${withArticle(stop.species)} eats.`;
    case "nothing-to-tend":
      return "You carry nothing more to tend an animal with: it takes its feed, or a corpse.";
    case "not-penned":
      return `The ${stop.species} is loose, so no place is safe to throw from. Fence it in.`;
    case "pen-too-small":
      return `The ${stop.species} can bite wherever you could throw from. It needs a wider pen.`;
  }
}
