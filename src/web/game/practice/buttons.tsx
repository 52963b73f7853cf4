// The display of the held buttons, the auto-shift's charge and the lock timer.

import type { JSX } from 'preact';
import { Button } from '../../../engine/button.ts';
import { settings } from '../../shared/settings.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import type { ButtonsReader, Gauge } from './gauges.ts';

const FACES = { Left: '←', Down: '↓', Right: '→', A: 'A', B: 'B', C: 'C' } as const;

function Meter({ label, gauge: [frames, of] }: { label: string; gauge: Gauge }): JSX.Element {
  return (
    <p class="meter" data-full={frames === of || undefined} style={{ '--share': frames / of }}>
      {label} <span>{`${frames}/${of}`}</span>
    </p>
  );
}

export function ButtonsDisplay({
  reader,
  always,
}: {
  reader: ButtonsReader;
  always?: boolean;
}): JSX.Element | null {
  if (!always && !settings.current.showButtons) return null;
  const { held, charge, lock } = reader.reading.value;
  const names = Object.keys(FACES) as (keyof typeof FACES)[];
  return (
    <section class="panel buttons" aria-label="Buttons">
      <p class="faces">
        {names
          .filter((name) => reader.game.ruleSet.buttons & Button[name])
          .map((name) => (
            <span key={name} class={held & Button[name] ? 'lit' : undefined}>
              {FACES[name]}
            </span>
          ))}
      </p>
      <div class="meters">
        <Meter label="Shift" gauge={charge} />
        <Meter label="Lock" gauge={lock} />
      </div>
    </section>
  );
}

export function ButtonsSwitch(): JSX.Element {
  return (
    <Choice<boolean>
      label="Buttons and timers"
      options={[
        [true, 'Shown'],
        [false, 'Hidden'],
      ]}
      value={settings.current.showButtons ?? false}
      onChoose={(showButtons) => settings.change({ showButtons })}
    />
  );
}
