import steps from "@iconify-icons/lucide/footprints";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconData } from "../../../widgets/icon.tsx";
import { capitalised, counted } from "../../../text/text.ts";
import { chamberName } from "../model/plan.ts";
import { chancesAt, oddsAt, spareTurns, stepsHome } from "../rules/knowledge.ts";
import type { OrdealState, State } from "../state.ts";
import { currentChamber, isOrdeal, MAX_FIREPOWER, MIN_FIREPOWER } from "../state.ts";
import type { Route } from "../views/choices.ts";
import { guardName, percent } from "../views/ordeal_text.ts";
import { DOOR, DRAGONS, GEM } from "./art.ts";

type Props = { readonly state: State };

/** What is in the hero's chamber. */
export function Encounter({ state }: Props): JSX.Element {
  const { dragon, item } = currentChamber(state);
  if (item === null && state.at === state.ordeal?.entrance) {
    const terms = `Leave from here with items worth ${state.ordeal.tribute}`;
    return <Line icon={DOOR} title="The entrance">{terms}</Line>;
  }
  if (item === null) {
    const where = isOrdeal(state) ? `Home${homeWords(state)}` : chamberName(state.plan, state.at);
    return <Line icon={steps} title="An empty chamber">{where}</Line>;
  }
  if (dragon === null) {
    const worth = `Worth ${item.value}, and unguarded`;
    return <Line icon={GEM} tint="gem" title={capitalised(item.name)}>{worth}</Line>;
  }
  const kind = `${capitalised(dragon.colour)} ${isOrdeal(state) ? guardName(item) : "dragon"}`;
  const title = dragon.name ?? kind;
  return (
    <>
      <Line icon={DRAGONS[dragon.colour]} tint={dragon.colour} title={title}>
        {dragon.name && `${kind}. `}Worth {item.value}: <bdi>{item.name}</bdi>
      </Line>
      {isOrdeal(state) ? <Odds state={state} /> : (
        <p class="odds">
          <b class="figure">{MIN_FIREPOWER} to {MAX_FIREPOWER}</b>
          <small class="muted">firepower</small>
        </p>
      )}
    </>
  );
}

/** The chance of a win, over each card that the dragon may be. */
function Odds({ state }: { readonly state: OrdealState }): JSX.Element {
  const cards = chancesAt(state, state.at).map(({ firepower }) => firepower);
  const label = `Its firepower is one of ${cards.join(", ")}`;
  const fate = (card: number): string =>
    ["beats", "ties", "loses"][1 + Math.sign(state.firepower - card)];
  return (
    <div class="odds">
      <p>
        <b class="figure">{percent(oddsAt(state, state.at))}</b> <small class="muted">to win</small>
      </p>
      <p class="cards cluster" role="img" aria-label={label}>
        {cards.map((card) => <i key={card} class={fate(card)}>{card}</i>)}
      </p>
    </div>
  );
}

type PreviewProps = { readonly route: Route; readonly children: ComponentChildren };

export function RoutePreview({ route, children }: PreviewProps): JSX.Element {
  const { chambers: { length }, arrival } = route;
  const title = arrival ? `Burns ${length} torch` : counted(length, "step");
  const outlook = arrival &&
    (arrival.ordeal.torch > 0 ? `Then home${homeWords(arrival)}` : "The torch would go out");
  return (
    <>
      <Line icon={steps} title={title}>{outlook ?? "Tap it again to walk there"}</Line>
      {children}
    </>
  );
}

/** What follows the word "home", as in ` in 3, 2 to spare`. */
function homeWords(state: OrdealState): string {
  const [home, spare] = [stepsHome(state), spareTurns(state)];
  const margin = spare < 0 ? `${-spare} too far` : `${spare} to spare`;
  return `${home > 0 ? ` in ${home}` : ""}, ${margin}`;
}

interface LineProps {
  readonly icon: IconData;
  /** The name of one of the theme's colours. */
  readonly tint?: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

function Line({ icon, tint = "muted", title, children }: LineProps): JSX.Element {
  return (
    <>
      <Icon key={title} of={icon} colour={`var(--${tint})`} />
      <div class="encounter-words">
        <h2>{title}</h2>
        <p class="muted">{children}</p>
      </div>
    </>
  );
}
