import { type Bot, botNamed, playedOf, playMatch } from "../../../lib/arena/bots.ts";
import { contestOf } from "../../../lib/arena/contest.ts";
import { registration } from "../../../lib/games/park/registration.ts";
import { type Plan, USUAL_PLAN } from "../../../lib/games/park/solver/plan.ts";
import { planGame, plannedCommands } from "../../../lib/games/park/solver/planner.ts";
import { park } from "../../../mod.ts";
import { valueOf } from "../../support/values.ts";
import { heading } from "../bench/measure.ts";
import { report, seedsOf } from "./report.ts";

const seeds = seedsOf(100, 63_200);
const contest = valueOf(contestOf([registration], { mode: "contract", maxMoves: 10_000 }));
const games = (bot: Bot, some = seeds) =>
  some.map((seed) => playedOf(contest, playMatch(contest, bot, seed)));
const wins = (played: ReturnType<typeof games>) =>
  played.filter(({ row }) => row.status === "won").length;
const following = (commands: Iterable<unknown>) => {
  const rest = commands[Symbol.iterator]();
  return () => rest.next().value;
};

const times = seeds.map((seed) => {
  const began = performance.now();
  contest.start(seed);
  return performance.now() - began;
});

heading(`Contracts, on seeds ${seeds[0]} to ${seeds.at(-1)}`, "Player", "Wanted, of 100", "Found");
const best = games(botNamed(contest, "planner")!);
report("The planner", "At least 90 wins", `${wins(best)}`, wins(best) >= 90);
const golds = best.filter(({ row }) => row.medal === "gold").length;
report("The planner", "20 to 50 golds", `${golds}`, golds >= 20 && golds <= 50);
const idle = wins(games(botNamed(contest, "idle")!));
report("Idle", "No win", `${idle}`, idle === 0);

// Each seed is given the script of the next that was won with the same kind of order.
const titleOf = (seed: number) => park.startScenario(seed, "contract").scenario!.title;
const won = best.filter(({ row }) => row.status === "won")
  .map(({ row: { seed }, moves }) => ({ seed, moves, title: titleOf(seed) }));
const blind = wins(games((_, seed) => {
  const title = titleOf(seed);
  const alike = won.filter((other) => other.title === title && other.seed !== seed);
  return following((alike.find((other) => other.seed > seed) ?? alike[0]).moves);
}));
report("Another seed's winning script", "Under 5 wins", `${blind}`, blind < 5);

// The rivals are the plans that the planner opens with, and all-rounders found by hill climbing.
const ALL_ROUNDER: Plan = { ...USUAL_PLAN, spare: 1, ration: 0.5, brood: 0.5, clutch: 12 };
const SAILOR: Plan = { ...ALL_ROUNDER, spare: 2, fodder: 0.5, ration: 1, buysBoat: true };
const openings = won.slice(0, 20).map(({ seed }) =>
  planGame(park.startScenario(seed, "contract")).find((news) => news.kind === "errand")!.plan
);
const rivals = [USUAL_PLAN, ALL_ROUNDER, SAILOR, ...openings];
const held = Math.max(
  ...rivals.map((plan) =>
    wins(games((start) => following(plannedCommands(start as park.State, { plan }))))
  ),
);
report(`The best of ${rivals.length} fixed plans`, "At most 50 wins", `${held}`, held <= 50);

const slowest = Math.max(...times);
report("The slowest start", "Under 100 ms", `${slowest.toFixed(1)} ms`, slowest < 100);
