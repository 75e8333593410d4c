import sweepIcon from "@iconify-icons/lucide/chart-spline";
import folder from "@iconify-icons/lucide/folder-open";
import link from "@iconify-icons/lucide/link";
import plus from "@iconify-icons/lucide/plus";
import type { JSX } from "preact";
import { MAX_SEED } from "../../../../../engine/random.ts";
import { Button, ButtonRow, CloseButton } from "../../../../../widgets/button.tsx";
import { Icon } from "../../../../../widgets/icon.tsx";
import { Segments } from "../../../../../widgets/segments.tsx";
import { labelOf, valueOf } from "../../../experiments/design.ts";
import { HABITATS } from "../../../rules/terrain.ts";
import type { Change } from "../../../rules/world/changes.ts";
import { SCENARIO_FILES } from "../../../scenarios.ts";
import { capitalised } from "../../../../../text/text.ts";
import type { InPark } from "./chart.tsx";
import { NumberField, SelectField } from "./fields.tsx";
import { lookOfChange } from "../looks.ts";
import type { Props } from "../model.ts";
import { LIMITS, type Setup, sweepOf, withChange, withFile, withoutChange } from "../setup.ts";
import { withValue } from "../setup.ts";
import { rangeOf, sliderStops, usualValue } from "../stops.ts";
import { meaningOf, titleOf } from "../wording.ts";

type ChangeProps = Props & { readonly index: number };

const CLASSIC = "classic";

const FIELDS = [
  ["Turns", "turns", 1, LIMITS.turns],
  ["Runs", "runs", 1, LIMITS.runs],
  ["First seed", "seed", 0, MAX_SEED],
] as const;

export function Controls({ model, send }: Props): JSX.Element {
  const { setup } = model;
  const set = (part: Partial<Setup>): void => send({ kind: "set", setup: { ...setup, ...part } });
  const isFull = setup.changes.length >= LIMITS.changes;
  const adder = (label: string, text: string): JSX.Element => {
    const onClick = (): void => send({ kind: "search", text });
    return <Button label={label} icon={plus} disabled={isFull} onClick={onClick} />;
  };
  const { scenario = CLASSIC } = setup;
  const parks = [...new Set([CLASSIC, ...Object.keys(SCENARIO_FILES), scenario])];
  const setPark = (name: string): void =>
    set(withFile(setup, "scenario", name === CLASSIC ? undefined : name));
  const pickFile = (): void => send({ kind: "pick-file" });
  const copyLink = (): void => send({ kind: "copy-link" });
  return (
    <div class="lab-controls">
      {setup.changes.map((_, index) => <ChangeCard key={index} {...{ model, send, index }} />)}
      <ButtonRow>{adder("Change a rule", "")}{adder("Release animals", "release")}</ButtonRow>
      <div class="panel lab-fields">
        <SelectField label="Park" value={scenario} values={parks} onChange={setPark} />
        {FIELDS.map(([label, key, ...within]) => {
          const onChange = (value: number): void => set({ [key]: value });
          return <NumberField key={key} {...{ label, within, onChange }} value={setup[key]} />;
        })}
      </div>
      {setup.rules && (
        <p class="panel beside lab-file">
          Rules from {setup.rules}
          <CloseButton label="Remove rules" onClick={() => set(withFile(setup, "rules"))} />
        </p>
      )}
      <ButtonRow>
        <Button label="Open rules or scenario" icon={folder} tone="quiet" onClick={pickFile} />
        <Button label="Copy link" icon={link} tone="quiet" onClick={copyLink} />
      </ButtonRow>
    </div>
  );
}

export function ChangeIcon({ change, rules }: { change: Change } & InPark): JSX.Element {
  const { icon, color } = lookOfChange(change, rules);
  return <Icon of={icon} colour={color} />;
}

function ChangeCard({ model, send, index }: ChangeProps): JSX.Element {
  const { setup, park } = model;
  const change = setup.changes[index];
  const set = (setup: Setup): void => send({ kind: "set", setup });
  const usual = usualValue(park, change);
  const isSwept = sweepOf(setup, index) !== undefined;
  const sweeps = setup.sweeps.filter((sweep) => sweep.index !== index);
  const toggle = (): void => isSwept ? set({ ...setup, sweeps }) : send({ kind: "sweep", index });
  return (
    <div class="panel lab-change" role="group" aria-label={titleOf(change)}>
      <h3 class="beside">
        <ChangeIcon change={change} rules={park.rules} />
        {titleOf(change)}
      </h3>
      <Value {...{ model, send, index }} />
      <p class="fine-print">
        {meaningOf(change)}.{typeof usual === "number" && ` Usually ${labelOf(usual)}.`}
      </p>
      <footer>
        <NumberField
          label={change.kind === "set" ? "From turn" : "At turn"}
          value={change.turn}
          within={[0, setup.turns]}
          onChange={(turn) => set(withChange(setup, index, { ...change, turn }))}
        />
        {rangeOf(change).kind === "number" && (
          <Button label="Sweep" icon={sweepIcon} tone="quiet" pressed={isSwept} onClick={toggle} />
        )}
        <CloseButton label="Remove" onClick={() => set(withoutChange(setup, index))} />
      </footer>
      {isSwept && <p class="fine-print">Survival at each value is charted below.</p>}
    </div>
  );
}

/** The control that suits a rule's range. */
function Value({ model: { setup, park }, send, index }: ChangeProps): JSX.Element | null {
  const change = setup.changes[index];
  const [range, value, label] = [rangeOf(change), valueOf(change), titleOf(change)];
  const set = (value: unknown, isDragging = false): void =>
    send({ kind: "set", setup: withChange(setup, index, withValue(change, value)), isDragging });
  switch (range.kind) {
    case "number": {
      const { from, to, step } = sweepOf(setup, index) ?? sliderStops(park, change);
      const [min, max] = [Math.min(from, to), Math.max(from, to)];
      const number = typeof value === "number" ? value : null;
      const stop = Math.max(0, Math.round(((number ?? max) - min) / step));
      return (
        <>
          <NumberField
            label="Value"
            value={number}
            within={range.isWhole ? [range.min, range.max ?? Number.MAX_SAFE_INTEGER] : undefined}
            onChange={set}
            onClear={range.isNullable ? () => set(null) : undefined}
          />
          <input
            class="slider"
            type="range"
            style={{ "--share": Math.min(1, stop * step / (max - min)) }}
            aria-label={label}
            {...{ min, max, step, value: number ?? max }}
            onInput={({ currentTarget }) => set(currentTarget.valueAsNumber, true)}
            onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
          />
        </>
      );
    }
    case "boolean":
    case "choice": {
      const options: readonly (readonly [unknown, string])[] = range.kind === "choice"
        ? range.options.map((option) => [option, capitalised(option)])
        : [[true, "Yes"], [false, "No"]];
      return <Segments {...{ label, options }} chosen={value} onChoose={set} />;
    }
    case "list": {
      const words = value as readonly string[];
      const options = range.options ?? [...HABITATS, ...park.rules.species.map(({ name }) => name)];
      const buttons = options.map((word) => {
        const pressed = words.includes(word);
        const toggled = pressed ? words.filter((other) => other !== word) : [...words, word];
        return <Button key={word} label={word} pressed={pressed} onClick={() => set(toggled)} />;
      });
      return <ButtonRow>{buttons}</ButtonRow>;
    }
    case "letter":
      return null;
  }
}
