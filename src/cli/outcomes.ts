// What `tdx verify` says of its replays, whichever side the engine was compared with.

import type { Failure } from '../../rom-harness/fuzz/trial.ts';
import type { Divergence } from '../../rom-harness/lockstep/compare.ts';
import type { Shown } from '../../rom-harness/lockstep/snapshot.ts';
import { printable } from '../text/messages.ts';
import { counted, grouped } from '../text/numbers.ts';
import { coloured, showProgress } from './output.ts';

export interface Outcome<State extends Shown> {
  name: string;
  ok: boolean;
  /** Frames compared, the one before the first input included. */
  frames: number;
  divergence?: Divergence<State>;
  failure?: Failure;
}

export async function withProgress<T>(text: () => string, work: Promise<T>): Promise<T> {
  const progress = setInterval(() => showProgress(text()), 200);
  try {
    return await work;
  } finally {
    clearInterval(progress);
    showProgress();
  }
}

export function framesOf({ name, frames }: { name: string; frames: number }): string {
  return `${grouped(frames).padStart(10)}  ${printable(name)}`;
}

export function outcomeLine<State extends Shown>(outcome: Outcome<State>): string {
  const { ok, divergence, failure } = outcome;
  const line = framesOf(outcome);
  if (ok) return `${coloured('green', 'match  ')}${line}`;
  if (!divergence) return `${coloured('red', 'FAIL   ')}${line}: ${failure?.message}`;
  const fields = divergence.fields.map((field) => field.name).join(', ');
  return `${coloured('red', 'DIVERGE')}${line}: frame ${divergence.frame}, ${fields}`;
}

function totalFrames(outcomes: readonly { frames: number }[]): number {
  return outcomes.reduce((sum, { frames }) => sum + frames, 0);
}

/** The last line of a run. `other` is such as "ROM in mGBA". */
export function verdictLine<State extends Shown>(
  outcomes: readonly Outcome<State>[],
  other: string,
  seconds: number,
): string {
  const frames = counted(totalFrames(outcomes), 'frame');
  const replays = counted(outcomes.length, 'replay');
  const failed = outcomes.filter(({ ok }) => !ok).length;
  return failed === 0
    ? `The engine and the ${other} match on ${frames} of ${replays} (${seconds.toFixed(1)} s).`
    : `${failed} of ${replays} did not match; ${frames} compared.`;
}

export function outcomesJson<State extends Shown>(outcomes: readonly Outcome<State>[]): object {
  return {
    frames: totalFrames(outcomes),
    replays: outcomes.map(({ name, ok, frames }) => ({ name, ok, frames })),
    divergences: outcomes.flatMap(({ name, divergence }) =>
      divergence ? [{ replay: name, ...divergence }] : [],
    ),
    failures: outcomes.flatMap(({ name, failure }) =>
      failure ? [{ replay: name, ...failure }] : [],
    ),
  };
}
