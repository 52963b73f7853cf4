/** Bad input. The message is one line that names the cause, fit to show to a user as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

export function need(holds: boolean, complaint: string): void {
  if (!holds) throw new InputError(complaint);
}
