// What ended a park, what its next medal lacked, and what was lost on the way.
import { highestBy } from "../../../engine/collections.ts";
import type { Figure } from "../../../engine/game.ts";
import type { Review, Table } from "../../../engine/review.ts";
import { capitalised, counted, listed, withArticle, withCommas } from "../../../text/text.ts";
import { resultOf } from "../rules/scenario/judge.ts";
import type { Losses, Sample } from "../rules/world/log.ts";
import { type State, status } from "../state.ts";
import { amount, clause, goalsOf, medalLines, progress } from "./goals.ts";
import { samplesOf } from "./history.ts";

const PERIODS = 4;
/** The log's causes that are not another's doing. */
const OWN_DEATHS = ["starved", "died of old age"];

type EndCard = { readonly cause: string; readonly details: readonly string[] };
/** To follow {@link outcome} in one sentence, and as a sentence of its own. */
type Cause = { readonly ending: string; readonly sentence: string };

export function review(state: State): Review {
  const losses = state.log?.losses ?? [];
  const [{ turn: from }] = samplesOf(state);
  const findings = [verdict(state), causeOf(state)?.sentence ?? [], medalLack(state)].flat();
  if (losses.length === 0) findings.push("No animal was lost.");
  const partial = `Only the turns since ${withCommas(from)} are counted: a save came between.`;
  if (from > 0) findings.push(partial);
  return { findings, tables: losses.length === 0 ? [] : [lossTable(state, losses)] };
}

/** What a screen says at the end, beside the goals. */
export function endCard(state: State): EndCard {
  const details = [...medalLines(state), ...medalLack(state), ...missedAnimals(state)];
  return { cause: `${outcome(state)}${causeOf(state)?.ending ?? ""}.`, details };
}

/** If time ran out, what became of the animals that an unmet goal counts. */
function missedAnimals(state: State): readonly string[] {
  if (state.scenario?.ending?.kind !== "late") return [];
  const lacking = goalsOf(state).filter(({ met, goal }) => !met && goal.atLeast);
  return lacking.flatMap(({ goal }) => {
    const own = state.log?.losses.filter(({ species }) => species === goal.count) ?? [];
    const fates = listed(own.map(({ count, cause }) => `${withCommas(count)} ${cause}`), "and");
    return own.length === 0 ? [] : [`${capitalised(goal.count)}: ${fates}.`];
  });
}

/** What ended the game and when, and who won. */
export function verdict(state: State): string {
  const last = { playing: "", won: " You win!", lost: " You lose." }[status(state)];
  return `${outcome(state)}.${last}`;
}

function outcome({ scenario, player, turn, winner }: State): string {
  const [ending, when] = [scenario?.ending, `at turn ${withCommas(turn)}`];
  if (player.health === 0) return `You are knocked out ${when}`;
  if (winner !== null) return `A ${winner} bred in your park has grown up ${when}`;
  switch (ending?.kind) {
    case undefined:
      return `The park is still open, ${when}`;
    case "won":
      return `Every goal is met ${when}`;
    case "late":
      return `Time runs out ${when}`;
    case "failed":
      return `${capitalised(clause(ending.loss))} ${when}`;
  }
}

/** Why the game was lost: a bite, the goals left undone, or the last of what it was lost for. */
function causeOf(state: State): Cause | undefined {
  const { player, log, scenario } = state;
  if (player.health === 0) {
    if (!log?.biter) return undefined;
    const biter = withArticle(log.biter);
    return { ending: `, by ${biter}`, sentence: `The last bite was ${biter}'s.` };
  }
  const unmet = goalsOf(state).filter(({ met }) => !met);
  if (scenario?.ending?.kind === "late" && unmet.length > 0) {
    const goals = unmet.map((view) => `${view.text} (${progress(view)})`).join("; ");
    return { ending: `, with this still to do: ${goals}`, sentence: `Still to do: ${goals}.` };
  }
  const conditions = scenario?.ending?.kind === "failed" ? scenario.ending.loss.when : [];
  const own = log?.losses.filter((loss) => conditions.some(({ count }) => count === loss.species));
  if (!own?.length) return undefined;
  const { species, cause, turns } = highestBy(own, ({ turns }) => turns[turns.length - 1]);
  const [fate, turn] = [OWN_DEATHS.includes(cause) ? cause : `was ${cause}`, turns.at(-1)!];
  const when = ` at turn ${withCommas(turn)}`;
  const ending = `: ${withArticle(species)} ${fate}${turn === state.turn ? "" : when}`;
  return { ending, sentence: `The last ${species} to go ${fate}${when}.` };
}

/** What a win fell short of the next medal by, and the latest deaths that would have made it up. */
function medalLack(state: State): readonly string[] {
  const [result, medals] = [resultOf(state), state.scenario?.medals];
  if (!result?.medal || result.medal === "gold" || medals === undefined) return [];
  const next = result.medal === "bronze" ? "silver" : "gold";
  const lack = Math.abs(medals[next] - result.score);
  if (medals.count === "turn") {
    return [`${capitalised(next)} needed a win ${counted(lack, "turn")} sooner.`];
  }
  const isFewerBetter = medals.gold < medals.silver;
  const own =
    state.log?.losses.filter(({ species }) => species === medals.count && !isFewerBetter) ?? [];
  const deaths = own.filter(({ cause }) => cause !== "sold");
  const latest = deaths.flatMap(({ turns }) => turns).toSorted((a, b) => b - a)[lack - 1];
  if (latest === undefined) {
    const sold = own.find(({ cause }) => cause === "sold");
    const gap = amount({ ...medals, where: undefined }, lack) +
      (isFewerBetter ? " fewer" : " more");
    return [`${capitalised(next)} needed ${gap}${sold ? `, and you sold ${sold.count}` : ""}.`];
  }
  const since = 10 * Math.floor((latest - 1) / 10);
  const causes = deaths.flatMap(({ cause, turns }) => {
    const count = turns.filter((turn) => turn > since).length;
    return count === 0 ? [] : [`${count} ${cause}`];
  });
  const deathsSince = `${listed(causes, "and")} after turn ${withCommas(since)}`;
  return [`${deathsSince}; ${next} needed ${lack} of them.`];
}

/** Each species' losses by cause, in each quarter of the game. */
function lossTable(state: State, losses: readonly Losses[]): Table {
  const samples = samplesOf(state);
  const edgeAt = (at: number): Sample => samples[Math.round(at * (samples.length - 1) / PERIODS)];
  const edges = [...new Set(Array.from({ length: PERIODS + 1 }, (_, at) => edgeAt(at)))];
  const periods = edges.slice(1).map((end, at) => ({ start: edges[at], end }));
  const rows = losses.map(({ species, cause, count }, row) => [
    `${capitalised(species)} ${cause}`,
    ...periods.map(({ start, end }) => withCommas((end.lost[row] ?? 0) - (start.lost[row] ?? 0))),
    withCommas(count),
  ]);
  return [
    ["Lost, up to turn", ...periods.map(({ end }) => withCommas(end.turn)), "All"],
    ...rows.toSorted(([one], [other]) => one < other ? -1 : 1),
  ];
}

export function figure(state: State): Figure {
  const [medals, score] = [state.scenario?.medals, resultOf(state)?.score ?? state.turn];
  if (medals !== undefined && state.scenario?.name === "contract") {
    // Each contract counts something else, so only the share of its gold compares.
    const share = medals.gold < medals.silver ? medals.gold / score : score / medals.gold;
    return { rank: share, text: `${Math.floor(100 * share)}% of gold` };
  }
  if (medals === undefined || medals.count === "turn") {
    return { rank: -score, text: counted(score, "turn") };
  }
  return { rank: medals.gold < medals.silver ? -score : score, text: amount(medals, score) };
}
