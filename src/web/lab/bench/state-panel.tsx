import type { JSX } from 'preact';
import { differingFields } from '../../../../rom-harness/lockstep/compare.ts';
import type { DxSavedState } from '../../../engine/dx/save.ts';
import { waitAt } from '../../../engine/dx/timing.ts';
import type { Props } from '../lab.ts';
import { engineRows, pairedRows } from '../model/fields.ts';
import { engineSideAt } from '../model/rom-run.ts';
import { StateTable } from '../parts/state-table.tsx';

function Timers({ game: { timing, level } }: { game: DxSavedState }): JSX.Element {
  return (
    <p class="muted">
      While a piece is in play, <code>timer</code> counts down the wait before its first fall, and
      any change of row ends that wait. At level {level}, the piece locks when <code>rest</code>{' '}
      reaches {waitAt(timing, level, timing.lockDelay)}. Between pieces, <code>timer</code> counts
      down the line-clear and entry delays.
    </p>
  );
}

export function StatePanel({ lab }: Props): JSX.Element {
  const { machine, timeline, rom } = lab.bench;
  const saved = machine.save();
  if (saved.rules === 'tgm1') return <StateTable rows={engineRows(saved)} sides={['Engine']} />;
  if (saved.mode === 'versus') {
    return (
      <>
        <StateTable rows={engineRows(saved)} sides={['Player', 'Opponent']} />
        <Timers game={saved.sides[0].game} />
      </>
    );
  }

  const engine = engineSideAt(timeline, saved).snapshot;
  const differing = rom ? differingFields(engine, rom.snapshot, undefined) : [];
  return (
    <>
      <StateTable
        rows={pairedRows(engine, rom?.snapshot, lab.addresses, differing)}
        sides={['Engine', 'ROM']}
      />
      <Timers game={saved} />
      <p class="muted">
        Addresses from <code>$AC00</code> up are the retail cartridge’s published ones. The lower
        ones are the test ROM’s own.
      </p>
    </>
  );
}
