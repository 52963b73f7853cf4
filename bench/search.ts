// The searches, in CPU time. Name parts to run only those, or another built checkout to compare with:
//
//   npm run bench:search -- tas
//   npm run bench:search -- --against ../old

import { startGame } from '../src/engine/index.ts';
import { resolveReplay } from '../src/replay/replay.ts';
import { FEWEST, placements } from '../src/search/placements.ts';
import { type Figure, printFigures, quantile, runParts, shown, timed } from './figures.ts';
import { compareWith } from './search/against.ts';
import { ordinaryPositions, TAPS } from './search/positions.ts';
import { tas } from './search/tas.ts';

const PIECES = 20;

function calls(): Figure[] {
  const games = ordinaryPositions(PIECES).map((state) =>
    startGame(resolveReplay({ start: { state } })),
  );
  return FEWEST.flatMap((fewest) => {
    const times = games.flatMap((game) =>
      TAPS.map((tap) => timed(() => placements(game, { tap, fewest })).ms),
    );
    return [
      shown(`Fewest ${fewest}, median ms of ${times.length} calls`, quantile(times, 0.5), 1),
      shown('  the slowest', quantile(times, 1)),
    ];
  });
}

const [flag, other] = process.argv.slice(2);
if (flag === '--against' && other) printFigures('against', await compareWith(other));
else runParts({ calls, tas });
