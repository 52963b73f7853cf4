// Every piece's rotations and kicks, found by asking games, and a card that shows each.

import { Button } from '../engine/button.ts';
import type { DxHandling } from '../engine/dx/handling.ts';
import type { ActivePiece, PieceLetter } from '../engine/game.ts';
import { cellsOf, EMPTY_ROW } from '../engine/geometry.ts';
import { type AnyGame, RULE_SETS, startGame } from '../engine/index.ts';
import type { Cell, Centres, RuleSet, RulesName, Turn } from '../engine/rule-set.ts';
import { ANTICLOCKWISE, CLOCKWISE, type Kick } from '../engine/rule-set.ts';
import { describeStop } from '../explain/turns.ts';
import { resolveReplay } from '../replay/replay.ts';
import { Bitmap } from './bitmap.ts';
import { blocks, CELL, GRID } from './blocks.ts';
import { drawText, textWidth } from './font.ts';
import { INK, MUTED, PANEL, PAPER, RED, YELLOW } from './palette.ts';

/** The keys of a replay that choose how pieces turn. */
export interface RotationSystem {
  rules: RulesName;
  kicks?: string;
  handling?: Partial<DxHandling>;
}

export const ROTATION_SYSTEMS: readonly RotationSystem[] = Object.values(RULE_SETS).flatMap(
  ({ id: rules, kicks }) =>
    kicks.length > 0 ? kicks.map((name) => ({ rules, kicks: name })) : { rules },
);

export interface ChartedTurn {
  button: 'A' | 'B';
  /** The rotation that it leads to. */
  to: number;
  /** What is tried, in order, if it does not fit in place. */
  kicks: readonly Kick[];
  /** The rule by which a block in some place leaves it with no kick after all. */
  exception?: string;
}

export interface ChartedRotation {
  ruleSet: RuleSet;
  piece: PieceLetter;
  rotation: number;
  turns: ChartedTurn[];
  /** With its box at `MID_AIR`. */
  centres: Partial<Centres>;
}

/** Clear of the walls, the ceiling and the floor. */
const MID_AIR = { x: 3, y: 8 };

function gameWith(system: RotationSystem, active: ActivePiece, block?: Cell): AnyGame {
  const board = Array<string>(RULE_SETS[system.rules].rows).fill(EMPTY_ROW);
  if (block) board[block[1]] = [...EMPTY_ROW].with(block[0], 'X').join('');
  return startGame(resolveReplay({ ...system, start: { board, active } }));
}

function chartTurn(system: RotationSystem, active: ActivePiece, button: 'A' | 'B'): ChartedTurn {
  const { ruleSet } = gameWith(system, active);
  const turn = ruleSet.turnOf(Button[button]) as Turn;
  const to = (active.rotation + turn) & 3;
  const cells = cellsOf(ruleSet, active);
  const entered = cellsOf(ruleSet, { ...active, rotation: to }).filter(
    ([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y),
  );
  // On the floor a piece has all its kicks. One that enters no new cell is never blocked.
  const drop = ruleSet.rows - 1 - Math.max(...cells.map(([, y]) => y));
  const { kicks } = gameWith(system, { ...active, y: active.y + drop }).kickPlan(turn);
  if (kicks.length === 0 || entered.length === 0) return { button, to, kicks: [] };
  const plans = entered.map((block) => gameWith(system, active, block).kickPlan(turn));
  return { button, to, kicks, exception: plans.map(describeStop).find(Boolean) };
}

/** Those of the falling piece. It has no alternate one where a handling has changed both its kicks. */
export function centresInUse(game: AnyGame): Partial<Centres> {
  const { active, ruleSet } = game;
  if (!active || !ruleSet.centres) return {};
  const centres = ruleSet.centres(active);
  const kicksAboutIt = (turn: Turn): boolean =>
    game.kickPlan(turn).kicks.some(({ isAboutAlternate }) => isAboutAlternate);
  return kicksAboutIt(CLOCKWISE) || kicksAboutIt(ANTICLOCKWISE)
    ? centres
    : { ordinary: centres.ordinary };
}

/** A row for each piece, with its four rotations. */
export function kickChart(system: RotationSystem): ChartedRotation[][] {
  const { ruleSet } = startGame(resolveReplay(system as unknown));
  return Array.from(ruleSet.pieceLetters as Iterable<PieceLetter>, (piece) =>
    [0, 1, 2, 3].map((rotation) => {
      const active = { piece, rotation, ...MID_AIR };
      const turns = (['A', 'B'] as const).map((button) => chartTurn(system, active, button));
      const centres = centresInUse(gameWith(system, active));
      return { ruleSet, piece, rotation, turns, centres };
    }),
  );
}

const BOX = 4 * CELL;
const GAP = 3;
const LINE = 12;
const [CARD_WIDTH, CARD_HEIGHT] = [BOX + 52, BOX + 2 * GAP];

/** These point right, and right and down. The others are their mirror images. */
const ARROWS = {
  straight: '....... ....#.. ....##. ####### ....##. ....#.. .......',
  slanting: '....... .#..... ..#..#. ...#.#. ....##. ..####. .......',
};
const ARROW = 7;
/** Each centre's mark, and the dark rim by which it shows on a block of any colour. */
const CENTRES = {
  ordinary: { colour: PAPER, mark: '### ### ###', rim: '.###. ##### ##### ##### .###.' },
  alternate: { colour: YELLOW, mark: '.#. ### .#.', rim: '..#.. .###. ##### .###. ..#..' },
};

/** A drawing's dots, counted from its middle. */
function dotsOf(drawing: string): [x: number, y: number][] {
  const rows = drawing.split(' ');
  const middle = rows.length >> 1;
  return rows.flatMap((row, y) =>
    [...row].flatMap((mark, x): [number, number][] =>
      mark === '#' ? [[x - middle, y - middle]] : [],
    ),
  );
}

/** @returns Its width. */
function drawArrow(card: Bitmap, { dx, dy }: Kick, left: number, top: number): number {
  const [across, down] = [Math.sign(dx), Math.sign(dy)];
  for (const [along, aside] of dotsOf(dx && dy ? ARROWS.slanting : ARROWS.straight)) {
    const [x, y] = dx ? [along * across, aside * (down || 1)] : [aside, along * down];
    card.dot(left + (ARROW >> 1) + x, top + (ARROW >> 1) + y, PAPER);
  }
  const cells = Math.max(Math.abs(dx), Math.abs(dy));
  if (cells === 1) return ARROW;
  drawText(card, String(cells), left + ARROW + 1, top, PAPER);
  return ARROW + 1 + textWidth(String(cells));
}

function drawCentres(card: Bitmap, centres: Partial<Centres>): void {
  for (const [kind, [column, row]] of Object.entries(centres)) {
    const { colour, mark, rim } = CENTRES[kind as keyof Centres];
    const [x, y] = [column - MID_AIR.x, row - MID_AIR.y].map((cells) => GAP + cells * CELL - 1);
    for (const [dx, dy] of dotsOf(rim)) card.dot(x + dx, y + dy, INK);
    for (const [dx, dy] of dotsOf(mark)) card.dot(x + dx, y + dy, colour);
  }
}

export function drawCard({ ruleSet, piece, rotation, turns, centres }: ChartedRotation): Bitmap {
  const card = new Bitmap(CARD_WIDTH, CARD_HEIGHT);
  card.pixels.fill(PANEL);
  for (let y = 0; y < BOX; y += CELL)
    for (let x = 0; x < BOX; x += CELL) card.stamp(GRID, GAP + x, GAP + y);
  const block = blocks(ruleSet).sprites('bright')[piece];
  for (const [x, y] of ruleSet.shape(piece, rotation))
    card.stamp(block, GAP + x * CELL, GAP + y * CELL);
  drawCentres(card, centres);

  const left = BOX + 2 * GAP + 1;
  drawText(card, `ROT ${rotation}`, left, GAP, YELLOW);
  for (const [line, { button, kicks, exception }] of turns.entries()) {
    const top = GAP + (line + 1) * LINE;
    drawText(card, button, left, top, MUTED);
    let x = left + textWidth(button) + GAP;
    if (kicks.length === 0) drawText(card, '-', x, top, MUTED);
    for (const kick of kicks) x += drawArrow(card, kick, x, top) + GAP;
    if (exception) drawText(card, '!', x, top, RED);
  }
  return card;
}

/** The whole chart as one picture. */
export function drawChart(chart: readonly ChartedRotation[][]): Bitmap {
  const [across, down] = [CARD_WIDTH + 1, CARD_HEIGHT + 1];
  const sheet = new Bitmap(chart[0].length * across + 1, chart.length * down + 1);
  sheet.pixels.fill(INK);
  for (const [y, row] of chart.entries()) {
    for (const [x, rotation] of row.entries())
      sheet.stamp(drawCard(rotation), 1 + x * across, 1 + y * down);
  }
  return sheet;
}
