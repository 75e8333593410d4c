// What each of the lab's two tables has beside its chart.
import copy from "@iconify-icons/lucide/copy";
import download from "@iconify-icons/lucide/download";
import type { JSX } from "preact";
import { Button, ButtonRow } from "../../../../../widgets/button.tsx";
import { reveal } from "../../../../../widgets/reveal.ts";
import type { Props } from "../model.ts";
import { problemsIn, progressOf } from "../results.ts";
import { commandParts, type TableName } from "../setup.ts";

type TableProps = Props & { readonly table: TableName };

/** A bar while the runs come in, or what is wrong. */
export function Progress({ model, table }: TableProps): JSX.Element {
  const message = problemsIn(model, table).at(0)?.message;
  if (message) return <p key={message} ref={reveal} class="lab-problem" role="alert">{message}</p>;
  const [done, all] = progressOf(model, table);
  return <progress aria-label={`Runs for ${table}`} value={done} max={all} hidden={done === all} />;
}

/** Only a checked setting has a command, as a stranger's link could put anything in one. */
export function Export({ model, send, table }: TableProps): JSX.Element | null {
  const [done, all] = progressOf(model, table);
  if (all === 0) return null;
  const copyCommand = (): void => send({ kind: "copy-command", table });
  const save = (): void => send({ kind: "download", table });
  return (
    <footer class="lab-export cluster">
      <code>
        {commandParts(model.setup, table).map((part) => <span key={part}>{`${part} `}</span>)}
      </code>
      <ButtonRow>
        <Button label="Copy command" icon={copy} onClick={copyCommand} />
        <Button label="Download CSV" icon={download} disabled={done < all} onClick={save} />
      </ButtonRow>
    </footer>
  );
}
