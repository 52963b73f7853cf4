import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_TIMING, TIMING_V1, TIMING_V2 } from '../../src/engine/dx/timing.ts';
import { makeMovie, makeMovieLog, parseMovie } from '../../src/formats/bk2.ts';
import { parseAny } from '../../src/formats/formats.ts';
import { parseFumen } from '../../src/formats/fumen.ts';
import { makeLink, parseLink } from '../../src/formats/link.ts';
import { log, movie } from './support.ts';

test.each(
  ['no-timing.json', 'link.txt', 'movie.bk2'].flatMap((name) => [
    [`fixtures/version-1/${name}`, TIMING_V1],
    [`fixtures/version-2/${name}`, TIMING_V2],
  ]),
)("%s has its version's timing, and keeps it in a new link or movie", (path, timing) => {
  const { replay } = parseAny(readFileSync(path), path);
  expect(replay.timing).toEqual(timing);
  expect(parseLink(makeLink({ replay, at: 0 })).replay).toEqual(replay);
  expect(parseMovie(makeMovie(replay)).timing).toEqual(timing);
  const written = JSON.parse(/^tdx-replay (.*)/.exec(makeMovieLog(replay))[1]);
  expect([written.version, written.timing]).toEqual([2, timing]);
});

test('a fumen, and a movie with no set-up, have the published timing', () => {
  const replays = [
    parseFumen('v115@vhAAgH').replay,
    parseMovie(movie('Platform GB')),
    parseMovie(Buffer.from(log(['|.........|']))),
  ];
  expect(replays.map(({ timing }) => timing)).toEqual(Array(3).fill(DEFAULT_TIMING));
});
