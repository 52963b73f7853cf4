import { describe, expect, test } from 'vitest';
import { fixtureReplays, tdx } from '../support.ts';

const examples = fixtureReplays('examples');

test('both rule sets have examples', () => {
  expect(examples.map(({ replay }) => replay.rules).join(' ')).toBe(
    'dx dx dx dx tgm1 tgm1 tgm1 tgm1',
  );
});

describe.each(examples)('$name', ({ path, replay }) => {
  test.each(replay.rules === 'dx' ? ['engine', 'rom'] : ['engine'])(
    'gives its values on the %s side',
    (side) => {
      const trace = tdx('trace', path, '--side', side)
        .stdout.trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(replay.meta.expect.map(({ frame }) => trace[frame])).toMatchObject(replay.meta.expect);
    },
  );
});
