import type { JSX } from 'preact';
import type { ParsedReport } from '../../../../rom-harness/measure/report.ts';
import {
  findingsTable,
  TABLE_ENDINGS,
  type TableEnding,
} from '../../../../rom-harness/measure/report-text.ts';
import { download } from '../../shared/files.ts';
import { FileButton } from '../../shared/widgets/file-button.tsx';
import type { LabProps } from '../page/lab.ts';
import { openFile, openReport } from '../page/opening.ts';
import { applyReport, removeReport, reportInUse } from '../page/reports.ts';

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
    download(`findings.${ending}`, findingsTable(report(), ending), 'text/plain');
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
