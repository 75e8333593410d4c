import type { JSX } from "preact";
import { Sheet } from "../../../../../widgets/sheet.tsx";
import { settingsOf } from "../../../rules/overrides.ts";
import { describeRule } from "../../../rules/schema.ts";
import type { Change } from "../../../rules/world/changes.ts";
import { ChangeIcon } from "./controls.tsx";
import type { Model, Props } from "../model.ts";
import { nameOf, release } from "../setup.ts";
import { meaningOf, titleOf } from "../wording.ts";

/** Each change that could be added. One that is already there comes again halfway through. */
export function choicesOf({ park: { rules }, setup }: Model): readonly Change[] {
  const turn = Math.round(setup.turns / 5);
  const sets = settingsOf(rules).filter(({ key }) => describeRule(key).affectsRuns)
    .map((setting): Change => ({ ...setting, kind: "set", turn: 0 }));
  const releases = rules.species.map(({ name }) => release(name, 2, turn));
  const taken = setup.changes.map(nameOf);
  return [...sets, ...releases].map((change) =>
    taken.includes(nameOf(change)) ? { ...change, turn: Math.round(setup.turns / 2) } : change
  );
}

export function Picker({ model, send }: Props): JSX.Element {
  const { setup, search = "" } = model;
  const words = search.toLowerCase().split(/\s+/);
  const found = choicesOf(model).filter((change) => {
    const text = `${nameOf(change)} ${titleOf(change)} ${meaningOf(change)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const searchFor = (text: string | undefined): void => send({ kind: "search", text });
  const adding = (change: Change) => (): void =>
    send({ kind: "set", setup: { ...setup, changes: [...setup.changes, change] } });
  const row = (change: Change): JSX.Element => (
    <button key={nameOf(change)} type="button" class="button as-row" onClick={adding(change)}>
      <ChangeIcon change={change} rules={model.park.rules} />
      <span class="words">
        {titleOf(change)} <small>{meaningOf(change)}</small>
      </span>
    </button>
  );
  return (
    <Sheet title="Add a change" class="lab-picker" onClose={() => searchFor(undefined)}>
      <input
        class="field"
        aria-label="Search"
        autofocus
        placeholder="Search, as in raptor speed"
        value={search}
        onInput={({ currentTarget }) => searchFor(currentTarget.value)}
      />
      <div>
        {found.map(row)}
        {found.length === 0 && <p class="muted">No rule has those words.</p>}
      </div>
    </Sheet>
  );
}
