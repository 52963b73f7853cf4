/** The ROM hung, crashed, or fell behind its screen. */
export class RomError extends Error {
  override name = 'RomError';
  /** The game frame that it was working on. */
  readonly frame: number;

  constructor(message: string, frame: number) {
    super(message);
    this.frame = frame;
  }
}
