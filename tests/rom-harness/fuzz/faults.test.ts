// `npm run test:faults` plants them. This only shows early that they still fit the code.

import { expect, test } from 'vitest';
import { ENGINE_FAULTS } from '../../../scripts/faults/engine.ts';
import { faultyText, SOURCES } from '../../../scripts/faults/fault.ts';
import { ROM_FAULTS } from '../../../scripts/faults/rom.ts';

test('each planted fault finds its place, and no two are alike', () => {
  const faults = [...ENGINE_FAULTS, ...ROM_FAULTS];
  const texts = new Set(faults.map((fault) => faultyText(fault, SOURCES[fault.side])));
  expect(texts.size).toBe(faults.length);
  expect(texts.size).toBeGreaterThanOrEqual(50);
});

test.each([
  ['no such text', 'there 0 times'],
  ['game', /there \d\d+ times/],
])('a fault that needs "%s" is refused', (text, complaint) => {
  const fault = { side: 'engine', name: 'stale', file: 'step.ts', edits: [[text, '']] };
  expect(() => faultyText(fault, SOURCES.engine)).toThrow(complaint);
});
