import type { JSX } from 'preact';
import { IconButton } from '../../shared/widgets/icon.tsx';
import type { Undoable } from '../model/history.ts';

export function UndoButtons({ of: edited }: { of: Undoable }): JSX.Element {
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        shortcut="Ctrl+Z"
        idle={!edited.history.canUndo}
        onClick={() => edited.undo()}
      />
      <IconButton
        icon="redo"
        label="Redo"
        shortcut="Ctrl+Shift+Z"
        idle={!edited.history.canRedo}
        onClick={() => edited.redo()}
      />
    </>
  );
}
