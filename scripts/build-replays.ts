// Writes the games that `tdx verify` runs by default: DX's in fixtures/replays/, and TGM's in
// fixtures/tgm/. They hold set-ups and buttons, and no expected results.

import { writeFileSync } from 'node:fs';
import { makeReplay } from '../src/replay/replay.ts';
import { counterReplays } from './replays/counters.ts';
import { gameReplays } from './replays/games.ts';
import { moveReplays } from './replays/moves.ts';
import { tgmReplays } from './replays/tgm.ts';
import { waitReplays } from './replays/waits.ts';

const folders = {
  'fixtures/replays': { ...moveReplays(), ...waitReplays(), ...gameReplays(), ...counterReplays() },
  'fixtures/tgm': tgmReplays(),
};
for (const [folder, replays] of Object.entries(folders)) {
  for (const [name, replay] of Object.entries(replays)) {
    const file = makeReplay({ ...replay, meta: { player: 'computer' } });
    writeFileSync(`${folder}/${name}.json`, file);
  }
  console.log(`Wrote ${Object.keys(replays).length} computer-played replays to ${folder}.`);
}
