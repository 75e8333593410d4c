// Buying and selling: the shop, the herd, and the choice of how many.
import { action, openMenu, repeating } from "../../../screen/game_screen.ts";
import { dollars } from "../../../text/text.ts";
import type { Errand } from "../errands/errand.ts";
import { estimate } from "../errands/estimate.ts";
import type { Animal } from "../errands/feeding.ts";
import { taggable } from "../errands/jobs.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { census } from "../rules/world/census.ts";
import type { Ware } from "../rules/wares.ts";
import { bagLimit, type State } from "../state.ts";
import { amountOf, priceTag, purposeOf } from "../views/describe.ts";
import { describeStop, nameErrand } from "../views/errands.ts";
import { keyOf, type WareAction, type WareMenu } from "./menus.ts";
import { offer } from "./offers.ts";
import type { Deal, ParkAction, ParkReaction, Trading, UiState } from "./ui_state.ts";
import { enterMode, PLAY } from "./ui_state.ts";

type ShopDeal = Deal & { readonly ware: Ware };

/** No shop key moves on the map or closes a menu, so a key pressed by habit spends no money. */
const BUYING_KEYS = "acefgioprtvwxz";
const SELLING_KEYS = "ACDEFGIOPRTVWXZ";
const FREE_WARES_AT_A_TIME = 20;
const MAX_FREE_WARES = 999;

export function shopMenu(state: State, ui: UiState): WareMenu {
  const { adultAge } = state.rules;
  const forSale = state.rules.wares.all.filter(({ price }) => price !== undefined);
  const wanted = state.rules.wares.all.filter(({ resale }) => resale !== undefined);
  const buying = forSale.map((ware) => ({
    ...shopAction(state, ui, { kind: "buy", ware }, keyOf(BUYING_KEYS, forSale, ware)),
    price: priceTag(ware.price ?? 0),
    detail: purposeOf(state, ware) +
      (ware.kind === "egg" ? `; grown in ${ware.species.hatchesIn + adultAge} turns` : ""),
  }));
  const selling = carried(state).filter((ware) => wanted.includes(ware)).map((ware) => ({
    ...shopAction(state, ui, { kind: "sell", ware }, keyOf(SELLING_KEYS, wanted, ware)),
    price: `+${dollars(ware.resale ?? 0)}`,
  }));
  const title = `Shop: you have ${dollars(state.player.money)}`;
  return { title, actions: [...selling, ...buying] };
}

function shopAction(state: State, ui: UiState, deal: ShopDeal, key: string): WareAction {
  const { kind, ware } = deal;
  const [owned, most] = [countOf(state.player, ware.name), mostToTrade(state, deal)];
  const toBuy = ware.price === 0 ? Math.min(most, FREE_WARES_AT_A_TIME) : 1;
  const count = kind === "sell" ? most : toBuy;
  const label = `${kind === "sell" ? "sell " : ""}${ware.name}${owned ? ` (${owned})` : ""}`;
  const isFull = owned >= bagLimit(ware.name);
  const refusal = isFull
    ? `You have no room for another ${ware.name}.`
    : `You have only ${dollars(state.player.money)}, and it costs ${dollars(ware.price ?? 0)}.`;
  const reaction = most > 0 ? enterMode(ui, { kind: "trading", deal, count }) : { refusal };
  const heading = kind === "sell" ? "Sell" : "Buy";
  return { ...action(`${kind} ${ware.name}`, key, label, reaction, most > 0), ware, heading };
}

/** Each species that has an animal fit to sell, under its glyph. */
export function sellMenu(state: State, ui: UiState): WareMenu {
  const actions = state.rules.wares.laidEggs.flatMap((ware) => {
    const { species } = ware;
    const deal = { kind: "tag", species } as const;
    const ready = mostToTrade(state, deal);
    if (ready === 0) return [];
    const choose = enterMode(ui, { kind: "trading", deal, count: 1 });
    const price = `+${dollars(species.taggedPrice)}`;
    const detail = `${ready} of ${census(state)[species.name]} can be sold`;
    return [{ ...action(species.name, species.glyph, species.name, choose), ware, price, detail }];
  });
  const none = "No animal is grown and fed enough to sell";
  return { title: actions.length ? "Sell which animals?" : none, actions };
}

/** Those on the player's map, or else those on the other, so that no sale strays into a colony. */
export function saleable(state: State, name: string): readonly Animal[] {
  const all = taggable(state, name);
  const here = all.filter(({ map }) => map === state.player.map);
  return here.length > 0 ? here : all;
}

function mostToTrade(state: State, deal: Deal): number {
  if (deal.kind === "tag") return saleable(state, deal.species.name).length;
  const [{ name, price }, { player }] = [deal.ware, state];
  if (deal.kind === "sell") return countOf(player, name);
  const affordable = price ? Math.floor(player.money / price) : MAX_FREE_WARES;
  return Math.min(bagLimit(name) - countOf(player, name), affordable);
}

function errandOf(deal: Deal, count: number): Errand {
  if (deal.kind === "tag") return { kind: "tag-many", species: deal.species.name, count };
  return { kind: deal.kind, thing: deal.ware.name, count };
}

export function describeTrade(state: State, { deal, count }: Trading): string {
  const most = `The most is ${mostToTrade(state, deal)}.`;
  if (deal.kind === "tag") {
    const { shortfall } = estimate(state, errandOf(deal, count));
    if (shortfall !== undefined) return `Not all of those can be sold. ${describeStop(shortfall)}`;
    const left = census(state)[deal.species.name] - count;
    return `That leaves ${amountOf(left, deal.species.name)}. The nearest go first. ${most}`;
  }
  const { price = 0, resale = 0 } = deal.ware;
  const left = state.player.money + count * (deal.kind === "buy" ? -price : resale);
  return `That leaves you ${dollars(left)}. ${most}`;
}

export function tradingActions(state: State, ui: UiState, mode: Trading): readonly ParkAction[] {
  const { deal, count, isTyped } = mode;
  const most = mostToTrade(state, deal);
  const setCount = (wanted: number, isTyped = false): ParkReaction =>
    enterMode(ui, { ...mode, count: Math.max(0, Math.min(wanted, most)), isTyped });
  const type = (digit: number): ParkReaction => setCount((isTyped ? 10 * count : 0) + digit, true);
  const errand = errandOf(deal, count);
  const naming = { id: "trade", key: "enter", label: nameErrand(errand) };
  const back = { ...enterMode(ui, PLAY), ...openMenu(deal.kind === "tag" ? "sell" : "shop") };
  return [
    ...[..."0123456789"].map((digit) => repeating(action(digit, digit, digit, type(+digit)))),
    repeating(action("erase", "backspace", "Erase", setCount(Math.floor(count / 10), true))),
    repeating(action("more", "up right +", "More", setCount(count + 1), count < most)),
    repeating(action("fewer", "down left -", "Fewer", setCount(count - 1), count > 0)),
    action("most", "a", "Most", setCount(most)),
    count > 0 ? offer(state, ui, naming, errand) : action("trade", "enter", "None", back, false),
    action("back", "escape q", "Back", back),
  ];
}
