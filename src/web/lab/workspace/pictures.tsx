// The two screens, side by side. Each takes marks in the field's own cells, to lie over its picture.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../../rom-harness/emulators/emulator.ts';
import { Bitmap } from '../../../art/bitmap.ts';
import { CELL } from '../../../art/blocks.ts';
import { GameScreen, present } from '../../../art/canvas.ts';
import { fieldCorner, sceneSize } from '../../../art/scenes.ts';
import type { AnyView } from '../../../engine/index.ts';
import type { Cell, RuleSet } from '../../../engine/rule-set.ts';
import { looks } from '../../shared/settings.ts';
import './workspace.css';

interface PictureProps {
  label: string;
  width: number;
  height: number;
  /** The pixel at the top left of row 1. */
  corner: Cell;
  draw(canvas: HTMLCanvasElement): void;
  children?: ComponentChildren;
}

function Picture({ label, width, height, corner, draw, children }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => draw(canvas.current as HTMLCanvasElement));
  return (
    <div class="picture" style={{ '--width': width, '--height': height }}>
      <canvas ref={canvas} role="img" aria-label={label} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <g transform={`translate(${corner[0]} ${corner[1] - CELL}) scale(${CELL})`}>{children}</g>
      </svg>
    </div>
  );
}

interface EngineProps {
  view: AnyView;
  ruleSet?: RuleSet;
  label?: string;
  children?: ComponentChildren;
}

export function EnginePicture({
  view,
  ruleSet,
  label = 'The engine’s picture',
  children,
}: EngineProps): JSX.Element {
  const [width, height] = sceneSize(view, ruleSet);
  const screen = useRef<GameScreen | undefined>(undefined);
  const draw = (canvas: HTMLCanvasElement): void => {
    screen.current ??= new GameScreen(canvas);
    // With no mode the counters run upwards, as the ROM's do, and a stepped frame never flashes.
    screen.current.draw(view, { ruleSet, patterns: looks().patterns });
  };
  const corner = fieldCorner(view, ruleSet);
  return <Picture {...{ label, width, height, corner, draw }}>{children}</Picture>;
}

const bitmap = new Bitmap(SCREEN_WIDTH, SCREEN_HEIGHT);

interface RomProps {
  name: string;
  /** Red, green and blue bytes. Without them, the last picture is hidden. */
  picture: Uint8Array | undefined;
  marks?: ComponentChildren;
}

function RomScreen({ name, picture, marks }: RomProps): JSX.Element {
  const draw = (canvas: HTMLCanvasElement): void => {
    if (!picture) return;
    const { pixels } = bitmap;
    for (let pixel = 0, at = 0; pixel < pixels.length; pixel++, at += 3) {
      pixels[pixel] = 0xff000000 | (picture[at + 2] << 16) | (picture[at + 1] << 8) | picture[at];
    }
    present(canvas, bitmap);
  };
  return (
    <figure class={picture ? 'console' : 'console stale'}>
      <figcaption>
        {name} <small>in WasmBoy</small>
      </figcaption>
      <Picture
        label="The ROM’s screen"
        width={SCREEN_WIDTH}
        height={SCREEN_HEIGHT}
        corner={[CELL, 0]}
        draw={draw}
      >
        {marks}
      </Picture>
    </figure>
  );
}

interface PairProps {
  /** Left out, the engine's picture stands alone. */
  rom?: RomProps;
  /** The engine's picture. */
  children: ComponentChildren;
}

export function ScreenPair({ rom, children }: PairProps): JSX.Element {
  return (
    <div class={rom ? 'pair' : 'pair alone'}>
      <figure>
        <figcaption>
          Engine <small>TypeScript</small>
        </figcaption>
        {children}
      </figure>
      {rom && <RomScreen {...rom} />}
    </div>
  );
}
