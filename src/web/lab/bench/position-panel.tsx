import type { JSX } from 'preact';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { Dropdown, NumberField, TextField } from '../../shared/widgets/fields.tsx';
import type { DetailProps } from '../page/lab.ts';
import { BoardEditor } from './board-editor.tsx';
import { GAMES, inGame, modeOf, positionFrom, positionOf, withStart } from './position.ts';

function checkQueue(text: string): string | undefined {
  return /^[ITZSJLO]{0,1024}$/i.test(text.replace(/\s/g, ''))
    ? undefined
    : 'Use up to 1,024 of the letters I T Z S J L O';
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
          options={Object.keys(GAMES)}
          onChange={(name) => edit((replay) => inGame(replay, name))}
        />
        <NumberField
          label="Level"
          value={setup.level}
          max={ruleSet.topStartLevel}
          onChange={(level) => set({ level })}
        />
        {mode.topHeight && 'height' in setup && (
          <NumberField
            label="Height"
            value={setup.height}
            max={mode.topHeight}
            onChange={(height) => set({ height })}
          />
        )}
        {'kicks' in setup && (
          <Dropdown
            label="Kicks"
            value={setup.kicks}
            options={ruleSet.kicks}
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
        {'profile' in setup && (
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
