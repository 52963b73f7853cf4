import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawBackdrop } from '../../../art/backdrop.ts';
import { Bitmap } from '../../../art/bitmap.ts';
import { present } from '../../../art/canvas.ts';
import { SCENE_WIDTH } from '../../../art/scenes.ts';
import { listen } from '../../shared/listen.ts';

/** The landscape behind the whole page, in pixels about as large as the game's. */
export function Backdrop({ landscape }: { landscape: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const paint = (): void => {
      const room = Math.max(Math.min(innerWidth, innerHeight) / SCENE_WIDTH, 2);
      const scale = Math.floor(room * devicePixelRatio) / devicePixelRatio || 2;
      const bitmap = new Bitmap(
        Math.ceil(innerWidth / scale) + 1,
        Math.ceil(innerHeight / scale) + 1,
      );
      drawBackdrop(bitmap, landscape);
      present(canvas, bitmap);
      canvas.style.width = `${bitmap.width * scale}px`;
    };
    paint();
    return listen('resize', paint);
  }, [landscape]);
  return (
    <div class="backdrop" aria-hidden="true">
      <canvas ref={ref} />
    </div>
  );
}
