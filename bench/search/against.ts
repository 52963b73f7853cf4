// The search of this build beside that of another checkout, in CPU time.

import { deepStrictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseReplay } from '../../src/replay/replay.ts';
import { atMost, type Figure, quantile, shown, type Timed, timed } from '../figures.ts';
import { ordinaryPositions, TAPS } from './positions.ts';

/** An older search may take a quarter of a minute on one position. */
const PIECES = 12;
const CLIMB = ['solve', 'fixtures/solve/climb-level0.json', '--tap', '15', '--json'];
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

const load = (root: string, path: string) => import(pathToFileURL(join(root, path)).href);

/** Of equally quick ways, two builds may give different ones. */
function answersOf(found: { cells: unknown; frames: number }[]): unknown {
  return found.map(({ cells, frames }) => [cells, frames]);
}

/** The other build's time comes first. */
function ratio(name: string, [theirs, ours]: number[]): Figure[] {
  return [
    shown(`${name}: times as fast`, theirs / ours, 1),
    shown('  the other build, ms', theirs, 1),
    shown('  this build, ms', ours, 1),
  ];
}

function sameAnswers<Run extends Timed<unknown>>(runs: Run[]): Run[] {
  deepStrictEqual(runs[1].result, runs[0].result);
  return runs;
}

async function calls(roots: string[]): Promise<Figure[]> {
  const builds = await Promise.all(
    roots.map(async (root) => ({
      ...(await load(root, 'dist/src/index.js')),
      ...(await load(root, 'dist/src/search/index.js')),
    })),
  );
  const pairs = ordinaryPositions(PIECES).flatMap((state) =>
    TAPS.map((tap) =>
      sameAnswers(
        builds.map(({ createGame, placements }) => {
          const game = createGame({ start: { state } });
          return timed(() => answersOf(placements(game, { tap })));
        }),
      ),
    ),
  );
  const times = [0, 1].map((build) => pairs.map((pair) => pair[build].ms));
  const at = (share: number): number[] => times.map((ms) => quantile(ms, share));
  return [
    ...ratio(`The median of ${pairs.length} calls`, at(0.5)),
    ...ratio('The slowest call', at(1)),
  ];
}

/** The page's bundle cannot be called from here, so both builds run from their source. */
async function framesLost(roots: string[]): Promise<Figure[]> {
  const replay = parseReplay(readFileSync('fixtures/tgm/gm.json'));
  const builds = await Promise.all(
    roots.map((root) => load(root, 'src/web/game/review/losses.ts')),
  );
  const runs = builds.map(({ lossesOf }) =>
    timed(() => [...lossesOf({ replay, from: 0, tap: 1 })].map(({ lost }) => lost)),
  );
  const times = sameAnswers(runs).map(({ ms }) => ms);
  return ratio(`Frames lost, ${runs[1].result.length} pieces of TGM`, times);
}

/** The whole command, with its start. */
function climb(roots: string[]): Figure[] {
  const runs = roots.map((root) => {
    const args = ['--import', REPORT_USAGE, join(root, 'dist/src/cli/main.js'), ...CLIMB];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
    const ms = (userCPUTime + systemCPUTime) / 1000;
    return { result: answersOf(JSON.parse(stdout).placements), ms, megabytes: maxRSS / 1024 };
  });
  const times = sameAnswers(runs).map(({ ms }) => ms);
  return [
    ...ratio('The climb at level 0 with tap 15', times),
    shown('  the other build, peak MB', runs[0].megabytes),
    atMost('  this build, peak MB', runs[1].megabytes, 128),
  ];
}

/** @param other A checkout that has been built. */
export async function compareWith(other: string): Promise<Figure[]> {
  const roots = [resolve(other), resolve(import.meta.dirname, '../..')];
  // A child's peak memory starts from its parent's, so it runs while that is small.
  return [...climb(roots), ...(await calls(roots)), ...(await framesLost(roots))];
}
