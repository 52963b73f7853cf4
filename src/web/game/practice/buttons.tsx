// The display of the held buttons, the auto-shift's charge and the lock timer.

import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../engine/button.ts';
import type { AnyGame } from '../../../engine/index.ts';
import { settings } from '../../shared/settings.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { type Gauge, type Gauges, gaugesOf } from './gauges.ts';

const FACES = { Left: '←', Down: '↓', Right: '→', A: 'A', B: 'B', C: 'C' } as const;

interface Reading extends Gauges {
  held: number;
}

export class ButtonsReader {
  readonly game: AnyGame;
  readonly reading: Signal<Reading>;
  readonly #read: () => Reading;

  constructor(game: AnyGame) {
    const gauges = gaugesOf(game);
    this.game = game;
    this.#read = () => ({ held: game.side.held, ...gauges() });
    this.reading = signal(this.#read());
  }

  afterStep(): void {
    const [now, before] = [this.#read(), this.reading.peek()];
    const isSame =
      now.held === before.held &&
      now.charge[0] === before.charge[0] &&
      now.lock[0] === before.lock[0] &&
      now.lock[1] === before.lock[1];
    if (!isSame) this.reading.value = now;
  }
}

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
      <Meter label="Shift" gauge={charge} />
      <Meter label="Lock" gauge={lock} />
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
