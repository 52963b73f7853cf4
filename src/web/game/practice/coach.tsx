// What stands beside the field: the practice's goal, the splits and the buttons.

import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Practice } from '../context.ts';
import type { Session } from '../play/session.ts';
import { ButtonsDisplay } from './buttons.tsx';
import { ButtonsReader } from './gauges.ts';
import { SplitTable, useBestSplits } from './split-table.tsx';
import { Splits } from './splits.ts';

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
    this.splits = practice?.drill ? undefined : Splits.of(this.record.kind, session.replay());
    this.buttons = new ButtonsReader(session.game);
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
