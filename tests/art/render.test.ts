import { describe, expect, test } from 'vitest';
import { Bitmap, SceneBitmap } from '../../src/art/bitmap.ts';
import { Camera, film } from '../../src/art/camera.ts';
import { makePng } from '../../src/art/encoders.ts';
import { renderGif, STILLS } from '../../src/art/render.ts';
import { drawOptionsOf, drawScene, sceneSize } from '../../src/art/scenes.ts';
import { Button } from '../../src/index.ts';
import { gameAt } from '../../src/input/play.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { decodeGif, decodePng, enlarged, isSame } from './support.ts';

const start = {
  board: ['SS.ZZJJLL#', 'XXX....XXX'],
  active: { piece: 'I', x: 3, y: 2, rotation: 0 },
};
const inputs = '1:A 3:L 1:. 1:B 9:RD 25:D';
const GAMES = [
  ['DX', resolveReplay({ start, inputs })],
  ['TGM', resolveReplay({ rules: 'tgm1', start, inputs })],
  ['versus', resolveReplay({ mode: 'versus', start, inputs, opponent: { inputs: '7:R 1:A' } })],
];

const gifOf = (replay, options) =>
  Buffer.concat(
    Array.from(renderGif(replay, { scale: 1, ...options }).parts, ({ bytes }) => bytes),
  );
const timeOf = (images) => images.reduce((sum, { delay }) => sum + delay, 0);

describe.each(GAMES)('%s', (_, replay) => {
  const game = gameAt(replay, 'last');

  test('a PNG has every pixel that the game draws, enlarged, and no hole', () => {
    const png = decodePng(STILLS.png(game, 1));
    const scene = new SceneBitmap(...sceneSize(game.view(), game.ruleSet));
    drawScene(scene, game.view(), drawOptionsOf(game));
    const margin = (png.width - scene.width) / 2;
    const inPng = (at) =>
      png.pixels[(margin + Math.floor(at / scene.width)) * png.width + margin + (at % scene.width)];
    expect(scene.pixels.findIndex((pixel, at) => pixel !== 0 && pixel !== inPng(at))).toBe(-1);
    expect(png.pixels.every((pixel) => pixel >>> 24 === 255)).toBe(true);
    expect(isSame(decodePng(STILLS.png(game, 3)), enlarged(png, 3))).toBe(true);
  });

  test('a GIF shows each shot at its time, and ends on the last frame', () => {
    const images = decodeGif(gifOf(replay, { from: 2, to: 30 }));
    let time = 0;
    const shown = images.flatMap((image) => Array(image.delay).fill(image));
    const shots = [...film(replay, { from: 2, to: 30 })];
    for (const { picture, delay, frame } of shots) {
      const due = ((frame - 2) * 100) / game.ruleSet.framesPerSecond;
      expect(Math.abs(time - due)).toBeLessThan(2);
      expect(isSame(shown[time], picture), `frame ${frame}`).toBe(true);
      time += delay;
    }
    expect([shots[0].frame, timeOf(images)]).toEqual([2, time]);
    const held = 'opponent' in replay ? [Button.Down, 0] : [Button.Down];
    expect(isSame(images.at(-1), new Camera(gameAt(replay, 30)).shoot(held))).toBe(true);
  });

  test('a larger GIF is the same one, enlarged', () => {
    const [small, large] = [1, 2].map((scale) => decodeGif(gifOf(replay, { to: 6, scale })).at(-1));
    expect(isSame(large, enlarged(small, 2))).toBe(true);
  });
});

describe('the time of a GIF', () => {
  const busy = resolveReplay({ inputs: '1:L 1:R 1:U '.repeat(100) });

  test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 299])(
    'frames 0 to %i take their time, with no delay under 2',
    (to) => {
      const images = decodeGif(gifOf(busy, { to }));
      expect(timeOf(images)).toBe(Math.round(((to + 1) * 100) / 59.7275));
      expect(Math.min(...images.map(({ delay }) => delay))).toBeGreaterThanOrEqual(2);
    },
  );

  test.each([1000, 2 ** 32 - 10])('a game saved on frame %i takes its time too', (frame) => {
    const state = { ...gameAt(busy, 0).save(), frame };
    expect(timeOf(decodeGif(gifOf(resolveReplay({ start: { state }, inputs: '29:L' }))))).toBe(50);
  });

  test('a slow one has every frame', () => {
    const images = decodeGif(gifOf(busy, { to: 29, slow: 4 }));
    expect([images.length, timeOf(images)]).toEqual([30, 201]);
  });

  test('frames that look alike are one image', () => {
    const images = decodeGif(gifOf(resolveReplay({ start, inputs: '40:.' })));
    expect(images.map(({ delay }) => delay)).toEqual([69]);
  });
});

describe('the buttons of a GIF', () => {
  /** Up does nothing in the game, so only the pad can differ. */
  const imagesOf = (options) => decodeGif(gifOf(resolveReplay({ start, ...options })));

  test.each([1, 2, 3, 4, 5, 6, 7])(
    'a tap of one frame after %i others shows, merged or not',
    (wait) => {
      expect(imagesOf({ inputs: `${wait}:. 1:U 9:.` })).toHaveLength(3);
    },
  );

  test("the opponent's show too", () => {
    expect(imagesOf({ mode: 'versus', opponent: { inputs: '4:. 1:U 4:.' } })).toHaveLength(3);
  });

  test('each has a light of its own', () => {
    const camera = new Camera(gameAt(GAMES[1][1], 0));
    const masks = [0, 1, 2, 4, 8, 16, 32, 64];
    expect(new Set(masks.map((mask) => camera.shoot([mask]).pixels.join())).size).toBe(8);
  });
});

test('a GIF comes a part at a time, with no frame played ahead', () => {
  const endless = resolveReplay({
    start: { active: { piece: 'T', x: -1, y: 16, rotation: 1 } },
    inputs: '20:B 20:A '.repeat(5000),
  });
  const { to, parts } = renderGif(endless, { scale: 1 });
  const { bytes, frame } = parts.next().value;
  expect([to, frame, Buffer.from(bytes).toString('latin1', 0, 6)]).toEqual([200_000, 1, 'GIF89a']);
});

test('a picture with too many colours for a palette is not drawn wrongly', () => {
  const bitmap = new Bitmap(257, 1);
  bitmap.pixels.set([...bitmap.pixels.keys()]);
  expect(() => makePng(bitmap, 1)).toThrow('257 colours');
});

describe('wiki markup', () => {
  const wikiOf = (options) => STILLS.wiki(gameAt(resolveReplay(options), 0));
  const empty = (rows) => Array(rows).fill('..........');
  const field = (...rows) => `<playfield>\n${rows.flat().join('\n')}\n</playfield>\n`;
  const board = ['SS.ZZJJLLG', 'GGG....GGG'];

  test('has the piece, with grey for other blocks and for solid floor', () => {
    expect(wikiOf({ mode: '40lines', height: 1, start })).toBe(
      field(empty(2), '...IIII...', empty(11), board, 'GGGGGGGGGG', 'GGGGGGGGGG'),
    );
  });

  test('has both fields of versus', () => {
    expect(wikiOf({ mode: 'versus', start })).toBe(
      field(empty(2), '...IIII...', empty(13), board).repeat(2),
    );
  });

  test('has the hidden row when a piece reaches into it', () => {
    const active = { piece: 'I', x: -2, y: -2, rotation: 1 };
    expect(wikiOf({ rules: 'tgm1', start: { active } })).toBe(
      field('I.........', 'I.........', empty(19)),
    );
  });
});
