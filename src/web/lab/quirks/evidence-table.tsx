import type { JSX } from 'preact';
import { EVIDENCE, GRADES } from '../../../engine/evidence.ts';
import { Section } from '../parts/section.tsx';

function GradeChip({ grade }: { grade: string }): JSX.Element {
  return <span class={`chip grade-${grade}`}>{grade}</span>;
}

export function EvidenceTable(): JSX.Element {
  return (
    <Section
      class="whole panel"
      title="Evidence"
      lead="Nobody has published a full disassembly, so each rule carries a grade. None has been checked here against the retail cartridge or the arcade board."
    >
      <dl class="grades" translate>
        {Object.entries(GRADES).map(([grade, meaning]) => (
          <div key={grade}>
            <dt>
              <GradeChip grade={grade} />
            </dt>
            <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <div class="evidence" translate>
        {Object.values(EVIDENCE)
          .flatMap((topics) => Object.entries(topics))
          .map(([topic, rules]) => (
            <table key={topic}>
              <caption>{topic}</caption>
              <tbody>
                {rules.map(([rule, grades, doubt]) => (
                  <tr key={rule}>
                    <th scope="row">
                      {rule}
                      {doubt && <span class="muted">{doubt}</span>}
                    </th>
                    <td>
                      {grades.map((grade) => (
                        <GradeChip key={grade} grade={grade} />
                      ))}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
      </div>
    </Section>
  );
}
