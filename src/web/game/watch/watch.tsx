import { type Signal, signal } from '@preact/signals';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cutReplay } from '../../../input/play.ts';
import { grouped } from '../../../text/numbers.ts';
import { keyCommand, type MenuCommand } from '../../shared/input/menu-commands.ts';
import { runAtRate } from '../../shared/loop.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { type RouteTo, useShell } from '../context.ts';
import { replayName } from '../names.ts';
import { LabButton } from '../parts/lab-button.tsx';
import { useScreenRoot } from '../parts/menu.tsx';
import { Stage } from '../parts/stage.tsx';
import { Presenter } from '../play/presenter.ts';
import { END_FRAMES } from '../play/waits.ts';
import { ButtonsDisplay } from '../practice/buttons.tsx';
import { position, practise } from '../practice/practice.ts';
import { useRemembered } from '../remembered.ts';
import { Reel } from './reel.ts';

const SPEEDS = [
  [0, 'Pause'],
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
  const [reel] = useRemembered('reel', () => new Reel(replay, start));
  const [seeks, setSeeks] = useState(0);
  const at = useMemo(() => signal(reel.at), []);

  const seek = (place: number): void => {
    reel.seek(place);
    setSeeks((count) => count + 1);
  };
  const stepTo = (place: number): void => {
    setPlays(false);
    seek(place);
  };
  const chooseSpeed = (chosen: number): void => {
    if (chosen > 0 && reel.at === reel.length) seek(start);
    if (chosen > 0) setPace(chosen);
    setPlays(chosen > 0);
  };
  const jump = (command?: MenuCommand): boolean => {
    const way = { left: -1, right: 1 }[command as string];
    if (way) seek(reel.at + way * Math.ceil(reel.length * TIMELINE_STEP));
    return way !== undefined;
  };

  useLayoutEffect(() => {
    const presenter = new Presenter(canvas.current as HTMLCanvasElement, shell);
    let [owed, wait] = [0, 0];
    const step = (): void => {
      for (owed += speed; owed >= 1; owed--) {
        if (wait-- > 0 || !reel.step()) continue;
        if (speed <= 1) presenter.sound(reel.session);
        if (reel.session.phase === 'roundOver') wait = END_FRAMES;
      }
    };
    const draw = (): void => {
      presenter.draw(reel.session, { target: solves?.drill?.target });
      at.value = reel.at;
      if (reel.at === reel.length) setPlays(false);
    };
    draw();
    return runAtRate(reel.session.game.ruleSet.framesPerSecond, step, draw);
  }, [speed, seeks]);

  // Menus take the arrows for moving the focus, which on the timeline must seek instead.
  useLayoutEffect(() =>
    shell.controller.onPress(({ input, action, command }) => {
      if (input !== 'Space' && action !== 'pause')
        return document.activeElement === timeline.current && jump(command);
      chooseSpeed(plays ? 0 : pace);
      return true;
    }),
  );

  const steps = [
    ['Previous piece', '← Piece', () => reel.spawns.findLast((spawn) => spawn < reel.at) ?? 0],
    ['Previous frame', '← Frame', () => reel.at - 1],
    ['Next frame', '→ Frame', () => reel.at + 1],
    ['Next piece', '→ Piece', () => reel.spawns.find((spawn) => spawn > reel.at) ?? reel.length],
  ] as const;
  const takeOver = (): void => {
    setPlays(false);
    practise(shell, solves ?? position(cutReplay(replay, reel.at), shell.route));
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
        <ButtonsDisplay reader={reel.buttons} always={!!solves} />
      </aside>
      <div class="transport panel stack tight">
        <Timeline reel={reel} at={at} input={timeline} seek={seek} jump={jump} />
        <div class="steps">
          {steps.map(([label, face, place]) => (
            <button key={label} type="button" aria-label={label} onClick={() => stepTo(place())}>
              {face}
            </button>
          ))}
        </div>
        <Choice<number> label="Speed" options={SPEEDS} value={speed} onChoose={chooseSpeed} />
        <div class="exits">
          <button
            type="button"
            disabled={!solves && reel.session.phase === 'over'}
            onClick={takeOver}
          >
            {solves ? 'Try it' : 'Practise from here'}
          </button>
          <LabButton
            link={() => {
              setPlays(false);
              return { replay, at: reel.at };
            }}
          />
        </div>
      </div>
    </main>
  );
}

interface TimelineProps {
  reel: Reel;
  /** Apart from the reel, so that nothing else is rendered on each frame. */
  at: Signal<number>;
  input: RefObject<HTMLInputElement | null>;
  seek(place: number): void;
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
    <div class="timeline">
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
