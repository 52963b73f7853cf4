import 'fake-indexeddb/auto';
import { makeArchive, parseArchive } from '../../src/profiles/archive.ts';
import { importArchive } from '../../src/profiles/merge.ts';
import { openDatabase } from '../../src/profiles/opening.ts';
import { newId } from '../../src/profiles/profile.ts';
import { ProfileStore } from '../../src/profiles/store.ts';
import { resolveReplay } from '../../src/replay/replay.ts';

/** Stores with one name are two tabs of one browser. */
export function openStore(name = newId(), report = () => {}) {
  return new ProfileStore(openDatabase(report, name));
}

export const exported = (store) => makeArchive(store.database);
export const imported = (store, text) =>
  importArchive(store.database, parseArchive(text, 'backup.json'));
export const carry = async (from, to) => imported(to, await exported(from));

let clock = 1_700_000_000_000;

export function gameOf(changes = {}) {
  const totals = { score: 1000, lines: 10, frames: 3600, pieces: 30, clears: [2, 0, 0, 2] };
  const solo = { kind: 'marathon', height: 0, power: 100, timing: 'published' };
  const own = changes.kind === 'tgm' || changes.kind === 'versus' ? {} : solo;
  return {
    id: newId(),
    date: ++clock,
    result: 'topout',
    startLevel: 0,
    level: 1,
    ...totals,
    ...own,
    ...changes,
  };
}

export const TGM = {
  kind: 'tgm',
  mode: 'normal',
  kicks: 'tgm1',
  grade: '8',
  gates: [false, false, false],
  sections: [],
};
export const REPLAY = resolveReplay({ inputs: '9:L' });

export function suspensionOf(profileId, id = newId(), replay = REPLAY) {
  return { version: 1, id, profileId, date: ++clock, opponent: null, replay };
}

export async function profileOf(store, id) {
  return (await store.load()).profiles.find((profile) => profile.id === id);
}

/** Every key and value. */
export async function everything({ database }) {
  return Object.fromEntries((await database.read(() => true)).values);
}

export const NOTHING = {
  profiles: 0,
  games: 0,
  suspended: 0,
  advanced: 0,
  replays: 0,
  unreadable: 0,
  ended: 0,
  reordered: 0,
  renamed: [],
};
