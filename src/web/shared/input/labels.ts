// What to call a key or a pad's control on screen.

const NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backspace: 'Bksp',
};

/** What each position prints on this user's keyboard, as far as we know. */
const printed = new Map<string, string>();

/** Chromium tells the whole layout. Other browsers tell each key as it is pressed. */
export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
  };
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, key] of layout ?? []) printed.set(code, key);
}

/** A key's position, or '' if that is unknown. Microsoft's IME gives none for Right Shift. */
export function codeOf({ code, key }: KeyboardEvent): string {
  return code || (key === 'Shift' ? 'ShiftRight' : '');
}

export function learnKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (/^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith('Numpad'))
    printed.set(code, key);
}

export function keyLabel(code: string): string {
  const key = printed.get(code);
  // ß would become SS.
  if (key) return key.toUpperCase().length === key.length ? key.toUpperCase() : key;
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/^(.+)(Left|Right)$/, '$2 $1');
}

export function padLabel(input: string): string {
  if (input.startsWith('Hat')) return `Hat\u00a0${NAMES[input.replace('Hat', 'Arrow')] ?? ''}`;
  return input.startsWith('b')
    ? `Button\u00a0${input.slice(1)}`
    : `Axis\u00a0${input.slice(1).replace('-', '−')}`;
}
