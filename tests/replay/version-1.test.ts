// These files stand for what users have stored. They must never be rewritten.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReport } from '../../rom-harness/cartridge/report.ts';
import { parseLink } from '../../src/replay/link.ts';
import { played } from '../support.ts';

test('a version 1 link opens', () => {
  const { replay, at } = parseLink(readFileSync('fixtures/version-1/link.txt', 'utf8'));
  expect([at, replay.comment]).toEqual([12, 'An I piece drops into a well']);
  expect(played(replay).view()).toMatchObject({ frame: 67, lines: 2, score: 1013 });
});

test('a version 1 report opens', () => {
  const { timing } = parseReport(readFileSync('fixtures/version-1/report.json'));
  expect(timing).toMatchObject({ dasDelay: 5, dasRepeat: 1, lockDelay: 30, entryDelay: 1 });
});
