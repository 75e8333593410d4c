import * as E from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { capitalised, counted } from "../../../../../text/text.ts";
import { shareAxis, variedAxis } from "../../../experiments/axes.ts";
import { valueOf } from "../../../experiments/design.ts";
import { heatMapsOf } from "../../../experiments/figures.ts";
import type { Outcomes } from "../../../experiments/run.ts";
import { survivalOf } from "../../../experiments/statistics.ts";
import type { Model, Props } from "../model.ts";
import { jobsIn, outcomesOf, progressOf } from "../results.ts";
import { type Sweep, sweepsInOrder } from "../setup.ts";
import { titleOf } from "../wording.ts";
import { Chart, Figures, Legend, SIZE } from "./chart.tsx";
import { NumberField } from "./fields.tsx";
import { Export, Progress } from "./table.tsx";

type ChartProps = Readonly<{ model: Model; outcomes: readonly Outcomes[] }>;

export function Survival({ model, send }: Props): JSX.Element {
  const { setup, setup: { sweeps, changes }, survival } = model;
  if (sweeps.length === 0) {
    return (
      <section class="panel" aria-label="Survival">
        <h3>Survival</h3>
        <p class="muted">Press Sweep under any slider to chart survival against its value.</p>
      </section>
    );
  }
  const [done, all] = progressOf(model, "survival");
  const outcomes = jobsIn(survival).map((jobs) => outcomesOf(model, jobs).slice(0, done));
  const progress = `${done < all ? `So far ${done} of ` : ""}${counted(all, "run")}`;
  const [Drawn, key] = sweeps.length > 1
    ? [HeatMaps, "each pair of values, as a percentage. In a blank cell it never appeared."]
    : [Curves, "each value. Sweep a second slider for a heat map."];
  const ranges = sweeps.map((sweep, at) => {
    const set = (own: Sweep): void =>
      send({ kind: "set", setup: { ...setup, sweeps: sweeps.with(at, own) } });
    const fields = (["from", "to", "step"] as const).map((key) => {
      const setTo = (value: number): void => set({ ...sweep, [key]: value });
      return <NumberField key={key} label={capitalised(key)} value={sweep[key]} onChange={setTo} />;
    });
    const title = titleOf(changes[sweep.index]);
    return (
      <div key={at} class="lab-sweep cluster" role="group" aria-label={`Sweep of ${title}`}>
        <b>{title}</b>
        <div class="lab-fields">{fields}</div>
      </div>
    );
  });
  return (
    <section class="panel lab-survival" aria-label="Survival">
      <h3>Runs in which each species lasts</h3>
      {all > 0 && <p class="fine-print">{progress} at {key}</p>}
      <Progress {...{ model, send }} table="survival" />
      <Drawn {...{ model, outcomes }} />
      {ranges}
      <Export {...{ model, send }} table="survival" />
    </section>
  );
}

function HeatMaps({ model: { survival, setup, park }, outcomes }: ChartProps): JSX.Element | null {
  if (survival === undefined || E.isLeft(survival)) return null;
  const columns = sweepsInOrder(setup).map(({ index }) => titleOf(setup.changes[index]));
  const design = { ...survival.right.design, columns };
  return <Figures figures={heatMapsOf(design, outcomes, [SIZE, SIZE])} rules={park.rules} />;
}

function Curves({ model: { setup, survival, park }, outcomes }: ChartProps): JSX.Element {
  const [{ index }] = setup.sweeps;
  const values = jobsIn(survival).map((jobs) => Number(valueOf(jobs[0].setup.changes[index])));
  const series = survivalOf(values.map((x, at) => ({ x, outcomes: outcomes[at] })), park.rules);
  const spoken = series.map(({ name, points }) =>
    `${name}: ${points.map(({ x, median }) => `${Math.round(100 * median)}% at ${x}`).join(", ")}`
  );
  const [change, labels] = [setup.changes[index], values.map(String)];
  const x = variedAxis(titleOf(change), labels, SIZE, labels.join("").length > 24 ? 6 : 12);
  const now = Number(valueOf(change) ?? NaN);
  const marks = x.placeOf(now) >= 0 && x.placeOf(now) <= SIZE ? [{ value: now, label: "Now" }] : [];
  const label = spoken.join(". ") || "No runs yet";
  return (
    <>
      <Chart y={shareAxis(SIZE)} extra="dots" rules={park.rules} {...{ label, marks, x, series }} />
      <p class="lab-axis eyebrow">{x.title}</p>
      <Legend lines={series.map(({ name }) => [name])} rules={park.rules} />
    </>
  );
}
