import { type Signal, signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cutReplay } from '../../../input/play.ts';
import { grouped } from '../../../text/numbers.ts';
import { keyCommand, type MenuCommand } from '../../shared/input/bindings.ts';
import { runAtRate } from '../../shared/loop.ts';
import type { Reel } from '../../shared/reel.ts';
import { Choice } from '../../shared/widgets/fields.tsx';
import { Transport } from '../../shared/widgets/transport.tsx';
import { LabButton } from '../buttons.tsx';
import { replayName } from '../kinds/index.ts';
import { useScreenRoot } from '../menu.tsx';
import { END_FRAMES } from '../play/session.ts';
import { ButtonsDisplay } from '../practice/coach.tsx';
import { position, practise } from '../practice/practice.ts';
import { type RouteTo, useRemembered, useShell } from '../shell.ts';
import { Presenter, Stage } from '../stage.tsx';
import { Projector } from './projector.ts';

const SPEEDS = [
  [0.25, '1/4×'],
  [1, '1×'],
  [4, '4×'],
  [16, '16×'],
] as const;

/** An arrow on the timeline moves by this share of the game. */
const TIMELINE_STEP = 1 / 50;

export function Watch({ replay, at: start = 0, solves, back }: RouteTo<'watch'>): JSX.Element {
  const shell = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  const timeline = useRef<HTMLInputElement>(null);
  const [pace, setPace] = useRemembered('pace', () => 1);
  const [plays, setPlays] = useRemembered('plays', () => true);
  const speed = plays ? pace : 0;
  const [projector] = useRemembered('projector', () => new Projector(replay, start));
  const { reel } = projector;
  const [seeks, setSeeks] = useState(0);
  const at = useMemo(() => signal(projector.at), []);

  const seek = (point: number): void => {
    projector.seek(point);
    setSeeks((count) => count + 1);
  };
  const stepTo = (point: number): void => {
    setPlays(false);
    seek(point);
  };
  const playAt = (chosen: number): void => {
    if (projector.at === reel.length) seek(start);
    setPace(chosen);
    setPlays(true);
  };
  const toggle = (): void => (plays ? setPlays(false) : playAt(pace));
  const jump = (command?: MenuCommand): boolean => {
    const way = { left: -1, right: 1 }[command as string];
    if (way) seek(projector.at + way * Math.ceil(reel.length * TIMELINE_STEP));
    return way !== undefined;
  };

  useLayoutEffect(() => {
    const presenter = new Presenter(canvas.current as HTMLCanvasElement, shell);
    let [owed, wait] = [0, 0];
    const step = (): void => {
      for (owed += speed; owed >= 1; owed--) {
        if (wait-- > 0 || !projector.step()) continue;
        if (speed <= 1) presenter.sound(projector.session);
        if (projector.session.phase === 'roundOver') wait = END_FRAMES;
      }
    };
    const draw = (): void => {
      presenter.draw(projector.session, { target: solves?.drill?.target });
      at.value = projector.at;
      if (projector.at === reel.length) setPlays(false);
    };
    draw();
    return runAtRate(projector.session.game.ruleSet.framesPerSecond, step, draw);
  }, [speed, seeks]);

  // Menus take the arrows for moving the focus, which on the timeline must seek instead.
  useLayoutEffect(() =>
    shell.controller.onPress(({ input, action, command }) => {
      if (input !== 'Space' && action !== 'pause')
        return document.activeElement === timeline.current && jump(command);
      toggle();
      return true;
    }),
  );

  const skipPiece = (way: -1 | 1): void => {
    const spawns = reel.marks.filter(({ kind }) => kind === 'spawn').map((mark) => mark.at);
    if (way > 0) stepTo(spawns.find((spawn) => spawn > projector.at) ?? reel.length);
    else stepTo(spawns.findLast((spawn) => spawn < projector.at) ?? 0);
  };
  const takeOver = (): void => {
    setPlays(false);
    practise(shell, solves ?? position(cutReplay(replay, projector.at), shell.route));
  };

  return (
    <main ref={useScreenRoot()} class="game watching">
      <header class="bar">
        <h1>
          {solves?.name ?? replayName(replay)} <small>{solves ? 'Solution' : 'Replay'}</small>
        </h1>
        <button type="button" data-back onClick={() => shell.go(back)}>
          Back
        </button>
      </header>
      <Stage canvas={canvas} />
      <aside class="coach" aria-label="Practice aids">
        <ButtonsDisplay reader={projector.buttons} always={!!solves} />
      </aside>
      <div class="remote panel stack tight">
        <Timeline reel={reel} at={at} input={timeline} seek={seek} jump={jump} />
        <Transport
          plays={plays}
          toggle={toggle}
          step={(way) => stepTo(projector.at + way)}
          skip={['piece', skipPiece]}
        >
          <Choice<number> label="Speed" options={SPEEDS} value={pace} onChoose={playAt} />
        </Transport>
        <div class="exits options">
          <button
            type="button"
            disabled={!solves && projector.session.phase === 'over'}
            onClick={takeOver}
          >
            {solves ? 'Try it' : 'Practise from here'}
          </button>
          <LabButton
            link={() => {
              setPlays(false);
              return { replay, at: projector.at };
            }}
          />
        </div>
      </div>
    </main>
  );
}

interface TimelineProps {
  reel: Reel;
  /** Apart from the projector, so that nothing else is rendered on each frame. */
  at: Signal<number>;
  input: RefObject<HTMLInputElement | null>;
  seek(point: number): void;
  /** Tells whether the command is a way along the timeline. */
  jump(command?: MenuCommand): boolean;
}

function Timeline({
  reel: { firstFrame, length },
  at,
  input,
  seek,
  jump,
}: TimelineProps): JSX.Element {
  return (
    <div>
      <p>
        Frame {grouped(firstFrame + at.value)} of {grouped(firstFrame + length)}
      </p>
      <input
        ref={input}
        type="range"
        aria-label="Timeline"
        data-first
        max={length}
        value={at.value}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        // The controller tells only of a key's first press.
        onKeyDown={(event) =>
          event.repeat && jump(keyCommand(event.code)) && event.preventDefault()
        }
      />
    </div>
  );
}
