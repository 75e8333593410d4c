// The lines are an SVG that stretches, and the labels are text laid over it, so any size is sharp.
import type { ComponentChildren, JSX, RenderableProps } from "preact";
import { Icon } from "../../../../../widgets/icon.tsx";
import { type Axes, bandOf, curveOf, dotSizeOf, dotsOf } from "../../../experiments/axes.ts";
import type { Figure } from "../../../experiments/figures.ts";
import type { Series } from "../../../experiments/statistics.ts";
import type { Rules } from "../../../rules/rules.ts";
import { lookOf } from "../looks.ts";

/** The width and the height that a chart's axes are given. */
export const SIZE = 1000;
/** About as many as fit under a chart on a phone. */
const MAX_LETTERS_ACROSS = 44;

export type Mark = Readonly<{ value: number; label: ComponentChildren }>;

export type InPark = Readonly<{ rules: Rules }>;

interface Props extends Axes, InPark {
  /** What the chart says, for a screen reader. */
  readonly label: string;
  readonly series: readonly Series[];
  readonly ghost?: readonly Series[];
  readonly extra: "bands" | "dots";
  readonly marks: readonly Mark[];
}

const percent = (place: number): string => `${100 * place / SIZE}%`;

export function Chart(props: Props): JSX.Element {
  const { x, y, label, series, ghost = [], extra, marks, rules } = props;
  const each = (lines: readonly Series[], draw: (one: Series, at: number) => JSX.Element) =>
    lines.map((one, at) => (
      <g key={one.name} style={{ color: lookOf(one.name, rules).color }}>{draw(one, at)}</g>
    ));
  const curve = (one: Series): JSX.Element => (
    <path class="curve" d={curveOf(props, one)} stroke-dasharray={lookOf(one.name, rules).dashes} />
  );
  const dots = (one: Series, at: number): JSX.Element => (
    <path class="dots" d={dotsOf(props, one)} stroke-width={dotSizeOf(at, series.length)} />
  );
  const overlay = marks.map(({ value, label }) => (
    <span key={value} class="mark" style={{ left: percent(x.placeOf(value)) }}>
      <b class="beside" style={{ translate: percent(-x.placeOf(value)) }}>{label}</b>
    </span>
  ));
  return (
    <Frame {...{ x, y, label, overlay }}>
      {extra === "bands" && each(series, (one) => <path class="band" d={bandOf(props, one)} />)}
      {each(ghost, (one) => <path class="ghost" d={curveOf(props, one)} />)}
      {each(series, curve)}
      {extra === "dots" && each(series, dots)}
    </Frame>
  );
}

type FrameProps = Axes & Readonly<{ label: string; overlay: ComponentChildren }>;

/** The axes, around some paths. */
function Frame({ x, y, label, overlay, children }: RenderableProps<FrameProps>): JSX.Element {
  const stride = Math.ceil(x.ticks.map(({ text }) => text).join(" ").length / MAX_LETTERS_ACROSS);
  return (
    <div class="lab-chart" role="img" aria-label={label}>
      {y.ticks.map(({ value, text }) => (
        <span key={`y${text}`} class="y" style={{ top: percent(y.placeOf(value)) }}>
          <span>{text}</span>
        </span>
      ))}
      {x.ticks.filter((_, at) => at % stride === 0).map(({ value, text }) => (
        <span key={text} class="x" style={{ left: percent(x.placeOf(value)) }}>{text}</span>
      ))}
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none">{children}</svg>
      {overlay}
    </div>
  );
}

export function Figures({ figures, rules }: InPark & { figures: readonly Figure[] }): JSX.Element {
  const drawn = figures.map(({ title, species, x, y, isFilled, shapes, notes, summary }) => {
    const overlay = notes.map((note, at) => (
      <span key={at} class="note-at" style={{ left: percent(note.x), top: percent(note.y) }}>
        {note.text}
      </span>
    ));
    const style = { "--rows": y.ticks.length, "--hue": lookOf(species, rules).color };
    return (
      <figure key={title} class={isFilled ? "filled" : undefined} style={style}>
        <figcaption>{title}</figcaption>
        <p class="eyebrow">{y.title}</p>
        <Frame {...{ x, y, overlay }} label={summary}>
          {shapes.map(({ path, opacity }) => <path key={path} d={path} opacity={opacity} />)}
        </Frame>
        <p class="lab-axis eyebrow">{x.title}</p>
      </figure>
    );
  });
  return <div class="lab-figures">{drawn}</div>;
}

type Line = readonly [name: string, figure?: string];

/** Each line's name, with a figure if it has one. */
export function Legend({ lines, rules }: InPark & { lines: readonly Line[] }): JSX.Element {
  const entry = ([name, figure]: Line): JSX.Element => {
    const { icon, color, dashes } = lookOf(name, rules);
    return (
      <li key={name} class="beside">
        <span style={{ color }}>
          <Icon of={icon} />
          <svg viewBox="0 0 24 3" aria-hidden="true">
            <path d="M0 1.5H24" stroke-dasharray={dashes} />
          </svg>
        </span>
        <i>{name}</i> <b>{figure}</b>
      </li>
    );
  };
  return <ul class="lab-legend">{lines.map(entry)}</ul>;
}
