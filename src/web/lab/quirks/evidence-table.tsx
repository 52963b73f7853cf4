import type { JSX } from 'preact';
import { HANDLING_KEYS, type Tuning } from '../../../engine/dx/handling.ts';
import { DEFAULT_TIMING, DELAY_KEYS } from '../../../engine/dx/timing.ts';
import {
  DELAY_EVIDENCE,
  EVIDENCE,
  GRADES,
  HANDLING_EVIDENCE,
  handlingWords,
} from '../../../explain/evidence.ts';
import { counted } from '../../../text/numbers.ts';
import { Section } from '../../shared/widgets/text.tsx';

function GradeChip({ grade }: { grade: string }): JSX.Element {
  return <span class={`tag grade ${grade}`}>{grade}</span>;
}

/** By a rule of the table, the value that a tuning has in its place. */
function departuresByRule({ timing, handling = {} }: Tuning): Map<string, string> {
  const values = new Map<string, string>();
  for (const [at, key] of DELAY_KEYS.entries()) {
    if (timing[key] !== DEFAULT_TIMING[key])
      values.set(DELAY_EVIDENCE[at][0], counted(timing[key], 'frame'));
  }
  for (const [at, key] of HANDLING_KEYS.entries()) {
    const value = handling[key];
    if (value !== undefined) values.set(HANDLING_EVIDENCE[at][0], handlingWords(value));
  }
  return values;
}

export function EvidenceTable({ tuning }: { tuning?: Tuning }): JSX.Element {
  const onBench = tuning && departuresByRule(tuning);
  return (
    <Section
      class="whole panel"
      title="Evidence"
      lead="Nobody has published a full disassembly, so each rule carries a grade. None has been checked here against the retail cartridge or the arcade board."
    >
      <dl class="grades columns story" translate>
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
                      {onBench?.has(rule) && (
                        <span class="departure">On the bench: {onBench.get(rule)}</span>
                      )}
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
