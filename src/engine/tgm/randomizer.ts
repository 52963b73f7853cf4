import { nextGeneratorState } from '../generator.ts';
import { pieceId } from './pieces.ts';

const ROUNDS = 3;
const [S, Z, O] = Array.from('SZO', pieceId);

export interface Randomizer {
  /** The generator, as a signed 32-bit integer. */
  state: number;
  /** The last four pieces that this randomizer dealt, newest first. */
  history: Uint8Array;
  /** Whether it has dealt its first piece. */
  started: boolean;
}

export function createRandomizer(seed: number): Randomizer {
  return { state: seed | 0, history: new Uint8Array(4).fill(Z), started: false };
}

function draw(randomizer: Randomizer): number {
  randomizer.state = nextGeneratorState(randomizer.state);
  return ((randomizer.state >> 10) & 0x7fff) % 7;
}

/** A first piece never forces an overhang. */
function drawFirst(randomizer: Randomizer): number {
  for (;;) {
    const piece = draw(randomizer);
    if (piece !== S && piece !== Z && piece !== O) return piece;
  }
}

function drawLater(randomizer: Randomizer): number {
  let piece = 0;
  for (let round = 0; round < ROUNDS; round++) {
    piece = draw(randomizer);
    if (!randomizer.history.includes(piece)) break;
    // Deliberate: this draw is never tested, and only the last round's can be dealt.
    piece = draw(randomizer);
  }
  return piece;
}

/** The next piece's id. */
export function deal(randomizer: Randomizer): number {
  const piece = randomizer.started ? drawLater(randomizer) : drawFirst(randomizer);
  randomizer.started = true;
  randomizer.history.copyWithin(1, 0);
  randomizer.history[0] = piece;
  return piece;
}
