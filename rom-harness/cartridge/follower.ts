// The engine following a game on a cartridge, from one spawn on.

import { copyList } from '../../src/engine/copy.ts';
import { makeBoard, parseField, removeFullRows } from '../../src/engine/dx/field.ts';
import type { Tuning } from '../../src/engine/dx/handling.ts';
import { setActive } from '../../src/engine/dx/movement.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import { createRandomizer } from '../../src/engine/dx/randomizer.ts';
import type { DxMode } from '../../src/engine/dx/state.ts';
import { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import { waitAt } from '../../src/engine/dx/timing.ts';
import type { ActivePiece } from '../../src/engine/game.ts';
import { differingFields, type FieldDifference } from '../compare/comparison.ts';
import type { Snapshot } from '../gameboy/snapshot.ts';
import { isUnknown, type Published, publishedOf } from '../sides/cartridge-machine.ts';
import type { Controls } from './controls.ts';

/** Notes that a field was not compared on this frame, and why. */
export type Skip = (name: keyof Published, reason: string) => void;

const numberOr0 = (value: unknown): number => (typeof value === 'number' ? value : 0);

/** The engine in the state of a cartridge on which a piece has just spawned. */
export function stateFrom(seen: Published, tuning: Tuning, controls: Controls): DxState {
  const { timing, handling } = tuning;
  const mode = seen.mode as DxMode;
  const game = new DxState(
    { mode, timing, handling, profile: { power: 0, games: 0 }, pieces: '' },
    parseField(seen.board),
    { ...createRandomizer(0), pieceCount: seen.pieceCount },
  );
  Object.assign(game, controls.state);
  if (!game.rules.dasCharges) game.das = timing.dasDelay;
  game.frame = numberOr0(seen.clock) * 60;
  game.level = numberOr0(seen.level);
  game.timer = waitAt(timing, game.level, timing.firstFall);
  game.score = seen.score | 0;
  game.shownScore = numberOr0(seen.shownScore);
  game.lines = seen.lines;
  game.cappedLines = mode === '40lines' ? seen.lines : numberOr0(seen.cappedLines);
  game.softDrop = seen.softDrop;
  copyList([seen.singles, seen.doubles, seen.triples, seen.tetrises], game.clears);
  setActive(game, seen as ActivePiece);
  game.next = pieceId(String(seen.next));
  return game;
}

const isBetweenPieces = ({ phase }: DxState): boolean => phase === 'entry' || phase === 'clearing';

/** The retail game overwrites its score to work out power, and its other codes are not known. */
const NOT_AT_THE_END = ['phase', 'result', 'score'] as const;

export class EngineFollower {
  /** More than one only after lag between pieces, until memory shows which of them is right. */
  #games: DxState[];
  #previous: Published;
  /** Only whole seconds are published, so the frame within one is known from the first tick on. */
  #clockKnown = false;
  /** A build of the test ROM may deal listed pieces first, and those are not counted. */
  #counting = false;
  #framesOver = 0;
  #endShown = false;
  readonly #skip: Skip;

  constructor(spawn: Published, tuning: Tuning, controls: Controls, skip: Skip) {
    this.#games = [stateFrom(spawn, tuning, controls)];
    this.#previous = spawn;
    this.#skip = skip;
  }

  get game(): DxState {
    return this.#games[0];
  }

  /**
   * Plays a frame that the cartridge has played, and gives the fields that differ after it.
   *
   * @param lag The video frames since then in which it did not read the joypad.
   * @returns Nothing between pieces, where only the next spawn or the game's end will tell.
   */
  follow(buttons: number, lag: number, seen: Published): FieldDifference[] | undefined {
    if (this.game.phase !== 'over') this.#play(buttons, lag, seen);
    const fields = this.#judge(seen);
    this.#previous = seen;
    return fields;
  }

  #play(buttons: number, lag: number, seen: Published): void {
    // The clock may have run on through the lag, and ticked at any moment of it.
    if (lag > 0) this.#clockKnown = false;
    const seconds = numberOr0(seen.clock) - numberOr0(this.#previous.clock);
    const ticked = seconds > 0 && seconds <= Math.ceil((lag + 1) / 60);
    this.#counting ||= seen.pieceCount !== this.#previous.pieceCount;
    this.#games = this.#games.flatMap((game) => {
      if (ticked && !this.#clockKnown) game.frame = Number(seen.clock) * 60 - 1;
      this.#step(game, buttons, seen);
      return this.#afterLag(game, lag, seen);
    });
    this.#clockKnown ||= ticked && lag === 0;
  }

  /** Keeps those of the games that memory allows, or else the first. */
  #judge(seen: Published): FieldDifference[] | undefined {
    const possible = this.#games.filter((game) =>
      game.phase === 'over' ? seen.phase === 'over' : this.#differences(game, seen).length === 0,
    );
    const distinct = new Map(possible.map((game) => [`${game.phase} ${game.timer}`, game]));
    this.#games = possible.length > 0 ? [...distinct.values()] : [this.game];
    const { game } = this;
    if (game.phase === 'over') return this.#ending(game, seen);
    if (possible.length === 0) return this.#differences(game, seen);
    return game.phase === 'falling' ? [] : undefined;
  }

  #step(game: DxState, buttons: number, seen: Published): void {
    const wasFalling = game.phase === 'falling';
    step(game, buttons);
    if (wasFalling || game.phase !== 'falling') return;
    if (!isUnknown(seen.next)) game.next = pieceId(String(seen.next));
    if (this.#counting) return;
    game.randomizer.pieceCount = seen.pieceCount;
    this.#skip('pieceCount', 'at a spawn, until the ROM has begun to count');
  }

  /** A game may spend a delay without reading the joypad, so such a frame may count towards it. */
  #afterLag(game: DxState, lag: number, seen: Published): DxState[] {
    const games = [game];
    for (let last = game; games.length <= lag && isBetweenPieces(last); games.push(last)) {
      last = last.clone();
      last.frame--;
      this.#step(last, game.held, seen);
      last.das = game.das;
    }
    return games;
  }

  /** Between pieces, only that the ROM is between pieces too. */
  #differences(game: DxState, seen: Published): FieldDifference[] {
    if (isBetweenPieces(game) && seen.phase !== 'falling' && seen.phase !== 'over') return [];
    return this.#compared(publishedOf(game), seen);
  }

  /**
   * Takes a frame from the engine's last one on, and gives the fields that differ. The ROM may
   * count its last lines late, remove their rows, and end in a phase of its own. So it matches if it
   * has once shown the engine's last state, and no piece has come in the time that a spawn takes.
   *
   * @returns Nothing while that is still open.
   */
  #ending(game: DxState, seen: Published): FieldDifference[] | undefined {
    const last = publishedOf(game);
    // A top-out is a spawn that fails, and is due on the same frame.
    const late = game.result === 'topout' && (seen.phase === 'entry' || seen.phase === 'clearing');
    if (late || seen.phase === 'falling') return this.#compared(last, seen);

    const visible: Partial<Published> = { ...last };
    for (const name of NOT_AT_THE_END) delete visible[name];
    // The ROM's clock may run on until it has ended the game too.
    if (this.#framesOver > 0) delete visible.clock;
    const field = game.field.slice();
    removeFullRows(field);
    const [fields, cleared] = [visible, { ...visible, board: makeBoard(field) }].map((state) =>
      this.#compared(state, seen),
    );
    this.#endShown ||= fields.length === 0 || cleared.length === 0;
    const { entryDelay, lineClearDelay } = game.config.timing;
    const overdue = this.#framesOver++ > entryDelay + lineClearDelay;
    if (this.#endShown) return overdue || seen.phase === 'over' ? [] : undefined;
    return overdue ? fields : undefined;
  }

  #compared(state: Partial<Published>, seen: Published): FieldDifference[] {
    const engine = { ...state };
    if (state.piece === null) {
      delete engine.next;
      delete engine.pieceCount;
    }
    if (state.mode === '40lines' && seen.cappedLines !== seen.lines) {
      delete engine.cappedLines;
      this.#skip('cappedLines', 'the retail game counts it down in 40 Lines');
    }
    // It walks the keys of its first argument, so the part of a snapshot is enough.
    return differingFields(engine as Snapshot, seen as Snapshot, this.#previous as Snapshot);
  }
}
