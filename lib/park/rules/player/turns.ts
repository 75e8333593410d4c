import type { Event, State } from "../../state.ts";
import { advanceScenario } from "../scenario/advance.ts";
import { tick } from "../tick/tick.ts";
import { overrun } from "../world/world.ts";

/** The park's half of a turn, and what it does to the player. Its events are that half's alone. */
export function passTurn(state: State): State {
  const { world, news } = tick(state, state.player);
  const { health: full, healsEvery } = state.rules.player;
  const wounds = news.reduce((sum, each) => each.kind === "attacked" ? sum + each.damage : sum, 0);
  const left = Math.max(0, state.player.health - wounds);
  const heals = left > 0 && left < full && wounds === 0 && world.turn % healsEvery === 0;
  const player = { ...state.player, health: heals ? left + 1 : left };
  const events: Event[] = news.filter((each) => each.kind !== "champion");
  const reason = overrun(world);
  if (reason !== undefined) events.push({ kind: "overrun", reason });
  const { scenario } = state;
  if (scenario !== undefined) {
    return advanceScenario({ ...state, ...world, player, events }, scenario);
  }
  const winner = news.findLast(({ kind }) => kind === "champion")?.species ?? null;
  return { ...state, ...world, player, winner, events };
}
