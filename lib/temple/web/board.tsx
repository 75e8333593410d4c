import sight from "@iconify-icons/lucide/eye";
import light from "@iconify-icons/lucide/flame";
import home from "@iconify-icons/lucide/house";
import rest from "@iconify-icons/lucide/moon";
import might from "@iconify-icons/lucide/zap";
import type { JSX } from "preact";
import { ActionButton, findAction, MessageLine } from "../../front/web/actions.tsx";
import { type ButtonProps, classes } from "../../front/web/button.tsx";
import type { BoardProps } from "../../front/web/web_game.ts";
import { headOf } from "../model/pouch.ts";
import { wayHome } from "../rules/knowledge.ts";
import { isOrdeal, type State, status, WISHES } from "../state.ts";
import { chamberAction, routeTo } from "../ui/routes.ts";
import type { TempleTypes } from "../ui/temple_ui.ts";
import { alarmFor, tipFor } from "../ui/tips.ts";
import { DOOR, GEM, SWORDS } from "./art.ts";
import { Encounter, RoutePreview } from "./encounter.tsx";
import { Gauges, Holdings } from "./holdings.tsx";
import { centreOf, Route, Tag, TempleMap } from "./map.tsx";

const WISH_ICONS = { light, might, home, sight };

export function Board({ state, ui, messages, actions, choose }: BoardProps<TempleTypes>): JSX.Element {
  const { plan } = state;
  const offer = (id: string) => ({ action: findAction(actions, id), choose });
  const move = (id: string, icon: ButtonProps["icon"]): JSX.Element => {
    const isNext = id !== "rest" && findAction(actions, id)?.enabled;
    return <ActionButton {...offer(id)} icon={icon} shape="tile" tone={isNext ? "primary" : undefined} />;
  };
  const route = ui.target === undefined ? undefined : routeTo(state, ui.target);
  const [x, y] = centreOf(plan, ui.target ?? state.at);
  const price = headOf(state.pouch);
  return (
    <div class={classes("temple", isOrdeal(state) && "ordeal")}>
      <Gauges state={state} onPouch={() => choose(offer("pouch").action!.reaction)} />
      <div class="temple-side">
        <div class="encounter">
          {route
            ? <RoutePreview state={state} route={route}><ActionButton {...offer("walk")} tone="primary" detail={undefined} /></RoutePreview>
            : <Encounter state={state} />}
        </div>
        <MessageLine message={messages.at(-1) ?? alarmFor(state) ?? tipFor(state)} />
        <div class="temple-moves controls">
          {move("fight", SWORDS)}
          {move("take", GEM)}
          {move("rest", rest)}
          {move("leave", DOOR)}
        </div>
        {isOrdeal(state) && (
          <div class="wishes controls">
            <p>
              {price
                ? <>A wish spends <b><bdi>{price.name}</bdi></b><span>, worth {price.value}</span></>
                : "A wish spends your cheapest item"}
            </p>
            {WISHES.map((wish) => (
              <ActionButton key={wish} {...offer(`wish-${wish}`)} icon={WISH_ICONS[wish]} shape="tile" />
            ))}
          </div>
        )}
        <Holdings state={state} />
      </div>
      <TempleMap
        state={state}
        actionAt={status(state) === "playing" ? (at) => chamberAction(state, ui, at) : undefined}
        choose={choose}
        overlay={route
          ? <g class="cost"><Tag x={x - 26} y={y + 42} text={`−${route.length}`} /></g>
          : <Float state={state} x={x} y={y} />}
      >
        {isOrdeal(state) && (
          <Route size={plan} kind="trail" chambers={[...wayHome(state).map(({ chamber }) => chamber), state.ordeal.entrance]} />
        )}
        {route && <Route size={plan} kind="route" chambers={[state.at, ...route]} />}
      </TempleMap>
    </div>
  );
}

/** What the last move came to, rising from the hero. */
function Float(
  { state, x, y }: { readonly state: State; readonly x: number; readonly y: number },
): JSX.Element | null {
  const [event] = state.events;
  const [text, tone] = event.kind === "fought"
    ? event.won ? ["Won!", "success"] : ["Lost", "danger"]
    : event.kind === "taken"
    ? [`+${event.item.value}`, "warning"]
    : event.kind === "wished"
    ? [`−${event.price.value}`, "wish"]
    : [];
  if (text === undefined) return null;
  return <text key={`${state.turns}${text}`} class={`float tone-${tone}`} x={x} y={y}>{text}</text>;
}
