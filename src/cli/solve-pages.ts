// `tdx solve --pages`: a fumen becomes a replay.

import { Option } from 'commander';
import { InputError } from '../engine/input-error.ts';
import { parsePages } from '../formats/fumen-pages.ts';
import { makeReplay } from '../replay/replay.ts';
import { playPages } from '../search/play-pages.ts';
import { MAX_FILE_BYTES } from '../text/decode.ts';
import { inFile, printable } from '../text/messages.ts';
import { checkOutput, readReplay, readUpTo, writeOutput } from './files.ts';
import { Exit, note, print, showProgress } from './output.ts';

interface PagesOptions {
  tap: number;
  out?: string;
  json?: true;
}

export function pagesOption(): Option {
  const description = "with --out: play this fumen file's pages under the replay's rules";
  return new Option('--pages <file>', description).conflicts(['frame', 'target', 'fewest']);
}

export function solvePages(path: string, fumen: string, { tap, out, json }: PagesOptions): void {
  if (out === undefined) throw new InputError('--pages needs --out, for the replay that it writes');
  const setup = readReplay(path);
  if (setup.mode === 'versus') {
    throw new InputError(`${printable(path)}: is a versus match; pages are played by one player`);
  }
  const { pages } = parsePages(readUpTo(fumen, MAX_FILE_BYTES), fumen);
  checkOutput(out, [path, fumen]);
  if (setup.inputs) note(`${path}: its inputs are left out, and the pages start from its set-up`);

  try {
    const onPage = (page: number, last: number): void => showProgress(`Page ${page} of ${last}`);
    const { replay, summary, ...result } = inFile(fumen, () =>
      playPages(setup, pages, tap, onPage),
    );
    writeOutput(out, makeReplay(replay), [path, fumen]);
    showProgress();
    const { unreached } = result;
    if (unreached) process.exitCode = Exit.Divergence;
    if (json) print(JSON.stringify({ ok: !unreached, ...result }));
    else print(`${unreached ? `${unreached.message}\n` : ''}Wrote ${printable(out)}: ${summary}.`);
  } finally {
    showProgress();
  }
}
