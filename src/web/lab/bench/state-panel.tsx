import type { JSX } from 'preact';
import { differingFields } from '../../../../rom-harness/lockstep/compare.ts';
import { engineRows, pairedRows } from '../../../lab/fields.ts';
import { engineSideAt } from '../../../lab/rom-run.ts';
import type { Props } from '../lab.ts';
import { StateTable } from '../parts/state-table.tsx';

export function StatePanel({ lab }: Props): JSX.Element {
  const { machine, timeline, rom } = lab.bench;
  const saved = machine.save();
  if (saved.rules === 'tgm1') return <StateTable rows={engineRows(saved)} sides={['Engine']} />;
  if (saved.mode === 'versus')
    return <StateTable rows={engineRows(saved)} sides={['Player', 'Opponent']} />;

  const engine = engineSideAt(timeline, saved).snapshot;
  const differing = rom ? differingFields(engine, rom.snapshot, undefined) : [];
  return (
    <>
      <StateTable
        rows={pairedRows(engine, rom?.snapshot, lab.addresses, differing)}
        sides={['Engine', 'ROM']}
      />
      <p class="muted">
        Addresses from <code>$AC00</code> up are the retail cartridge’s published ones. The lower
        ones are the test ROM’s own.
      </p>
    </>
  );
}
