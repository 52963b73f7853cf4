import type { JSX } from 'preact';
import { LINES_CAP, TOP_LEVEL } from '../../../engine/dx/counters.ts';
import { LAST_LEVEL } from '../../../engine/tgm/scoring.ts';
import { TGM_KICKS } from '../../../engine/tgm/state.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import type { Props } from '../lab.ts';
import {
  GAMES,
  type GameName,
  gameName,
  inGame,
  positionFrom,
  positionOf,
  withStart,
} from '../model/position.ts';
import { Choice, NumberField, TextField } from '../parts/controls.tsx';
import { BoardEditor } from './board-editor.tsx';

function checkQueue(text: string): string | undefined {
  return /^[ITZSJLO]{0,1024}$/i.test(text.replace(/\s/g, ''))
    ? undefined
    : 'Use up to 1,024 of the letters I T Z S J L O';
}

export function PositionPanel({ lab }: Props): JSX.Element {
  const { bench } = lab;
  const { setup } = bench.timeline;
  const position = positionOf(setup);
  const edit = (change: (replay: Replay) => Replay): void =>
    void lab.attempt(() => bench.editSetup(change, 0));
  const set = (changes: object): void => edit((replay) => resolveReplay({ ...replay, ...changes }));
  const setStart = (changes: Record<string, unknown>): void =>
    edit((replay) => withStart(replay, changes));
  const fromHere = (
    <button
      type="button"
      onClick={() =>
        lab.attempt(() => {
          bench.open(positionFrom(setup, bench.machine), 'Position');
          lab.say(
            'The timers and the randomizer start afresh, so the pieces after the queue may differ.',
          );
        })
      }
    >
      Start from frame {grouped(bench.frame)}
    </button>
  );
  if (!position) {
    return (
      <>
        <p>
          This replay starts from a whole saved state. To paint on it, make a position out of a
          frame.
        </p>
        {fromHere}
      </>
    );
  }
  return (
    <>
      <div class="row small spread">
        <h3>The position on frame 0</h3>
        {bench.timeline.length > 0 && fromHere}
      </div>
      <BoardEditor lab={lab} position={position} />
      <div class="fields">
        <TextField
          class="whole"
          label="Queue, from the preview on"
          value={position.pieces}
          check={checkQueue}
          onChange={(text) => setStart({ pieces: text.replace(/\s/g, '') })}
        />
        <Choice
          label="Game"
          value={gameName(setup)}
          options={Object.keys(GAMES) as GameName[]}
          onChange={(name) => edit((replay) => inGame(replay, name))}
        />
        <NumberField
          label="Level"
          value={setup.level}
          max={setup.rules === 'dx' ? TOP_LEVEL : LAST_LEVEL - 1}
          onChange={(level) => set({ level })}
        />
        {setup.mode === '40lines' && (
          <NumberField
            label="Height"
            value={setup.height}
            max={5}
            onChange={(height) => set({ height })}
          />
        )}
        {setup.rules === 'tgm1' && (
          <Choice
            label="Kicks"
            value={setup.kicks}
            options={TGM_KICKS}
            nameOf={(kicks) => kicks.toUpperCase()}
            onChange={(kicks) => set({ kicks })}
          />
        )}
        <NumberField
          label="Seed"
          value={setup.seed}
          max={UINT32_MAX}
          onChange={(seed) => set({ seed })}
        />
        <NumberField
          label="Score"
          value={position.score}
          max={UINT32_MAX}
          onChange={(score) => setStart({ score })}
        />
        <NumberField
          label="Lines"
          value={position.lines}
          max={LINES_CAP}
          onChange={(lines) => setStart({ lines })}
        />
        {'softDrop' in position && (
          <NumberField
            label="Soft-drop tally"
            value={position.softDrop}
            max={0xffff}
            onChange={(softDrop) => setStart({ softDrop })}
          />
        )}
        {setup.rules === 'dx' && setup.mode !== 'versus' && (
          <>
            <NumberField
              label="Power before"
              value={setup.profile.power}
              max={0xffff}
              onChange={(power) => set({ profile: { ...setup.profile, power } })}
            />
            <NumberField
              label="Games before"
              value={setup.profile.games}
              max={UINT32_MAX}
              onChange={(games) => set({ profile: { ...setup.profile, games } })}
            />
          </>
        )}
      </div>
    </>
  );
}
