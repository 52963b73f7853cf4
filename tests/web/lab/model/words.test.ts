import { expect, test } from 'vitest';
import { Button } from '../../../../src/index.ts';
import { resolveReplay } from '../../../../src/replay/replay.ts';
import { inGame, withStart } from '../../../../src/web/lab/bench/position.ts';
import { Bench } from '../../../../src/web/lab/model/bench.ts';
import { GALLERY } from '../../../../src/web/lab/model/words.ts';
import { played } from '../../../support.ts';
import { benchOf } from '../support.ts';

const EDITS = Object.entries({
  'a new board': (bench) => bench.editSetup((replay) => withStart(replay, { board: [] })),
  'another game': (bench) => bench.editSetup((replay) => inGame(replay, 'TGM 20G')),
  'a button': (bench) => bench.setButtons(3, Button.Left),
  'a new frame': (bench) => bench.insertFrame(),
  'taking over': (bench) => bench.takeOver('live'),
});
const wordsOf = ({ timeline: { setup }, title }) => [title, setup.meta?.title, setup.comment];

test.each(EDITS)(
  "%s takes away a gallery entry's title and comment, until it is undone",
  (_, edit) => {
    for (const entry of GALLERY) {
      const bench = new Bench(entry, 'Untitled');
      edit(bench);
      expect(wordsOf(bench)).toEqual(['Untitled', undefined, undefined]);
      bench.undo();
      expect(wordsOf(bench)).toEqual([entry.meta.title, entry.meta.title, entry.comment]);
    }
  },
);

test.each(EDITS)("%s keeps the user's own title and comment", (_, edit) => {
  const bench = new Bench(GALLERY[0], 'Untitled');
  bench.setTitle('Mine');
  bench.setComment('Try this');
  edit(bench);
  expect(wordsOf(bench)).toEqual(['Mine', 'Mine', 'Try this']);
});

const low = { piece: 'O', x: 3, y: 16, rotation: 0 };
const resting = (mode) => ({
  start: { state: played({ mode, level: 20, start: { active: low } }, '10:.').save() },
});
const TOO_RESTED =
  'This game starts from a saved state, in which rest must be below the lock delay, 7.';

test.each([
  [
    { mode: '40lines', start: { board: Array(12).fill('X.........') } },
    { height: 5 },
    'The stack is too tall for height 5, which leaves 9 rows.',
  ],
  [
    { mode: '40lines', start: { active: low } },
    { height: 1 },
    'The piece in play would not fit. Move it first.',
  ],
  [resting('marathon'), { timing: { lockDelay: 7 } }, TOO_RESTED],
  [resting('versus'), { timing: { lockDelay: 7 } }, TOO_RESTED],
])("a refused edit speaks in the lab's words: %#", (options, changes, message) => {
  const edit = () =>
    benchOf(options).editSetup((replay) => resolveReplay({ ...replay, ...changes }));
  expect(edit).toThrow(expect.objectContaining({ message }));
});
