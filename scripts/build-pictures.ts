// Draws the pictures in the docs. Run it again when the art or the rules change.

import { readFileSync, writeFileSync } from 'node:fs';
import { makePng } from '../src/art/encoders.ts';
import { drawChart, kickChart, ROTATION_SYSTEMS } from '../src/art/kick-chart.ts';
import { type GifOptions, renderGif } from '../src/art/render.ts';
import { parseReplay } from '../src/replay/replay.ts';

const scale = 2;

const GIFS: Record<string, Partial<GifOptions> & { path: string }> = {
  'wall-climbing': { path: 'fixtures/gallery/wall-climbing.json', slow: 2 },
  climb: { path: 'fixtures/solve/climb-answer.json', slow: 6 },
  infinity: { path: 'fixtures/gallery/infinity.json' },
  'centre-column': { path: 'fixtures/gallery/centre-column.json', slow: 8 },
};

for (const system of ROTATION_SYSTEMS) {
  const png = makePng(drawChart(kickChart(system)), scale);
  writeFileSync(`docs/images/kicks-${system.kicks ?? system.rules}.png`, png);
}
for (const [name, { path, ...options }] of Object.entries(GIFS)) {
  const { parts } = renderGif(parseReplay(readFileSync(path), path), { scale, ...options });
  writeFileSync(`docs/images/${name}.gif`, Buffer.concat(Array.from(parts, ({ bytes }) => bytes)));
}
