import shield from "@iconify-icons/game-icons/checked-shield.js";
import armor from "@iconify-icons/game-icons/chest-armor.js";
import type { JSX } from "preact";
import { ActionButton, findAction, MessageLine } from "../../front/web/actions.tsx";
import { classes } from "../../front/web/button.tsx";
import { Icon } from "../../front/web/icon.tsx";
import { Meter } from "../../front/web/meter.tsx";
import type { BoardProps } from "../../front/web/web_game.ts";
import { withCommas } from "../../text/text.ts";
import { attackAt } from "../attack.ts";
import { MOST_ATTACKS } from "../rules/deal.ts";
import { armorObstacle } from "../rules/rules.ts";
import { isDeal, LIMIT_TENTHS, SHIELDS, type State, status } from "../state.ts";
import type { BattleTypes } from "../ui/battle_ui.ts";
import { armorTenths, tipFor } from "../ui/tips.ts";
import { toCome } from "../views/deal_text.ts";
import { view } from "../views/view.ts";
import { Pack } from "./attack_card.tsx";
import { Plays } from "./result.tsx";
import { TypeIcon } from "./type_icon.tsx";

export function Board({ state, messages, actions, choose }: BoardProps<BattleTypes>): JSX.Element {
  const offer = (id: string) => ({ action: findAction(actions, id), choose });
  if (status(state) !== "playing") {
    return (
      <div class="battle-end" tabIndex={0} role="region" aria-label="The three plays">
        <Plays state={state} />
      </div>
    );
  }
  const tip = tipFor(state);
  return (
    <div class="battle">
      <Track state={state} />
      <div class="battle-stage">
        <Pack state={state} />
      </div>
      <div class="battle-side">
        <Outlook state={state} />
        <Standing state={state} />
        <MessageLine message={messages.findLast(({ tone }) => tone !== "plain") ?? tip ?? messages.at(-1)} />
        <div class="battle-actions controls">
          <ActionButton {...offer("shield")} icon={shield} tone="primary" />
          <ActionButton {...offer("armor")} icon={armor} tone="primary" />
          <ActionButton {...offer("teleport")} />
          <ActionButton {...offer("small")} />
        </div>
      </div>
    </div>
  );
}

type Props = { readonly state: State };

/** A pip for each attack: those that have come, with a ring where a Shield met one, and the rest. */
function Track({ state: { round, resolved, deal } }: Props): JSX.Element {
  const first = Math.max(0, Math.min(resolved - MOST_ATTACKS / 2, round.size - MOST_ATTACKS));
  const shown = Array.from({ length: Math.min(round.size, MOST_ATTACKS) }, (_, at) => first + at);
  return (
    <div class="track">
      <p class="eyebrow">Attack {withCommas(resolved + 1)} of {withCommas(round.size)}</p>
      <div aria-hidden="true">
        {shown.map((at) => (
          <i key={at} class={classes(at === resolved && "now", at <= resolved && "seen", deal?.actions[at])}>
            {at <= resolved && <TypeIcon type={attackAt(round.a1, at).type} />}
          </i>
        ))}
      </div>
    </div>
  );
}

/** What is known of the attacks after this one. */
function Outlook({ state }: Props): JSX.Element {
  const { attack, heaviest, remaining, lightningRemains } = view(state);
  const ahead = isDeal(state) ? toCome(state) : undefined;
  const isHeaviest = heaviest!.damage === attack!.damage;
  const mayBeLast = attack!.type === "Lightning" ? "Maybe" : "Yes";
  const lightning = ahead?.lightning.replace("no", "0").replace(" to ", "–") ??
    (lightningRemains && remaining > 1 ? mayBeLast : "No");
  return (
    <dl class="outlook">
      <div>
        <dt>Lightning to come</dt>
        <dd class="figure"><TypeIcon type="Lightning" />{lightning}</dd>
      </div>
      <div>
        <dt>{ahead ? "Big to come" : "Attacks to come"}</dt>
        <dd class="figure">{ahead?.big ?? withCommas(remaining - 1)}</dd>
      </div>
      <div>
        <dt>Heaviest left</dt>
        <dd class="figure">
          {isHeaviest ? "This one" : <><TypeIcon type={heaviest!.type} />{withCommas(heaviest!.damage)}</>}
        </dd>
      </div>
    </dl>
  );
}

function Standing({ state }: Props): JSX.Element {
  const { shields, tenths } = state;
  const [taken, threat] = [tenths / LIMIT_TENTHS, armorTenths(state) / LIMIT_TENTHS];
  const isDire = armorObstacle(state) === "limit" || taken > 3 / 4;
  return (
    <div class="standing">
      <div class="shields" role="img" aria-label={`${shields} of ${SHIELDS} Shields`}>
        {Array.from({ length: SHIELDS }, (_, at) => (
          <Icon key={at} of={shield} class={at < shields ? "" : "spent"} />
        ))}
      </div>
      <Meter filled={taken} striped={[taken, taken + threat]} mark={1} tone={isDire ? "bad" : undefined}>
        <span class="figure">{withCommas(tenths / 10)}</span> Damage
        <span class="muted">limit {withCommas(LIMIT_TENTHS / 10)}</span>
      </Meter>
    </div>
  );
}
