// What sets the strengths apart, and how a profile's habits become a strength.

import type { Weights } from '../judge.ts';
import { QUICKEST_GAP } from '../pilot.ts';
import { ATTACK, SURVIVE } from './weights.ts';

/** How a person plays, for the computer to imitate. */
export interface Habits {
  /** Over whole games, delays included, at 3,600 frames a minute. */
  piecesPerMinute: number;
  /** The share of cleared lines that came from Tetrises, 0–1. */
  tetrisShare: number;
}

export type Style = 'easy' | 'normal' | 'hard' | Habits;

export interface Traits extends Habits {
  /** Frames from a spawn to the first press, on average. */
  reaction: number;
  /** The fewest frames between presses, and how many more a piece's presses may take. */
  gap: number;
  gapSpread: number;
  /** How many landings it weighs with the preview. With 1 it ignores the preview. */
  foresight: number;
  /** The most by which it misjudges a landing. A new hole costs about 20. */
  misjudgement: number;
  /** The share of pieces that it drops one column off. */
  slips: number;
  tucks: boolean;
  /** Whether it keeps to its pace at all costs: by steering as it drops, and by stalling. */
  keepsPace: boolean;
  /** What it plays by when it wants a Tetris, and at other times. */
  attack: Weights;
  survive: Weights;
}

const HARD: Traits = {
  piecesPerMinute: Infinity,
  tetrisShare: 1,
  reaction: 0,
  gap: QUICKEST_GAP,
  gapSpread: 0,
  foresight: 6,
  // Just enough that two of them, dealt the same pieces, do not play the same game.
  misjudgement: 0.5,
  slips: 0,
  tucks: true,
  keepsPace: false,
  attack: ATTACK,
  survive: SURVIVE,
};

const NORMAL: Traits = {
  ...HARD,
  piecesPerMinute: 34,
  tetrisShare: 0.35,
  reaction: 16,
  gap: 9,
  gapSpread: 3,
  foresight: 2,
  misjudgement: 6,
  slips: 0.035,
};

const EASY: Traits = {
  ...HARD,
  piecesPerMinute: 18,
  tetrisShare: 0,
  reaction: 32,
  gap: 14,
  gapSpread: 6,
  foresight: 1,
  misjudgement: 20,
  slips: 0.12,
  tucks: false,
};

/** NaN, as from a profile with no games, gives `min`. */
function within(value: number, min: number, max: number): number {
  return value > min ? Math.min(value, max) : min;
}

/** A quicker player reacts sooner and taps faster. One who makes Tetrises cannot be erring much. */
function imitate(habits: Habits): Traits {
  const piecesPerMinute = within(habits.piecesPerMinute, 5, 200);
  const tetrisShare = within(habits.tetrisShare, 0, 1);
  const slowness = within((60 - piecesPerMinute) / 50, 0, 1);
  const untidiness = (0.25 + slowness) * (1 - tetrisShare);
  return {
    ...HARD,
    piecesPerMinute,
    tetrisShare,
    reaction: 24 * slowness,
    gap: QUICKEST_GAP + Math.round(6 * slowness),
    gapSpread: Math.round(3 * slowness),
    foresight: 6 - Math.round(4 * slowness),
    misjudgement: 1 + 7 * untidiness,
    slips: 0.002 + 0.05 * untidiness,
    keepsPace: true,
  };
}

export function traitsOf(style: Style): Traits {
  if (typeof style !== 'string') return imitate(style);
  return { easy: EASY, normal: NORMAL, hard: HARD }[style];
}
