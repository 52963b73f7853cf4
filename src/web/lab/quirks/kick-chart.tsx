import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { present } from '../../../art/canvas.ts';
import {
  type ChartedRotation,
  drawCard,
  kickChart,
  ROTATION_SYSTEMS,
} from '../../../art/kick-chart.ts';
import type { Tuning } from '../../../engine/dx/handling.ts';
import { RULE_SETS } from '../../../engine/index.ts';
import { handlingWords } from '../../../explain/evidence.ts';
import { describeKick } from '../../../explain/turns.ts';
import { Dropdown } from '../../shared/widgets/fields.tsx';
import { Section } from '../../shared/widgets/text.tsx';
import { CentresKey } from '../workspace/shapes.tsx';

/** An index into the list of systems. It outlives the view. */
const chosen = signal(0);

function nameOf(index: number): string {
  const { rules, kicks } = ROTATION_SYSTEMS[index];
  return kicks?.toUpperCase() ?? RULE_SETS[rules].name;
}

function inWords({ piece, rotation, turns }: ChartedRotation): string {
  const sentences = turns.map(({ button, to, kicks, exception }) => {
    const tries = kicks.map(describeKick).join(', then ');
    return `${button} turns it to ${to}, ${tries ? `and kicks ${tries}` : 'with no kick'}${exception ? ', with an exception' : ''}.`;
  });
  return [`${piece} in rotation ${rotation}.`, ...sentences].join(' ');
}

function Card({ of }: { of: ChartedRotation }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => present(canvas.current as HTMLCanvasElement, drawCard(of)), [of]);
  return <canvas ref={canvas} role="img" aria-label={inWords(of)} title={inWords(of)} />;
}

export function KickChart({ tuning }: { tuning?: Tuning }): JSX.Element {
  const system = ROTATION_SYSTEMS[chosen.value];
  const kicks = system.rules === 'dx' ? tuning?.handling?.kicks : undefined;
  const chart = useMemo(
    () => kickChart(kicks ? { ...system, handling: { kicks } } : system),
    [system, kicks],
  );
  const rotations = chart.flat();
  const exceptions = new Set(
    rotations.flatMap(({ turns }) => turns.flatMap(({ exception }) => exception ?? [])),
  );
  return (
    <Section
      class="whole"
      title="Rotations and kicks"
      lead="Each piece in each rotation. When A or B cannot turn it in place, the arrows are the moves that are tried, in order."
    >
      <div class="fields columns">
        <Dropdown
          label="Rotation system"
          value={chosen.value}
          options={[...ROTATION_SYSTEMS.keys()]}
          nameOf={nameOf}
          onChange={(index) => (chosen.value = index)}
        />
      </div>
      {kicks && <p>These are the kicks of the game on the bench: {handlingWords(kicks)}.</p>}
      <ul class="kick-chart row">
        {chart.map((row) => (
          <li key={row[0].piece}>
            {row.map((rotation) => (
              <Card key={rotation.rotation} of={rotation} />
            ))}
          </li>
        ))}
      </ul>
      {rotations[0].ruleSet.centres && <CentresKey />}
      {[...exceptions].map((exception) => (
        <p key={exception} class="small muted">
          <b class="problem">!</b> An exception: {exception}
        </p>
      ))}
    </Section>
  );
}
