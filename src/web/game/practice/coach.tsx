// What stands beside the field: the practice's goal, the splits and the buttons.

import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../../engine/button.ts';
import type { GameRecord } from '../../../profiles/records.ts';
import { settings } from '../../shared/settings.ts';
import { Choice } from '../../shared/widgets/fields.tsx';
import type { Gauge } from '../kinds/observer.ts';
import { ButtonsReader, type Session } from '../play/session.ts';
import type { Practice } from '../shell.ts';
import { SplitTable, useBestSplits } from './split-table.tsx';
import { Splits } from './splits.ts';
import './practice.css';

/** Follows a live game. Its signals change only when there is something new to show. */
export class Coach {
  readonly practice: Practice | undefined;
  /** The game as it stood at first, which tells its table. */
  readonly record: GameRecord;
  readonly splits: Splits | undefined;
  readonly buttons: ButtonsReader;
  readonly marksPassed: Signal<number> = signal(0);
  readonly progress: Signal<string | undefined> = signal();
  readonly #session: Session;

  constructor(session: Session, gameId: string, practice?: Practice) {
    this.#session = session;
    this.practice = practice;
    this.record = session.record(gameId, 0);
    this.splits = practice?.drill ? undefined : Splits.of(session.replay());
    this.buttons = new ButtonsReader(session);
    this.progress.value = practice?.drill?.progress?.(session.game);
  }

  afterStep(): void {
    const { game } = this.#session;
    if (this.splits?.afterStep(game)) this.marksPassed.value++;
    this.progress.value = this.practice?.drill?.progress?.(game);
    this.buttons.afterStep();
  }
}

export function CoachPanel({ coach, profileId }: { coach: Coach; profileId: string }): JSX.Element {
  const { practice, splits } = coach;
  const best = useBestSplits(splits && coach.record, profileId);
  const rows = useMemo(() => splits?.rows(best, false), [best, coach.marksPassed.value]);
  return (
    <aside class="coach" aria-label="Practice aids">
      {practice && (
        <p class="panel goal">
          <span class="tag">Practice, not counted</span> {practice.drill?.goal}{' '}
          <strong>{coach.progress}</strong>
        </p>
      )}
      {splits && rows && (
        <div class="panel">
          <SplitTable title={splits.title} rows={rows} />
        </div>
      )}
      <ButtonsDisplay reader={coach.buttons} />
    </aside>
  );
}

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
    <section class="panel buttons row close" aria-label="Buttons">
      <p class="faces">
        {names
          .filter((name) => reader.game.ruleSet.buttons & Button[name])
          .map((name) => (
            <span key={name} class={held & Button[name] ? 'lit' : undefined}>
              {FACES[name]}
            </span>
          ))}
      </p>
      <div class="meters row close">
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
