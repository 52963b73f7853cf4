import type { JSX } from 'preact';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { useShell } from '../context.ts';
import { dateAndTimeText, replayName } from '../names.ts';
import { resume } from '../play/launch.ts';

export function ResumeButtons({ games }: { games: readonly SuspendedGame[] }): JSX.Element {
  const shell = useShell();
  return (
    <>
      {games.map(({ id, profileId, date, replay }) => (
        <button key={id} type="button" class="resume" onClick={() => resume(shell, id)}>
          Resume {replayName(replay)}
          <small>
            <bdi>{shell.library.profiles.find((profile) => profile.id === profileId)?.name}</bdi>,{' '}
            {dateAndTimeText(date)}
          </small>
        </button>
      ))}
    </>
  );
}
