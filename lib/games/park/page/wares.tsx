// The shop, the bag and the list of things to fetch, each ware with its picture.
import type { ComponentChildren, JSX } from "preact";
import { groupedBy } from "../../../engine/collections.ts";
import { ActionButton } from "../../../widgets/actions.tsx";
import { Icon } from "../../../widgets/icon.tsx";
import type { PageGame } from "../../../widgets/page_game.ts";
import { capitalised } from "../../../text/text.ts";
import { carried, countOf } from "../rules/player/bag.ts";
import { isDroppable, type WareAction } from "../screen/menus.ts";
import { amountOf } from "../views/describe.ts";
import type { ParkPageTypes, ParkProps } from "./props.ts";
import { iconOf } from "./sprites.ts";

export const menuSheet: PageGame<ParkPageTypes>["menuSheet"] = ({ title, actions }, props) => {
  const { screen: { dialog }, news, choose } = props;
  const wares = actions.filter((action): action is WareAction => "ware" in action);
  const sheet = (...body: readonly ComponentChildren[]): JSX.Element => (
    <div class="rows wares">{body}</div>
  );
  const row = (action: WareAction): JSX.Element => (
    <ActionButton
      key={action.id}
      {...{ action, choose, detail: action.detail, aside: action.price }}
      label={capitalised(action.label)}
      icon={iconOf(action.ware)}
      shape="row"
    />
  );
  switch (dialog?.kind === "menu" && dialog.name) {
    case "fetch":
    case "sell":
      return { title, body: sheet(wares.map(row)) };
    case "shop": {
      const shelves = [...groupedBy(wares, ({ heading }) => heading)].map(([heading, own]) => [
        <h3 key={heading} class="eyebrow">{heading}</h3>,
        own.map(row),
      ]);
      const said = news.at(-1);
      const note = said && <p class={`note tone-${said.tone}`}>{said.text}</p>;
      return { title, body: sheet(note, shelves) };
    }
    case "drop": {
      const rows = wares.map((each) => row({ ...each, price: "Drop" }));
      return { title: "Bag", body: sheet(rows, <Tools {...props} />) };
    }
  }
};

/** What the bag holds that cannot be dropped. */
function Tools({ state }: ParkProps): JSX.Element {
  const wares = carried(state);
  return (
    <>
      {wares.length === 0 && <p class="muted">It is empty.</p>}
      {wares.filter((ware) => !isDroppable(ware)).map((ware) => (
        <p key={ware.name}>
          <Icon of={iconOf(ware)} />{" "}
          {capitalised(amountOf(countOf(state.player, ware.name), ware.name))}
        </p>
      ))}
    </>
  );
}
