import copy from "@iconify-icons/lucide/copy";
import download from "@iconify-icons/lucide/download";
import share from "@iconify-icons/lucide/share-2";
import type { JSX } from "preact";
import { Button } from "../../widgets/button.tsx";
import type { Send } from "../../widgets/effect.ts";
import { linksOf, reachWarning } from "../links.ts";
import type { GamePage, Message } from "../model.ts";

type Props = Readonly<{ base: string; page: GamePage; send: Send<Message> }>;

export function Sharing({ base, page, send }: Props): JSX.Element {
  const [[same, replay], warning] = [linksOf(page), reachWarning(base)];
  const lines = page.stage.screen.standing?.share ?? [];
  const ask = (kind: "copy" | "share", text: string): void =>
    send({ kind: "ask", effect: { kind, text } });
  const shareResult = (): void => ask("share", [...lines, base + (same ?? "")].join("\n"));
  const link = (name: string, hash: string | undefined, detail: string): JSX.Element => {
    const [noun, text, isReplay] = [name.toLowerCase(), base + hash, hash === replay];
    const tooLarge = `This game is too large for a ${noun}. Download its recording instead.`;
    if (hash === undefined) return <p class="note">{tooLarge}</p>;
    const label = isReplay ? "Download replay as a page" : "Download as a page";
    const save = (): void => send({ kind: "download-page", hash, isReplay });
    return (
      <div class="link">
        <label>
          <b>{name}</b> <span class="muted">{detail}</span>
          <input class="field" readOnly value={text} />
        </label>
        <Button label={`Copy ${noun}`} icon={copy} shape="icon" onClick={() => ask("copy", text)} />
        <Button label={label} icon={download} onClick={save} />
      </div>
    );
  };
  return (
    <>
      {warning && <p class="note">{warning} For anyone else, download a page and send that.</p>}
      {lines.length > 0 && (
        <>
          <p class="note share-lines">{lines.join("\n")}</p>
          <Button label="Share result" icon={share} tone="primary" onClick={shareResult} />
        </>
      )}
      {link("Game link", same, "starts the same game")}
      {link("Replay link", replay, "shows your every move")}
    </>
  );
}
