// The replay file: a set-up and its inputs. docs/formats.md gives the format.

import * as v from 'valibot';
import type { DxSavedState } from '../engine/dx/save.ts';
import type { DxSetup } from '../engine/dx/setup.ts';
import { type GameKind, RULES_NAMES } from '../engine/index.ts';
import { InputError, need } from '../engine/input-error.ts';
import type { RulesName } from '../engine/rule-set.ts';
import type { TgmSavedState } from '../engine/tgm/save.ts';
import type { TgmSetup } from '../engine/tgm/setup.ts';
import type { VersusSavedState } from '../engine/versus/save.ts';
import type { VersusSetup } from '../engine/versus/setup.ts';
import { countFrames } from '../input/inputs.ts';
import { checkJsonLimits, indentedJson, modestJson, parseJson } from '../text/json.ts';
import { describe, inFile } from '../text/messages.ts';
import { type DxOptions, dxSetupEntries, resolveDxSetup } from './dx-setup.ts';
import {
  anyObject,
  check,
  freeObject,
  isRecord,
  mustBe,
  notNewerThan,
  oneOf,
  partial,
} from './schema.ts';
import { resolveTgmSetup, type TgmOptions, tgmSetupEntries } from './tgm-setup.ts';
import { type Version, version } from './versions.ts';
import { resolveVersusSetup, type VersusOptions, versusSetupEntries } from './versus-setup.ts';

const FORMAT = 'tdx-replay';
const VERSION = 2;
const WHOLE = 'the replay';

interface Recording {
  comment?: string;
  /** Runs of FRAMES:BUTTONS. */
  inputs: string;
  meta?: Record<string, unknown>;
}

export type DxReplay = DxSetup & Recording;
export type VersusReplay = VersusSetup & Recording & { opponent: { inputs: string } };
export type TgmReplay = TgmSetup & Recording;
export type SoloReplay = DxReplay | TgmReplay;
/** A checked replay with every default filled in. */
export type Replay = SoloReplay | VersusReplay;

export function isSoloDx(replay: Replay): replay is DxReplay {
  return replay.rules === 'dx' && replay.mode !== 'versus';
}

export type DxReplayOptions = DxOptions & Partial<Recording>;
/** A saved state says by itself which kind of game it is. */
type Resumed<State> = { start: { state: State } } & Partial<Recording>;
export type VersusReplayOptions = (
  | (VersusOptions & Partial<Recording>)
  | (Partial<VersusOptions> & Resumed<VersusSavedState>)
) & { opponent?: { inputs?: string } };
export type TgmReplayOptions =
  (TgmOptions & Partial<Recording>) | (Partial<TgmOptions> & Resumed<TgmSavedState>);
/** A replay as a program may give it: any key with a default can be left out. */
export type ReplayOptions =
  | DxReplayOptions
  | VersusReplayOptions
  | TgmReplayOptions
  | Resumed<DxSavedState | VersusSavedState | TgmSavedState>;

const headEntries = { format: oneOf([FORMAT]), version };
const head = notNewerThan(
  VERSION,
  v.pipe(
    anyObject(),
    v.looseObject(
      headEntries,
      `is missing; a replay has "format": "${FORMAT}" and "version": ${VERSION}`,
    ),
  ),
);

const inputs = v.string(mustBe('text such as "4:. 1:LA"'));
const commonEntries = {
  ...headEntries,
  comment: v.string(mustBe('text')),
  inputs,
  meta: freeObject(),
};
const dxBody = partial({ ...commonEntries, ...dxSetupEntries });
const versusBody = partial({
  ...commonEntries,
  ...versusSetupEntries,
  opponent: partial({ inputs }),
});
const tgmBody = partial({ ...commonEntries, ...tgmSetupEntries });
const anyRecord = anyObject();
const rulesName = v.object({ rules: oneOf(RULES_NAMES) });

interface ReplayKind {
  /** For messages. */
  name: string;
  /** Checks every key, and fills in the defaults. */
  resolve(options: unknown): Replay;
}

const KINDS: Readonly<Record<GameKind, ReplayKind>> = {
  dx: {
    name: 'a DX game for one',
    resolve(options) {
      const given = check(dxBody, options, WHOLE);
      return withRecording(resolveDxSetup(given), given);
    },
  },
  versus: {
    name: 'a versus match',
    resolve(options) {
      const given = check(versusBody, options, WHOLE);
      const opponent = { inputs: '', ...given.opponent };
      countFrames(opponent.inputs, 'opponent.inputs');
      return { ...withRecording(resolveVersusSetup(given), given), opponent };
    },
  },
  tgm: {
    name: 'a TGM game',
    resolve(options) {
      const given = check(tgmBody, options, WHOLE);
      return withRecording(resolveTgmSetup(given), given);
    },
  },
};

/** What tells the replays of one rule set from those of another. */
interface Dialect {
  /** The keys that no other rule set takes, of the replay and of its `start`. */
  ownKeys: readonly string[];
  ownStartKeys: readonly string[];
  /** Nothing for a saved state that does not say, of which its schema will complain. */
  kindOf(mode: unknown): ReplayKind | undefined;
}

const DIALECTS: Readonly<Record<RulesName, Dialect>> = {
  dx: {
    ownKeys: ['timing', 'handling', 'profile'],
    ownStartKeys: ['softDrop'],
    kindOf: (mode) =>
      mode === undefined ? undefined : KINDS[isWord(mode, 'versus') ? 'versus' : 'dx'],
  },
  tgm1: { ownKeys: ['kicks'], ownStartKeys: [], kindOf: () => KINDS.tgm },
};

/** A saved state speaks for a replay that does not say which kind of game it is. */
function kindOf(options: Record<string, unknown>): ReplayKind {
  const start = isRecord(options.start) ? options.start : {};
  const state = isRecord(start.state) ? start.state : {};
  const asked = options.rules ?? state.rules;
  const rules = asked == null ? 'dx' : check(rulesName, { rules: asked }, WHOLE).rules;
  const refuse = (key: string, value: unknown): void => {
    if (value === undefined) return;
    throw new InputError(`${key} belongs to the other rule set, and is not allowed with ${rules}`);
  };
  for (const other of RULES_NAMES) {
    if (other === rules) continue;
    for (const key of DIALECTS[other].ownKeys) refuse(key, options[key]);
    for (const key of DIALECTS[other].ownStartKeys) refuse(`start.${key}`, start[key]);
  }
  const kind = DIALECTS[rules].kindOf(options.mode ?? state.mode ?? '') as ReplayKind;
  need(
    kind === KINDS.versus || options.opponent === undefined,
    'opponent is allowed only in mode versus',
  );
  const savedRules = RULES_NAMES.find((name) => isWord(state.rules, name));
  const saved = (savedRules && DIALECTS[savedRules].kindOf(state.mode)) ?? kind;
  if (saved === kind) return kind;
  throw new InputError(`start.state is ${saved.name}, but rules and mode ask for ${kind.name}`);
}

function isWord(value: unknown, word: string): boolean {
  return typeof value === 'string' && value.toLowerCase() === word;
}

function withRecording<Setup extends object>(
  setup: Setup,
  given: Partial<Recording>,
): Setup & Recording {
  const { comment, inputs = '', meta } = given;
  if (inputs) countFrames(inputs);
  const replay = comment === undefined ? setup : { comment, ...setup };
  return Object.assign(replay, { inputs }, meta && { meta });
}

/** Checks a replay's keys, of which any may be missing, and fills in the defaults. */
export function resolveReplay(options: DxReplayOptions): DxReplay;
export function resolveReplay(options: VersusReplayOptions): VersusReplay;
export function resolveReplay(options: TgmReplayOptions): TgmReplay;
export function resolveReplay(options: unknown): Replay;
export function resolveReplay(options: unknown): Replay {
  return kindOf(check(anyRecord, options, WHOLE)).resolve(options);
}

/**
 * Reads a replay file from its text or bytes.
 *
 * @param name The file's name, for messages.
 * @throws {InputError} With one line that names the key and what is allowed.
 */
export function parseReplay(source: string | Uint8Array, name?: string): Replay {
  need(
    typeof source === 'string' || ArrayBuffer.isView(source),
    `parseReplay takes text or a Uint8Array, not ${describe(source)}`,
  );
  const json = inFile(name ?? 'replay', () => parseJson(source));
  return inFile(name, () => readReplayObject(json));
}

/** Checks a file's parsed JSON, in which `format` and `version` are required. */
export function readReplayObject(json: unknown): Replay {
  check(head, json, WHOLE);
  return resolveReplay(json);
}

/** A replay with the two keys that a stored one needs. */
export function withHead(replay: Replay): Replay & { format: string; version: Version } {
  return { format: FORMAT, version: VERSION, ...replay };
}

/**
 * Writes a replay file, with its whole timing, and what its handling departs in.
 *
 * @throws {InputError} If `parseReplay` would refuse the result.
 */
export function makeReplay(options: ReplayOptions): string {
  const { meta, ...replay } = resolveReplay(options);
  const given = Object.entries(replay.start).filter(([, value]) => !isBlank(value));
  const file = {
    ...withHead(replay),
    start: given.length > 0 ? Object.fromEntries(given) : undefined,
  };
  const keys = indentedJson(file).slice(0, -'\n}'.length);
  const last = meta ? `,\n  "meta": ${modestJson(meta).replaceAll('\n', '\n  ')}` : '';
  const text = `${keys}${last}\n}\n`;
  checkJsonLimits(text);
  return text;
}

/** A replay file on one line, to travel inside a movie or a link. */
export function makeCompactReplay(options: ReplayOptions): string {
  return JSON.stringify(JSON.parse(makeReplay(options)));
}

/** Whether a `start` key has its default. */
function isBlank(value: unknown): boolean {
  return value === 0 || value === '' || (Array.isArray(value) && value.length === 0);
}
