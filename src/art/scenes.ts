// Each game's whole picture.

import { clockSeconds, ULTRA_FRAMES } from '../engine/dx/counters.ts';
import type { DxView } from '../engine/dx/game.ts';
import { GOAL_LINES } from '../engine/dx/phases.ts';
import type { DxState } from '../engine/dx/state.ts';
import { activeOf, cellsOf, isBlocked } from '../engine/geometry.ts';
import {
  type AnyGame,
  type AnyView,
  type GameKind,
  type GameOf,
  RULE_SETS,
} from '../engine/index.ts';
import type { RuleSet, RulesName } from '../engine/rule-set.ts';
import type { TgmView } from '../engine/tgm/game.ts';
import { EVERY_TGM_MODE } from '../engine/tgm/modes.ts';
import { nextGradeScore, sectionEnd } from '../engine/tgm/scoring.ts';
import type { VersusView } from '../engine/versus/game.ts';
import { ROUNDS_TO_WIN } from '../engine/versus/state.ts';
import { minutesAndSeconds, preciseTime } from '../text/numbers.ts';
import type { SceneBitmap } from './bitmap.ts';
import { CELL } from './blocks.ts';
import { drawText } from './font.ts';
import { type DrawOptions, FIELD_WIDTH, FRAME, Painter } from './painter.ts';
import { EDGE, MUTED, PANEL, PAPER, RED, YELLOW } from './palette.ts';

/** The widest picture, which still doubles on a 360-pixel phone. */
export const SCENE_WIDTH = 176;
/** One field with its panels, which fills that phone at two and a half. */
const SOLO_WIDTH = 144;
const SIDE = 88;
const SIDE_WIDTH = SOLO_WIDTH - SIDE;
const OPPONENT_OFFSET = 90;
/** Above TGM's field. With them its picture is 180 high, which divides 720, 900, 1080 and 1440. */
const PREVIEW_ROWS = 2;
/** The frame on which TGM's READY gives way to GO, a little over a second before the first piece. */
export const GO_FRAME: number = EVERY_TGM_MODE.readyDelay - 71;

const digits = (value: number, count: number): string => String(value).padStart(count, '0');

const clearProgress = ({ timer, config }: DxState): number =>
  1 - timer / config.timing.lineClearDelay;

/** The words for each result of a game for one. */
const ENDINGS = { finished: 'CLEAR!', topout: 'GAME OVER' };
const ULTRA_ENDINGS = { finished: 'TIME!', topout: 'TOPPED OUT' };

interface Scene<Game = AnyGame> {
  rules: RulesName;
  size: [width: number, height: number];
  corner: [x: number, y: number];
  /** Gets only the views of its own kind of game. */
  draw(painter: Painter, view: AnyView, options: DrawOptions): void;
  /** What the game's picture shows beyond its trace line. */
  optionsOf(game: Game): DrawOptions;
}

const SCENES: { [Kind in GameKind]: Scene<GameOf<Kind>> } = {
  dx: {
    rules: 'dx',
    size: [SOLO_WIDTH, 150],
    corner: [FRAME, FRAME],
    draw: drawDx,
    optionsOf({ state }) {
      const { mode } = state.config;
      const endings = mode === 'ultra' ? ULTRA_ENDINGS : ENDINGS;
      return {
        mode,
        clearing: [clearProgress(state)],
        banner: state.result ? endings[state.result] : undefined,
      };
    },
  },
  versus: {
    rules: 'dx',
    size: [SCENE_WIDTH, 180],
    corner: [FRAME, 33],
    draw: drawVersus,
    optionsOf({ state: { sides, roundOver }, phase }) {
      const [banner, opponentBanner] = sides.map((_, side) => {
        if (!roundOver) return undefined;
        const [lost, won] = [side, 1 - side].map((each) => sides[each].game.phase === 'over');
        if (lost === won) return 'DRAW';
        return `${phase === 'over' ? 'MATCH' : 'ROUND'} ${won ? 'WON' : 'LOST'}`;
      });
      return { clearing: sides.map(({ game }) => clearProgress(game)), banner, opponentBanner };
    },
  },
  tgm: {
    rules: 'tgm1',
    size: [SOLO_WIDTH, 180],
    corner: [FRAME, 18],
    draw: drawTgm,
    optionsOf: ({ state, lastPiece }) => ({
      clearing: [1 - state.timer / EVERY_TGM_MODE.clearDelay],
      locked: lastPiece,
      banner: state.result ? ENDINGS[state.result] : undefined,
    }),
  },
};

export function drawOptionsOf(game: AnyGame): DrawOptions {
  const scene: Scene = SCENES[game.kind];
  return { ruleSet: game.ruleSet, ...scene.optionsOf(game) };
}

function sceneOf(view: AnyView, { id } = RULE_SETS.dx): Scene {
  if ('opponent' in view) return SCENES.versus;
  return Object.values(SCENES).find(({ rules }) => rules === id) as Scene;
}

/** The pixels by which a scene grows at its top, where a variant shows more rows than it has room for. */
function headroom(ruleSet?: RuleSet): number {
  return Math.max((ruleSet?.rowsShownAbove ?? 0) - PREVIEW_ROWS, 0) * CELL;
}

export function sceneSize(view: AnyView, ruleSet?: RuleSet): Scene['size'] {
  const [width, height] = sceneOf(view, ruleSet).size;
  return [width, height + headroom(ruleSet)];
}

/** The pixel at the top left of row 1, in the player's field. */
export function fieldCorner(view: AnyView, ruleSet?: RuleSet): Scene['corner'] {
  const [left, top] = sceneOf(view, ruleSet).corner;
  return [left, top + headroom(ruleSet)];
}

/** Brings a bitmap up to date. One bitmap serves for one size of scene and one rule set. */
export function drawScene(bitmap: SceneBitmap, view: AnyView, options: DrawOptions): void {
  const { ruleSet = RULE_SETS.dx } = options;
  sceneOf(view, ruleSet).draw(new Painter(bitmap, ruleSet, options), view, options);
}

/** The labels and values beside a DX field, with the original's limits on their digits. */
export function dxPanels(view: DxView, mode: DrawOptions['mode']): [string, string][] {
  const seconds = clockSeconds(view.frame);
  const clock = minutesAndSeconds(mode === 'ultra' ? ULTRA_FRAMES / 60 - seconds : seconds);
  const toGo = view.result === 'finished' ? 0 : Math.max(GOAL_LINES - view.shownLines, 0);
  return [
    ['SCORE', digits(view.shownScore, 7)],
    mode === '40lines' ? ['TO GO', digits(toGo, 2)] : ['LINES', digits(view.shownLines, 5)],
    ['LEVEL', digits(view.level, 2)],
    ['TIME', mode === '40lines' ? preciseTime(Math.min(view.frame, seconds * 60 + 59)) : clock],
  ];
}

function drawDx(painter: Painter, view: DxView, { mode, banner }: DrawOptions): void {
  painter.field(view, ...fieldCorner(view));
  painter.banner(banner, FRAME, 66);
  painter.surroundings([view.next], () => {
    painter.frame(...fieldCorner(view), view.board.length - 1);
    painter.panel(SIDE, 0, SIDE_WIDTH, 38, 'NEXT');
    painter.preview(view.next, SIDE + SIDE_WIDTH / 2, 24);
  });
  for (const [index, [label, value]] of dxPanels(view, mode).entries()) {
    painter.counter(SIDE, 41 + index * 28, SIDE_WIDTH, 25, label, value);
  }
}

function drawVersus(painter: Painter, view: VersusView, options: DrawOptions): void {
  const { banner, opponentBanner, sideNames = ['1P', '2P'] } = options;
  const { opponent, wins, pending } = view;
  const [left, top] = fieldCorner(view);
  painter.field(view, left, top);
  painter.field(opponent, left + OPPONENT_OFFSET, top, { side: 1 });
  painter.banner(banner, FRAME, 96);
  painter.banner(opponentBanner, FRAME + OPPONENT_OFFSET, 96);
  const shown = [view.next, view.level, opponent.next, opponent.level, ...wins, ...pending];
  painter.surroundings([shown, sideNames], () => drawVersusPanels(painter, view, sideNames));
}

function drawVersusPanels(painter: Painter, view: VersusView, names: readonly string[]): void {
  const { bitmap } = painter;
  const [, top] = fieldCorner(view);
  const height = (view.board.length - 1) * CELL;
  for (const [side, own] of [view, view.opponent].entries()) {
    const left = FRAME + side * OPPONENT_OFFSET;
    painter.box(left - FRAME, 0, FIELD_WIDTH + 2 * FRAME, 29);
    drawText(bitmap, names[side], left + 2, 5, PAPER);
    drawText(bitmap, `LV ${digits(own.level, 2)}`, left + 2, 17, MUTED);
    for (let round = 0; round < ROUNDS_TO_WIN; round++) {
      bitmap.fill(left + 23 + round * 6, 6, 4, 5, round < view.wins[side] ? YELLOW : EDGE);
    }
    painter.preview(own.next, left + 61, 15);
    painter.frame(left, top, own.board.length - 1);
    // The garbage that waits to rise, up the inner edge of each frame.
    const pending = Math.min(view.pending[side] * CELL, height);
    const edge = side === 0 ? left + FIELD_WIDTH : left - FRAME;
    bitmap.fill(edge, top + height - pending, FRAME, pending, RED);
  }
}

/** The row in which the active piece would land, in the first section, which shows a ghost. */
export function ghostRow(view: TgmView): number | undefined {
  const active = activeOf(view);
  if (!active || view.level >= RULE_SETS.tgm1.levelsPerStage) return undefined;
  const cells = cellsOf(RULE_SETS.tgm1, active);
  let drop = 0;
  while (!cells.some(([x, y]) => isBlocked(view.board, [x, y + drop + 1]))) drop++;
  return active.y + drop;
}

function drawTgm(painter: Painter, view: TgmView, { banner, hideField }: DrawOptions): void {
  const { ruleSet } = painter;
  painter.field(view, ...fieldCorner(view, ruleSet), { ghostY: ghostRow(view), isOutlined: true });
  const countdown = view.frame < GO_FRAME ? 'READY' : 'GO!';
  painter.banner(
    banner ?? (view.phase === 'ready' && !hideField ? countdown : undefined),
    FRAME,
    92,
  );
  const shown = [view.next, view.grade, view.score, view.level];
  painter.surroundings(shown, () => drawTgmPanels(painter, view));
  painter.counter(SIDE, 155 + headroom(ruleSet), SIDE_WIDTH, 25, 'TIME', preciseTime(view.clock));
}

function drawTgmPanels(painter: Painter, view: TgmView): void {
  const { bitmap, ruleSet } = painter;
  const [left, top] = fieldCorner(view, ruleSet);
  const above = Math.max(ruleSet.rowsShownAbove, PREVIEW_ROWS);
  painter.frame(left, top - above * CELL, above + view.board.length - 1, 2);
  let y = 0;
  const panel = (height: number, label: string, value = '', scale = 1): void => {
    painter.panel(SIDE, y, SIDE_WIDTH, height, label, value, scale);
    y += height + 1;
  };
  if (ruleSet.rowsShownAbove === 0) {
    // The preview stands over the columns in which it will spawn.
    bitmap.fill(left, top - PREVIEW_ROWS * CELL, FIELD_WIDTH, PREVIEW_ROWS * CELL, PANEL);
    painter.preview(view.next, left + ('IO'.includes(view.next) ? 5 : 4.5) * CELL, top - CELL);
    bitmap.fill(left, top - 1, FIELD_WIDTH, 1, MUTED);
    panel(42, 'GRADE', view.grade, 3);
  } else {
    // Pieces spawn where the preview would be, so it goes to the side.
    for (const x of [left - 2, left + FIELD_WIDTH]) bitmap.fill(x, top - 1, 2, 1, YELLOW);
    panel(22 + headroom(ruleSet), '');
    painter.preview(view.next, SIDE + SIDE_WIDTH / 2, y >> 1);
    panel(19, '');
    drawText(bitmap, 'GRADE', SIDE + 5, y - 14, MUTED);
    drawText(bitmap, view.grade.padStart(2), SIDE + 40, y - 14, YELLOW);
  }
  panel(25, 'NEXT AT', String(nextGradeScore(view.score) ?? '------'));
  panel(25, 'SCORE', String(view.score));
  panel(59, 'LEVEL');
  drawText(bitmap, digits(view.level, 3), SIDE + 17, y - 43, PAPER, 2);
  bitmap.fill(SIDE + 17, y - 26, 34, 1, EDGE);
  drawText(bitmap, String(sectionEnd(view.level)), SIDE + 17, y - 22, MUTED, 2);
}
