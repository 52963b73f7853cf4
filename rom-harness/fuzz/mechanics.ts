// Tells from a game's snapshots which mechanics it reached. A match says nothing about the others.

import { LINES_CAP, SCORE_CAP, TOP_LEVEL } from '../../src/engine/dx/counters.ts';
import { type Field, fits, parseField } from '../../src/engine/dx/field.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import type { DxSetup } from '../../src/engine/dx/setup.ts';
import type { DxPhase } from '../../src/engine/dx/state.ts';
import { DX_MODES } from '../../src/engine/dx/state.ts';
import { gravityAt, LONGEST_DELAY, waitAt } from '../../src/engine/dx/timing.ts';
import { nextGeneratorState } from '../../src/engine/generator.ts';
import type { Snapshot } from '../lockstep/snapshot.ts';

/** The O piece turns in place, so it can never kick. */
export const KICKING_PIECES = 'ITZSJL';
const CLEARS = ['singles', 'doubles', 'triples', 'tetrises'] as const;
const WRAPPING = ['frame', 'score', 'lines', 'softDrop', ...CLEARS] as const;
const POWER_BANDS = ['0', '1-10', '11-15', '16-20', '21+'];
/** Rows that a piece must gain for it to count as climbing. */
const CLIMB = 3;

export function kicksOf(piece: string): string[] {
  return [0, 1, 2, 3].flatMap((from) => ['A', 'B'].map((turn) => `kick ${piece} ${from}${turn}`));
}

/** A game's start from `start.state`. Only the fuzzer counts these. */
export function savedStart(phase: DxPhase): string {
  return `saved state in ${phase}`;
}

/** Every name that `MechanicsWatch` can report. */
export const MECHANICS: readonly string[] = [
  'lock',
  'lock by soft drop',
  'lock by delay',
  'lock in the hidden row',
  'lock delay lengthened by the margin',
  'lock delay changed by a level up',
  'lock delay stops at 255',
  'first wait runs out',
  'first wait holds gravity back',
  'first wait outlasts a shift or turn',
  'first wait cut by a soft drop',
  'first wait cut by a kick',
  'first wait cut by a lock',
  'first wait lengthened by the margin',
  'first wait stops at 255',
  'auto-shift',
  'auto-shift charged between pieces',
  ...[...KICKING_PIECES].flatMap(kicksOf),
  ...[...KICKING_PIECES].map((piece) => `climb ${piece}`),
  'infinity',
  ...CLEARS.map((clear) => `clear ${clear}`),
  'clear above a solid floor',
  'level up',
  'level 30',
  'level stops at 30',
  'reroll',
  'reroll count reaches 5',
  'start.pieces run out',
  ...WRAPPING.map((counter) => `wrap ${counter}`),
  'wrap shown lines',
  'cap shownScore',
  'cap cappedLines',
  'cap clock',
  'cap fall',
  ...DX_MODES.map((mode) => `end ${mode} topout`),
  'end ultra finished',
  'end 40lines finished',
  ...POWER_BANDS.map((band) => `power for ${band} lines`),
  'power quotient overflows',
  'power divisor over 32,768',
  'power value wraps',
  'power sum wraps',
];

/** Follows one game, on snapshots that both sides agree on. */
export class MechanicsWatch {
  readonly #setup: DxSetup;
  readonly #reach: (mechanic: string) => void;
  #before: Snapshot | undefined;
  /** The active piece's lowest row, and the frames that it has rested since it first got there. */
  #lowest = -1;
  #rested = 0;
  #parsed: { board: readonly string[]; field: Field } | undefined;

  constructor(setup: DxSetup, reach: (mechanic: string) => void) {
    this.#setup = setup;
    this.#reach = reach;
  }

  see(now: Snapshot): void {
    const before = this.#before;
    this.#before = now;
    if (!before) return;
    if (before.phase === 'falling' && now.phase === 'falling') this.#movement(before, now);
    else if (before.phase !== now.phase) this.#phaseChange(before, now);
    if (before.score !== now.score) this.#counters(before, now);
    if (now.frame === 0) this.#reach('wrap frame');
    if (now.frame === 100 * 60 * 60) this.#reach('cap clock');
  }

  /** A side hands out the same board until a cell changes, and a piece may turn many times on it. */
  #fieldOf(board: readonly string[]): Field {
    if (this.#parsed?.board !== board) this.#parsed = { board, field: parseField(board) };
    return this.#parsed.field;
  }

  #lockDelay({ level }: Snapshot): number {
    return waitAt(this.#setup.timing, level as number, this.#setup.timing.lockDelay);
  }

  /** Counts what the margin has made of one of the two waits. */
  #margin(name: string, delay: number, at: Snapshot): void {
    const [timing, level] = [this.#setup.timing, at.level as number];
    if (waitAt(timing, level, delay) === delay) return;
    const stops = gravityAt(timing, level) + timing.gravityMargin > LONGEST_DELAY;
    this.#reach(`${name} ${stops ? 'stops at 255' : 'lengthened by the margin'}`);
  }

  #firstWait(before: Snapshot, now: Snapshot, kicked: boolean): void {
    if (before.timer === 1) this.#reach('first wait runs out');
    else if (now.timer === 0) this.#reach(`first wait cut by a ${kicked ? 'kick' : 'soft drop'}`);
    else {
      if (now.x !== before.x || now.rotation !== before.rotation) {
        this.#reach('first wait outlasts a shift or turn');
      }
      const gravity = gravityAt(this.#setup.timing, now.level as number);
      if (now.fall > before.fall && now.fall === gravity)
        this.#reach('first wait holds gravity back');
      if (before.fall === LONGEST_DELAY && now.rest === before.rest) this.#reach('cap fall');
    }
  }

  #movement(before: Snapshot, now: Snapshot): void {
    const [x, y, from] = [before.x, before.y, before.rotation] as number[];
    const to = now.rotation as number;
    const piece = String(now.piece);
    const kicked = to !== from && !fits(this.#fieldOf(before.board), pieceId(piece), x, y, to);
    if (before.timer > 0) this.#firstWait(before, now, kicked);
    if (kicked) {
      this.#reach(`kick ${piece} ${from}${to === (from + 1) % 4 ? 'A' : 'B'}`);
      if (now.y === y - 1 && this.#lowest - now.y === CLIMB) this.#reach(`climb ${piece}`);
    } else if (now.x !== x && now.direction === before.direction) {
      this.#reach('auto-shift');
    }
    if (y > this.#lowest) [this.#lowest, this.#rested] = [y, 0];
    if (now.rest > 0 && ++this.#rested === 2 * this.#lockDelay(now)) this.#reach('infinity');
  }

  #phaseChange(before: Snapshot, now: Snapshot): void {
    if (before.phase === 'falling' && now.board !== before.board) {
      this.#reach('lock');
      const byDelay = now.rest === this.#lockDelay(before);
      this.#reach(byDelay ? 'lock by delay' : 'lock by soft drop');
      if (byDelay) this.#margin('lock delay', this.#setup.timing.lockDelay, before);
      if (this.#lockDelay(now) !== this.#lockDelay(before)) {
        this.#reach('lock delay changed by a level up');
      }
      if (before.timer > 1) this.#reach('first wait cut by a lock');
      if (now.board[0] !== before.board[0]) this.#reach('lock in the hidden row');
    }
    if (now.phase === 'falling') {
      this.#lowest = -1;
      this.#margin('first wait', this.#setup.timing.firstFall, now);
      if (now.direction !== 'none' && now.direction === before.direction) {
        this.#reach('auto-shift charged between pieces');
      }
    }
    if (now.state !== before.state) {
      if (now.rerollCount > 0) this.#reach('reroll');
      const rolledOnce = now.state === nextGeneratorState(before.state) >>> 0;
      if (!rolledOnce) this.#reach('reroll count reaches 5');
      if (before.dealt > 0 && before.lastPiece === null) this.#reach('start.pieces run out');
    }
    if (now.phase === 'over') this.#end(now);
  }

  #counters(before: Snapshot, now: Snapshot): void {
    for (const counter of WRAPPING) {
      if (counter !== 'frame' && now[counter] < before[counter]) this.#reach(`wrap ${counter}`);
    }
    if (now.shownScore === SCORE_CAP && before.shownScore !== SCORE_CAP)
      this.#reach('cap shownScore');
    const clear = CLEARS.find((name) => now[name] !== before[name]);
    if (!clear) return;
    this.#reach(`clear ${clear}`);
    if (now.board.at(-1)?.includes('=')) this.#reach('clear above a solid floor');
    const [was, is] = [before.cappedLines, now.cappedLines] as number[];
    if (was + CLEARS.indexOf(clear) + 1 > LINES_CAP) this.#reach('cap cappedLines');
    if (is % 100_000 < was % 100_000) this.#reach('wrap shown lines');
    if (now.level !== before.level) this.#reach(now.level === TOP_LEVEL ? 'level 30' : 'level up');
    else if (now.level === TOP_LEVEL && is >= 310) this.#reach('level stops at 30');
  }

  #end({ mode, result, lines, score, softDrop, power }: Snapshot): void {
    this.#reach(`end ${mode} ${result}`);
    const band = [0, 10, 15, 20].filter((limit) => lines > limit).length;
    this.#reach(`power for ${POWER_BANDS[band]} lines`);
    const value = score - (softDrop - (softDrop % 16));
    if (lines > 0 && value < 0) this.#reach('power value wraps');
    if (lines > 0 && value / lines >= 65_536) this.#reach('power quotient overflows');
    if (lines > 32_768) this.#reach('power divisor over 32,768');
    const { profile } = this.#setup;
    const sum = profile.power * Math.min(profile.games, 5) + (power as number);
    if (sum > 0xffff) this.#reach('power sum wraps');
  }
}
