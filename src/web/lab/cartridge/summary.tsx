import type { JSX } from 'preact';
import { untriedLines } from '../../../../rom-harness/cartridge/rivals.ts';
import type {
  CartridgeDivergence,
  WatchSummary,
} from '../../../../rom-harness/cartridge/watch-summary.ts';
import { picture } from '../../../../rom-harness/compare/divergence-text.ts';
import { DX } from '../../../engine/dx/rule-set.ts';
import { counted, grouped } from '../../../text/numbers.ts';
import { Facts } from '../../shared/widgets/text.tsx';
import { differingCells, textOf } from '../model/state-rows.ts';
import { Blocks, Differing } from '../workspace/shapes.tsx';

export function Untried(): JSX.Element {
  return (
    <p class="muted">
      This has not yet been run against the retail game, only against test cartridges. To report a
      result, open an issue on the project’s tracker and attach the output of{' '}
      <code>tdx measure ROM --json</code>. Never attach the ROM.
    </p>
  );
}

function Fields({ divergence: { engine, rom } }: { divergence: CartridgeDivergence }): JSX.Element {
  const cells = differingCells(engine, rom);
  return (
    <>
      {Object.entries({ Engine: engine, ROM: rom }).map(([name, side]) => (
        <figure key={name}>
          <svg
            class="diagram"
            viewBox={`0 0 10 ${side.board.length}`}
            role="img"
            aria-label={`${name}: ${counted(cells.length, 'cell')} marked`}
          >
            <Blocks ruleSet={DX} board={picture(side)} />
            <Differing cells={cells} />
          </svg>
          <figcaption class="muted">{name}</figcaption>
        </figure>
      ))}
    </>
  );
}

export function Summary({ summary, sha1 }: { summary: WatchSummary; sha1: string }): JSX.Element {
  const figures = {
    'Frames compared': summary.frames,
    Differences: summary.divergences,
    'Lag frames': summary.lag,
    'Games ended': summary.games,
  };
  return (
    <section class="summary panel stack" aria-label="Summary">
      <Facts facts={Object.entries(figures).map(([name, figure]) => [name, grouped(figure)])} />
      {summary.kinds.map(({ kind, count, first }) => (
        <section key={kind} class="story difference">
          <Fields divergence={first} />
          <div>
            <h3>{kind}</h3>
            <p class="muted">
              {counted(count, 'time')}, first on video frame {grouped(first.frame)}
            </p>
            {first.fields.map(({ name, engine, rom }) => (
              <p key={name}>
                <code>{name}</code>: engine {textOf(engine)}, ROM {textOf(rom)}
              </p>
            ))}
          </div>
        </section>
      ))}
      <details>
        <summary>What is not compared</summary>
        <ul class="muted">
          {Object.entries(summary.uncomparedReasons).map(([reason, frames]) => (
            <li key={reason}>
              {counted(frames, 'frame')} {reason}
            </li>
          ))}
          {summary.skipped.map(({ name, reason }) => (
            <li key={name + reason}>
              {name}: {reason}
            </li>
          ))}
          {summary.untried.length > 0 && (
            <li>Rules not yet tried: {untriedLines(summary).join('; ')}</li>
          )}
        </ul>
      </details>
      <Untried />
      <p class="muted">
        SHA-1 <code>{sha1}</code>
      </p>
    </section>
  );
}
