import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countFrames } from '../../../input/inputs.ts';
import { PixelText } from '../../shared/widgets/text.tsx';
import { LabButton, RetryButton } from '../buttons.tsx';
import { GoButton, Menu } from '../menu.tsx';
import { Session } from '../play/session.ts';
import { type Drill, type RouteTo, useShell } from '../shell.ts';
import { Presenter, Stage } from '../stage.tsx';
import { nextDrill } from './drills.ts';
import { NOT_COUNTED, practise } from './practice.ts';

/** A drill before its first attempt, and after each. */
export function DrillScreen({ practice, attempt }: RouteTo<'drill'>): JSX.Element {
  const shell = useShell();
  const { go, route } = shell;
  const { goal, hint, target, solution } = practice.drill as Drill;
  const { replay } = practice.plan;
  const verdict = attempt?.verdict;
  const next = verdict?.passed && nextDrill(practice);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const session = Session.resume({ replay: attempt?.replay ?? replay, opponent: null });
    new Presenter(canvas.current as HTMLCanvasElement, shell).draw(session, {
      target,
      flash: false,
    });
  }, []);
  const showSolution = (): void =>
    go({
      screen: 'watch',
      replay: { ...replay, inputs: `${replay.inputs} ${solution}`.trim() },
      at: countFrames(replay.inputs),
      solves: practice,
      back: route,
    });
  return (
    <Menu title="Drill" back={practice.back} corner={practice.name}>
      <div class="halves stack briefing">
        <div class="stack">
          {verdict && (
            <div class={`headline ${verdict.passed ? 'good' : ''}`}>
              <PixelText text={verdict.passed ? 'Passed' : 'Not yet'} />
              <p>{verdict.words}</p>
            </div>
          )}
          {!verdict && <p>{goal}</p>}
          {!verdict?.passed && <p class="muted">{hint}</p>}
          <div class="stack tight">
            <RetryButton retry={() => practise(shell, practice)}>
              {attempt ? 'Retry' : 'Start'}
            </RetryButton>
            {next && <GoButton to={{ screen: 'drill', practice: next }}>Next drill</GoButton>}
            <button type="button" onClick={showSolution}>
              Show the solution
            </button>
            {attempt && <LabButton link={() => ({ replay: attempt.replay, at: 0 })} />}
          </div>
        </div>
        <Stage canvas={canvas} />
      </div>
      <p class="muted">{NOT_COUNTED}</p>
    </Menu>
  );
}
