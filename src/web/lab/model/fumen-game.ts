// A pasted fumen as a game, for the worker. What it is asked and what it says are plain data.

import { InputError } from '../../../engine/input-error.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import { parsePages } from '../../../formats/fumen-pages.ts';
import {
  type DxReplay,
  type Replay,
  resolveReplay,
  type TgmReplay,
} from '../../../replay/replay.ts';
import { type PlayedPages, playPages } from '../../../search/play-pages.ts';
import { inFile } from '../../../text/messages.ts';

export interface FumenQuestion {
  fumen: string;
  /** Left out, the fumen's colours choose. */
  rules?: RulesName;
  /** The bench's. It gives the mode, the level and the rest, if it is a solo game of those rules. */
  setup: Replay;
  tap: number;
}

export type FumenNews = { progress: string } | { played: PlayedPages } | { problem: string };

export const PASTED = 'Pasted text';

export function playFumen(question: FumenQuestion, tell: (news: FumenNews) => void): void {
  const { fumen, setup, tap } = question;
  try {
    const { pages, rules: byColours } = parsePages(fumen, PASTED);
    const { rules = byColours } = question;
    const usual = resolveReplay({ rules } as unknown) as DxReplay | TgmReplay;
    const chosen = setup.mode !== 'versus' && setup.rules === rules ? setup : usual;
    const onPage = (page: number, last: number): void =>
      tell({ progress: `Page ${page} of ${last}` });
    tell({ played: inFile(PASTED, () => playPages(chosen, pages, tap, onPage)) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell({ problem: error.message });
  }
}
