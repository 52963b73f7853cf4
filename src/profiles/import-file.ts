// Whatever is given to Import, told by its contents, since names and buttons are easily mixed up.

import { InputError } from '../engine/input-error.ts';
import { parseCartridgeSave } from '../formats/cartridge-save.ts';
import { decodeText } from '../text/decode.ts';
import { inFile } from '../text/messages.ts';
import { mistakenKind } from '../text/mistaken-files.ts';
import { parseArchive } from './archive.ts';
import type { Incoming } from './merge.ts';
import { profileFromCartridge } from './profile.ts';

/** As much as a cartridge's whole RAM, which may begin with anything. */
const HEAD_BYTES = 8192;

export interface ImportFile extends Incoming {
  /** Why each damaged profile of a cartridge's save was left out. */
  problems?: string[];
}

export function parseImport(bytes: Uint8Array, name: string): ImportFile {
  const stranger = mistakenKind(bytes);
  const isText = !/^\ufffd|[^\P{Cc}\s\x7f-\x9f]/u.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
  if (isText && !stranger) return parseArchive(bytes, name);
  return inFile(name, () => {
    if (stranger)
      throw new InputError(`is ${stranger}, not an export of profiles or a cartridge save`);
    const { profiles, problems } = parseCartridgeSave(bytes);
    return { profiles: profiles.map(profileFromCartridge), problems };
  });
}
