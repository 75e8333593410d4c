// The page's own sheets: the menu, its questions, and the credits.
import help from "@iconify-icons/lucide/circle-help";
import download from "@iconify-icons/lucide/download";
import film from "@iconify-icons/lucide/film";
import folder from "@iconify-icons/lucide/folder-open";
import info from "@iconify-icons/lucide/info";
import walk from "@iconify-icons/lucide/footprints";
import keyboard from "@iconify-icons/lucide/keyboard";
import bulb from "@iconify-icons/lucide/lightbulb";
import list from "@iconify-icons/lucide/list";
import menu from "@iconify-icons/lucide/menu";
import plus from "@iconify-icons/lucide/plus";
import search from "@iconify-icons/lucide/search";
import undo from "@iconify-icons/lucide/undo-2";
import share from "@iconify-icons/lucide/share-2";
import type { JSX } from "preact";
import { ActionButton, findAction } from "../../widgets/actions.tsx";
import { Button } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import type { IconData } from "../../widgets/icon.tsx";
import { Meter } from "../../widgets/meter.tsx";
import { Sheet } from "../../widgets/sheet.tsx";
import type { Reaction, UiTypes } from "../../screen/game_screen.ts";
import { isOwn } from "../../launcher/entries.ts";
import { nameOf } from "../../launcher/menu.ts";
import { capitalised } from "../../text/text.ts";
import { drawingOf } from "../games.ts";
import { MY_GAMES } from "../links.ts";
import type { Message, Model } from "../model.ts";
import { hasCheck } from "../stage.ts";
import { Sharing } from "./sharing.tsx";

const ACTION_ICONS: Readonly<Record<string, IconData>> = {
  advise: bulb,
  hint: bulb,
  review: search,
  type: keyboard,
  undo,
};

const PICK_FILE: Message = { kind: "ask", effect: { kind: "pick-file" } };
const IMPORT: Message = { kind: "ask", effect: { kind: "pick-file", isProgress: true } };
const EXPORT: Message = { kind: "download", what: "progress" };
const HELP: Reaction<UiTypes> = { dialog: { kind: "page", name: "help" } };

type Props = Readonly<{ model: Model; send: Send<Message> }>;

export function MenuButton({ send }: Pick<Props, "send">): JSX.Element {
  const onClick = (): void => send({ kind: "sheet", sheet: { kind: "menu" } });
  return <Button label="Menu" icon={menu} shape="icon" tone="quiet" onClick={onClick} />;
}

export function PageSheet({ model, send }: Props): JSX.Element | null {
  const { sheet, page, host } = model;
  const onClose = (): void => send({ kind: "sheet", sheet: undefined });
  const menuSheet = (title: string, rows: JSX.Element): JSX.Element => (
    <Sheet title={title} class="menu" onClose={onClose}>{rows}</Sheet>
  );
  switch (sheet?.kind) {
    case undefined:
      return null;
    case "menu":
      return menuSheet("Menu", <Menu {...{ model, send }} />);
    case "share": {
      const body = page.kind === "game" && <Sharing base={host.base} {...{ page, send }} />;
      return body ? <Sheet title="Share" onClose={onClose}>{body}</Sheet> : null;
    }
    case "thinking": {
      const { task, done, lines } = sheet;
      const footer = <Button label={lines ? "Done" : "Cancel"} autofocus onClick={onClose} />;
      return (
        <Sheet title={task === "check" ? "Check" : "Watch the planner"} {...{ onClose, footer }}>
          {lines?.map((line) => <p key={line}>{line}</p>) ??
            <Meter filled={done}>The planner is thinking: {Math.floor(100 * done)}%</Meter>}
        </Sheet>
      );
    }
    case "offers": {
      const rows = sheet.offers.actions.map(({ label, detail, choice }) => {
        const onClick = (): void => send({ kind: "launch", choice });
        return <Button key={label} {...{ label, detail, onClick }} shape="row" />;
      });
      return menuSheet(sheet.offers.title, <div class="rows">{rows}</div>);
    }
    case "modes": {
      const { file, entries, notes } = sheet;
      const rows = entries.map(({ id: mode, game, title, about: detail }) => {
        const label = mode === game.name ? "Classic" : title;
        const onClick = (): void => send({ kind: "file", file, mode });
        return <Button key={mode} {...{ label, detail, onClick }} shape="row" />;
      });
      const told = notes.map((note) => <p key={note} class="note">{capitalised(note)}.</p>);
      return menuSheet("Choose how to play it", <div class="rows">{told}{rows}</div>);
    }
    case "delete": {
      const { game, forfeit = "Your wins, plays and medals stay as they are." } = sheet;
      const remove = (): void => send({ kind: "delete", id: game.record.id });
      const footer = (
        <>
          <Button label="Delete" tone="danger" onClick={remove} />
          <Button label="Keep it" tone="primary" autofocus onClick={onClose} />
        </>
      );
      return (
        <Sheet title="Delete this game?" class="menu" {...{ onClose, footer }}>
          <p>
            <bdi>{nameOf(game)}</bdi>. {forfeit}
          </p>
        </Sheet>
      );
    }
    case "about":
      return <About notices={host.parts.notices} onClose={onClose} />;
  }
}

type AboutProps = { readonly notices: string; readonly onClose: () => void };

function About({ notices, onClose }: AboutProps): JSX.Element {
  return (
    <Sheet title="About" class="wide" onClose={onClose}>
      <p>
        Threefold is three games from three course assignments. Your games and medals stay in this
        browser, and the page sends nothing anywhere.
      </p>
      <p>
        The drawings of animals, dragons and gear are from game-icons.net, by Lorc, Delapouite, Caro
        Asercion and their fellow artists, under CC BY 3.0. We have tinted and outlined them. The
        other icons are Lucide's, and the type is Fraunces and Figtree.
      </p>
      <pre>{notices}</pre>
    </Sheet>
  );
}

function Menu({ model: { page }, send }: Props): JSX.Element {
  const row = (label: string, icon: IconData, message: Message, detail?: string): JSX.Element => (
    <Button {...{ label, icon, detail }} shape="row" onClick={() => send(message)} />
  );
  const kinds = "A save, recording, Round, layout, map, scenario or rules file";
  const openFile = row("Open file", folder, PICK_FILE, kinds);
  const myGames = row("My games", list, { kind: "ask", effect: { kind: "go", hash: MY_GAMES } });
  if (page.kind !== "game") {
    return (
      <div class="rows">
        {myGames}
        {openFile}
        {row("Export progress", download, EXPORT, "Every game, with its result")}
        {row("Import progress", folder, IMPORT, "Adds to what is here")}
        {row("About", info, { kind: "sheet", sheet: { kind: "about" } })}
      </div>
    );
  }
  const { entry, screen: { gameScreen, play, ui } } = page.stage;
  const actions = gameScreen.actions(play.session.state, ui);
  const choose = (reaction: Reaction<UiTypes>): void =>
    send({ kind: "game", input: { kind: "choose", reaction } });
  const isKept = page.record.moves !== null && play.failures.length === 0;
  const fate = isKept ? "This one stays in My games" : undefined;
  const newGame = row("New game", plus, { kind: "launch", choice: { kind: "new", entry } }, fate);
  const own = [...drawingOf(entry).inMenu, "type"].flatMap((id) => findAction(actions, id) ?? []);
  return (
    <div class="rows">
      {row("How to play", help, { kind: "game", input: { kind: "choose", reaction: HELP } })}
      {own.filter(({ enabled }) => enabled).map((action) => {
        const icon = ACTION_ICONS[action.id] ?? walk;
        return <ActionButton key={action.id} {...{ action, choose, icon }} shape="row" />;
      })}
      {!isOwn(entry) && newGame}
      {hasCheck(page.stage) &&
        row("Check", search, { kind: "think", task: "check" }, "Can it be won?")}
      {page.isLooking && row("Keep this game", plus, { kind: "play-on" })}
      {myGames}
      <hr />
      {row("Share", share, { kind: "sheet", sheet: { kind: "share" } })}
      {row("Download save", download, { kind: "download", what: "save" })}
      {row("Download recording", film, { kind: "download", what: "recording" })}
      {openFile}
    </div>
  );
}
