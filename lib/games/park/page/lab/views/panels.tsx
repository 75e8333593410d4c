import map from "@iconify-icons/lucide/map";
import sprout from "@iconify-icons/lucide/sprout";
import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { groupedBy } from "../../../../../engine/collections.ts";
import { Button } from "../../../../../widgets/button.tsx";
import { Icon } from "../../../../../widgets/icon.tsx";
import { countAxis, curveOf, shareAxis, turnAxis } from "../../../experiments/axes.ts";
import { phasePlotsOf } from "../../../experiments/figures.ts";
import { groupsOf, peakOf, type Series, seriesOf } from "../../../experiments/statistics.ts";
import { counted, withCommas } from "../../../../../text/text.ts";
import { Chart, Figures, Legend, type Mark, SIZE } from "./chart.tsx";
import { SelectField } from "./fields.tsx";
import { lookOfChange } from "../looks.ts";
import type { Model, Props } from "../model.ts";
import type { Finished } from "../plan.ts";
import { jobsIn, outcomesOf } from "../results.ts";
import { seedsOf } from "../setup.ts";
import { Export, Progress } from "./table.tsx";

const HERD = "protoceratops";

export function Populations({ model, send }: Props): JSX.Element {
  const { setup: { turns, runs }, showsFood } = model;
  const shown = (all: readonly Series[]): readonly Series[] =>
    groupsOf(all)[showsFood ? "Surroundings" : "Dinosaurs"].filter((one) => peakOf(one) > 0)
      .map(({ name, points }) => ({ name, points: points.filter(({ x }) => x <= turns) }));
  const [series, ghost] = [shown(model.series), shown(model.ghost)];
  const outcomes = outcomesOf(model, jobsIn(model.populations).flat());
  const lasting = outcomes.filter(({ counts }) => counts[HERD] > 0).length;
  const isBusy = outcomes.length < runs;
  const heading = isBusy
    ? `Herd lasts in ${lasting} of ${outcomes.length} so far`
    : `The herd lasts in ${lasting} of ${counted(runs, "run")}`;
  const toggleFood = (): void => send({ kind: "show", showsFood: !showsFood });
  const ends = series.map(({ name, points }) =>
    [name, withCommas(Math.round(points.at(-1)!.median))] as const
  );
  return (
    <section class="panel lab-populations" aria-label="Populations">
      <header class="cluster">
        <h3 aria-live="polite" aria-busy={isBusy}>{outcomes.length ? heading : "Populations"}</h3>
        <Button label="Food" icon={sprout} tone="quiet" pressed={showsFood} onClick={toggleFood} />
      </header>
      <Progress {...{ model, send }} table="populations" />
      <Chart
        label={`Median counts by turn. At the end: ${ends.map((end) => end.join(" ")).join(", ")}`}
        x={turnAxis(turns, SIZE, 5)}
        y={countAxis(Math.max(100, ...[...series, ...ghost].map(peakOf)), SIZE)}
        extra="bands"
        marks={marksOf(model)}
        {...{ series, ghost }}
      />
      <Legend lines={ends} />
      <p class="fine-print">
        Median and range by turn<span>, on a log scale, and the median at the end</span>.
        {ghost.length > 0 && " Thin lines: last setting."}
      </p>
    </section>
  );
}

/** A mark for each turn on which something changes. */
function marksOf({ populations, setup }: Model): readonly Mark[] {
  const changes = E.isRight(populations) ? populations.right.design.combinations[0].changes : [];
  return [...groupedBy(changes.filter(({ turn }) => turn <= setup.turns), ({ turn }) => turn)]
    .map(([value, due]) => {
      const shown = due.filter((one, at) => at === 0 || one.kind === "release");
      const label = shown.map((one, at) => [
        <Icon key={at} of={lookOfChange(one).icon} />,
        one.kind === "release" && `+${one.count}`,
      ]);
      return { value, label };
    });
}

export function Phases({ model, send }: Props): JSX.Element | null {
  const { populations, setup, series, tracedSeed } = model;
  const jobs = jobsIn(populations).flat();
  const job = jobs.find(({ setup }) => setup.seed === tracedSeed) ?? jobs.at(0);
  const [outcome] = job ? outcomesOf(model, [job]) : [];
  if (job === undefined || E.isLeft(populations)) return null;
  const run = outcome ? seriesOf([outcome], series[0].points.map(({ x }) => x)) : [];
  const figures = phasePlotsOf(run, populations.right.design.combinations[0].rules, [SIZE, SIZE]);
  const options = seedsOf(setup).map((seed) => [`${seed}`, `Seed ${seed}`] as const);
  const onChange = (seed: string): void => send({ kind: "trace", seed: Number(seed) });
  const key = figures.length > 0 ? "The line strengthens with time." : "No predator has any prey.";
  return (
    <section class="panel" aria-label="Predator against prey">
      <h3>Predator against prey</h3>
      <SelectField label="Run" value={`${job.setup.seed}`} {...{ options, onChange }} />
      <Figures figures={figures} />
      {outcome && <p class="fine-print">{key}</p>}
    </section>
  );
}

export function Runs({ model, send }: Props): JSX.Element {
  const peak = Math.max(1, ...model.series.filter(({ name }) => name === HERD).map(peakOf));
  const turns = model.series[0]?.points.map(({ x }) => x);
  const axes = { x: turnAxis(model.setup.turns, SIZE, 0), y: shareAxis(SIZE) };
  const y = { ...axes.y, placeOf: (count: number) => axes.y.placeOf(count / peak) };
  const buttons = jobsIn(model.populations).flat().map((job) => {
    const { seed } = job.setup;
    const [outcome] = outcomesOf(model, [job]);
    const herd = outcome && seriesOf([outcome], turns, [HERD])[0];
    const look = outcome?.counts[HERD] === 0 ? "button danger" : "button";
    const visit = (): void => send({ kind: "visit", seed });
    return (
      <button key={seed} type="button" class={look} onClick={visit}>
        <span>
          Seed {seed} <Icon of={map} />
        </span>
        <svg viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none" aria-hidden="true">
          {herd && <path d={`${curveOf({ ...axes, y }, herd)}V${SIZE}H0Z`} />}
        </svg>
        <small>{outcome ? fateOf(outcome) : model.results.has(job.id) ? "Stopped" : "…"}</small>
      </button>
    );
  });
  return (
    <section class="panel" aria-label="Runs">
      <h3>The {HERD} herd, run by run</h3>
      <p class="fine-print">Choose one to open it on the map.</p>
      <div class="lab-runs">{buttons}</div>
      <Export {...{ model, send }} table="populations" />
    </section>
  );
}

function fateOf({ counts, lastSeen }: Finished): string {
  if (counts[HERD] === 0) return `Gone at turn ${withCommas(lastSeen[0] + 1)}`;
  return `${withCommas(counts[HERD])} at the end`;
}
