import { expect, test } from 'vitest';
import { Random } from '../../rom-harness/random.ts';
import { SceneBitmap } from '../../src/art/bitmap.ts';
import { drawScene, sceneSize } from '../../src/art/scenes.ts';
import { computerPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/index.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { Session } from '../../src/web/game/play/session.ts';

const bytes = ({ pixels }) => Buffer.from(pixels.buffer);
const OPTIONS = [
  {},
  { flash: true },
  { patterns: false },
  { hideNext: true },
  { hideField: true },
  { banner: 'READY' },
];

test.each([
  ['DX', { mode: '40lines', level: 5 }, 1],
  ['versus', { mode: 'versus' }, 2],
  ['TGM', { rules: 'tgm1' }, 0],
])('in %s, copying only the changes gives every frame as if painted whole', (_, setup, seed) => {
  const replay = resolveReplay({ seed: 1, ...setup });
  const session = new Session(replay, 'hard');
  const { game } = session;
  const player = computerPlayer(game, { seed });
  const size = sceneSize(game.view(), game.ruleSet);
  const [kept, canvas] = [new SceneBitmap(...size), new SceneBitmap(...size)];
  const random = new Random(1);
  let chosen = {};
  while (session.phase !== 'over') {
    const { frame } = game;
    // It stacks for a while, and then tops out.
    session.step(frame < 1500 ? player.buttons() : frame % 4 && Button.Down);
    if (random.chance(0.03)) chosen = random.pick(OPTIONS);
    const view = game.view();
    const options = { ...session.drawOptions(), ...chosen };
    drawScene(kept, view, options);
    const { top, height } = kept.takeChanges();
    const [from, to] = [top * kept.width, (top + height) * kept.width];
    canvas.pixels.set(kept.pixels.subarray(from, to), from);

    const whole = new SceneBitmap(...size);
    drawScene(whole, view, options);
    expect(bytes(canvas).equals(bytes(whole)), `frame ${view.frame}`).toBe(true);
  }
  expect(session.moves.clears).not.toEqual([0, 0, 0, 0]);
});

test('a frame on which nothing moves changes no row, and a fall only those of the piece', () => {
  const start = { active: { piece: 'O', x: 3, y: 5, rotation: 0 } };
  const session = new Session(resolveReplay({ start }));
  const bitmap = new SceneBitmap(...sceneSize(session.game.view()));
  const heights = Array.from({ length: 53 }, () => {
    session.step(0);
    drawScene(bitmap, session.game.view(), {});
    return bitmap.takeChanges().height;
  });
  expect(heights).toEqual([150, ...Array(50).fill(0), 24, 0]);
});

test.each([
  ['40 Lines', { mode: '40lines' }],
  ['TGM', { rules: 'tgm1' }],
])("in %s, the clock's hundredths change only the rows of its panel", (_, setup) => {
  const start = { active: { piece: 'O', x: 3, y: 5, rotation: 0 } };
  const session = new Session(resolveReplay({ ...setup, start }));
  const bitmap = new SceneBitmap(...sceneSize(session.game.view(), session.game.ruleSet));
  const heights = Array.from({ length: 9 }, () => {
    session.step(0);
    drawScene(bitmap, session.game.view(), session.drawOptions());
    return bitmap.takeChanges().height;
  });
  expect(heights.slice(1)).toEqual(Array(8).fill(25));
});
