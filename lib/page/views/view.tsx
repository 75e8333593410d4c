import back from "@iconify-icons/lucide/chevron-left";
import type { JSX, RenderableProps } from "preact";
import { Button, classes, CloseButton } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import { Icon } from "../../widgets/icon.tsx";
import { Notices } from "../../widgets/sheet.tsx";
import { dateOf } from "../../launcher/calendar.ts";
import { isOwn } from "../../launcher/entries.ts";
import { originalOf } from "../../launcher/record.ts";
import { hasEnded } from "../../play/model.ts";
import { GameDialog } from "./dialogs.tsx";
import { drawingOf } from "../games.ts";
import { Home } from "./home.tsx";
import { MyGames } from "./my_games.tsx";
import { Replay } from "./replay.tsx";
import { MenuButton, PageSheet } from "./menus.tsx";
import type { GamePage, Message, Model, Toast } from "../model.ts";
import { propsOf } from "../stage.ts";

type Props = Readonly<{ model: Model; send: Send<Message> }>;

export function view(model: Model, send: Send<Message>): JSX.Element {
  const { page, toast } = model;
  const isGame = page.kind === "game" || page.kind === "replay";
  const toolTheme = page.kind === "tool" ? model.games.tools.get(page.name)?.theme : "home";
  const look = classes("page", isGame && "playing", page.kind === "replay" && "watching");
  const notices = (
    <div aria-live="polite" role="log" aria-label="Notices">
      {toast && <Notice {...{ model, toast, send }} />}
    </div>
  );
  return (
    <div class={look} data-theme={isGame ? page.stage.entry.game.name : toolTheme}>
      <Notices.Provider value={notices}>
        <Content model={model} send={send} />
        <PageSheet model={model} send={send} />
      </Notices.Provider>
      <aside>{!hasSheet(model) && notices}</aside>
    </div>
  );
}

function hasSheet({ sheet, page }: Model): boolean {
  if (page.kind === "game" && page.stage.screen.dialog !== undefined) return true;
  return sheet !== undefined || page.kind === "replay" && page.showsResult;
}

function Notice({ model, toast, send }: Props & { readonly toast: Toast }): JSX.Element {
  const offersSave = toast.offersSave && model.page.kind === "game";
  const download = (): void => send({ kind: "download", what: "save" });
  return (
    <div class="toast">
      <p>{toast.text}</p>
      {offersSave && <Button label="Download save" onClick={download} />}
      <CloseButton label="Dismiss" onClick={() => send({ kind: "dismiss" })} />
      {toast.toCopy && (
        <textarea class="field" aria-label="Text to copy" readOnly rows={4} value={toast.toCopy} />
      )}
    </div>
  );
}

/** The title of the tab, and of the bar. */
export function pageTitle({ page, games }: Model): string {
  if (page.kind === "game" || page.kind === "replay") return page.stage.title;
  if (page.kind === "my-games") return "My games";
  return page.kind === "tool" ? games.tools.get(page.name)!.title : "Threefold";
}

function Content({ model, send }: Props): JSX.Element | null {
  const { page } = model;
  const underBar = (body: JSX.Element, subtitle?: string): JSX.Element => (
    <>
      <Bar model={model} send={send}>{subtitle}</Bar>
      {body}
    </>
  );
  switch (page.kind) {
    case "blank":
      return null;
    case "home":
      return <Home model={model} progress={page.progress} send={send} />;
    case "my-games":
      return underBar(<MyGames model={model} progress={page.progress} send={send} />);
    case "game":
      return <Game key={originalOf(page.record)} page={page} model={model} send={send} />;
    case "replay": {
      const hasSheet = model.sheet !== undefined;
      return underBar(<Replay page={page} hasSheet={hasSheet} send={send} />, "Replay");
    }
    case "notice":
      return underBar(
        <main class="notice panel">
          <h2>{page.title}</h2>
          <p>{page.text}</p>
          <a class="button primary" href="#">See all the games</a>
        </main>,
      );
    case "tool": {
      const [{ name }, { View }] = [page, model.games.tools.get(page.name)!];
      const tell = (message: unknown): void => send({ kind: "tool", name, message });
      const body = <View model={model.tools.get(name)} send={tell} />;
      return underBar(<main class="tool">{body}</main>);
    }
  }
}

function Bar({ model, send, children }: RenderableProps<Props>): JSX.Element {
  const opener = model.page.kind === "game" ? model.opener : undefined;
  const label = opener ? `Back to the ${opener}` : "Home";
  return (
    <header class="bar">
      <a class="button as-icon quiet" href={`#${opener ?? ""}`} aria-label={label}>
        <Icon of={back} />
      </a>
      <h1>
        <bdi>{pageTitle(model)}</bdi>
        {children && <small>{children}</small>}
      </h1>
      <MenuButton send={send} />
    </header>
  );
}

function subtitleOf({ launch: { entry, seed }, record: { attempt }, isLooking }: GamePage): string {
  if (isOwn(entry)) return isLooking ? "Not kept" : "";
  return attempt.isPractice ? "Practice" : attempt.isChallenge ? dateOf(seed) : `Seed ${seed}`;
}

function Game({ model, page, send }: Props & { readonly page: GamePage }): JSX.Element {
  const { stage } = page;
  const drawing = drawingOf(stage.entry);
  const props = propsOf(stage, {
    choose: (reaction) => send({ kind: "game", input: { kind: "choose", reaction } }),
    setLocal: (local) => send({ kind: "local", local }),
  });
  const { play } = stage.screen;
  const showResult = (): void => props.choose({ dialog: { kind: "summary" } });
  const result = <Button label="Result" tone="primary" onClick={showResult} />;
  const news = props.news.slice(-3).map(({ text }) => text).join(" ");
  const spoken = page.busyTicks === 0 && `${news} ${drawing.spoken(props.state)}`;
  return (
    <>
      <Bar model={model} send={send}>{subtitleOf(page)}</Bar>
      <main class={classes("stage", hasEnded(play) && "ended")}>
        <drawing.Board {...props} />
        {hasEnded(play) && <div class="dock">{result}</div>}
        <p class="visually-hidden" aria-live="polite">{spoken}</p>
      </main>
      {model.sheet === undefined && <GameDialog page={page} board={props} send={send} />}
    </>
  );
}
