import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Bitmap } from '../../../art/bitmap.ts';
import { present } from '../../../art/canvas.ts';
import { CEREMONIES, type Cheer, drawCelebration } from '../../../art/celebration.ts';
import { SCENE_WIDTH } from '../../../art/scenes.ts';
import { together } from '../../shared/browser.ts';
import { runAtRate } from '../../shared/loop.ts';
import { prefersStillness } from '../../shared/settings.ts';
import { useScreenRoot } from '../menu.tsx';
import { useShell } from '../shell.ts';
import { Stage } from '../stage.tsx';

/** A few seconds of fireworks, or one still of them under reduced motion. */
export function Celebration({ cheer, done }: { cheer: Cheer; done(): void }): JSX.Element {
  const { controller, sound } = useShell();
  const { frames, label } = CEREMONIES[cheer.grandeur];
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const bitmap = new Bitmap(SCENE_WIDTH, 160);
    let frame = 0;
    const draw = (): void => {
      drawCelebration(bitmap, prefersStillness() ? 110 : frame, cheer);
      present(canvas.current as HTMLCanvasElement, bitmap);
    };
    draw();
    sound.cue(`fanfare${cheer.grandeur}`);
    return together(
      runAtRate(60, () => ++frame === frames && done(), draw),
      controller.onPress(({ action, input }) => {
        if (action === 'retry' || input === 'Tab') return false;
        controller.strays.expectMashing();
        done();
        return true;
      }),
    );
  }, []);
  return (
    <main ref={useScreenRoot()} class="celebration">
      <h1 class="visually-hidden">{cheer.words}</h1>
      <Stage canvas={canvas} label={label} />
      <button type="button" data-back onClick={done}>
        Skip
      </button>
    </main>
  );
}
