// What the page hears and records of each kind of game, beyond what all have in common.

import { GO_FRAME } from '../../../art/scenes.ts';
import { listenTo } from '../../../engine/events.ts';
import type { AnyGame, GameKind, GameOf } from '../../../engine/index.ts';
import { sectionEnd } from '../../../engine/tgm/scoring.ts';
import type { LinkRecord, SoloRecord, TgmRecord, VersusRecord } from '../../../profiles/records.ts';
import type { Opponent, Pair } from '../../../profiles/suspended.ts';
import type { DxReplay, Replay, TgmReplay, VersusReplay } from '../../../replay/replay.ts';
import { timingKind } from '../../../replay/timing-kind.ts';
import type { Cue } from '../../shared/sound/effects.ts';
import type { Urgency } from '../../shared/sound/music.ts';
import { DxSounds } from './dx-sounds.ts';
import { isBetweenPeople, MatchSide } from './match.ts';

type Shared = 'id' | 'date' | 'result' | 'startLevel' | 'level' | 'pieces' | 'clears';

interface Rivals {
  opponent: Opponent;
  pair?: Pair;
}

export interface Observer {
  /** Adds what has happened on this frame to the cues. */
  afterStep(cues: Cue[]): void;
  /** How the music should sound now, where it follows the stack. */
  urgency?(): Urgency;
  /** The part of the game's record that belongs to its kind. */
  summary():
    | Omit<SoloRecord, Shared>
    | Omit<VersusRecord, Shared>
    | Omit<LinkRecord, Shared>
    | Omit<TgmRecord, Shared>;
  /** Between two people, all in which the second player's record differs from the first's. */
  secondSummary?(): Partial<LinkRecord>;
}

const OBSERVERS = {
  dx: soloObserver,
  versus: versusObserver,
  tgm: tgmObserver,
} satisfies Record<GameKind, unknown>;

/** @param game Started from this replay, so the two are of one kind. */
export function observe(game: AnyGame, replay: Replay, rivals: Rivals): Observer {
  return OBSERVERS[game.kind](game as never, replay as never, rivals);
}

function soloObserver(game: GameOf<'dx'>, replay: DxReplay): Observer {
  const { mode, height } = replay;
  const { state } = game;
  let { level } = game;
  const sounds = new DxSounds(state);
  return {
    urgency: () => sounds.urgency,
    afterStep(cues): void {
      sounds.afterStep(cues);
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
      timing: timingKind(replay),
    }),
  };
}

function versusObserver(game: GameOf<'versus'>, replay: VersusReplay, rivals: Rivals): Observer {
  const { state } = game;
  const isLink = isBetweenPeople(replay);
  const sides = (isLink ? [0, 1] : [0]).map((side) => new MatchSide(game, side));
  const totalsOf = (side: number) => ({
    ...sides[side].totals,
    frames: game.frame,
    wins: [side, 1 - side].map((each) => state.sides[each].wins),
    timing: timingKind(replay),
  });
  const { opponent, pair } = rivals;
  return {
    urgency: () => Math.max(...sides.map(({ sounds }) => sounds.urgency)) as Urgency,
    afterStep(cues): void {
      const heard: Cue[] = [];
      for (const side of sides) side.afterStep(heard);
      // What both do on one frame sounds once.
      for (const cue of heard) if (!cues.includes(cue)) cues.push(cue);
    },
    summary: () =>
      isLink
        ? { kind: 'link', ...totalsOf(0), side: 0, against: pair?.second?.name ?? null }
        : {
            kind: 'versus',
            ...totalsOf(0),
            opponent: typeof opponent === 'string' ? opponent : 'imitation',
            imitated: typeof opponent === 'string' ? null : opponent.imitated,
          },
    secondSummary: () => ({
      ...totalsOf(1),
      result: game.view().opponent.result ?? 'topout',
      level: state.sides[1].game.level,
      pieces: sides[1].moves.pieces,
      clears: [...sides[1].moves.clears],
      side: 1,
      against: pair?.firstName ?? null,
    }),
  };
}

function tgmObserver(game: GameOf<'tgm'>, { mode, kicks }: TgmReplay): Observer {
  const { state } = game;
  const heard = listenTo(state);
  const sections: number[] = [];
  let section = { startClock: 0, endLevel: sectionEnd(game.level) };
  return {
    afterStep(cues): void {
      cues.push(...heard().filter((event) => event === 'initialRotation' || event === 'landing'));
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
