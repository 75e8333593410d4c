// A replay: the question before it, its board and controls, and its result.
import type { JSX } from "preact";
import { errandName } from "../../engine/recording.ts";
import { hasEnded } from "../../play/model.ts";
import { Button, ButtonRow } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import { Transport } from "../../widgets/transport.tsx";
import { drawingOf } from "../games.ts";
import { seedHash } from "../links.ts";
import type { Message, ReplayMessage, ReplayPage } from "../model.ts";
import { commandsIn, isAtEnd } from "../replay_update.ts";
import { propsOf } from "../stage.ts";
import { ResultSheet } from "./dialogs.tsx";

type Props = Readonly<{ page: ReplayPage; hasSheet: boolean; send: Send<Message> }>;

export function Replay({ page, hasSheet, send }: Props): JSX.Element {
  const { stage, launch, forfeit, wanted, isPlaying, warning } = page;
  const playSeed = (label: string, tone = ""): JSX.Element | undefined =>
    launch && <a class={`button ${tone}`} href={seedHash(launch)}>{label}</a>;
  if (forfeit !== undefined) {
    return (
      <main class="notice panel">
        <h2>Watch this replay?</h2>
        <p>It shows what is to come. {forfeit}</p>
        <ButtonRow>
          {playSeed("Play it first", "primary")}
          <Button label="Watch it" tone="danger" onClick={() => send({ kind: "forfeit" })} />
        </ButtonRow>
      </main>
    );
  }
  const { Board } = drawingOf(stage.entry);
  const board = propsOf(stage, { choose() {}, setLocal() {} });
  const control = (message: ReplayMessage): void => send({ kind: "replay", message });
  const onSeek = (at: number): void => control({ kind: "seek", at });
  const onPlay = (isPlaying: boolean): void => control({ kind: "play", isPlaying });
  const last = commandsIn(page);
  const note = warning && <p class="note">{warning}</p>;
  const footer = playSeed("Play this seed", "primary");
  const onClose = (): void => control({ kind: "result", shows: false });
  const begun = page.playback.lines.slice(0, page.stops[page.at]);
  const errand = errandName(begun.findLast(errandName) ?? "");
  return (
    <main class="stage">
      <Board {...board} />
      {errand && <p class="note" aria-live="polite">{errand}</p>}
      <div class="dock">
        {note}
        <Transport unit="Command" at={wanted} {...{ last, isPlaying, onSeek, onPlay }} />
        {playSeed("Play this seed")}
        {isAtEnd(page) && hasEnded(stage.screen.play)
          ? <Button label="Result" onClick={() => control({ kind: "result", shows: true })} />
          : <Button label="Play from here" onClick={() => send({ kind: "play-on" })} />}
      </div>
      {page.showsResult && !hasSheet && (
        <ResultSheet {...{ stage, board, footer, onClose }}>{note}</ResultSheet>
      )}
    </main>
  );
}
