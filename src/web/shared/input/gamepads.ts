type Pad = Pick<Gamepad, 'index' | 'axes'> & { buttons: readonly { pressed: boolean }[] };

const AXIS_ON = 0.5;
/** Lower than `AXIS_ON`, so that a stick held at the threshold does not chatter. */
const AXIS_OFF = 0.35;

/** Turns gamepads, which can only be polled, into presses and releases. */
export class PadScanner {
  #down = new Set<string>();

  /**
   * @param onChange Gets a source such as `pad0 a1+`, its input `a1+`, and whether it went down.
   */
  scan(
    pads: readonly (Pad | null)[],
    onChange: (source: string, input: string, down: boolean) => void,
  ): void {
    const before = this.#down;
    const down = new Set<string>();
    for (const pad of pads) {
      if (!pad) continue;
      for (const [index, { pressed }] of pad.buttons.entries()) {
        if (pressed) down.add(`pad${pad.index} b${index}`);
      }
      for (const [index, value] of pad.axes.entries()) {
        const source = `pad${pad.index} a${index}${value < 0 ? '-' : '+'}`;
        const size = Math.abs(value);
        // A hat switch at rest reads above 1.
        if (size > (before.has(source) ? AXIS_OFF : AXIS_ON) && size < 1.01) down.add(source);
      }
    }
    this.#down = down;
    for (const source of before)
      if (!down.has(source)) onChange(source, source.split(' ')[1], false);
    for (const source of down)
      if (!before.has(source)) onChange(source, source.split(' ')[1], true);
  }
}
