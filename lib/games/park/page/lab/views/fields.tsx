import chevron from "@iconify-icons/lucide/chevron-down";
import type { JSX } from "preact";
import { capitalised } from "../../../../../text/text.ts";
import { Icon } from "../../../../../widgets/icon.tsx";

interface Props {
  readonly label: string;
  readonly value: number | null;
  /** The least and the greatest whole number. Without them, the rules judge the value. */
  readonly within?: readonly [number, number];
  readonly onChange: (value: number) => void;
  /** Lets the field be emptied, for no limit. */
  readonly onClear?: () => void;
}

/** Many phones' keypads have a comma for the decimal point. */
export function numberIn(text: string): number {
  const isGrouped = /^[1-9]\d*(,\d{3})+(\.|$)/.test(text);
  return Number(text.replaceAll(",", isGrouped ? "" : "."));
}

export function NumberField({ label, value, within, onChange, onClear }: Props): JSX.Element {
  function read(input: HTMLInputElement): void {
    const text = input.value.trim();
    const typed = numberIn(text);
    if (text === "" && onClear) return onClear();
    const [least, most] = within ?? [0, Infinity];
    const wanted = Math.min(most, Math.max(least, within ? Math.round(typed) : typed));
    const isNumber = text !== "" && Number.isFinite(wanted);
    input.value = String((isNumber ? wanted : value) ?? "");
    if (isNumber) onChange(wanted);
  }
  function show(input: HTMLInputElement | null): void {
    if (input && input !== input.ownerDocument.activeElement) input.value = String(value ?? "");
  }
  return (
    <label class="lab-field">
      <span>{label}</span>
      {/* A `value` attribute would wipe what is being typed, each time that a run comes in. */}
      <input
        class="field"
        inputMode="decimal"
        placeholder={onClear && "No limit"}
        ref={show}
        onChange={({ currentTarget }) => read(currentTarget)}
      />
    </label>
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly values: readonly string[];
  readonly onChange: (value: string) => void;
}

export function SelectField({ label, value, values, onChange }: SelectProps): JSX.Element {
  return (
    <label class="lab-field lab-select">
      <span>{label}</span>
      <select class="field" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {values.map((each) => <option key={each} value={each}>{capitalised(each)}</option>)}
      </select>
      <Icon of={chevron} />
    </label>
  );
}
