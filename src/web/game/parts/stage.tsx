import type { JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keepCrisp } from '../../../art/canvas.ts';

/** A canvas that fills the room it is given, at a whole-number scale. */
export function Stage({
  canvas,
  label,
}: {
  canvas: RefObject<HTMLCanvasElement | null>;
  label?: string;
}): JSX.Element {
  useLayoutEffect(() => keepCrisp(canvas.current as HTMLCanvasElement), [canvas]);
  return (
    <div class="stage">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
