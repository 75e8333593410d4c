// A game's dialogs, as sheets.
import type { ComponentChildren, JSX } from "preact";
import { ActionButton, buttonsOf, findAction } from "../../widgets/actions.tsx";
import { Button, ButtonRow, classes, keyLabel } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import { Icon } from "../../widgets/icon.tsx";
import { MedalBadge } from "../../widgets/medal.tsx";
import { ReviewBody } from "../../widgets/review.tsx";
import { Sheet } from "../../widgets/sheet.tsx";
import type { BoardProps, PageTypes } from "../../widgets/page_game.ts";
import { isBusy } from "../../play/model.ts";
import { actionsOf, menuOf, PRACTICE } from "../../screen/screen.ts";
import type { Passage } from "../../text/text.ts";
import { isOwn } from "../../launcher/entries.ts";
import { drawingOf } from "../games.ts";
import type { GamePage, Message, Stage } from "../model.ts";
import { hasCheck } from "../stage.ts";

type Props = Readonly<{ page: GamePage; board: BoardProps<PageTypes>; send: Send<Message> }>;

export function GameDialog(props: Props): JSX.Element | null {
  const { page: { stage }, board } = props;
  const { screen, state, choose } = board;
  const drawing = drawingOf(stage.entry);
  const { dialog, play } = screen;
  const onClose = (): void => choose(findAction(actionsOf(screen), "close")?.reaction ?? {});
  const sheet = (title: string, body: ComponentChildren, look?: string): JSX.Element => (
    <Sheet title={title} class={look} onClose={onClose}>{body}</Sheet>
  );
  switch (dialog?.kind) {
    case undefined:
      return null;
    case "summary":
      return <EndCard {...props} />;
    case "review": {
      const figure = drawing.ReviewFigure && <drawing.ReviewFigure {...board} />;
      return sheet("Review", <ReviewBody review={play.game.review(state)!}>{figure}</ReviewBody>);
    }
    case "text":
      return sheet(dialog.title, dialog.passage.map(passagePart), "wide");
    case "typing":
      return sheet("Type a command", <CommandForm {...props} />);
    case "page":
      if (dialog.name === "briefing") return <Briefing {...props} />;
      if (dialog.name !== "chart") return sheet("How to play", <Help {...props} />);
      return sheet("How you stand", drawing.Chart && <drawing.Chart {...board} />);
    case "question": {
      const [no, yes] = menuOf(screen)!.actions;
      const footer = (
        <>
          <ActionButton action={yes} choose={choose} tone="danger" />
          <ActionButton action={no} choose={choose} tone="primary" autofocus />
        </>
      );
      return <Sheet title={dialog.title} class="menu" onClose={onClose} footer={footer} />;
    }
    case "menu":
    case "quit": {
      // The shop opens once the walk to it is over.
      if (isBusy(play)) return null;
      const menu = menuOf(screen)!;
      const own = drawing.menuSheet?.(menu, board);
      const rows = menu.actions.map((action, at) => (
        <ActionButton key={action.id} {...{ action, choose }} shape="row" autofocus={at === 0} />
      ));
      return sheet(own?.title ?? menu.title, own?.body ?? <div class="rows">{rows}</div>, "menu");
    }
  }
}

function passagePart(part: Passage[number], at: number): JSX.Element {
  if (typeof part === "string") return <p key={at}>{part}</p>;
  const pairs = part.flatMap(([left, right]) => [
    <dt key={left}>
      <b>{left}</b>
    </dt>,
    <dd key={`${left}:`}>{right}</dd>,
  ]);
  return <dl key={at} class="keys">{pairs}</dl>;
}

function CommandForm({ send }: Props): JSX.Element {
  const submit = (event: SubmitEvent & { readonly currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const line = `${new FormData(event.currentTarget).get("line")}`;
    send({ kind: "game", input: { kind: "typed", line } });
  };
  return (
    <form onSubmit={submit}>
      <input
        class="field"
        name="line"
        aria-label="Command"
        placeholder="help lists them"
        maxLength={4096}
        autocomplete="off"
        autocapitalize="off"
        autofocus
      />
    </form>
  );
}

function Briefing({ page: { stage, record }, board, send }: Props): JSX.Element {
  const { screen, state, choose } = board;
  const drawing = drawingOf(stage.entry);
  const start = (): void => choose({});
  const help = (): void => choose({ dialog: { kind: "page", name: "help" } });
  const check = (): void => send({ kind: "think", task: "check" });
  const label = record.length > 0 ? "Continue" : "Start";
  const art = <drawing.Poster id={stage.entry.modeOf(state)} />;
  const footer = (
    <>
      <Button label="How to play" onClick={help} />
      {hasCheck(stage) && <Button label="Check" onClick={check} />}
      <Button label={label} tone="primary" autofocus onClick={start} />
    </>
  );
  return (
    <Sheet title={stage.title} isPage art={art} onClose={start} footer={footer}>
      <ul class="briefing">
        {drawing.briefing(state).map(([icon, text]) => (
          <li key={text}>
            <Icon of={icon} />
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {screen.standing?.isPractice && <p class="note">{PRACTICE.text}</p>}
    </Sheet>
  );
}

function EndCard({ page: { stage, wasFinished }, board, send }: Props): JSX.Element {
  const { screen, choose } = board;
  const button = buttonsOf({ actions: actionsOf(screen), choose });
  const isListed = !isOwn(stage.entry);
  const hasPlanner = stage.entry.bots?.errands?.(board.state) !== undefined;
  const watchPlanner = (): void => send({ kind: "think", task: "watch" });
  const footer = (
    <>
      {button("review", { label: "Review" })}
      <Button label="Replay" onClick={() => send({ kind: "watch" })} />
      {hasPlanner && <Button label="Watch the planner" onClick={watchPlanner} />}
      <Button label="Share" onClick={() => send({ kind: "sheet", sheet: { kind: "share" } })} />
      {button("undo")}
      <ButtonRow>
        {button("quit", { label: "Home", tone: isListed ? undefined : "primary" })}
        {isListed && button("restart")}
        {isListed && button("new-seed", { label: "New game", tone: "primary" })}
      </ButtonRow>
    </>
  );
  return (
    <ResultSheet {...{ stage, board, footer }} isPage={wasFinished} onClose={() => choose({})}>
      {screen.standing?.lines.map((line) => <p key={line} class="note">{line}</p>)}
    </ResultSheet>
  );
}

interface ResultProps {
  readonly stage: Stage;
  readonly board: BoardProps<PageTypes>;
  readonly isPage?: boolean;
  readonly onClose: () => void;
  readonly footer: ComponentChildren;
  readonly children: ComponentChildren;
}

/** How a game ended, whether it was played or watched. */
export function ResultSheet({ stage, board, children, ...sheet }: ResultProps): JSX.Element {
  const [{ entry }, { state }] = [stage, board];
  const { ending, Poster, Result } = drawingOf(entry);
  const medal = entry.game.result?.(state)?.medal;
  const look = classes("end-card", entry.game.status(state));
  const art = (
    <>
      <Poster id={entry.modeOf(state)} />
      {medal && <MedalBadge medal={medal} />}
    </>
  );
  return (
    <Sheet {...sheet} title={ending(state)} class={look} sticky art={art}>
      <Result {...board} />
      {children}
    </Sheet>
  );
}

function Help({ page, board }: Props): JSX.Element {
  const { actions, state, screen: { play } } = board;
  const drawing = drawingOf(page.stage.entry);
  const keyed = actions.filter(({ id, keys }) =>
    keys.length > 0 && keys[0] !== "tab" && !(id === "undo" && play.game.forbidsUndo?.(state))
  );
  const pairs = keyed.flatMap(({ id, keys, label }) => {
    const shown = keys.filter((key) => !key.startsWith("ctrl")).slice(0, 2);
    const caps = shown.map((key) => <kbd key={key}>{keyLabel(key)}</kbd>);
    return [<dt key={`${id} keys`}>{caps}</dt>, <dd key={id}>{label}</dd>];
  });
  return (
    <>
      <drawing.Help {...board} />
      <h3>Keys</h3>
      <dl class="keys">{pairs}</dl>
    </>
  );
}
