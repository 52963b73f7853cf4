// Each kind of game as the page needs it: stepped, heard, drawn, and summed up at its end.

import { type Player, versusPlayer } from '../../../cpu/index.ts';
import { startState as startDx } from '../../../engine/dx/start.ts';
import type { DxState } from '../../../engine/dx/state.ts';
import { step as stepDx } from '../../../engine/dx/step.ts';
import { FRAMES_PER_SECOND as DX_RATE } from '../../../engine/dx/timing.ts';
import { viewState as viewDx } from '../../../engine/dx/view.ts';
import { gradeOf } from '../../../engine/tgm/grades.ts';
import { pieceLetter } from '../../../engine/tgm/pieces.ts';
import { sectionEnd } from '../../../engine/tgm/scoring.ts';
import { startState as startTgm } from '../../../engine/tgm/start.ts';
import { step as stepTgm } from '../../../engine/tgm/step.ts';
import { CLEAR_FRAMES, FRAMES_PER_SECOND as TGM_RATE } from '../../../engine/tgm/timing.ts';
import { viewState as viewTgm } from '../../../engine/tgm/view.ts';
import { startState as startVersus } from '../../../engine/versus/start.ts';
import { step as stepVersus } from '../../../engine/versus/step.ts';
import { viewState as viewVersus } from '../../../engine/versus/view.ts';
import type { SoloRecord, TgmRecord, VersusRecord } from '../../../profiles/records.ts';
import type { Opponent } from '../../../profiles/suspended.ts';
import type { DxReplay, Replay, TgmReplay, VersusReplay } from '../../../replay/replay.ts';
import { timingKind } from '../../../replay/timing-kind.ts';
import type { AnyView, DrawOptions } from '../../shared/draw/options.ts';
import { GO_FRAME } from '../../shared/draw/scenes.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import { Tally } from './tally.ts';

type Shared = 'id' | 'date' | 'result' | 'startLevel' | 'level' | 'pieces' | 'clears';
type Summary = Omit<SoloRecord, Shared> | Omit<VersusRecord, Shared> | Omit<TgmRecord, Shared>;

export interface Run {
  readonly framesPerSecond: number;
  readonly state: { readonly frame: number; readonly phase: string };
  readonly tally: Tally;
  /** Plays a frame, and adds what happened to the cues. */
  step(buttons: number, opponentButtons: number, cues: Cue[]): void;
  view(): AnyView;
  drawOptions(): DrawOptions;
  /** The part of the game's record that belongs to its kind. */
  summary(): Summary;
  /** A computer player for the other side, who takes over from the present frame. */
  opponent?(): Player;
}

export function startRun(replay: Replay, opponent: Opponent | null): Run {
  if (replay.rules === 'tgm1') return tgmRun(replay);
  return replay.mode === 'versus' ? versusRun(replay, opponent ?? 'normal') : soloRun(replay);
}

const clearProgress = ({ timer, config }: DxState): number =>
  1 - timer / config.timing.lineClearDelay;

function soloRun(replay: DxReplay): Run {
  const state = startDx(replay);
  const tally = new Tally(state);
  return {
    framesPerSecond: DX_RATE,
    state,
    tally,
    step(buttons, _, cues): void {
      const { level } = state;
      stepDx(state, buttons);
      tally.follow(cues);
      if (state.level > level) cues.push('levelUp');
    },
    view: () => viewDx(state),
    drawOptions: () => ({ mode: replay.mode, clearing: [clearProgress(state)] }),
    summary: () => ({
      kind: replay.mode,
      score: state.shownScore,
      lines: state.cappedLines,
      frames: state.frame >>> 0,
      height: replay.height,
      power: state.power,
      timing: timingKind(replay.timing),
    }),
  };
}

function versusRun(replay: VersusReplay, opponent: Opponent): Run {
  const state = startVersus(replay);
  const [own] = state.sides;
  const tally = new Tally(own.game);
  const earlierRounds = { score: 0, lines: 0 };
  return {
    framesPerSecond: DX_RATE,
    state,
    tally,
    step(buttons, opponentButtons, cues): void {
      const { roundOver } = state;
      const { pending } = own;
      if (roundOver) {
        earlierRounds.score += own.game.shownScore;
        earlierRounds.lines += own.game.cappedLines;
      }
      stepVersus(state, buttons, opponentButtons);
      tally.follow(roundOver ? undefined : cues);
      if (!roundOver && own.pending < pending) cues.push('garbage');
    },
    view: () => viewVersus(state),
    drawOptions: () => ({ clearing: state.sides.map(({ game }) => clearProgress(game)) }),
    summary: () => ({
      kind: 'versus',
      score: earlierRounds.score + own.game.shownScore,
      lines: earlierRounds.lines + own.game.cappedLines,
      frames: state.frame >>> 0,
      opponent: typeof opponent === 'string' ? opponent : 'imitation',
      imitated: typeof opponent === 'string' ? null : opponent.imitated,
      wins: state.sides.map(({ wins }) => wins),
      timing: timingKind(replay.timing),
    }),
    opponent: () => versusPlayer(state, 1, opponent, replay.seed),
  };
}

function tgmRun(replay: TgmReplay): Run {
  const state = startTgm(replay);
  const tally = new Tally(state);
  const sections: number[] = [];
  let sectionStart = 0;
  return {
    framesPerSecond: TGM_RATE,
    state,
    tally,
    step(buttons, _, cues): void {
      const end = sectionEnd(state.level);
      stepTgm(state, buttons);
      tally.follow(cues);
      if (state.sound) cues.push(state.sound);
      if (state.phase === 'ready' && state.frame === 1) cues.push('ready');
      if (state.phase === 'ready' && state.frame === GO_FRAME) cues.push('go');
      if (state.level < end) return;
      sections.push(state.clock - sectionStart);
      sectionStart = state.clock;
      cues.push('levelUp');
    },
    view: () => viewTgm(state),
    drawOptions: () => ({
      clearing: [1 - state.timer / CLEAR_FRAMES],
      locked: { piece: pieceLetter(state.piece), x: state.x, y: state.y, rotation: state.rotation },
    }),
    summary: () => ({
      kind: 'tgm',
      score: state.score,
      lines: state.lines,
      frames: state.clock,
      mode: replay.mode,
      kicks: replay.kicks,
      grade: gradeOf(state.score, state.gates),
      gates: [...state.gates],
      sections: [...sections],
    }),
  };
}
