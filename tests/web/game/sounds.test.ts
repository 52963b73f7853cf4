import { expect, test } from 'vitest';
import { parseInputs } from '../../../src/index.ts';
import { resolveReplay } from '../../../src/replay/replay.ts';
import { Session } from '../../../src/web/game/play/session.ts';
import { Music, TUNES } from '../../../src/web/shared/sound/music.ts';

/** The frames on which a cue sounds. */
function heard(cue, start, inputs, handling) {
  const session = new Session(resolveReplay({ start, handling }));
  const frames = [...parseInputs(inputs)].flatMap((buttons) => {
    session.step(buttons);
    return session.cues.includes(cue) ? session.game.frame : [];
  });
  return { frames, session };
}

test.each([
  [10, 0, 0],
  [11, 1, 0],
  [13, 1, 0],
  [14, 2, 0],
  [16, 2, 0],
  [17, 2, 1],
])('a stack of %i rows has urgency %i, and %i alarms', (rows, urgency, alarms) => {
  // The O locks on top of the rest.
  const active = { piece: 'O', x: -1, y: 18 - rows, rotation: 0 };
  const start = { board: Array(rows - 2).fill('XX........'), active };
  const { frames, session } = heard('alarm', start, '1:D 40:.');
  expect([session.moves.pieces, session.observer.urgency(), frames.length]).toEqual([
    1,
    urgency,
    alarms,
  ]);
});

test.each([
  ['a free shift and a free turn', '1:R 1:. 1:A', []],
  ['each press against the wall', '1:L 1:. 1:L', [1, 3]],
  ['a direction held against it, once', '40:L', [1]],
])('refusals: %s', (_, inputs, frames) => {
  const active = { piece: 'O', x: -1, y: 5, rotation: 0 };
  expect(heard('refused', { active }, inputs).frames).toEqual(frames);
});

test('a turn that comes after the lock is not refused', () => {
  const active = { piece: 'T', x: 3, y: 16, rotation: 2 };
  const { frames } = heard('refused', { active }, '1:DA', { order: ['fall', 'turn', 'shift'] });
  expect(frames).toEqual([]);
});

test('auto-shift is heard as it reaches the wall, and so is a turn that has no room', () => {
  expect(heard('refused', { pieces: 'O' }, '50:L').frames).toHaveLength(1);
  const inWell = {
    board: Array(8).fill('XXXX.XXXXX'),
    active: { piece: 'I', x: 2, y: 14, rotation: 1 },
  };
  expect(heard('refused', inWell, '1:. 3:A').frames).toEqual([2]);
});

test('the more urgent the tune, the faster and higher it is', () => {
  const [calm, urgent, frantic] = [0, 1, 2].map((urgency) => {
    const notes = [];
    const synth = {
      context: { currentTime: 0 },
      play: (_, voice, hertz) => voice === 'pulse' && notes.push(hertz),
    };
    Object.assign(new Music(TUNES[0]), { urgency }).scheduleUntil(synth, null, 10);
    return notes;
  });
  for (const [less, more] of [
    [calm, urgent],
    [urgent, frantic],
  ]) {
    expect(more.length).toBeGreaterThan(less.length);
    expect(more[0]).toBeGreaterThan(less[0]);
  }
});
