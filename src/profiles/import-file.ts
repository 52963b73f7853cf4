// Whatever is given to Import, told by its contents, since names and buttons are easily mixed up.

import { filetypemime } from 'magic-bytes.js';
import { need } from '../engine/input-error.ts';
import { parseCartridgeSave } from '../formats/cartridge-save.ts';
import { isText, NOT_TEXT } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { parseArchive } from './archive.ts';
import type { Incoming } from './merge.ts';
import { profileFromCartridge } from './profile.ts';

export interface ImportFile extends Incoming {
  /** Why each damaged profile of a cartridge's save was left out. */
  problems?: string[];
}

export function parseImport(bytes: Uint8Array, name: string): ImportFile {
  try {
    return isText(bytes) ? parseArchive(bytes, name) : inFile(name, () => parseSave(bytes));
  } catch (error) {
    // Only now, since the RAM of a good save may begin like any other file.
    inFile(name, () => refuseMistake(bytes, name));
    throw error;
  }
}

function parseSave(bytes: Uint8Array): ImportFile {
  const { profiles, problems } = parseCartridgeSave(bytes);
  return { profiles: profiles.map(profileFromCartridge), problems };
}

/** Names a file for which a complaint about a save or about JSON would mislead. */
function refuseMistake(bytes: Uint8Array, name: string): void {
  const [, group, type] =
    /\b(image|video|application(?=\/(?:pdf|zip)\b))\/(?:x-)?(\w+)/.exec(
      filetypemime(bytes).join(),
    ) ?? [];
  const kind = `${type?.toUpperCase()} ${group === 'image' ? 'picture' : 'file'}`;
  need(!type, `is a ${kind}, not an export of profiles or a cartridge save`);
  need(isText(bytes) || !/\.json$/i.test(name), NOT_TEXT);
}
