import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { ruleSetOf } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import type { PlayedPages } from '../../../search/play-pages.ts';
import { type FumenNews, type FumenQuestion, PASTED } from '../model/fumen-game.ts';
import type { Lab, LabProps } from '../page/lab.ts';
import { openReplay } from '../page/opening.ts';
import { newWorker } from '../page/solver.ts';
import { TapChoice } from './solve-panel.tsx';

/** The search that is running. It outlives the panel. */
const search = signal<{ worker: Worker; progress: string }>();

function stop(): void {
  search.value?.worker.terminate();
  search.value = undefined;
}

async function show(lab: Lab, { replay, summary, unreached }: PlayedPages): Promise<void> {
  const { name, modes } = ruleSetOf(replay);
  const rules = `${name}, ${modes.find(({ id }) => id === replay.mode)?.name}, level ${replay.level}`;
  const played = `The lab played ${summary} (${rules}).`;
  await lab.attempt(() => {
    openReplay(lab, { replay, at: unreached ? Infinity : 0 }, PASTED);
    if (unreached) lab.message.value = { text: `${unreached.message} ${played}`, problem: true };
    else lab.say(played);
  });
}

function start(lab: Lab, fumen: string, rules?: RulesName): void {
  const worker = newWorker();
  const hear = (news: FumenNews): void => {
    if (search.value?.worker !== worker) return;
    if ('progress' in news) {
      search.value = { worker, ...news };
      return;
    }
    stop();
    if ('played' in news) void show(lab, news.played);
    else lab.message.value = { text: news.problem, problem: true };
  };
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = () => hear({ problem: 'The search failed. Reload the page to try again.' });
  lab.forgetProblem();
  search.value = { worker, progress: 'Reading the pages' };
  const setup = lab.bench.timeline.replay(0);
  worker.postMessage({ fumen, rules, setup, tap: lab.solver.tap.value } satisfies FumenQuestion);
}

export function PlayPages({
  lab,
  text,
  rules,
}: LabProps & { text: string; rules?: RulesName }): JSX.Element {
  const progress = search.value?.progress;
  const onClick = ({ detail }: MouseEvent): void => {
    // A double click's second half would cancel the search, or start it again.
    if (detail > 1) return;
    if (progress) stop();
    else start(lab, text, rules);
  };
  return (
    <>
      <div class="whole">
        <TapChoice lab={lab} />
      </div>
      <button type="button" class="whole" onClick={onClick}>
        {progress ? 'Cancel' : 'Play the fumen’s pages'} <small>{progress}</small>
      </button>
    </>
  );
}
