// What the page hears, shows and records of TGM.

import { GO_FRAME } from '../../../../art/scenes.ts';
import { listenTo } from '../../../../engine/events.ts';
import { type GameOf, RULE_SETS } from '../../../../engine/index.ts';
import { EVERY_TGM_MODE } from '../../../../engine/tgm/modes.ts';
import { sectionEnd } from '../../../../engine/tgm/scoring.ts';
import type { TgmReplay } from '../../../../replay/replay.ts';
import { preciseTime } from '../../../../text/numbers.ts';
import type { Course, Observer } from '../observer.ts';

const SECTIONS: Course<GameOf<'tgm'>> = {
  title: 'Section times',
  every: RULE_SETS.tgm1.levelsPerStage,
  end: EVERY_TGM_MODE.lastLevel,
  distance: ({ level }) => level,
  figure: ({ state }) => state.clock,
  laps: true,
  label: (from, to) => `${from}–${to}`,
  text: preciseTime,
  lessIsBetter: true,
};

export function tgmObserver(game: GameOf<'tgm'>, { mode, kicks }: TgmReplay): Observer {
  const { state } = game;
  const heard = listenTo(state);
  const sections: number[] = [];
  let section = { startClock: 0, endLevel: sectionEnd(game.level) };
  return {
    course: SECTIONS,
    gauges: () => ({
      charge: [state.das, EVERY_TGM_MODE.dasDelay],
      lock: [state.phase === 'falling' ? state.rest : 0, EVERY_TGM_MODE.lockDelay],
    }),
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
