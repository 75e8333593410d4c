import { type Ware, waresMeant } from "../wares.ts";
import { done, mostOf, type RefusalCode, refuse, type State } from "../../state.ts";
import { adding, carried, countOf } from "./bag.ts";
import { isAtShop } from "./walking.ts";

/** Hands `use` the one ware among `wares` that the player means, or refuses. */
export function withWare(
  state: State,
  thing: string,
  wares: readonly Ware[],
  ifNone: RefusalCode,
  use: (ware: Ware) => State,
): State {
  const meant = waresMeant(thing, wares);
  if (meant.length === 0) return refuse(state, ifNone, thing);
  return meant.length === 1
    ? use(meant[0])
    : refuse(state, "ambiguous", meant.map(({ name }) => name).join(", "));
}

export function buy(state: State, thing: string, count: number): State {
  if (!isCount(count)) return refuse(state, "bad-count");
  const { player, rules } = state;
  const stock = rules.wares.all.filter(({ price }) => price !== undefined);
  return withWare(state, thing, stock, "not-for-sale", ({ name, price = 0 }) => {
    if (countOf(player, name) + count > mostOf(name)) return refuse(state, "bag-full", name);
    const money = price * count;
    if (money > player.money) return refuse(state, "cannot-afford", name);
    if (!isAtShop(state)) return refuse(state, "not-at-shop");
    return done(state, { kind: "bought", thing: name, count, money }, {
      money: player.money - money,
      bag: adding(player, name, count),
    });
  });
}

export function sell(state: State, thing: string, wanted: number | "all"): State {
  if (wanted !== "all" && !isCount(wanted)) return refuse(state, "bad-count");
  if (!isAtShop(state)) return refuse(state, "not-at-shop");
  const { player } = state;
  return withWare(state, thing, carried(state), "not-in-bag", ({ name, resale }) => {
    if (resale === undefined) return refuse(state, "not-wanted", name);
    const count = wanted === "all" ? countOf(player, name) : wanted;
    if (countOf(player, name) < count) return refuse(state, "not-in-bag", `${count} × ${name}`);
    const money = resale * count;
    return done(state, { kind: "sold", thing: name, count, money }, {
      money: earning(state, money),
      bag: adding(player, name, -count),
    });
  });
}

/** The player's money with this added. It stops where a double could no longer count it. */
export function earning({ player }: State, money: number): number {
  return Math.min(player.money + money, Number.MAX_SAFE_INTEGER);
}

function isCount(count: number): boolean {
  return Number.isInteger(count) && count >= 1;
}
