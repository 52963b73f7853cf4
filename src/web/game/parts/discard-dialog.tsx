import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../text/numbers.ts';
import { Dialog } from './menu.tsx';

/** The two ways to give a game up. */
export type Discard = 'retry' | 'quit';

const WORDS = {
  retry: { title: 'Retry', confirmation: 'Discard and retry' },
  quit: { title: 'Quit', confirmation: 'Discard and quit' },
};

interface Props {
  way: Discard;
  pieces: number;
  discard(): void;
  keep(): void;
}

/** Asks before a game is thrown away. The focus starts on keeping it. */
export function DiscardDialog({ way, pieces, discard, keep }: Props): JSX.Element {
  // Storage may keep the dialog waiting, when it is too late to keep the game.
  const [isDecided, setDecided] = useState(false);
  const confirm = (): void => {
    setDecided(true);
    discard();
  };
  return (
    <Dialog title={WORDS[way].title}>
      <p>Throw away this game of {counted(pieces, 'piece')}? It will not count.</p>
      <div class="actions">
        <button type="button" data-back disabled={isDecided} onClick={keep}>
          Keep it
        </button>
        <button type="button" class="danger" onClick={confirm}>
          {WORDS[way].confirmation}
        </button>
      </div>
    </Dialog>
  );
}
