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
import { capitalised, counted, withCommas } from "../../../../../text/text.ts";
import type { Species } from "../../../rules/species.ts";
import { Chart, Figures, Legend, type Mark, SIZE } from "./chart.tsx";
import { SelectField } from "./fields.tsx";
import { lookOfChange } from "../looks.ts";
import type { Model, Props } from "../model.ts";
import type { Finished } from "../plan.ts";
import { jobsIn, outcomesOf } from "../results.ts";
import { seedsOf } from "../setup.ts";
import { Export, Progress } from "./table.tsx";

/** The first species that appears and hunts none, or failing that the first that appears. */
function herdOf({ series, park: { rules: { species } } }: Model): Species {
  const seen = species.filter(({ name }) => series.some((one) => one.name === name && peakOf(one)));
  return seen.find(({ preysOn }) => !preysOn.includes(true)) ?? seen[0] ?? species[0];
}

export function Populations({ model, send }: Props): JSX.Element {
  const [{ setup: { turns, runs }, showsFood, park: { rules } }, herd] = [model, herdOf(model)];
  const shown = (all: readonly Series[]): readonly Series[] =>
    groupsOf(all)[showsFood ? "Surroundings" : "Dinosaurs"].filter((one) => peakOf(one) > 0)
      .map(({ name, points }) => ({ name, points: points.filter(({ x }) => x <= turns) }));
  const [series, ghost] = [shown(model.series), shown(model.ghost)];
  const outcomes = outcomesOf(model, jobsIn(model.populations).flat());
  const lasting = outcomes.filter(({ counts }) => counts[herd.name] > 0).length;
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
        {...{ series, ghost, rules }}
      />
      <Legend lines={ends} rules={rules} />
      <p class="fine-print">
        Median and range by turn<span>, on a log scale, and the median at the end</span>.
        {ghost.length > 0 && " Thin lines: last setting."}
      </p>
    </section>
  );
}

/** A mark for each turn on which something changes. */
function marksOf({ populations, setup, park }: Model): readonly Mark[] {
  const changes = E.isRight(populations) ? populations.right.design.combinations[0].changes : [];
  return [...groupedBy(changes.filter(({ turn }) => turn <= setup.turns), ({ turn }) => turn)]
    .map(([value, due]) => {
      const shown = due.filter((one, at) => at === 0 || one.kind === "release");
      const label = shown.map((one, at) => [
        <Icon key={at} of={lookOfChange(one, park.rules).icon} />,
        one.kind === "release" && `+${one.count}`,
      ]);
      return { value, label };
    });
}

export function Phases({ model, send }: Props): JSX.Element | null {
  const { populations, setup, series, traced, park } = model;
  const jobs = jobsIn(populations).flat();
  const job = jobs.find(({ setup }) => `${setup.seed}` === traced.seed) ?? jobs.at(0);
  if (job === undefined || E.isLeft(populations)) return null;
  const [outcome] = outcomesOf(model, [job]);
  const run = outcome ? seriesOf([outcome], series[0].points.map(({ x }) => x)) : [];
  const all = phasePlotsOf(run, populations.right.design.combinations[0], [SIZE, SIZE]);
  const figure = all.find(({ title }) => title === traced.pair) ?? all.at(0);
  const field = (key: keyof typeof traced, value: string, values: readonly string[]) => {
    const onChange = (own: string): void =>
      send({ kind: "trace", traced: { ...traced, [key]: own } });
    return <SelectField label={capitalised(key)} {...{ value, values, onChange }} />;
  };
  const key = figure ? "The line strengthens with time." : "No predator has any prey.";
  return (
    <section class="panel" aria-label="Predator against prey">
      <h3>Predator against prey</h3>
      {field("seed", `${job.setup.seed}`, seedsOf(setup).map(String))}
      {all.length > 1 && field("pair", figure!.title, all.map(({ title }) => title))}
      <Figures figures={figure ? [figure] : []} rules={park.rules} />
      {outcome && <p class="fine-print">{key}</p>}
    </section>
  );
}

export function Runs({ model, send }: Props): JSX.Element {
  const { name, index } = herdOf(model);
  const peak = Math.max(1, ...model.series.filter((one) => one.name === name).map(peakOf));
  const turns = model.series[0]?.points.map(({ x }) => x);
  const axes = { x: turnAxis(model.setup.turns, SIZE, 0), y: shareAxis(SIZE) };
  const y = { ...axes.y, placeOf: (count: number) => axes.y.placeOf(count / peak) };
  const fateOf = ({ counts, lastSeen }: Finished): string =>
    counts[name]
      ? `${withCommas(counts[name])} at the end`
      : `Gone at turn ${withCommas(lastSeen[index] + 1)}`;
  const buttons = jobsIn(model.populations).flat().map((job) => {
    const { seed } = job.setup;
    const [outcome] = outcomesOf(model, [job]);
    const herd = outcome && seriesOf([outcome], turns, [name])[0];
    const look = outcome?.counts[name] === 0 ? "button danger" : "button";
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
      <h3>The {name} herd, run by run</h3>
      <p class="fine-print">Choose one to open it on the map.</p>
      <div class="lab-runs">{buttons}</div>
      <Export {...{ model, send }} table="populations" />
    </section>
  );
}
