import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../../../widgets/button.tsx";
import { Segments } from "../../../../widgets/segments.tsx";
import type { Tool } from "../../../../widgets/tool.ts";
import { Controls } from "./views/controls.tsx";
import type { Message, Model, Props } from "./model.ts";
import { Phases, Populations, Runs } from "./views/panels.tsx";
import { Picker } from "./views/picker.tsx";
import { Survival } from "./views/survival.tsx";
import type { LabRun } from "./plan.ts";
import { type LabQuestion, questionOf, QUESTIONS } from "./questions.ts";
import { open, update, work } from "./update.ts";

export const lab: Tool<Model, Message, LabRun> = {
  title: "The ecology lab",
  about: "Move a slider, and see what becomes of the herd.",
  fileMessage: (file) => ({ kind: "file", file }),
  ...{ open, update, work, View },
};

const OPTIONS = QUESTIONS.map((each) => [each, each.name] as const);

function View(props: Props): JSX.Element {
  const { model, send } = props;
  const question = questionOf(model.setup);
  const ask = ({ setup }: LabQuestion): void => send({ kind: "ask", setup });
  // These are slow to draw, and a sweep's runs leave them alone. Any new setting has new series.
  const [populations, controls, runs, phases] = useMemo(
    () => [Populations, Controls, Runs, Phases].map((Part, at) => <Part key={at} {...props} />),
    [model.series, model.showsFood, model.traced, model.notice],
  );
  return (
    <div class="lab">
      <div class="lab-head">
        <Segments label="Question" options={OPTIONS} chosen={question} onChoose={ask} />
        <h2>{question?.text ?? "What becomes of your own experiment?"}</h2>
      </div>
      <div class="lab-live">
        {populations}
        {controls}
      </div>
      <div class="lab-rest">
        <Survival {...props} />
        {phases}
        {runs}
      </div>
      {model.notice && (
        <div class="toast" role="alert">
          <p>{model.notice}</p>
          <Button label="Dismiss" tone="quiet" onClick={() => send({ kind: "dismiss" })} />
        </div>
      )}
      {model.search !== undefined && <Picker {...props} />}
    </div>
  );
}
