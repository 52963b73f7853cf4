// The replay file: a set-up and its inputs. docs/replays.md gives the format.

import * as v from 'valibot';
import type { DxSetup } from '../engine/dx/setup.ts';
import { type DxOptions, dxSetupEntries, resolveDxSetup } from './dx-setup.ts';
import { InputError, inFile } from './errors.ts';
import { countFrames } from './inputs.ts';
import {
  anyObject,
  check,
  exactly,
  isRecord,
  mustBe,
  notNewerThan,
  oneOf,
  someOf,
} from './schema.ts';
import { parseJson } from './text.ts';

const FORMAT = 'tdx-replay';
const VERSION = 1;

interface Notes {
  comment?: string;
  meta?: Record<string, unknown>;
}

/** A checked replay with every default filled in. */
export type Replay = DxSetup & Notes & { inputs: string };

/** A replay as a program may give it: any key can be left out. */
export type ReplayOptions = DxOptions & Notes & { inputs?: string };

const headEntries = { format: oneOf([FORMAT]), version: exactly(VERSION) };
const head = notNewerThan(
  VERSION,
  v.pipe(
    anyObject(),
    v.looseObject(headEntries, `is missing; a replay has "format": "${FORMAT}" and "version": 1`),
  ),
);

const body = someOf({
  ...headEntries,
  comment: v.string(mustBe('text')),
  ...dxSetupEntries,
  inputs: v.string(mustBe('text such as "4:. 1:LA"')),
  meta: anyObject(),
});

/** The format has names for more than this release plays. They deserve better than "unknown". */
function refuseOtherGames(options: Record<string, unknown>): void {
  const is = (key: string, word: string): boolean =>
    typeof options[key] === 'string' && options[key].toLowerCase() === word;
  if (is('rules', 'tgm1')) {
    throw new InputError('rules must be "dx": this release, like its test ROM, covers DX only');
  }
  if (is('mode', 'versus')) {
    throw new InputError(
      'mode must be one of marathon, ultra, 40lines: this release, like its test ROM, has no versus',
    );
  }
  if (options.kicks !== undefined) {
    throw new InputError('kicks belongs to rules tgm1, and is not allowed with rules dx');
  }
  if (options.opponent !== undefined) {
    throw new InputError('opponent is allowed only in mode versus');
  }
}

/** Checks a replay's keys, of which any may be missing, and fills in the defaults. */
export function resolveReplay(options: unknown): Replay {
  if (isRecord(options)) refuseOtherGames(options);
  const { comment, inputs = '', meta, ...setup } = check(body, options, 'the replay');
  countFrames(inputs);
  return {
    ...(comment !== undefined && { comment }),
    ...resolveDxSetup(setup),
    inputs,
    ...(meta !== undefined && { meta }),
  };
}

/**
 * Reads a replay file from its text or bytes.
 *
 * @param name The file's name, for messages.
 * @throws {InputError} With one line that names the key and what is allowed.
 */
export function parseReplay(source: string | Uint8Array, name?: string): Replay {
  const json = inFile(name ?? 'replay', () => parseJson(source));
  return inFile(name, () => {
    check(head, json, 'the replay');
    return resolveReplay(json);
  });
}

/**
 * Writes a replay file, with its whole timing.
 *
 * @throws {InputError} If `parseReplay` would refuse the result.
 */
export function makeReplay(options: ReplayOptions): string {
  const { inputs, meta, start, ...setup } = resolveReplay(options);
  const given = Object.entries(start).filter(([, value]) => !isBlank(value));
  const file = {
    format: FORMAT,
    version: VERSION,
    ...setup,
    start: given.length > 0 ? Object.fromEntries(given) : undefined,
    inputs,
    meta,
  };
  // A list of numbers reads better on one line. No JSON string holds a line end, so none matches.
  const text = JSON.stringify(file, null, 2).replace(
    /\[\n[\d,\s]+\]/g,
    (list) => `[${list.slice(1, -1).trim().replace(/\s+/g, ' ')}]`,
  );
  return `${text}\n`;
}

/** Whether a `start` key has its default. */
function isBlank(value: unknown): boolean {
  return value === 0 || value === '' || (Array.isArray(value) && value.length === 0);
}
