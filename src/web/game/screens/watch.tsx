import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playInputs } from '../../../input/play.ts';
import type { Replay } from '../../../replay/replay.ts';
import { runAtRate } from '../../shared/loop.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { type Route, useShell } from '../context.ts';
import { replayName } from '../names.ts';
import { useScreenRoot } from '../parts/menu.tsx';
import { Stage } from '../parts/stage.tsx';
import { Presenter } from '../play/presenter.ts';
import { Session } from '../play/session.ts';
import { END_FRAMES } from '../play/waits.ts';

const SPEEDS = [
  [0, 'Pause'],
  [1, '1×'],
  [4, '4×'],
  [16, '16×'],
] as const;

export function Watch({ replay, back }: { replay: Replay; back: Route }): JSX.Element {
  const shell = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [speed, setSpeed] = useState(1);
  const [showing, setShowing] = useState(0);
  const playback = useMemo(() => {
    const session = new Session(replay);
    return { session, frames: playInputs(session, replay), wait: 0 };
  }, [replay, showing]);

  useLayoutEffect(() => {
    const { session, frames } = playback;
    const presenter = new Presenter(canvas.current as HTMLCanvasElement, shell);
    const step = (): void => {
      for (let frame = 0; frame < speed; frame++) {
        if (playback.wait-- > 0 || frames.next().done) continue;
        if (speed === 1) presenter.sound(session);
        if (session.phase === 'roundOver') playback.wait = END_FRAMES;
      }
    };
    presenter.draw(session);
    return runAtRate(session.game.ruleSet.framesPerSecond, step, () => presenter.draw(session));
  }, [playback, speed]);

  return (
    <main ref={useScreenRoot()} class="game watching">
      <header class="bar">
        <h1>
          {replayName(replay)} <small>Replay</small>
        </h1>
        <button type="button" onClick={() => setShowing(showing + 1)}>
          Restart
        </button>
        <button type="button" data-back data-first onClick={() => shell.go(back)}>
          Back
        </button>
      </header>
      <Stage canvas={canvas} />
      <div class="transport">
        <Choice<number> label="Speed" options={SPEEDS} value={speed} onChoose={setSpeed} />
      </div>
    </main>
  );
}
