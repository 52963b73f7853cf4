/** A trace is broken, or the program that should print it has failed. */
export class TraceError extends Error {
  override name = 'TraceError';
  /** It took seconds to find out, as it would in each further game. */
  readonly slow: boolean;

  constructor(message: string, slow = false) {
    super(message);
    this.slow = slow;
  }
}
