// Each drill is a position, and a judge that reads only the engine's state.

import type { ActivePiece, PieceLetter } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import type { AnyGame } from '../../../engine/index.ts';
import { EVERY_TGM_MODE } from '../../../engine/tgm/modes.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { counted } from '../../../text/numbers.ts';
import type { Drill, Practice } from '../shell.ts';

interface Exercise extends Drill {
  /** Tells it from the others of its family. */
  label: string;
  replay: Replay;
}

const seconds = (frames: number): string => (Math.floor(frames / 6) / 10).toFixed(1);

const CLIMB_FROM_Y = 15;
const CLIMB_ROWS = 8;

function climb(piece: PieceLetter): Exercise {
  const active = { piece, x: 0, y: CLIMB_FROM_Y, rotation: 2 };
  const rowsUp = ({ side }: AnyGame): number => Math.max(CLIMB_FROM_Y - side.y, 0);
  return {
    label: piece,
    replay: resolveReplay({ start: { active } }),
    goal: `Climb ${CLIMB_ROWS} rows up the wall, to the outline.`,
    hint: 'Turn left, move left once, then turn right. Each round gains a row.',
    target: { ...active, y: CLIMB_FROM_Y - CLIMB_ROWS },
    solution: ' 9:. 1:B 9:. 1:L 9:. 1:A'.repeat(CLIMB_ROWS).trim(),
    progress: (game) => `${rowsUp(game)} of ${CLIMB_ROWS} rows`,
    judge(game) {
      if (game.phase !== 'falling')
        return { passed: false, words: 'The piece locked before it reached the outline.' };
      if (rowsUp(game) < CLIMB_ROWS) return undefined;
      return {
        passed: true,
        words: `${counted(CLIMB_ROWS, 'row')} in ${seconds(game.frame)} seconds.`,
      };
    },
  };
}

const ALIVE_FRAMES = 600;

function infinity(level: number): Exercise {
  const start = { active: { piece: 'I', x: -1, y: 15, rotation: 1 } } as const;
  return {
    label: `Level ${level}`,
    replay: resolveReplay({ level, start }),
    goal: `Keep the piece from locking for ${ALIVE_FRAMES / 60} seconds.`,
    hint: 'Turn left and straight back, again and again. Each kick restarts the lock delay.',
    solution: ' 21:. 1:B 7:. 1:A'.repeat(ALIVE_FRAMES / 30).trim(),
    progress: ({ frame }) => `${Math.floor(frame / 60)} of ${ALIVE_FRAMES / 60} seconds`,
    judge({ phase, frame }) {
      if (phase !== 'falling')
        return { passed: false, words: `The piece locked after ${seconds(frame)} seconds.` };
      if (frame < ALIVE_FRAMES) return undefined;
      return {
        passed: true,
        words: `The piece is still alive after ${ALIVE_FRAMES / 60} seconds.`,
      };
    },
  };
}

/** The player takes over so long before the piece appears. */
const SPAWN_IN_FRAMES = 45;

/** No way leads to the target without initial rotation, so reaching it is proof enough. */
function initialRotation(
  target: ActivePiece,
  board: string[],
  hold: 'A' | 'B',
  shift: 'L' | 'R',
): Exercise {
  const sense = hold === 'B' ? 'right' : 'left';
  return {
    label: target.piece,
    replay: resolveReplay({
      rules: 'tgm1',
      mode: '20g',
      level: 500,
      start: { board, pieces: target.piece },
      inputs: `${EVERY_TGM_MODE.readyDelay - SPAWN_IN_FRAMES}:.`,
    }),
    goal: 'Lock the piece in the outline.',
    hint: `Hold the button that turns ${sense} before the piece appears, then move ${shift === 'L' ? 'left' : 'right'}.`,
    target,
    solution: `${SPAWN_IN_FRAMES - 20}:. 24:${hold} 24:${shift} 1:D`,
    judge({ phase, lastPiece, ruleSet }) {
      if (phase === 'ready' || phase === 'falling') return undefined;
      return cellsOf(ruleSet, lastPiece).join() === cellsOf(ruleSet, target).join()
        ? { passed: true, words: 'Only initial rotation gets the piece there.' }
        : { passed: false, words: 'The piece locked outside the outline.' };
    },
  };
}

const WELL = 'XXXXXXXXX.';

const FAMILIES = [
  {
    name: 'Climb the wall',
    game: 'DX',
    exercises: [...'TJLSZI'].map((piece) => climb(piece as PieceLetter)),
  },
  { name: 'Infinity', game: 'DX', exercises: [0, 9].map(infinity) },
  {
    name: 'Initial rotation',
    game: 'TGM at 20G',
    exercises: [
      initialRotation({ piece: 'I', x: 7, y: 17, rotation: 1 }, [WELL, WELL, WELL, WELL], 'A', 'R'),
      initialRotation(
        { piece: 'L', x: 8, y: 18, rotation: 1 },
        ['....XXX...', WELL, WELL],
        'B',
        'R',
      ),
      initialRotation(
        { piece: 'J', x: 1, y: 18, rotation: 3 },
        ['......X...', '....X.X...', 'XX.XXXXXXX', 'XX.XXXXXXX'],
        'A',
        'L',
      ),
    ],
  },
];

/** By family, from the easiest. */
export const DRILLS = FAMILIES.map(({ name, game, exercises }) => ({
  name,
  game,
  drills: exercises.map(({ label, replay, ...drill }) => ({
    label,
    name: `${name}: ${label}`,
    plan: { replay, opponent: null },
    drill,
  })),
}));

/** The drill that follows this one, if any does. */
export function nextDrill({ drill, back }: Practice): Practice | undefined {
  const all = DRILLS.flatMap(({ drills }) => drills);
  const next = all[all.findIndex((each) => each.drill === drill) + 1];
  return next && { ...next, back };
}
