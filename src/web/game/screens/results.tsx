import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { totalsOf } from '../../../profiles/profile.ts';
import { type GameRecord, placeOf } from '../../../profiles/records.ts';
import { grouped } from '../../../text/numbers.ts';
import { preciseTime } from '../../../text/time.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { type Route, useShell } from '../context.ts';
import { kindOfGame } from '../kinds/index.ts';
import { headline, recordName } from '../names.ts';
import { Celebration } from '../parts/celebration.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { SaveStatus } from '../parts/save-warnings.tsx';
import { TimingTag } from '../parts/timing-tag.tsx';
import { downloadReplay, retry } from '../play/launch.ts';
import type { Ending } from '../saving/ending.ts';

export function Results({ ending, cheer }: { ending: Ending; cheer?: string }): JSX.Element {
  const shell = useShell();
  const { game, record, finished } = ending;
  const [celebrating, setCelebrating] = useState(cheer !== undefined);
  useLayoutEffect(
    () =>
      shell.controller.onPress(({ action }) => {
        if (action === 'retry') retry(shell, game);
        return action === 'retry';
      }),
    [shell.library],
  );
  if (cheer && celebrating) return <Celebration words={cheer} done={() => setCelebrating(false)} />;

  const replay = finished?.replay ?? game.replay;
  const kind = kindOfGame(record.kind);
  // Without the celebration, which has been seen.
  const back: Route = { screen: 'results', ending };
  const place = finished ? placeOf(finished.record, finished.profile.games) : 0;
  const [retryKey] = settings.current.keys.retry;
  return (
    <Menu
      title="Result"
      back={{ screen: 'modes' }}
      corner={<p class="who">{recordName(record)}</p>}
    >
      <div class="halves stack">
        <div class="stack">
          <div class="headline">
            <PixelText text={headline(record)} />
            <p>
              {place > 0 && (
                <span class="tag">
                  {place === 1 ? 'Your best' : `Number ${place} of your best`}
                </span>
              )}{' '}
              <TimingTag game={record} />
            </p>
          </div>
          <Facts facts={factsOf(record)} />
        </div>
        <div class="stack">
          {kind.Standing && <kind.Standing game={record} replay={replay} isSaved={!!finished} />}
          <SaveStatus ending={ending} />
          <button type="button" class="primary large" data-first onClick={() => retry(shell, game)}>
            Retry {retryKey && <kbd>{keyLabel(retryKey)}</kbd>}
          </button>
          <div class="actions">
            <button type="button" onClick={() => shell.go({ screen: 'watch', replay, back })}>
              Watch
            </button>
            <button type="button" onClick={() => downloadReplay(replay, record.date)}>
              Download replay
            </button>
            <button type="button" onClick={() => shell.go({ screen: 'records', back })}>
              Records
            </button>
          </div>
        </div>
      </div>
      {kind.Breakdown && <kind.Breakdown game={record} />}
    </Menu>
  );
}

function factsOf(game: GameRecord): [string, string][] {
  return [
    ['Score', grouped(game.score)],
    ['Lines', grouped(kindOfGame(game.kind).shownLines?.(game.lines) ?? game.lines)],
    ['Level', String(game.level)],
    ['Time', preciseTime(game.frames)],
    ['Tetris rate', `${Math.round(totalsOf([game]).shares[3] * 100)}%`],
    ['Pieces/min', ((game.pieces * 3600) / (game.frames || 1)).toFixed(1)],
  ];
}
