// Writes fixtures/replays/, the games that `tdx verify` runs by default. They hold set-ups and
// buttons, and no expected results.

import { writeFileSync } from 'node:fs';
import { makeReplay } from '../src/replay/replay.ts';
import { counterReplays } from './replays/counters.ts';
import { gameReplays } from './replays/games.ts';
import { moveReplays } from './replays/moves.ts';
import { waitReplays } from './replays/waits.ts';

const replays = { ...moveReplays(), ...waitReplays(), ...gameReplays(), ...counterReplays() };
for (const [name, replay] of Object.entries(replays)) {
  const file = makeReplay({ ...replay, meta: { player: 'computer' } });
  writeFileSync(`fixtures/replays/${name}.json`, file);
}
console.log(`Wrote ${Object.keys(replays).length} computer-played replays.`);
