// An export: everything in one versioned file.

import * as v from 'valibot';
import { need } from '../engine/input-error.ts';
import { makeReplay } from '../replay/replay.ts';
import {
  anyObject,
  type Checked,
  check,
  isRecord,
  mustBe,
  notNewerThan,
  object,
  oneOf,
  type Schema,
  text,
} from '../replay/schema.ts';
import { version } from '../replay/versions.ts';
import { parseJson } from '../text/json.ts';
import { inFile } from '../text/messages.ts';
import { isReplayKey, originalKey, readContents, replayKey, storedReplay } from './contents.ts';
import type { Database } from './database.ts';
import { storedProfile } from './profile.ts';
import { id } from './records.ts';
import { embeddedReplay, storedSuspension } from './suspended.ts';

const FORMAT = 'tdx-profiles';
const VERSION = 2;
/** Nearly the longest string that V8 can hold, so that whatever can be exported can be imported. */
export const MAX_ARCHIVE_MEBIBYTES = 511;

const many = <Item>(item: Schema<Item>): Schema<Item[]> => v.array(item, mustBe('a list'));

const archive = notNewerThan(
  VERSION,
  object({
    format: oneOf([FORMAT]),
    /** Each profile, replay and suspended game inside follows its own, and so do the settings. */
    version,
    profiles: many(storedProfile),
    replays: many(object({ id, replay: embeddedReplay })),
    suspended: many(storedSuspension),
    /** Records that the exporting release could not read, just as they were. */
    unreadable: many(object({ key: text(1000), value: v.optional(v.unknown()) })),
    /** The page's own settings, which it checks itself. */
    settings: v.optional(anyObject()),
  }),
);

export type Archive = Checked<typeof archive>;

export function parseArchive(source: string | Uint8Array, name: string): Archive {
  return inFile(name, () => {
    const json = parseJson(source, MAX_ARCHIVE_MEBIBYTES);
    const format =
      isRecord(json) && typeof json.format === 'string' ? json.format.toLowerCase() : '';
    need(format !== 'tdx-replay', 'is a replay, not an export of profiles; the lab opens replays');
    need(format === FORMAT, `is not an export of profiles, which has "format": "${FORMAT}"`);
    return check(archive, json, 'the export');
  });
}

export async function makeArchive(database: Database, settings?: object): Promise<string> {
  const { values } = await database.read(() => true);
  const { profiles, suspended, unreadable } = readContents(values);
  const replays: { id: string; replay: unknown }[] = [];
  for (const [key, value] of values) {
    if (!isReplayKey(key)) continue;
    const [gameId, replay] = [key.slice(replayKey('').length), storedReplay(value)];
    if (replay && v.is(id, gameId))
      replays.push({ id: gameId, replay: JSON.parse(makeReplay(replay)) });
    else unreadable.set(key, 'it is damaged, or newer');
  }
  const raw = [...unreadable.keys()].map((key) => ({
    key: originalKey(key),
    value: values.get(key),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, profiles, replays, suspended, unreadable: raw, settings })}\n`;
}
