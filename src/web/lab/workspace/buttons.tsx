// The buttons for reports and for undo.

import type { JSX } from 'preact';
import type { ParsedReport } from '../../../../rom-harness/measure/report.ts';
import {
  findingsTable,
  TABLE_ENDINGS,
  type TableEnding,
} from '../../../../rom-harness/measure/report-text.ts';
import { download } from '../../shared/browser.ts';
import { FileButton } from '../../shared/widgets/fields.tsx';
import { IconButton } from '../../shared/widgets/transport.tsx';
import type { Undoable } from '../model/history.ts';
import type { LabProps } from '../page/lab.ts';
import { applyReport, openFile, openReport, removeReport, reportInUse } from '../page/opening.ts';

export function ReportButtons({ lab }: LabProps): JSX.Element {
  const [loaded, used] = [lab.report.value, reportInUse(lab)];
  return (
    <>
      <FileButton onFile={(file) => openFile(lab, file, openReport)}>Load a report</FileButton>
      {loaded && loaded !== used && (
        <button type="button" onClick={() => lab.attempt(() => applyReport(lab, loaded))}>
          Use the report
        </button>
      )}
      {(loaded ?? used) && (
        <button type="button" onClick={() => lab.attempt(() => removeReport(lab))}>
          Remove the report
        </button>
      )}
    </>
  );
}

const TABLE_NAMES: Record<TableEnding, string> = { md: 'Markdown table', wiki: 'Wiki table' };

/** Downloads of a report's findings, for a bug report or a wiki. */
export function TableButtons({ report }: { report(): ParsedReport }): JSX.Element {
  const save = (ending: TableEnding): void =>
    download(`findings.${ending}`, findingsTable(report(), ending));
  return (
    <>
      {TABLE_ENDINGS.map((ending) => (
        <button key={ending} type="button" onClick={() => save(ending)}>
          {TABLE_NAMES[ending]}
        </button>
      ))}
    </>
  );
}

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
