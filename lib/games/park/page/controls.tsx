// The buttons under the map, for each mode.
import wheat from "@iconify-icons/game-icons/wheat.js";
import bag from "@iconify-icons/lucide/backpack";
import chart from "@iconify-icons/lucide/chart-line";
import fence from "@iconify-icons/lucide/fence";
import forward from "@iconify-icons/lucide/fast-forward";
import hand from "@iconify-icons/lucide/hand";
import minus from "@iconify-icons/lucide/minus";
import pause from "@iconify-icons/lucide/pause";
import play from "@iconify-icons/lucide/play";
import plus from "@iconify-icons/lucide/plus";
import step from "@iconify-icons/lucide/step-forward";
import shop from "@iconify-icons/lucide/store";
import tag from "@iconify-icons/lucide/tag";
import undo from "@iconify-icons/lucide/undo-2";
import type { JSX } from "preact";
import { buttonsOf, findAction } from "../../../widgets/actions.tsx";
import { Button, type ButtonProps } from "../../../widgets/button.tsx";
import { isBusy } from "../../../play/model.ts";
import type { IconData } from "../../../widgets/icon.tsx";
import { openMenu } from "../../../screen/game_screen.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { isDroppable } from "../screen/menus.ts";
import { nearbyActions } from "../screen/nearby.ts";
import { targetActions } from "../screen/targets.ts";
import { paused, SPEEDS } from "../screen/ui_state.ts";
import { CONTROLS } from "../views/tips.ts";
import type { ParkProps } from "./props.ts";

/** The speeds that one button steps through. */
const TAPPED_SPEEDS = [2, 10, 20, 200];
const TILE = { shape: "tile" } as const;
const PRIMARY = { tone: "primary" } as const;
const [RUN, PAUSE] = [{ label: "Run", icon: play }, { label: "Pause", icon: pause }];

export function Controls(props: ParkProps): JSX.Element {
  const { screen: { ui, play: game }, choose } = props;
  const isWorking = isBusy(game) && !ui.isRunning;
  const stop = <Button label="Stop" icon={pause} onClick={() => choose({ ui: paused(ui) })} />;
  const look = `park-controls controls ${isWorking ? "working" : ui.mode.kind}`;
  return <div class={look}>{isWorking ? stop : modeButtons(props)}</div>;
}

function modeButtons(props: ParkProps): readonly (JSX.Element | false)[] {
  const { state, screen: { ui }, actions } = props;
  const { mode } = ui;
  const button = buttonsOf(props);
  const back = button("back", { tone: "quiet" });
  const stepper = (value: string): JSX.Element => (
    <div key="stepper" class="stepper cluster">
      {button("fewer", { icon: minus, shape: "icon", repeats: true })}
      <output class="figure">{value}</output>
      {button("more", { icon: plus, shape: "icon", repeats: true })}
      {button("most")}
    </div>
  );
  switch (mode.kind) {
    case "play":
      return playButtons(props);
    case "cursor": {
      const own = targetActions(state, ui, mode.place);
      const first = own.find(({ id, enabled }) => enabled && id !== "drop");
      return [...own.map(({ id }) => button(id, id === first?.id ? PRIMARY : {})), back];
    }
    case "sketch": {
      if (mode.anchor === undefined) return [back];
      const unfence = findAction(actions, "unfence")!.enabled && button("unfence");
      return [button("build", PRIMARY), button("shape"), unfence, back];
    }
    case "dropping": {
      const hasSeveral = countOf(state.player, mode.ware.name) > 1;
      return [hasSeveral && stepper(`${mode.count}`), button("drop-here", PRIMARY), back];
    }
    case "tending":
      return [stepper(`${ui.level}%`), button("tend", PRIMARY), back];
    case "trading":
      return [stepper(`${mode.count}`), button("trade", PRIMARY), back];
  }
}

function playButtons(props: ParkProps): readonly JSX.Element[] {
  const { state, screen: { ui }, choose, local, setLocal } = props;
  const { speed, isRunning } = ui;
  const button = buttonsOf(props);
  const tile = (id: keyof typeof CONTROLS, icon: IconData, repeats = false): JSX.Element =>
    button(id, { ...TILE, label: CONTROLS[id].button, icon, repeats });
  const held = carried(state).filter(isDroppable).map(({ name }) => countOf(state.player, name));
  const detail = held.slice(0, 3).join("+") || undefined;
  const bagLook = { icon: bag, shortcut: CONTROLS.drop.key, detail };
  const nextSpeed = TAPPED_SPEEDS.find((each) => each > SPEEDS[speed]) ?? TAPPED_SPEEDS[0];
  const faster = { ...ui, speed: SPEEDS.indexOf(nextSpeed) };
  const own = (label: string, look: Partial<ButtonProps>, onClick: () => void): JSX.Element => (
    <Button key={label} {...TILE} {...look} {...{ label, onClick }} />
  );
  return [
    tile("shop", shop),
    tile("sell", tag),
    tile("fetch", hand),
    tile("tend", wheat),
    tile("fence", fence),
    // The bag can be looked into while there is nothing to drop.
    own(CONTROLS.drop.button, bagLook, () => choose(openMenu("drop"))),
    tile("undo", undo, true),
    button("wait", { ...TILE, label: "Wait", icon: step, repeats: true }),
    tile("wait-10", forward, true),
    button("run", { ...TILE, ...PRIMARY, ...isRunning ? PAUSE : RUN, shortcut: undefined }),
    own("Speed", { detail: `${SPEEDS[speed]}/s`, repeats: true }, () => choose({ ui: faster })),
    own("Timeline", { icon: chart }, () => {
      choose({ ui: paused(ui) });
      setLocal({ ...local, stepsBack: 0 });
    }),
  ];
}

/** What can be done without choosing a square first. It floats over the map. */
export function NearbyActions(props: ParkProps): JSX.Element | null {
  const { state, screen: { ui, play: game } } = props;
  if (ui.mode.kind !== "play" || ui.isRunning || isBusy(game)) return null;
  const button = buttonsOf(props);
  return (
    <div class="nearby controls">
      {button("next-step", { label: "Next step", repeats: true })}
      {nearbyActions(state, ui).map(({ id }) => button(id))}
    </div>
  );
}
