import type { JSX } from "preact";
import { classes } from "../../../widgets/button.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import { Meter } from "../../../widgets/meter.tsx";
import { withCommas } from "../../../text/text.ts";
import { COLOURS } from "../model/chambers.ts";
import { itemCount } from "../model/plan.ts";
import { itemsIn, totalValue } from "../model/pouch.ts";
import { spareTurns } from "../rules/knowledge.ts";
import { torchFor } from "../rules/ordeal.ts";
import { isOrdeal, MIN_FIREPOWER, type OrdealState, type State } from "../state.ts";
import { unseenCards } from "../views/view.ts";
import { isTorchLow } from "../views/warning.ts";
import { DRAGONS, GEM } from "./art.ts";

const MAX_LISTED = 60;

type Props = { readonly state: State };

export function Gauges({ state, onPouch }: Props & { readonly onPouch: () => void }): JSX.Element {
  const { ordeal, plan, pouch, itemsLeft } = state;
  const wanted = ordeal?.tribute ?? itemCount(plan);
  const held = ordeal ? totalValue(pouch) : wanted - itemsLeft;
  return (
    <div class="gauges cluster">
      {isOrdeal(state) ? <Torch state={state} /> : <Figure name="Turns" value={state.turns} />}
      <button type="button" onClick={onPouch}>
        <Meter filled={held / wanted} tone={ordeal && held >= wanted ? "good" : undefined}>
          {ordeal ? "Pouch" : "Items"} <b class="figure">{held}</b>{" "}
          <span class="muted">of {wanted}</span>
        </Meter>
      </button>
      <Figure name="Firepower" value={state.firepower} />
    </div>
  );
}

function Figure({ name, value }: { readonly name: string; readonly value: number }): JSX.Element {
  return (
    <p class="gauge-figure">
      {name} <b key={value} class="figure">{withCommas(value)}</b>
    </p>
  );
}

/** The stripes are the part that the way home needs: its steps, and one to arrive still lit. */
function Torch({ state }: { readonly state: OrdealState }): JSX.Element {
  const { torch, maze } = state.ordeal;
  const [full, home] = [Math.max(torch, torchFor(state.plan, maze)), torch - spareTurns(state)];
  const tone = isTorchLow(state) ? "bad" : undefined;
  return (
    <Meter filled={torch / full} striped={[0, home / full]} tone={tone}>
      Torch <b class="figure">{torch}</b> <span class="muted">{home > 1 && `home ${home}`}</span>
    </Meter>
  );
}

/** The pouch, cheapest first, and the cards not yet seen. */
export function Holdings({ state }: Props): JSX.Element {
  const items = itemsIn(state.pouch);
  return (
    <div class="holdings">
      {isOrdeal(state) && <Unseen state={state} />}
      <p class="eyebrow">Pouch, worth {withCommas(totalValue(state.pouch))}</p>
      <ul class="pouch">
        {items.length === 0 && <li class="muted">Empty</li>}
        {items.slice(0, MAX_LISTED).map(({ name, value }, at) => (
          <li key={at}>
            <Icon of={GEM} colour="var(--gem)" />
            <b>{value}</b> <bdi>{name}</bdi>
          </li>
        ))}
        {items.length > MAX_LISTED && <li>and {withCommas(items.length - MAX_LISTED)} more</li>}
      </ul>
    </div>
  );
}

function Unseen({ state }: { readonly state: OrdealState }): JSX.Element {
  return (
    <>
      <p class="eyebrow">Cards not yet seen</p>
      {COLOURS.map((colour) => {
        const cards = unseenCards(state)[colour].map((count, at) => count && MIN_FIREPOWER + at);
        const label = `${colour}: ${cards.filter(Boolean).join(", ") || "none"}`;
        const style = { color: `var(--${colour})` };
        return (
          <p key={colour} class="cards cluster" style={style} role="img" aria-label={label}>
            <Icon of={DRAGONS[colour]} />
            {cards.map((card, at) => <i key={at} class={classes(!card && "seen")}>{card || ""}</i>)}
          </p>
        );
      })}
    </>
  );
}
