import type { JSX } from 'preact';
import * as v from 'valibot';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { MAX_PIECES, pieces } from '../../../replay/values.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { Dropdown, NumberField, TextField } from '../../shared/widgets/fields.tsx';
import type { DetailProps } from '../page/lab.ts';
import { BoardEditor } from './board-editor.tsx';
import {
  inGame,
  modeOf,
  positionFrom,
  positionOf,
  STARTABLE_GAMES,
  withStart,
} from './position.ts';

function checkQueue(text: string): string | undefined {
  return v.is(pieces, text.replace(/\s/g, ''))
    ? undefined
    : `Use up to ${grouped(MAX_PIECES)} of the letters I T Z S J L O`;
}

function field(label: string, value: number, max: number, set: (to: number) => void): JSX.Element {
  return <NumberField label={label} value={value} max={max} onChange={set} />;
}

export function PositionPanel({ lab, cursor }: DetailProps): JSX.Element {
  const { bench } = lab;
  const { setup, length } = cursor.timeline;
  const { ruleSet, frame } = cursor.game;
  const mode = modeOf(setup);
  const position = positionOf(setup);
  const edit = (change: (replay: Replay) => Replay): void => lab.editSetup(change, 0);
  const set = (changes: object): void => edit((replay) => resolveReplay({ ...replay, ...changes }));
  const setStart = (changes: Record<string, unknown>): void =>
    edit((replay) => withStart(replay, changes));
  const fromHere = (
    <button
      type="button"
      onClick={() =>
        lab.attempt(() => {
          bench.open(positionFrom(setup, cursor.game), 'Position');
          lab.say(
            'The timers and the randomizer start afresh, so the pieces after the queue may differ.',
          );
        })
      }
    >
      Start from frame {grouped(frame)}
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
        {length > 0 && fromHere}
      </div>
      <BoardEditor lab={lab} cursor={cursor} position={position} />
      <div class="fields columns">
        <TextField
          class="whole"
          label="Queue, from the preview on"
          value={position.pieces}
          check={checkQueue}
          onChange={(text) => setStart({ pieces: text.replace(/\s/g, '') })}
        />
        <Dropdown
          label="Game"
          value={mode.name}
          options={Object.keys(STARTABLE_GAMES)}
          onChange={(name) => edit((replay) => inGame(replay, name))}
        />
        {field('Level', setup.level, ruleSet.topStartLevel, (level) => set({ level }))}
        {mode.topHeight &&
          'height' in setup &&
          field('Height', setup.height, mode.topHeight, (height) => set({ height }))}
        {'kicks' in setup && (
          <Dropdown
            label="Kicks"
            value={setup.kicks}
            options={ruleSet.kicks}
            nameOf={(kicks) => kicks.toUpperCase()}
            onChange={(kicks) => set({ kicks })}
          />
        )}
        {field('Seed', setup.seed, UINT32_MAX, (seed) => set({ seed }))}
        {field('Score', position.score, UINT32_MAX, (score) => setStart({ score }))}
        {field('Lines', position.lines, LINES_CAP, (lines) => setStart({ lines }))}
        {'softDrop' in position &&
          field('Soft-drop tally', position.softDrop, 0xffff, (softDrop) => setStart({ softDrop }))}
        {'profile' in setup && (
          <>
            {field('Power before', setup.profile.power, 0xffff, (power) =>
              set({ profile: { ...setup.profile, power } }),
            )}
            {field('Games before', setup.profile.games, UINT32_MAX, (games) =>
              set({ profile: { ...setup.profile, games } }),
            )}
          </>
        )}
      </div>
    </>
  );
}
