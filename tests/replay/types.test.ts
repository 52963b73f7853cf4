import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support.ts';

const PROGRAM = `
import { createGame, type DxHandling, type DxTiming, makeReplay, parseReplay } from 'tdx-lockstep';

const dx = createGame({ level: 9, inputs: '1:.', comment: 'a whole replay' });
const tgm = createGame({ rules: 'tgm1' });
const versus = createGame({ mode: 'versus' });
const unknown = createGame(parseReplay(''));

createGame({ start: { state: dx.save() } }).view().shownScore;
createGame({ kicks: 'tgm3', start: { state: tgm.save() } }).view().grade;
createGame({ start: { state: versus.save() } }).view().wins;
createGame({ start: { state: unknown.save() } }).view().frame;
makeReplay({ start: { state: tgm.save() }, inputs: '1:.' });
makeReplay({ start: { state: versus.save() }, opponent: { inputs: '1:.' } });

const delays = { dasDelay: 1, dasRepeat: 1, softDrop: 1, lockDelay: 1, entryDelay: 1, lineClearDelay: 1 };
const timing: Partial<DxTiming> = { gravity: dx.save().timing.gravity, ...delays };
const handling: Partial<DxHandling> = { restarts: ['shift'], dropLock: 'step', kicks: { I0A: null } };
createGame({ handling }).save().handling?.order?.[0];
createGame({ timing, start: { state: { ...dx.save(), version: 1, timing } } }).view().shownScore;

// @ts-expect-error
createGame({ kicks: 'tgm3' });
// @ts-expect-error
createGame({ start: { state: tgm.save() } }).view().shownScore;
`;

test('the built types take a saved state of any kind, and a whole replay', () => {
  const project = scratchFolder();
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules/tdx-lockstep'), 'junction');
  writeFileSync(join(project, 'program.mts'), PROGRAM);
  const tsc = resolve('node_modules/typescript/bin/tsc');
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, 'program.mts'], {
    cwd: project,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
