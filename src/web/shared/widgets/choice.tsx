import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Prose } from './pixel-text.tsx';

interface ChoiceProps<Value> {
  label: string;
  options: readonly (readonly [Value, ComponentChildren])[];
  value: Value | undefined;
  onChoose(value: Value): void;
  class?: string;
}

/** One of a few. These are buttons, as radio inputs would keep the arrow keys to themselves. */
export function Choice<Value>({
  label,
  options,
  value,
  onChoose,
  class: kind = '',
}: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset>
      <legend>
        <Prose>{label}</Prose>
      </legend>
      <div class={`options ${kind}`}>
        {options.map(([option, content]) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            onClick={() => onChoose(option)}
          >
            {content}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface DropdownProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  nameOf?(value: Value): string;
  onChange(value: Value): void;
  class?: string;
}

/** One of many, or of a few where room is short. */
export function Dropdown<Value>({
  label,
  value,
  options,
  nameOf = String,
  onChange,
  ...rest
}: DropdownProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class={`field ${rest.class ?? ''}`}>
      <label for={id}>
        <Prose>{label}</Prose>
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={option} value={String(option)}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
