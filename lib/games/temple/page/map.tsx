// The temple as far as it has been seen. A chamber is 100 units wide.
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../../widgets/icon.tsx";
import { reveal } from "../../../widgets/reveal.ts";
import { chamberAt } from "../model/chambers.ts";
import { chamberName, type Direction, doorsOf, neighbour, type Size } from "../model/plan.ts";
import { knownDoors, oddsAt } from "../rules/knowledge.ts";
import { isOrdeal, type OrdealState, type State } from "../state.ts";
import { percent } from "../views/ordeal_text.ts";
import { DOOR, DRAGONS, GEM, TORCH } from "./art.ts";
import { indicesAround } from "../../../engine/collections.ts";

/** No screen shows more rows or columns than this. */
const MAX_SHOWN = 37;

const ANGLES: Readonly<Record<Direction, number>> = { north: 0, east: 90, south: 180, west: 270 };

interface Props {
  readonly state: State;
  readonly onTap?: (chamber: number) => void;
  /** Routes, which are drawn on the floor. */
  readonly children?: ComponentChildren;
  /** What is drawn over everything. */
  readonly overlay?: ComponentChildren;
}

export function TempleMap({ state, onTap, children, overlay }: Props): JSX.Element {
  const { plan } = state;
  const [x, y] = centreOf(plan, state.at);
  const near = chambersNear(plan, state.at);
  const seen = near.filter((at) => chamberAt(state.chambers, at).seen);
  const glimpsed = near.filter((at) =>
    !chamberAt(state.chambers, at).seen && knownDoors(state, at).length > 0
  );
  const known = [...seen, ...glimpsed];
  const doorTo = (at: number): Direction | undefined =>
    doorsOf(plan, state.at).find((door) => neighbour(plan, state.at, door) === at);
  const floors = seen.map((at) => room(plan, at) + passages(plan, at)).join("");
  const { item } = chamberAt(state.chambers, state.at);
  const columns = known.map((at) => at % plan.columns);
  const rows = known.map((at) => Math.floor(at / plan.columns));
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const size = {
    ...{ "--columns": plan.columns, "--rows": plan.rows, "--x": x / 100, "--y": y / 100 },
    ...{ "--left": left, "--wide": Math.max(...columns) - left + 1 },
    ...{ "--top": top, "--tall": Math.max(...rows) - top + 1 },
  };
  return (
    <div class="map" role="group" aria-label="Map" tabIndex={0}>
      <div class="map-known" style={size}>
        <div class="map-plan">
          <i key={state.at} ref={reveal} class="map-focus" />
          <svg viewBox={`0 0 ${100 * plan.columns} ${100 * plan.rows}`} aria-hidden="true">
            <radialGradient id="torchlight">
              <stop stop-color="#ffab3d" stop-opacity=".42" />
              <stop offset="1" stop-color="#ffab3d" stop-opacity="0" />
            </radialGradient>
            <path class="unseen" d={near.map((at) => `M${centreOf(plan, at)}h0`).join("")} />
            <path class="walls" d={floors} />
            <path class="glimpsed" d={glimpsed.map((at) => room(plan, at)).join("")} />
            <path class="floors" d={floors} />
            <g class="hero" style={{ transform: `translate(${x}px, ${y}px)` }}>
              <circle r="170" fill="url(#torchlight)" />
            </g>
            {children}
            {known.map((at) => (
              <g key={at} transform={`translate(${centreOf(plan, at)})`}>
                <Contents state={state} chamber={at} door={onTap && doorTo(at)} />
              </g>
            ))}
            <g class="hero" style={{ transform: heroPlace(x, y, item !== null) }}>
              <circle class="token" r="28" />
              <Icon of={TORCH} at={[0, 0, 36]} />
            </g>
            {overlay}
          </svg>
          {onTap && known.filter((at) => at !== state.at).map((at) => (
            <button
              key={at}
              type="button"
              aria-label={doorTo(at) ? `Go ${doorTo(at)}` : `Route to ${chamberName(plan, at)}`}
              aria-description={describe(state, at)}
              data-repeats={doorTo(at) === undefined || undefined}
              style={{ "--row": Math.floor(at / plan.columns), "--column": at % plan.columns }}
              onClick={() => onTap(at)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}

function describe(state: State, chamber: number): string {
  const { seen, dragon, item } = chamberAt(state.chambers, chamber);
  if (!seen || item === null) return seen ? "Empty" : "Not seen yet";
  const odds = dragon && isOrdeal(state) ? `, ${percent(oddsAt(state, chamber))} to win` : "";
  return `Worth ${item.value}, ${dragon ? `${dragon.colour} dragon` : "unguarded"}${odds}`;
}

/** The hero stands aside for a dragon or an item. */
function heroPlace(x: number, y: number, isShared: boolean): string {
  return isShared ? `translate(${x - 37}px, ${y + 4}px) scale(.6)` : `translate(${x}px, ${y}px)`;
}

interface ContentsProps {
  readonly state: State;
  readonly chamber: number;
  /** The hero's door that leads here, if one does. */
  readonly door: Direction | undefined;
}

function Contents({ state, chamber, door }: ContentsProps): JSX.Element {
  const { seen, dragon, item } = chamberAt(state.chambers, chamber);
  const isEntrance = chamber === state.ordeal?.entrance;
  const exit = { of: DOOR, colour: "var(--info)" };
  const arrow = door && (
    <path class="step" d="M-13 7 0-7 13 7" transform={`rotate(${ANGLES[door]})`} />
  );
  if (!seen) return arrow ?? <text class="query">?</text>;
  if (item === null) {
    return isEntrance ? <Icon {...exit} at={[0, 0, 48]} /> : <g>{arrow}</g>;
  }
  return (
    <g class="contents" key={dragon?.colour}>
      {isEntrance && <Icon {...exit} at={[-26, -26, 22]} />}
      <g class="worth">
        {dragon ? <Icon of={GEM} at={[-13, 27, 19]} /> : <Icon of={GEM} at={[4, -10, 42]} />}
        <text x={dragon ? 13 : 4} y="27">{item.value}</text>
      </g>
      {dragon && (
        <g style={{ color: `var(--${dragon.colour})` }}>
          <Icon of={DRAGONS[dragon.colour]} at={isOrdeal(state) ? [5, 0, 34] : [5, -5, 40]} />
          {isOrdeal(state) && <Tag x={0} y={-27} text={threat(state, chamber)} />}
        </g>
      )}
    </g>
  );
}

/** The odds; or the firepower to beat, where it is known, as that holds when the hero's changes. */
function threat(state: OrdealState, chamber: number): string {
  const { dragon } = chamberAt(state.chambers, chamber);
  return dragon?.isKnown ? `vs ${dragon.firepower}` : percent(oddsAt(state, chamber));
}

type TagProps = { readonly x: number; readonly y: number; readonly text: string };

export function Tag({ x, y, text }: TagProps): JSX.Element {
  const width = 14 + 12 * text.length;
  return (
    <g class="tag">
      <rect x={x - width / 2} y={y - 12} width={width} height="24" rx="12" />
      <text x={x} y={y}>{text}</text>
    </g>
  );
}

type TrailProps = Readonly<{ size: Size; chambers: readonly number[]; kind: string }>;

/** A line through these chambers. It breaks where a wish has jumped. */
export function Trail({ size, chambers, kind }: TrailProps): JSX.Element {
  const points = chambers.map((at) => centreOf(size, at));
  const steps = points.map(([x, y], at) => {
    const [lastX, lastY] = points[at - 1] ?? [Infinity, 0];
    return `${Math.abs(x - lastX) + Math.abs(y - lastY) > 100 ? "M" : "L"}${x} ${y}`;
  });
  return <path class={kind} d={steps.join("")} />;
}

export function centreOf({ columns }: Size, chamber: number): readonly [number, number] {
  return [chamber % columns * 100 + 50, Math.floor(chamber / columns) * 100 + 50];
}

function chambersNear({ rows, columns }: Size, chamber: number): readonly number[] {
  const across = indicesAround(chamber % columns, MAX_SHOWN, columns);
  const down = indicesAround(Math.floor(chamber / columns), MAX_SHOWN, rows);
  return down.flatMap((row) => across.map((column) => row * columns + column));
}

function room(size: Size, chamber: number): string {
  const [x, y] = centreOf(size, chamber);
  return `M${x - 29} ${y - 41}h58q12 0 12 12v58q0 12-12 12h-58q-12 0-12-12v-58q0-12 12-12z`;
}

function passages(plan: State["plan"], chamber: number): string {
  const [x, y] = centreOf(plan, chamber);
  return doorsOf(plan, chamber).map((door) => {
    const [farX, farY] = centreOf(plan, neighbour(plan, chamber, door));
    const [width, height] = x === farX ? [36, 20] : [20, 36];
    return `M${(x + farX - width) / 2} ${(y + farY - height) / 2}h${width}v${height}h-${width}z`;
  }).join("");
}
