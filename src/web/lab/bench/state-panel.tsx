import type { JSX } from 'preact';
import { differingFields } from '../../../../rom-harness/compare/comparison.ts';
import { snapshotsOf } from '../../../../rom-harness/gameboy/snapshot.ts';
import type { DxLiveGame } from '../../../engine/dx/game.ts';
import { type Tuning, wholeHandling } from '../../../engine/dx/handling.ts';
import { waitAt } from '../../../engine/dx/timing.ts';
import { isSoloDx } from '../../../replay/replay.ts';
import { engineRows, pairedRows } from '../model/state-rows.ts';
import type { DetailProps } from '../page/lab.ts';
import { StateTable } from '../workspace/state-table.tsx';

function Timers({ tuning, level }: { tuning: Tuning; level: number }): JSX.Element {
  const { timing } = tuning;
  const { cancels, restarts } = wholeHandling(tuning.handling);
  const anyOf = (moves: readonly string[]): string =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
      moves.map((move) => (move === 'down' ? 'soft drop' : move)),
    );
  return (
    <p class="muted">
      While a piece is in play, <code>timer</code> counts down the wait before its first fall, and a{' '}
      {anyOf([...cancels, 'kick'])} ends that wait. At level {level}, the piece locks when{' '}
      <code>rest</code> reaches {waitAt(timing, level, timing.lockDelay)}, and{' '}
      {restarts.length > 0 ? `a ${anyOf(restarts)}` : 'no move'} restarts it. Between pieces,{' '}
      <code>timer</code> counts down the line-clear and entry delays.
    </p>
  );
}

export function StatePanel({ lab, cursor }: DetailProps): JSX.Element {
  const { game, timeline, rom } = cursor;
  const setup = timeline.engineSetup;
  const timers = 'timing' in setup && <Timers tuning={setup} level={game.level} />;
  if (!isSoloDx(setup)) {
    const sides = 'opponent' in setup ? ['Player', 'Opponent'] : ['Engine'];
    return (
      <>
        <StateTable rows={engineRows(game.save())} sides={sides} />
        {timers}
      </>
    );
  }

  const engine = snapshotsOf((game as DxLiveGame).state)();
  const differing = rom ? differingFields(engine, rom.snapshot, undefined) : [];
  return (
    <>
      <StateTable
        rows={pairedRows(engine, rom?.snapshot, lab.addresses.value, differing)}
        sides={['Engine', 'ROM']}
      />
      {timers}
      <p class="muted">
        Addresses from <code>$AC00</code> up are the retail cartridge’s published ones. The lower
        ones are the test ROM’s own.
      </p>
    </>
  );
}
