import { useEffect } from 'preact/hooks';
import { useShell } from '../context.ts';
import { NOT_LOADED } from '../parts/lazy.tsx';
import { useRemembered } from '../remembered.ts';
import type { Loss, Question } from './losses.ts';
import type { Job } from './worker.ts';

const MOST_WORKERS = 6;
const REPORT_MILLISECONDS = 250;

interface Findings {
  /** The options that it answers. */
  terms: string;
  /** By their numbers, with gaps until it is whole. */
  losses: Loss[];
  isWhole: boolean;
}

/** What the workers have found so far. Leaving the screen stops them, and coming back lets them go on. */
export function useFindings(question: Question): Findings {
  const { notify } = useShell();
  const terms = `${question.tap} ${question.fewest}`;
  const none = { terms, losses: [], isWhole: false };
  const [kept, setFindings] = useRemembered<Findings>('findings', () => none);
  const findings = kept.terms === terms ? kept : none;
  useEffect(() => {
    if (findings.isWhole) return undefined;
    const losses: Loss[] = [...findings.losses];
    const known = new Set(losses.map(({ number }) => number));
    // One core is left to the page.
    const parts = Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS));
    let busy = parts;
    const report = (): void =>
      setFindings({
        terms,
        losses: losses.toSorted((a, b) => a.number - b.number),
        isWhole: busy === 0,
      });
    const timer = setInterval(report, REPORT_MILLISECONDS);
    const stop = (): void => {
      clearInterval(timer);
      for (const worker of workers) worker.terminate();
    };
    const workers = Array.from({ length: parts }, (_, part) => {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Loss | null>) => {
        if (data) losses.push(data);
        else if (--busy === 0) {
          stop();
          report();
        }
      };
      worker.onerror = () => {
        stop();
        notify(NOT_LOADED);
      };
      worker.postMessage({ ...question, part, parts, known } satisfies Job);
      return worker;
    });
    return stop;
  }, [terms]);
  return findings;
}
