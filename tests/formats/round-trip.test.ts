// Whatever the product writes, it reads again.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { activeOf, cellsOf, stackOf } from '../../src/engine/geometry.ts';
import { RULE_SETS } from '../../src/engine/index.ts';
import { FORMATS, parseAny } from '../../src/formats/formats.ts';
import { makeLink } from '../../src/formats/link.ts';
import { createGame, parseInputs, parseReplay } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { inputs, setups } from '../arbitraries.ts';
import { played, SEEDED } from '../support.ts';

const numRuns = Number(process.env.READER_RUNS ?? 40);

/** A file with no ending, so that its contents alone must tell its format. */
const reopened = (data) => parseAny(Buffer.from(data), 'a').replay;

const comment = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('v115@vhAAgH', '#replay=1.AAAA', '\n[Input]\nLogKey:', '#Q=[](T)I', ' a; b '),
);
const replays = fc
  .tuple(setups, inputs, inputs, comment, fc.jsonValue({ maxDepth: 3 }), fc.boolean())
  .map(([setup, own, other, text, value, resumed]) =>
    resolveReplay({
      ...(resumed ? { start: { state: played(setup, other).save() } } : setup),
      ...(setup.mode === 'versus' && { opponent: { inputs: other } }),
      inputs: own,
      comment: text,
      meta: JSON.parse(JSON.stringify({ value })),
    }),
  );

test.each([
  ...Object.entries(FORMATS).flatMap(([name, { make }]) => (make ? [[name, make]] : [])),
  ['link', (replay) => makeLink({ replay, at: 0 })],
])('any game comes back whole from its %s', (_, make) => {
  const property = fc.property(replays, (replay) => {
    expect(reopened(make(replay))).toEqual(replay);
  });
  fc.assert(property, { ...SEEDED, numRuns });
});

test('a replay reads from within a Markdown fence', () => {
  const replay = resolveReplay({ comment: '``` v115@vhAAgH' });
  expect(reopened(`\n\`\`\`json\r\n${FORMATS.replay.make(replay)}\`\`\`\n`)).toEqual(replay);
});

/** The rows that are not full, from the floor up, with the piece in play as "@". */
function picture(rules, view) {
  const rows = view.board.map((row) => [...row]);
  const active = activeOf(view);
  const cells = active ? cellsOf(RULE_SETS[rules], active) : [];
  const open = rows.filter((row) => row.includes('.'));
  for (const [x, y] of cells) if (y >= 0) rows[y][x] = '@';
  return stackOf(open.map((row) => row.join('')));
}

test('any frame comes back from its fumen, under its own rules', () => {
  const phases = new Set();
  const property = fc.property(replays, (replay) => {
    const game = createGame(replay);
    let last;
    for (const buttons of parseInputs(replay.inputs)) {
      game.step(buttons);
      if (game.phase === last && game.frame % 97 > 0) continue;
      last = game.phase;
      phases.add(game.phase);
      const back = reopened(FORMATS.fumen.makeFrame(game, replay.comment));
      expect([back.rules, createGame(back).next]).toEqual([replay.rules, game.next]);
      expect(picture(back.rules, createGame(back).view())).toEqual(
        picture(replay.rules, game.view()),
      );
    }
  });
  fc.assert(property, { ...SEEDED, numRuns });
  expect([...phases]).toEqual(expect.arrayContaining(['falling', 'clearing', 'entry', 'over']));
});

test.each([
  ['line-clear.json', ['T.........', 'XXX.XXXXXX']],
  ['solid-floor.json', ['XXXX..XXXX']],
])('the fumen of the last frame of %s reads back', (name, board) => {
  const game = played(parseReplay(readFileSync(`fixtures/cases/${name}`)));
  expect(reopened(FORMATS.fumen.makeFrame(game)).start.board).toEqual(board);
});
