import { quote } from "../../text/problem.ts";
import { dollars } from "../../text/text.ts";
import type { Refusal, State } from "../state.ts";

/** Why a command was refused, and what would help. */
export function refusal({ code, subject = "" }: Refusal, { player, rules }: State): string {
  switch (code) {
    case "over":
      return "The game is over.";
    case "unknown-command":
      return "That is no command of the park's.";
    case "bad-count":
      return "That count is out of range.";
    case "blocked":
      return `Your way is blocked by ${subject}.`;
    case "needs-boat":
      return "You need a boat to go onto water.";
    case "no-way":
      return `You know no way to reach ${subject}.`;
    case "already-there":
      return "You are there already.";
    case "not-at-shop":
      return "You must be at the shop ($) to trade: go shop.";
    case "not-for-sale":
      return `The shop has no ${quote(subject)}. Type shop for its list.`;
    case "not-wanted":
      return `The shop buys only eggs and corpses, not your ${subject}.`;
    case "ambiguous":
      return `Which do you mean: ${subject}?`;
    case "cannot-afford": {
      const price = rules.wares.all.find(({ name }) => name === subject)?.price ?? 0;
      return `You have only ${dollars(player.money)}, and each ${subject} costs ${dollars(price)}.`;
    }
    case "bag-full":
      return `You have no room for another ${subject}.`;
    case "not-in-bag":
      return `Your bag does not hold ${subject === "" ? "such a thing" : quote(subject)}.`;
    case "no-tag":
      return "You have no tag. Get some at the shop: go shop, then buy tag 20.";
    case "nothing-to-take":
      return `There is ${
        subject === "" ? "nothing" : `no ${quote(subject)}`
      } within reach to take.`;
    case "cannot-drop":
      return `You cannot drop ${subject}.`;
    case "no-dinosaur":
      return "There is no dinosaur there: chase one, or stand next to it.";
    case "none-to-chase":
      return `There is no ${subject} to chase on this map.`;
    case "no-species":
      return `${quote(subject)} names no one species. Type census for them all.`;
    case "no-such-thing":
      return `${quote(subject)} names no species and no ware. Type census or shop for them all.`;
    case "too-young":
      return `That ${subject} is a baby, and only adults can be sold.`;
    case "starving":
      return `That ${subject} is starving, and nobody will buy it until it has eaten.`;
    case "no-suitable-feed":
      return `You carry no feed that a ${subject} eats.`;
    case "cannot-fence":
      return "A fence needs dirt or grass with nothing on it.";
    case "no-fence":
      return "There is no fence there.";
  }
}
