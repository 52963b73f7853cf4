// Every warning about saving is worked out from how things stand, so it goes when its cause does.

import type { JSX } from 'preact';
import { type Contents, writableProfile } from '../../../profiles/contents.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { counted } from '../../../text/numbers.ts';
import { replayName } from '../kinds/index.ts';
import { isolated } from '../kinds/kind.ts';
import { downloadReplay } from '../play/launch.ts';
import { type Route, useShell } from '../shell.ts';
import {
  type Ending,
  libraryProblem,
  progressProblem,
  saveResultsAgain,
  unsavedResults,
} from './saves.ts';
import { reasonFor, storageState } from './storage.ts';

const STORAGE_WARNINGS = {
  working: undefined,
  stalled:
    "The browser's storage does not answer, so saving, loading and deleting have to wait. Close any other tab of this game.",
  refused:
    'This browser will not store anything, so nothing is being saved. You can still play, and export.',
};

export function SaveWarnings(): JSX.Element {
  const { route, library } = useShell();
  const notSaving = whyGameIsNotSaved(route, library);
  const warnings = [
    STORAGE_WARNINGS[storageState.value],
    notSaving &&
      route.screen === 'play' &&
      `This game is not being saved${forWhom(route.game)}: ${notSaving}. The pause menu has its replay.`,
    !notSaving && libraryProblem.value && `The profiles cannot be read: ${libraryProblem.value}.`,
  ];
  // The results screen speaks for its own game.
  const unsaved = unsavedResults.value.filter(
    (ending) => route.screen !== 'results' || route.ending !== ending,
  );
  return (
    <>
      {warnings.filter(Boolean).map((warning) => (
        <p key={warning} class="notice problem">
          {warning}
        </p>
      ))}
      {unsaved.length > 0 && <UnsavedResults endings={unsaved} />}
    </>
  );
}

/** A match is saved for each player apart. */
const forWhom = ({ pair }: SuspendedGame): string =>
  pair ? ` for ${isolated(pair.firstName)}` : '';

function whyGameIsNotSaved(route: Route, library: Contents): string | undefined {
  if (route.screen !== 'play' || route.practice) return undefined;
  if (progressProblem.value?.gameId === route.game.id) return progressProblem.value.reason;
  try {
    writableProfile(library, route.game.profileId);
    return undefined;
  } catch (error) {
    return reasonFor(error);
  }
}

const whoseAndWhy = ({ game, player, problem }: Ending): string =>
  ` ${replayName(game.replay)} of ${isolated(player ?? 'a deleted profile')}: ${problem}.`;

function UnsavedResults({ endings }: { endings: readonly Ending[] }): JSX.Element {
  const download = (): void => {
    for (const { game, record } of endings) downloadReplay(game.replay, record.date);
  };
  const dismiss = (): void => {
    for (const ending of endings) ending.isDismissed.value = true;
  };
  return (
    <div class="notice stack tight">
      <p class="problem">
        {counted(endings.length, 'finished game')} could not be saved.
        {[...new Set(endings.map(whoseAndWhy))].join('')}
      </p>
      <div class="actions">
        <button type="button" onClick={saveResultsAgain}>
          Save again
        </button>
        <button type="button" onClick={download}>
          Download
        </button>
        <button type="button" onClick={dismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}

/** What the results say of a game that is not wholly stored. */
export function SaveStatus({ ending }: { ending: Ending }): JSX.Element {
  const { problem, finished } = ending;
  const warning = problem
    ? `This game was not saved${forWhom(ending.game)}: ${problem}. Download the replay to keep it.`
    : finished?.replaySaved === false &&
      'The result is saved, but there was no room for its replay. Download it to keep it.';
  return (
    <div role="status" class="stack tight">
      {warning && <p class="problem">{warning}</p>}
      {warning && storageState.value !== 'stalled' && (
        <button type="button" onClick={() => ending.save()}>
          Save again
        </button>
      )}
    </div>
  );
}
