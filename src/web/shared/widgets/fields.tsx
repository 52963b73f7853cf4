// Labelled form controls. A typed value takes effect on Enter or on leaving its field.

import { type ComponentChildren, type Context, createContext, type JSX } from 'preact';
import { useContext, useId, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../text/numbers.ts';
import { Prose } from './text.tsx';
import './fields.css';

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

/** What the fields inside it are about. A refusal of theirs is no longer shown once it is another. */
export const FieldSubject: Context<unknown> = createContext<unknown>(undefined);

interface TextProps {
  label: string;
  value: string;
  /** Says what is wrong with a text, if anything is. */
  check?(text: string): string | undefined;
  onChange(text: string): void;
  numeric?: boolean;
  /** Enter then starts a new line. */
  multiline?: boolean;
  /** Takes each valid value as it is typed. */
  eager?: boolean;
  class?: string;
}

/** An event of either kind of field. */
interface InField {
  currentTarget: { value: string };
}

export function TextField({
  label,
  value,
  check,
  onChange,
  numeric,
  multiline,
  eager,
  ...rest
}: TextProps): JSX.Element {
  // The page is drawn anew on every frame, which must not wipe what is being typed.
  const [draft, setDraft] = useState<{
    text: string;
    refused?: { value: string; subject: unknown };
  }>();
  const id = useId();
  const subject = useContext(FieldSubject);
  // A refusal stays on show until what it failed to change has changed.
  if (draft?.refused && (draft.refused.value !== value || draft.refused.subject !== subject))
    setDraft(undefined);
  const problem = draft && check?.(draft.text);
  // A refused number gives way to the one in use. Other text stays, to be corrected.
  const text = numeric && draft?.refused ? undefined : draft?.text;
  const commit = (typed: string): void => {
    if (text === undefined) return;
    const refused = check?.(typed) !== undefined;
    setDraft(refused ? { text: typed, refused: { value, subject } } : undefined);
    if (!refused && typed !== value) onChange(typed);
  };
  const shared = {
    id,
    autocomplete: 'off',
    spellcheck: false,
    value: text ?? value,
    'aria-invalid': text !== undefined && problem !== undefined,
    'aria-describedby': problem && `${id}-problem`,
    onInput: ({ currentTarget }: InField) => {
      setDraft({ text: currentTarget.value });
      if (eager && !check?.(currentTarget.value)) onChange(currentTarget.value);
    },
    onBlur: ({ currentTarget }: InField) => commit(currentTarget.value),
    onKeyDown: ({ key, currentTarget }: InField & { key: string }) => {
      if (key === 'Enter' && !multiline) commit(currentTarget.value);
      if (key === 'Escape') setDraft(undefined);
    },
  };
  return (
    <div class={`field ${rest.class ?? ''}`}>
      <label for={id}>
        <Prose>{label}</Prose>
      </label>
      {multiline ? (
        <textarea rows={3} {...shared} />
      ) : (
        <input type="text" inputMode={numeric ? 'numeric' : undefined} {...shared} />
      )}
      {problem && (
        <small id={`${id}-problem`} class="problem whole" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}

interface NumberProps extends Pick<TextProps, 'label' | 'eager' | 'class'> {
  value: number;
  min?: number;
  max: number;
  onChange(value: number): void;
}

/** Commas count for nothing, wherever an edit has left those that the field put in. */
function numberIn(text: string): number {
  const digits = text.replaceAll(',', '').trim();
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

export function NumberField({ value, min = 0, max, onChange, ...rest }: NumberProps): JSX.Element {
  const check = (text: string): string | undefined =>
    numberIn(text) >= min && numberIn(text) <= max
      ? undefined
      : `Use ${grouped(min)} to ${grouped(max)}. It stays ${grouped(value)}.`;
  return (
    <TextField
      {...rest}
      numeric
      value={grouped(value)}
      check={check}
      onChange={(text) => onChange(numberIn(text))}
    />
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface FileProps {
  children: ComponentChildren;
  onFile(file: File): void;
  class?: string;
}

/** It offers every file, since a phone greys out any ending that it does not know. */
export function FileButton({ children, onFile, ...rest }: FileProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...rest} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // So that the same file can be chosen again.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}

/** The options of a `Choice` between whole numbers. */
export function numbers(from: number, to: number): [number, string][] {
  return Array.from({ length: to - from + 1 }, (_, index) => [from + index, String(from + index)]);
}
