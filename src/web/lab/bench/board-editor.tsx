import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PieceLetter } from '../../../engine/game.ts';
import { cellsOf } from '../../../engine/geometry.ts';
import { type Cell, COLUMNS } from '../../../engine/rule-set.ts';
import type { Replay } from '../../../replay/replay.ts';
import { Dropdown } from '../../shared/widgets/fields.tsx';
import { IconButton } from '../../shared/widgets/transport.tsx';
import type { DetailProps } from '../page/lab.ts';
import { colourOf } from '../workspace/shapes.tsx';
import { cellAt, useGridKeys } from './grid-keys.ts';
import { painted, placed, type StartPosition, startBoard, withStart } from './position.ts';

const PIECES = [...'ITZSJLO'] as PieceLetter[];
const MOVE = 'move';
const TOOL_NAMES: Record<string, string> = { X: 'Grey', '.': 'Erase', [MOVE]: 'Move piece' };
const TOOLS = [...PIECES, 'X', '.', MOVE];

/** Less than the smallest cell. */
const STROKE_STEP_PIXELS = 4;

/** It outlives the panel. */
const chosenTool = signal('X');

interface Stroke {
  tool: string;
  /** Where the pointer was last seen. */
  from: PointerEvent;
  lastCell?: string;
}

/** A quick pointer is seen only here and there, so the line between two sightings is filled in. */
function cellsBetween(from: PointerEvent, to: PointerEvent): Cell[] {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(dx, dy) / STROKE_STEP_PIXELS) || 1;
  return Array.from({ length: steps }, (_, step) => {
    const part = (step + 1) / steps;
    const under = document.elementFromPoint(from.clientX + dx * part, from.clientY + dy * part);
    return cellAt(under?.closest('.board button') ?? null);
  }).filter((cell) => cell !== undefined);
}

export function BoardEditor({
  lab,
  cursor,
  position,
}: DetailProps & { position: StartPosition }): JSX.Element {
  const { setup } = cursor.timeline;
  const { ruleSet } = cursor.game;
  const { active } = position;
  const board = startBoard(setup);
  const tool = chosenTool.value;
  const keys = useGridKeys(COLUMNS, board.length);
  const stroke = useRef<Stroke | undefined>(undefined);
  const edit = (change: (replay: Replay) => Replay, group?: unknown): void =>
    lab.editSetup(change, 0, group);

  /** A stroke that starts on its own colour rubs out. */
  const toolFor = ([x, y]: Cell): string => (board[y][x] === tool ? '.' : tool);
  const apply = (used: string, [x, y]: Cell, group?: unknown): void => {
    const piece = active ?? ruleSet.spawn('T');
    if (used === MOVE) edit((replay) => placed(replay, { ...piece, x: x - 1, y: y - 1 }), group);
    else if (board[y][x] !== used) edit((replay) => painted(replay, [x, y], used), group);
  };
  const drag = (event: PointerEvent): void => {
    const present = stroke.current;
    if (!present) return;
    for (const cell of cellsBetween(present.from, event)) {
      if (present.lastCell !== `${cell}`) apply(present.tool, cell, present);
      present.lastCell = `${cell}`;
    }
    present.from = event;
  };
  const lift = (): void => {
    stroke.current = undefined;
  };
  const turn = (quarters: number): void => {
    if (active)
      edit((replay) => placed(replay, { ...active, rotation: (active.rotation + quarters) & 3 }));
  };
  const choosePiece = (piece: PieceLetter | 'None'): void =>
    edit((replay) =>
      piece === 'None'
        ? withStart(replay, { active: undefined })
        : placed(replay, active ? { ...active, piece } : ruleSet.spawn(piece)),
    );
  const pieceCells = new Set(active && cellsOf(ruleSet, active).map(String));

  return (
    <>
      <div class="editor" style={{ '--rows': board.length }}>
        <fieldset
          class="board"
          aria-label="The starting field"
          onKeyDown={keys.onKeyDown}
          onPointerDown={(event) => {
            const cell = cellAt(event.target as Element);
            if (!cell || event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            stroke.current = { tool: toolFor(cell), from: event };
            drag(event);
          }}
          onPointerMove={drag}
          onPointerUp={lift}
          onPointerCancel={lift}
        >
          {board.flatMap((row, y) =>
            [...row].map((letter, x) => {
              const piece = pieceCells.has(`${x},${y}`) ? active?.piece : undefined;
              const holds = piece
                ? `the ${piece} piece`
                : ({ '.': 'empty', '=': 'floor' }[letter] ?? letter);
              return (
                <button
                  key={`${x} ${y}`}
                  type="button"
                  {...keys.cell(x, y)}
                  class={`${piece ? 'piece' : ''} ${y === 0 ? 'unseen' : ''}`}
                  style={{ background: colourOf(ruleSet, piece ?? letter) }}
                  aria-label={`Column ${x}, row ${y}: ${holds}`}
                  // A pointer has painted already. This is for keys.
                  onClick={({ detail }) => detail === 0 && apply(toolFor([x, y]), [x, y])}
                />
              );
            }),
          )}
        </fieldset>
        <fieldset class="tools" aria-label="Tool">
          {TOOLS.map((each) => (
            <label
              key={each}
              style={{ '--swatch': each === MOVE ? undefined : colourOf(ruleSet, each) }}
            >
              <input
                type="radio"
                name="tool"
                checked={tool === each}
                onChange={() => (chosenTool.value = each)}
              />
              {TOOL_NAMES[each] ?? each}
            </label>
          ))}
        </fieldset>
      </div>
      <div class="row">
        <Dropdown<PieceLetter | 'None'>
          label="Piece in play"
          value={active?.piece ?? 'None'}
          options={['None', ...PIECES]}
          onChange={choosePiece}
        />
        <IconButton
          icon="anticlockwise"
          label="Turn the piece anticlockwise"
          idle={!active}
          onClick={() => turn(3)}
        />
        <IconButton
          icon="clockwise"
          label="Turn the piece clockwise"
          idle={!active}
          onClick={() => turn(1)}
        />
        <button type="button" onClick={() => edit((replay) => withStart(replay, { board: [] }))}>
          Clear
        </button>
      </div>
    </>
  );
}
