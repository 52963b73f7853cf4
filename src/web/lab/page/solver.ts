// Searches in a worker, so that the page stays responsive however long a search takes.

import { signal } from '@preact/signals';
import type { Cell } from '../../../engine/rule-set.ts';
import type { Fewest } from '../../../search/placements.ts';
import type { Answer, Question } from '../model/solution.ts';

/** While the cursor moves faster than this, no search starts. */
const SETTLE_MILLISECONDS = 40;

export function newWorker(): Worker {
  return new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
}

export class Solver {
  readonly tap = signal(1);
  readonly fewest = signal<Fewest>('frames');
  /** The placement that the pointer or the focus is on. */
  readonly preview = signal<Cell[]>();
  #idle: Worker | undefined;

  /**
   * @param onAnswer Gets `undefined` if the worker could not be loaded, or failed.
   * @returns A function that calls the search off.
   */
  ask(question: Question, onAnswer: (answer: Answer | undefined) => void): () => void {
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = this.#idle ?? newWorker();
      this.#idle = undefined;
      busy.onerror = () => onAnswer(undefined);
      busy.onmessage = ({ data }: MessageEvent<Answer>) => {
        [this.#idle, busy] = [busy, undefined];
        onAnswer(data);
      };
      busy.postMessage(question);
    }, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }
}
