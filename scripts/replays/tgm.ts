// TGM's replays, each about one rule or a few, so that a fault spoils as few of them as it can.

import { MECHANICS } from '../../rom-harness/compare/mechanics.ts';
import { GRAVITY_LEVELS } from '../../rom-harness/compare/tgm-mechanics.ts';
import { EVERY_BUTTON, masher, STEERING } from '../../rom-harness/fuzz/players.ts';
import { tgmPlayer } from '../../src/cpu/index.ts';
import { Button } from '../../src/engine/button.ts';
import type { PieceLetter } from '../../src/engine/game.ts';
import { EVERY_TGM_MODE } from '../../src/engine/tgm/modes.ts';
import { PIECE_LETTERS } from '../../src/engine/tgm/pieces.ts';
import { nextGradeScore } from '../../src/engine/tgm/scoring.ts';
import type { TgmState } from '../../src/engine/tgm/state.ts';
import type { TgmOptions } from '../../src/replay/tgm-setup.ts';
import { scatteredBlocks } from './moves.ts';
import { type Recording, recordWith, search, untilLock } from './record.ts';

type Options = Omit<TgmOptions, 'rules'> & { comment: string; inputs?: string };
type Replays = Record<string, Options>;
/** Makes the source of a game's buttons, which gives `undefined` to stop. */
type Hands = (game: TgmState) => () => number | undefined;

const { Down, C } = Button;
const WELL = 'XXXXXXXXX.';
/** Upright in the right column, on the floor. */
const I_IN_THE_WELL = { piece: 'I', x: 7, y: 17, rotation: 1 } as const;

function record(options: Options, hands: Hands, wanted?: readonly string[]): Recording<Options> {
  return recordWith({ rules: 'tgm1', ...options }, hands, wanted);
}

/** Random buttons, with the first seed that reaches every mechanic that matches. */
function mashed(
  wanted: RegExp,
  allowed: number,
  longest: number,
  options: (seed: number) => Options,
  hands: (buttons: () => number) => Hands = (buttons) => () => buttons,
): Options {
  const names = Object.keys(MECHANICS.tgm1).filter((name) => wanted.test(name));
  return search(names, (seed) =>
    record(options(seed), hands(masher(seed, allowed, longest)), names),
  );
}

function turns(): Replays {
  const among = (wanted: RegExp, pieces: string, kicks: Options['kicks'], about: string): Options =>
    mashed(wanted, STEERING | C, 2, (seed) => ({
      comment: `${about}, among scattered blocks`,
      kicks,
      level: 170,
      start: { board: scatteredBlocks(seed), pieces: pieces.repeat(12) },
    }));
  // One placed piece makes them all, so that a game with its own waits and pieces is tried too.
  const kicks = ([...'ZSJLT'] as PieceLetter[]).map((piece) => {
    const wanted = new RegExp(`^(kick ${piece} [rl]|centre column stops ${piece})`);
    const options = (seed: number): Options => ({
      comment: `The kicks of the ${piece} piece, among scattered blocks`,
      start: { board: scatteredBlocks(seed), active: { piece, x: 3, y: 5, rotation: 0 } },
    });
    return [`kicks-${piece.toLowerCase()}`, mashed(wanted, STEERING | C, 2, options, untilLock)];
  });
  const shapes = [...PIECE_LETTERS].map((piece) => [
    `shapes-${piece.toLowerCase()}`,
    mashed(new RegExp(`^(shape ${piece}|turn by|two turn)`), STEERING | C | Down, 6, () => ({
      comment: `The ${piece} piece locks in each rotation`,
      start: { pieces: piece.repeat(12) },
    })),
  ]);
  return {
    ...Object.fromEntries([...kicks, ...shapes]),
    'kicks-right-first': among(/^kick right/, 'T', 'tgm1', 'Right is tried before left'),
    'kicks-i': among(/in tgm1/, 'I', 'tgm1', 'The I piece is refused where later games kick'),
    'kicks-t-no-floor': among(
      /^no floor kick in tgm1/,
      'T',
      'tgm1',
      'The T piece gets no floor kick',
    ),
    'ace-kicks': among(
      /^kick (I|T up)/,
      'IT',
      'ace',
      'The later kicks of I and T, as ACE has them',
    ),
    'tgm3-i-walls': among(/^kick I [rl]/, 'I', 'tgm3', 'The wall kicks of the I piece'),
    'tgm3-i-floor': among(
      /^kick I up|for I|mid-air/,
      'I',
      'tgm3',
      'The floor kicks of the I piece',
    ),
    'tgm3-t-floor': among(/^kick T up|for T/, 'T', 'tgm3', 'The floor kick of the T piece'),
  };
}

function controls(): Replays {
  const tall = Array<string>(18).fill('XXXX.XXXXX');
  return {
    'auto-shift': mashed(
      /auto-shift|not charge|Left and Right/,
      Button.Left | Button.Right,
      40,
      () => ({
        comment: 'Left and Right, held through the delays between pieces',
        level: 260,
      }),
    ),
    'auto-shift-after-a-clear': {
      comment: 'Left is held for just too short a time before a spawn, though long after the clear',
      start: { board: [WELL], active: I_IN_THE_WELL },
      inputs: '1:D 50:L 8:. 30:L',
    },
    'initial-rotation': mashed(/^initial rotation( by two buttons)?$/, STEERING | C, 40, () => ({
      comment: 'Turn buttons are held as pieces spawn',
      mode: '20g',
    })),
    'initial-rotation-at-the-top': mashed(
      /^initial rotation (blocked|saves)/,
      STEERING | C,
      40,
      (seed) => ({
        comment: 'Pieces spawn on a tall stack, with turn buttons held',
        seed,
        level: 260,
        start: { board: tall },
      }),
    ),
    'ace-at-the-top': mashed(
      /spawn above the field in ace|above row 0|topout|^initial rotation$/,
      STEERING | C | Down,
      20,
      (seed) => ({
        comment: 'Pieces spawn above the field, and lock there on a tall stack',
        seed,
        kicks: 'ace',
        level: 170,
        start: { board: tall },
      }),
    ),
    'soft-drop': mashed(/soft drop/, Down | Button.Left, 4, () => ({
      comment: 'Down, with and without a direction, at 2G',
      level: 300,
    })),
    'lock-delay': {
      comment: 'An O piece rests for 29 frames on each of two steps, and locks on the floor',
      mode: '20g',
      start: {
        board: ['XX........', 'XXX.......'],
        active: { piece: 'O', x: 0, y: 16, rotation: 0 },
      },
      inputs: '28:. 1:R 28:. 1:R 40:.',
    },
    'lock-above-the-field': {
      comment: 'An I piece locks with two cells above row 0, which a clear does not bring down',
      start: {
        board: ['XXXXXXXXX.', ...Array<string>(19).fill('.XXXXXXXXX')],
        active: { ...I_IN_THE_WELL, y: -2 },
      },
      inputs: '1:D 80:.',
    },
    'mash-every-button': mashed(/hidden row|topout/, EVERY_BUTTON, 25, (seed) => ({
      comment: 'Random sets of all nine buttons, up to a top-out with a lock in the hidden row',
      seed,
      level: 90,
    })),
  };
}

/** A piece falls by itself on the level before each step of gravity, and the next one on the step. */
function gravity(): Replays {
  const entries = GRAVITY_LEVELS.map((from) => {
    // No piece takes the level into a new hundred.
    const level = from % 100 === 0 ? from : from - 1;
    const { replay } = record(
      {
        comment: `Pieces fall by themselves, as gravity changes at level ${from}`,
        level,
        start: { active: { piece: 'I', x: -2, y: -2, rotation: 1 } },
      },
      (game) => () => (game.level <= from ? 0 : undefined),
    );
    return [`gravity-${String(from).padStart(3, '0')}`, replay];
  });
  return Object.fromEntries(entries);
}

/** A single scores 1 point at level 0. */
function grades(): Replays {
  const replays: Replays = {};
  for (let score = nextGradeScore(0); score !== null; score = nextGradeScore(score)) {
    replays[`grade-${String(score).padStart(6, '0')}`] = {
      comment: `A single takes the score from one short of ${score} to just that`,
      start: { board: [WELL], active: I_IN_THE_WELL, score: score - 1 },
      inputs: '31:.',
    };
  }
  return replays;
}

/** Slow pieces can hang this long, and still be steered. */
const LONGEST_STALL = 600;

/** The computer lets its first pieces hang, for just so long that it meets a gate on this frame. */
function stalled(level: number, clock: number): Options {
  const options = {
    comment: `The gate at ${level} is met with ${clock} frames on the clock`,
    start: { score: 130_000 },
  };
  for (let [stall, tries] = [0, 0]; tries < 20; tries++) {
    let [left, hung, met] = [stall, 0, 0];
    const { replay } = record(options, (game) => {
      const player = tgmPlayer(game);
      return () => {
        if (game.level >= level) return undefined;
        met = game.clock + 1;
        hung = game.phase === 'falling' ? hung + 1 : 0;
        return hung > 0 && hung <= LONGEST_STALL && left-- > 0 ? 0 : player.buttons();
      };
    });
    if (met === clock) return replay;
    stall += clock - met;
  }
  throw new Error(`no stall meets the gate at ${level} on frame ${clock}`);
}

function scoring(): Replays {
  const clear = (comment: string, rows: number, level: number, score = 0): Options => ({
    comment,
    level,
    start: { board: Array<string>(rows).fill(WELL), active: I_IN_THE_WELL, score },
    inputs: '110:.',
  });
  // A single at the level before a gate scores a quarter of the gate's level, rounded up.
  const gates = EVERY_TGM_MODE.gates.flatMap(({ level, score }) =>
    [0, 1].map((short) => [
      `gate-${level}${short ? '-one-point-short' : ''}`,
      clear(
        `The gate at ${level} is met with ${score - short} points`,
        1,
        level - 1,
        score - short - Math.ceil(level / 4),
      ),
    ]),
  );
  const timedGates = EVERY_TGM_MODE.gates.flatMap(({ level, clock }) => [
    [`gate-${level}-just-in-time`, stalled(level, clock)],
    [`gate-${level}-one-frame-late`, stalled(level, clock + 1)],
  ]);
  const computer = (options: Options, wanted: string[]): Options =>
    search(wanted, (seed) =>
      record(
        { ...options, seed },
        (game) => {
          const player = tgmPlayer(game);
          return () => player.buttons();
        },
        wanted,
      ),
    );
  return {
    ...Object.fromEntries([...gates, ...timedGates]),
    'clear-double': clear('A double at level 41', 2, 41),
    'clear-triple': clear('A triple takes the level past the stop at 99', 3, 99),
    'clear-tetris': {
      ...clear('A Tetris leaves a row behind', 4, 10),
      start: { board: ['X.........', WELL, WELL, WELL, WELL], active: I_IN_THE_WELL },
    },
    'clear-bravo': clear('A Tetris empties the field', 4, 10),
    combo: computer({ comment: 'Clears in a row, and a piece that ends them', level: 100 }, [
      'combo',
      'combo ends',
      'soft-drop bonus',
    ]),
    'stop-at-99': {
      comment: 'Pieces take the level to 599 and no further',
      level: 597,
      inputs: '330:D',
    },
    'stop-at-998': {
      comment: 'Pieces take the level to 998 and no further',
      level: 996,
      inputs: '330:D',
    },
    randomizer: mashed(/redrawn|repeats|run out/, Down, 60, (seed) => ({
      comment: 'Two given pieces, and then each way in which the randomizer draws',
      seed,
      mode: '20g',
      start: { pieces: 'OI' },
    })),
  };
}

export function tgmReplays(): Record<string, Options & TgmOptions> {
  const all = Object.entries({
    ...turns(),
    ...controls(),
    ...gravity(),
    ...grades(),
    ...scoring(),
  });
  return Object.fromEntries(all.map(([name, options]) => [name, { rules: 'tgm1', ...options }]));
}
