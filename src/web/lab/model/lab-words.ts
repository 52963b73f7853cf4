// An edit is checked as a replay file would be, but whoever made it has never seen that file's keys.

import { InputError } from '../../../engine/input-error.ts';

const REWORDINGS: [RegExp, string][] = [
  [
    /^start\.board .* (\d+) rows at height (\d+).*/,
    'The stack is too tall for height $2, which leaves $1 rows.',
  ],
  [/^start\.active .*/, 'The piece in play would not fit. Move it first.'],
  [/^start\.state\.(?:\S+\.)?(.*)/, 'This game starts from a saved state, in which $1.'],
  [/^lasts over/, 'The game would last over'],
];

/** Makes an edit. If that is refused, the reason is in the words of the lab's own fields. */
export function inLabWords(edit: () => void): void {
  try {
    edit();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(REWORDINGS.reduce((text, words) => text.replace(...words), error.message));
  }
}
