import type { JSX } from 'preact';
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
