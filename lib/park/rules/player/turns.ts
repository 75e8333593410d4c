import type { Event, State } from "../../state.ts";
import { tick } from "../world/tick.ts";

/** The park's half of a turn, and what it does to the player. Its events are that half's alone. */
export function passTurn(state: State): State {
  const { world, news } = tick(state, state.player);
  const { health: full, healsEvery } = state.rules.player;
  const wounds = news.reduce((sum, each) => each.kind === "attacked" ? sum + each.damage : sum, 0);
  const left = Math.max(0, state.player.health - wounds);
  const heals = left > 0 && left < full && wounds === 0 && world.turn % healsEvery === 0;
  const player = { ...state.player, health: heals ? left + 1 : left };
  const winner = news.findLast(({ kind }) => kind === "champion")?.species ?? null;
  const events: readonly Event[] = news.filter((each) => each.kind !== "champion");
  return { ...state, ...world, player, winner, events };
}
