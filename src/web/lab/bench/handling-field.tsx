// The control for one key of a handling, chosen by the form of its row.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type DxHandling,
  HANDLING,
  type HandlingKey,
  type HandlingRow,
  ordersOf,
} from '../../../engine/dx/handling.ts';
import { KICK_REACH, KICK_TURNS, type KickOffset, type Kicks } from '../../../engine/dx/kicks.ts';
import { PIECE_LETTERS } from '../../../engine/dx/pieces.ts';
import { handlingWords } from '../../../explain/evidence.ts';
import { describeKick } from '../../../explain/turns.ts';
import { Check, Dropdown } from '../../shared/widgets/fields.tsx';

type HandlingValue = DxHandling[HandlingKey];

const STEPS = Array.from({ length: 2 * KICK_REACH + 1 }, (_, index) => index - KICK_REACH);
const OFFSETS: readonly KickOffset[] = [
  null,
  ...STEPS.flatMap((y) => STEPS.flatMap((x): KickOffset[] => (x || y ? [[x, y]] : []))),
];

function KickFields({ kicks, set }: { kicks: Kicks; set(kicks: Kicks): void }): JSX.Element {
  const [chosen, choose] = useState(0);
  const { name, usual } = KICK_TURNS[chosen];
  const turnName = (index: number): string => {
    const { name, piece, rotation } = KICK_TURNS[index];
    return `${PIECE_LETTERS[piece]} from ${rotation}, by ${name.at(-1)}`;
  };
  const kickName = (kick: KickOffset): string => {
    if (!kick) return 'No kick';
    const words = describeKick({ dx: kick[0], dy: kick[1] });
    return String(kick) === String(usual) ? `${words} (usual)` : words;
  };
  return (
    <>
      <Dropdown
        class="rule"
        label="Turn"
        value={chosen}
        options={[...KICK_TURNS.keys()]}
        nameOf={turnName}
        onChange={choose}
      />
      <Dropdown
        class="rule"
        label="Its kick"
        value={name in kicks ? kicks[name] : usual}
        options={OFFSETS}
        nameOf={kickName}
        onChange={(kick) => set({ ...kicks, [name]: kick })}
      />
      <p class="muted">Changed: {handlingWords(kicks)}.</p>
    </>
  );
}

interface HandlingProps {
  of: HandlingKey;
  label: string;
  value: HandlingValue;
  onChange(value: HandlingValue): void;
}

export function HandlingField({ of, label, value, onChange }: HandlingProps): JSX.Element {
  const row: HandlingRow = HANDLING[of];
  const altered =
    handlingWords(value) === handlingWords(row.usual as HandlingValue) ? '' : 'altered';
  if (row.form === 'choice' || row.form === 'order') {
    return (
      <Dropdown
        class={`rule whole ${altered}`}
        label={label}
        value={value}
        options={(row.form === 'choice' ? row.values : ordersOf(row.values)) as HandlingValue[]}
        nameOf={handlingWords}
        onChange={onChange}
      />
    );
  }
  const words = value as readonly string[];
  const toggle = (word: string, isIn: boolean): void =>
    onChange((isIn ? [...words, word] : words.filter((each) => each !== word)) as HandlingValue);
  return (
    <fieldset class={`rules whole ${row.form === 'kicks' ? 'stack close' : 'row'} ${altered}`}>
      <legend>{label}</legend>
      {row.form === 'kicks' ? (
        <KickFields kicks={value as Kicks} set={onChange} />
      ) : (
        row.values.map((word) => (
          <Check
            key={word}
            label={word}
            checked={words.includes(word)}
            onChange={(isIn) => toggle(word, isIn)}
          />
        ))
      )}
    </fieldset>
  );
}
