import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawLogo } from '../../../art/backdrop.ts';
import { present } from '../../../art/canvas.ts';
import { countFrames } from '../../../input/inputs.ts';
import { byTree } from '../../../profiles/branches.ts';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { preciseTime } from '../../../text/numbers.ts';
import { dateAndTimeText, replayName } from '../kinds/index.ts';
import { GoButton, useScreenRoot } from '../menu.tsx';
import { resume } from '../play/launch.ts';
import { useShell } from '../shell.ts';
import { Stage } from '../stage.tsx';
import './choose.css';

export function Title({ applyUpdate }: { applyUpdate?: () => void }): JSX.Element {
  const { go, library } = useShell();
  const logo = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => present(logo.current as HTMLCanvasElement, drawLogo()), []);
  return (
    <main ref={useScreenRoot()} class="front">
      <h1>
        <Stage canvas={logo} label="TDX Lockstep" />
      </h1>
      <div class="panel stack tight">
        <ResumeButtons games={library.suspended.slice(0, 1)} />
        <button type="button" class="primary large" onClick={() => go({ screen: 'profiles' })}>
          Play
        </button>
        <div class="actions">
          <GoButton to={{ screen: 'settings', back: { screen: 'title' } }}>Settings</GoButton>
          <a class="button" href="lab/">
            Lab
          </a>
        </div>
        {applyUpdate && (
          <button type="button" onClick={applyUpdate}>
            Update to the new version
          </button>
        )}
        <p class="muted">
          The published rules of Tetris DX and Tetris The Grand Master, to the frame. Unofficial.
        </p>
      </div>
    </main>
  );
}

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
