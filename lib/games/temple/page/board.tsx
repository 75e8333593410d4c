import sight from "@iconify-icons/lucide/eye";
import light from "@iconify-icons/lucide/flame";
import home from "@iconify-icons/lucide/house";
import rest from "@iconify-icons/lucide/moon";
import might from "@iconify-icons/lucide/zap";
import type { JSX } from "preact";
import { buttonsOf, MessageLine } from "../../../widgets/actions.tsx";
import { Button, type ButtonProps, classes, CloseButton } from "../../../widgets/button.tsx";
import type { BoardProps } from "../../../widgets/page_game.ts";
import { capitalised } from "../../../text/text.ts";
import { type Message, playing, type Tone } from "../../../screen/game_screen.ts";
import { cheapestItem } from "../model/pouch.ts";
import { wayHome } from "../rules/knowledge.ts";
import { LIGHT, MIGHT } from "../rules/ordeal.ts";
import { currentChamber, type Event, isOrdeal, type State, status, WISHES } from "../state.ts";
import type { TempleUiTypes } from "../screen.ts";
import { isAllowed, isWise, type PlainMove, type Route, routeTo } from "../views/choices.ts";
import { shortfall, warning } from "../views/warning.ts";
import { DOOR, GEM, SWORDS } from "./art.ts";
import { Encounter, RoutePreview } from "./encounter.tsx";
import { Gauges, Holdings } from "./holdings.tsx";
import { centreOf, Tag, TempleMap, Trail } from "./map.tsx";

export interface TemplePageTypes extends TempleUiTypes {
  /** The route to the chamber that has been tapped once. */
  readonly local: Route | undefined;
}

const WISH_LOOKS = {
  light: { icon: light, detail: `+${LIGHT} torch` },
  might: { icon: might, detail: `Firepower ${MIGHT}` },
  home: { icon: home, detail: "At once" },
  sight: { icon: sight, detail: "See around" },
};

const NO_ROUTE = { title: "No way known", passage: ["No door that you have seen leads there."] };

export function Board(props: BoardProps<TemplePageTypes>): JSX.Element {
  const { state, news, choose, local: route, setLocal } = props;
  const { plan, ordeal } = state;
  const button = buttonsOf(props);
  const move = (kind: PlainMove, icon: ButtonProps["icon"], detail?: string): JSX.Element => {
    const tone = isWise(state, kind) ? "primary" : undefined;
    return button(kind, { label: capitalised(kind), icon, detail, tone, shape: "tile" });
  };
  const go = ({ directions }: Route): void =>
    choose(playing(...directions.map((direction) => ({ kind: "go", direction } as const))));
  const target = route?.chambers.at(-1);
  const onTap = (chamber: number): void => {
    const way = routeTo(state, chamber);
    if (way === undefined) choose({ dialog: { kind: "text", ...NO_ROUTE } });
    else if (way.chambers.length === 1 || chamber === target) go(way);
    else setLocal(way);
  };
  const [x, y] = centreOf(plan, target ?? state.at);
  const price = cheapestItem(state.pouch);
  const homeward = isOrdeal(state) &&
    [...wayHome(state).map(({ chamber }) => chamber), state.ordeal.entrance];
  return (
    <div class={classes("temple", ordeal && "ordeal")}>
      <Gauges state={state} onPouch={() => choose({ dialog: { kind: "page", name: "chart" } })} />
      <div class="temple-side">
        <div class="encounter cluster">
          {!route ? <Encounter state={state} /> : (
            <RoutePreview route={route}>
              <Button label="Walk" tone="primary" onClick={() => go(route)} />
              <CloseButton label="Cancel route" onClick={() => setLocal(undefined)} />
            </RoutePreview>
          )}
        </div>
        <MessageLine message={messageFor(state, news.at(-1))} />
        <div class="temple-moves controls">
          {move("fight", SWORDS)}
          {move("take", GEM)}
          {move("rest", rest, ordeal && `${ordeal.rests} left`)}
          {ordeal && move("leave", DOOR)}
        </div>
        {ordeal && (
          <div class="wishes controls">
            <p>
              A wish spends {price ? <bdi>{price.name}</bdi> : "your cheapest item"}
              {price && `, worth ${price.value}`}
            </p>
            {WISHES.map((wish) =>
              button(`wish-${wish}`, { ...WISH_LOOKS[wish], label: `Wish ${wish}`, shape: "tile" })
            )}
          </div>
        )}
        <Holdings state={state} />
      </div>
      <TempleMap
        state={state}
        onTap={status(state) === "playing" ? onTap : undefined}
        overlay={!route
          ? <Float state={state} at={[x, y]} />
          : (
            <g style={{ color: "var(--accent)" }}>
              <Tag x={x - 26} y={y + 42} text={`−${route.chambers.length}`} />
            </g>
          )}
      >
        {homeward && <Trail size={plan} kind="trail" chambers={homeward} />}
        {route && <Trail size={plan} kind="route" chambers={[state.at, ...route.chambers]} />}
      </TempleMap>
    </div>
  );
}

/** The answer to a question, such as a hint, comes before a warning, and any other news after it. */
function messageFor(state: State, news: Message | undefined): Message | undefined {
  if (status(state) !== "playing" || news?.tone === "hint" || news?.tone === "refusal") return news;
  const alarm = isOrdeal(state) && warning(state);
  if (alarm) return { text: alarm, tone: "danger" };
  const text = tipFor(state);
  return news ?? (text === undefined ? undefined : { text, tone: "hint" });
}

function tipFor(state: State): string | undefined {
  if (isOrdeal(state) && shortfall(state) <= 0) {
    const way = isAllowed(state, { kind: "leave" }) ? "tap Leave" : "walk to the entrance";
    return `The tribute is met. Go on for more, or ${way}.`;
  }
  const { dragon, item } = currentChamber(state);
  if (state.pouch === null && item) {
    return dragon
      ? "Beat a dragon to reach its item. A win raises your firepower, and a loss lowers it."
      : "Take the item, or tap a chamber to move on.";
  }
  return state.turns < 8 ? "Tap a chamber to walk there." : undefined;
}

function floatingWords(event: Event): readonly [text?: string, tone?: Tone] {
  if (event.kind === "fought") return event.won ? ["Won!", "success"] : ["Lost", "danger"];
  if (event.kind === "taken") return [`+${event.item.value}`, "warning"];
  return event.kind === "wished" ? [`−${event.price.value}`, "wish"] : [];
}

type FloatProps = { readonly state: State; readonly at: readonly [number, number] };

/** What the last move came to, rising from the hero. */
function Float({ state, at: [x, y] }: FloatProps): JSX.Element | null {
  const [text, tone] = floatingWords(state.events[0]);
  if (text === undefined) return null;
  return <text key={`${state.turns}${text}`} class={`float tone-${tone}`} x={x} y={y}>{text}</text>;
}
