// What the page hears and records of each kind of game, beyond what all have in common.

import { GO_FRAME } from '../../../art/scenes.ts';
import type { AnyGame, GameKind } from '../../../engine/index.ts';
import { sectionEnd } from '../../../engine/tgm/scoring.ts';
import type { SoloRecord, TgmRecord, VersusRecord } from '../../../profiles/records.ts';
import type { Opponent } from '../../../profiles/suspended.ts';
import type { DxReplay, Replay, TgmReplay, VersusReplay } from '../../../replay/replay.ts';
import { timingKind } from '../../../replay/timing-kind.ts';
import type { Cue } from '../../shared/sound/effects.ts';

type Shared = 'id' | 'date' | 'result' | 'startLevel' | 'level' | 'pieces' | 'clears';
type GameOf<Kind extends GameKind> = Extract<AnyGame, { kind: Kind }>;

export interface Observer {
  /** Adds what has happened on this frame to the cues. */
  afterStep(cues: Cue[]): void;
  /** The part of the game's record that belongs to its kind. */
  summary(): Omit<SoloRecord, Shared> | Omit<VersusRecord, Shared> | Omit<TgmRecord, Shared>;
}

const OBSERVERS = {
  dx: soloObserver,
  versus: versusObserver,
  tgm: tgmObserver,
} satisfies Record<GameKind, unknown>;

/** @param game Started from this replay, so the two are of one kind. */
export function observe(game: AnyGame, replay: Replay, opponent: Opponent): Observer {
  return OBSERVERS[game.kind](game as never, replay as never, opponent);
}

function soloObserver(game: GameOf<'dx'>, { mode, height, timing }: DxReplay): Observer {
  const { state } = game;
  let { level } = game;
  return {
    afterStep(cues): void {
      if (game.level > level) cues.push('levelUp');
      level = game.level;
    },
    summary: () => ({
      kind: mode,
      score: state.shownScore,
      lines: state.cappedLines,
      frames: game.frame,
      height,
      power: state.power,
      timing: timingKind(timing),
    }),
  };
}

function versusObserver(
  game: GameOf<'versus'>,
  replay: VersusReplay,
  opponent: Opponent,
): Observer {
  const { state } = game;
  const [own] = state.sides;
  const totals = { score: 0, lines: 0 };
  let endedRounds = { ...totals };
  let { pending } = own;
  return {
    afterStep(cues): void {
      if (own.pending < pending) cues.push('garbage');
      // What still waits when a round ends never rises.
      pending = state.roundOver ? 0 : own.pending;
      totals.score = endedRounds.score + own.game.shownScore;
      totals.lines = endedRounds.lines + own.game.cappedLines;
      if (state.roundOver) endedRounds = { ...totals };
    },
    summary: () => ({
      kind: 'versus',
      ...totals,
      frames: game.frame,
      opponent: typeof opponent === 'string' ? opponent : 'imitation',
      imitated: typeof opponent === 'string' ? null : opponent.imitated,
      wins: state.sides.map(({ wins }) => wins),
      timing: timingKind(replay.timing),
    }),
  };
}

function tgmObserver(game: GameOf<'tgm'>, { mode, kicks }: TgmReplay): Observer {
  const { state } = game;
  const sections: number[] = [];
  let section = { startClock: 0, endLevel: sectionEnd(game.level) };
  return {
    afterStep(cues): void {
      if (state.sound) cues.push(state.sound);
      if (game.phase === 'ready' && game.frame === 1) cues.push('ready');
      if (game.phase === 'ready' && game.frame === GO_FRAME) cues.push('go');
      if (game.level < section.endLevel) return;
      sections.push(state.clock - section.startClock);
      section = { startClock: state.clock, endLevel: sectionEnd(game.level) };
      cues.push('levelUp');
    },
    summary() {
      const { score, lines, clock, grade, gates } = game.view();
      return {
        kind: 'tgm',
        score,
        lines,
        frames: clock,
        mode,
        kicks,
        grade,
        gates,
        sections: [...sections],
      };
    },
  };
}
