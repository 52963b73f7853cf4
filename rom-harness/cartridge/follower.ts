// The engine following a game on a cartridge, from one spawn on.

import { parseField } from '../../src/engine/dx/field.ts';
import { pieceId } from '../../src/engine/dx/pieces.ts';
import { createRandomizer } from '../../src/engine/dx/randomizer.ts';
import type { DxMode } from '../../src/engine/dx/setup.ts';
import { DxState } from '../../src/engine/dx/state.ts';
import { step } from '../../src/engine/dx/step.ts';
import type { DxTiming } from '../../src/engine/dx/timing.ts';
import { differingFields, type FieldDifference } from '../lockstep/compare.ts';
import type { Snapshot } from '../lockstep/snapshot.ts';
import { isUnknown, type Published, publishedOf } from './published.ts';

/** The state that follows from the buttons alone, and has no published address. */
export type Controls = Pick<DxState, 'held' | 'direction' | 'das' | 'armed'>;

/** Notes that a field was not compared on this frame, and why. */
export type Skip = (name: keyof Published, reason: string) => void;

const numberOr0 = (value: unknown): number => (typeof value === 'number' ? value : 0);

/** The engine in the state of a cartridge on which a piece is falling, with its timers at 0. */
export function stateFrom(seen: Published, timing: DxTiming, controls: Controls): DxState {
  const mode = seen.mode as DxMode;
  const game = new DxState(
    { mode, timing, profile: { power: 0, games: 0 }, pieces: '' },
    parseField(seen.board),
    { ...createRandomizer(0), pieceCount: seen.pieceCount },
  );
  const { held, direction, das, armed } = controls;
  Object.assign(game, { held, direction, das, armed });
  game.phase = 'falling';
  game.frame = numberOr0(seen.clock) * 60;
  game.level = numberOr0(seen.level);
  game.score = seen.score | 0;
  game.shownScore = numberOr0(seen.shownScore);
  game.lines = seen.lines;
  game.cappedLines = mode === '40lines' ? seen.lines : numberOr0(seen.cappedLines);
  game.softDrop = seen.softDrop;
  game.clears.set([seen.singles, seen.doubles, seen.triples, seen.tetrises]);
  game.piece = pieceId(String(seen.piece));
  game.x = numberOr0(seen.x);
  game.y = numberOr0(seen.y);
  game.rotation = numberOr0(seen.rotation);
  game.next = pieceId(String(seen.next));
  return game;
}

const isBetweenPieces = ({ phase }: DxState): boolean => phase === 'entry' || phase === 'clearing';

export class Follower {
  /** More than one only after lag between pieces, until memory shows which of them is right. */
  #games: DxState[];
  #previous: Published;
  /** Only whole seconds are published, so the frame within one is known from the first tick on. */
  #clockKnown = false;
  /** A build of the test ROM may deal listed pieces first, and those are not counted. */
  #counting = false;
  readonly #skip: Skip;

  constructor(spawn: Published, timing: DxTiming, controls: Controls, skip: Skip) {
    this.#games = [stateFrom(spawn, timing, controls)];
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
   */
  follow(buttons: number, lag: number, seen: Published): FieldDifference[] {
    // The clock may have run on through the lag, and ticked at any moment of it.
    if (lag > 0) this.#clockKnown = false;
    const seconds = numberOr0(seen.clock) - numberOr0(this.#previous.clock);
    const ticked = seconds > 0 && seconds <= Math.ceil((lag + 1) / 60);
    this.#counting ||= seen.pieceCount !== this.#previous.pieceCount;
    const games = this.#games.flatMap((game) => {
      if (ticked && !this.#clockKnown) game.frame = Number(seen.clock) * 60 - 1;
      this.#step(game, buttons, seen);
      return this.#afterLag(game, lag, seen);
    });
    this.#clockKnown ||= ticked && lag === 0;

    const compared = games.map((game) => ({ game, fields: this.#differences(game, seen) }));
    const matching = compared.filter(({ fields }) => fields.length === 0);
    this.#previous = seen;
    if (matching.length === 0) {
      this.#games = [games[0]];
      return compared[0].fields;
    }
    const distinct = new Map(matching.map(({ game }) => [`${game.phase} ${game.timer}`, game]));
    this.#games = [...distinct.values()];
    return [];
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

  #differences(game: DxState, seen: Published): FieldDifference[] {
    const engine: Partial<Published> = publishedOf(game);
    const skip: Skip = (name, reason) => {
      delete engine[name];
      if (game === this.game) this.#skip(name, reason);
    };
    if (game.phase !== 'falling') {
      skip('next', 'between pieces: the ROM deals it, at a moment of its own');
      skip('pieceCount', 'between pieces: it steps when the ROM deals');
      if (isUnknown(seen.phase)) {
        skip('phase', `the code ${seen.phase} is not published`);
        delete engine.result;
      }
    }
    if (game.phase === 'over') {
      skip('score', 'on the last frame: the retail game overwrites it to work out power');
    }
    if (game.config.mode === '40lines' && seen.cappedLines !== seen.lines) {
      skip('cappedLines', 'the retail game counts it down in 40 Lines');
    }
    // It walks the keys of its first argument, so the part of a snapshot is enough.
    return differingFields(engine as Snapshot, seen as Snapshot, this.#previous as Snapshot);
  }
}
