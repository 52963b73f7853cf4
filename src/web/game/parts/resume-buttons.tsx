import type { JSX } from 'preact';
import { countFrames } from '../../../input/inputs.ts';
import { byTree } from '../../../profiles/branches.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { preciseTime } from '../../../text/time.ts';
import { useShell } from '../context.ts';
import { dateAndTimeText, replayName } from '../names.ts';
import { resume } from '../play/launch.ts';

export function ResumeButtons({ games }: { games: readonly SuspendedGame[] }): JSX.Element {
  const shell = useShell();
  const { profiles, suspended } = shell.library;
  const branchesOf = byTree(suspended);
  return (
    <>
      {games.map((game) => (
        <button key={game.id} type="button" class="resume" onClick={() => resume(shell, game.id)}>
          Resume {replayName(game.replay)}
          <small>
            <bdi>{profiles.find(({ id }) => id === game.profileId)?.name}</bdi>,{' '}
            {dateAndTimeText(game.date)}
          </small>
          {branchesOf(game).length > 1 && (
            <small>
              Branch {branchesOf(game).indexOf(game) + 1} of {branchesOf(game).length},{' '}
              {preciseTime(countFrames(game.replay.inputs))} played
            </small>
          )}
        </button>
      ))}
    </>
  );
}
