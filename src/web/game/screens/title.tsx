import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawLogo } from '../../../art/backdrop.ts';
import { present } from '../../../art/canvas.ts';
import { useShell } from '../context.ts';
import { useScreenRoot } from '../parts/menu.tsx';
import { ResumeButtons } from '../parts/resume-buttons.tsx';
import { Stage } from '../parts/stage.tsx';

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
          <button
            type="button"
            onClick={() => go({ screen: 'settings', back: { screen: 'title' } })}
          >
            Settings
          </button>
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
