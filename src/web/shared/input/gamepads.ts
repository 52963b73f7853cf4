type Pad = Pick<Gamepad, 'index' | 'axes'> & { buttons: readonly { pressed: boolean }[] };

const AXIS_ON = 0.5;
/** Lower than `AXIS_ON`, so that a stick held at the threshold does not chatter. */
const AXIS_OFF = 0.35;
const CENTRE = 0.15;
/** A trigger passes through the centre in fewer scans than this. */
const SCANS_AT_REST = 20;

/**
 * A hat's eight positions, which run clockwise from −1 to 1. It rests above 1, and may read 0 before
 * its first use. Source: `DpadFromAxis` in Chromium's gamepad_standard_mappings.cc.
 */
// biome-ignore format: a table
const HAT = [
  ['HatUp'], ['HatUp', 'HatRight'], ['HatRight'], ['HatDown', 'HatRight'],
  ['HatDown'], ['HatDown', 'HatLeft'], ['HatLeft'], ['HatUp', 'HatLeft'],
];

/** One axis, which shows by where it rests whether it is a stick, a trigger or a hat. */
class Axis {
  readonly #name: string;
  #isHat = false;
  /** −1 or 1 for a trigger. That half of the axis is never pressed. */
  #restingSide: number;
  #scansAtCentre = 0;
  #pressedSide = 0;

  constructor(index: number, firstValue: number) {
    this.#name = `a${index}`;
    this.#restingSide = Math.abs(firstValue) > AXIS_ON ? Math.sign(firstValue) : 0;
  }

  /** The inputs that are down at this value. */
  read(value: number): readonly string[] {
    this.#isHat ||= value > 1.01;
    if (this.#isHat) return (value !== 0 && HAT[Math.round((value + 1) * 3.5)]) || [];

    // What looked like a trigger may be a stick that was held when the pad was first seen.
    this.#scansAtCentre = Math.abs(value) < CENTRE ? this.#scansAtCentre + 1 : 0;
    if (this.#scansAtCentre >= SCANS_AT_REST) this.#restingSide = 0;

    const side = Math.sign(value);
    // A trigger has come half its way by the centre, so it needs less beyond that.
    const lean = Math.abs(value) * (this.#restingSide === 0 ? 1 : 2);
    const isDown =
      side !== this.#restingSide && lean > (side === this.#pressedSide ? AXIS_OFF : AXIS_ON);
    this.#pressedSide = isDown ? side : 0;
    return isDown ? [this.#name + (side < 0 ? '-' : '+')] : [];
  }
}

/** The pads that are plugged in. A page that may not read them has none: asking throws there. */
export function connectedPads(): readonly (Pad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** Turns gamepads, which can only be polled, into presses and releases. */
export class PadScanner {
  #down = new Set<string>();
  /** By the pad's index. An unplugged pad's axes are forgotten, as another may take its place. */
  #axes: Axis[][] = [];

  /**
   * @param onChange Gets a source such as `pad0 a1+`, its input `a1+`, whether it went down, and the
   * pad's index.
   */
  scan(
    pads: readonly (Pad | null)[],
    onChange: (source: string, input: string, down: boolean, pad: number) => void,
  ): void {
    const [before, knownAxes] = [this.#down, this.#axes];
    const down = new Set<string>();
    this.#axes = [];
    for (const pad of pads) {
      if (!pad) continue;
      for (const [index, { pressed }] of pad.buttons.entries()) {
        if (pressed) down.add(`pad${pad.index} b${index}`);
      }
      const axes = knownAxes[pad.index] ?? [];
      this.#axes[pad.index] = axes;
      for (const [index, value] of pad.axes.entries()) {
        axes[index] ??= new Axis(index, value);
        for (const input of axes[index].read(value)) down.add(`pad${pad.index} ${input}`);
      }
    }
    this.#down = down;
    const report = (source: string, isDown: boolean): void => {
      const [pad, input] = source.split(' ');
      onChange(source, input, isDown, Number(pad.slice('pad'.length)));
    };
    for (const source of before) if (!down.has(source)) report(source, false);
    for (const source of down) if (!before.has(source)) report(source, true);
  }
}
