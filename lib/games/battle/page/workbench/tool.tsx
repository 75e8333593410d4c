import { createRef, type JSX } from "preact";
import type { Tool } from "../../../../widgets/tool.ts";
import { analyse } from "./analysis.ts";
import { EarlierRounds, Editor, selectLine } from "./editor.tsx";
import { Arrays, Decisions } from "./lists.tsx";
import { Sorts } from "./sorts.tsx";
import type { Message, Model, Props, Reading } from "./update.ts";
import { open, update } from "./update.ts";
import { Verdict } from "./verdict.tsx";

export const workbench: Tool<Model, Message, Reading> = {
  title: "The workbench",
  about: "Drop in a Round. See each decision, and watch the three sorts.",
  ...{ open, update, View },
  fileMessage: ({ name, bytes }) => ({ kind: "opened", name, source: bytes }),
  shelfMessage: (shelf) => ({ kind: "shelf", shelf }),
  work: ({ source, index }) => ({ kind: "analysed", analysis: analyse(source, index) }),
};

function View({ model, send }: Props): JSX.Element {
  const { analysis, isReading, problems } = model;
  const box = createRef<HTMLTextAreaElement>();
  const showLine = model.file ? undefined : (line: number) => selectLine(box.current!, line);
  return (
    <div class="bench">
      <div>
        <Editor {...{ model, send, box }} />
        <Verdict {...{ model, send, showLine }} />
        <EarlierRounds {...{ model, send }} />
      </div>
      {analysis && (
        <div inert={isReading || problems.length > 0}>
          <Sorts {...{ model, analysis, send }} />
          <Decisions {...analysis} />
          <Arrays {...analysis} />
        </div>
      )}
    </div>
  );
}
