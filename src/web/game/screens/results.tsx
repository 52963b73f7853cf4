import type { ComponentChildren, JSX } from 'preact';
import type { Cheer } from '../../../art/celebration.ts';
import { countFrames } from '../../../input/inputs.ts';
import { totalsOf } from '../../../profiles/profile.ts';
import { type GameRecord, placeOf } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
import { grouped } from '../../../text/numbers.ts';
import { preciseTime } from '../../../text/time.ts';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { type Route, type RouteTo, useShell } from '../context.ts';
import { kindOfGame } from '../kinds/index.ts';
import { headline, recordName } from '../names.ts';
import { Celebration } from '../parts/celebration.tsx';
import { LabButton } from '../parts/lab-button.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { RetryButton, useRetryControl } from '../parts/retry-button.tsx';
import { SaveStatus } from '../parts/save-warnings.tsx';
import { TimingTag } from '../parts/timing-tag.tsx';
import { downloadReplay, retry } from '../play/launch.ts';
import { NOT_COUNTED, practise, samePieces } from '../practice/practice.ts';
import { FinalSplits } from '../practice/split-table.tsx';
import { useRemembered } from '../remembered.ts';

export function Results({ ending, cheer }: RouteTo<'results'>): JSX.Element {
  const shell = useShell();
  const { game, record, finished } = ending;
  const [celebrating, setCelebrating] = useRemembered('celebrating', () => true);
  const again = (): unknown => retry(shell, game);
  if (cheer && celebrating)
    return <Cheering cheer={cheer} retry={again} done={() => setCelebrating(false)} />;

  const replay = finished?.replay ?? game.replay;
  const { Standing } = kindOfGame(record.kind);
  const place = finished ? placeOf(finished.record, finished.profile.games) : 0;
  const placeWords = place === 1 ? 'Your best' : `Number ${place} of your best`;
  return (
    <Result
      record={finished?.record ?? record}
      replay={replay}
      profileId={game.profileId}
      tag={place > 0 ? placeWords : undefined}
      back={{ screen: 'modes' }}
    >
      {Standing && <Standing game={record} replay={replay} isSaved={!!finished} />}
      <SaveStatus ending={ending} />
      <RetryButton retry={again}>Retry</RetryButton>
      <button type="button" onClick={() => practise(shell, samePieces(game, { screen: 'modes' }))}>
        Practise the same pieces
      </button>
    </Result>
  );
}

function Cheering({ retry, ...rest }: { cheer: Cheer; retry(): void; done(): void }): JSX.Element {
  useRetryControl(retry);
  return <Celebration {...rest} />;
}

export function PracticeResults({ practice, attempt }: RouteTo<'practised'>): JSX.Element {
  const shell = useShell();
  const from = countFrames(practice.plan.replay.inputs);
  return (
    <Result
      {...attempt}
      from={from}
      profileId={shell.profile.id}
      tag={from > 0 ? `Practice: ${practice.name}` : 'Practice'}
      back={practice.back}
    >
      <p class="muted">{NOT_COUNTED}</p>
      <RetryButton retry={() => practise(shell, practice)}>Retry</RetryButton>
    </Result>
  );
}

interface ResultProps {
  record: GameRecord;
  replay: Replay;
  /** The place in the replay at which the player took over. */
  from?: number;
  profileId: string;
  tag?: string;
  back: Route;
  /** What the game has counted for, and the ways to play again. */
  children: ComponentChildren;
}

function Result({
  record,
  replay,
  from = 0,
  profileId,
  tag,
  back,
  children,
}: ResultProps): JSX.Element {
  const { go, route } = useShell();
  const { Breakdown } = kindOfGame(record.kind);
  return (
    <Menu title="Result" back={back} corner={<p class="who">{recordName(record)}</p>}>
      <div class="halves stack">
        <div class="stack">
          <div class="headline">
            <PixelText text={headline(record)} />
            <p>
              {tag && <span class="tag">{tag}</span>} <TimingTag game={record} />{' '}
              {/* A saved state has its own randomizer, which no seed gives. */}
              {!('state' in replay.start) && <span class="seed muted">Seed {replay.seed}</span>}
            </p>
          </div>
          <Facts facts={factsOf(record)} />
        </div>
        <div class="stack tight">
          {children}
          <div class="actions">
            <button
              type="button"
              onClick={() => go({ screen: 'watch', replay, at: from, back: route })}
            >
              Watch
            </button>
            {!('opponent' in replay) && (
              <button
                type="button"
                onClick={() => go({ screen: 'review', replay, from, back: route })}
              >
                Frames lost
              </button>
            )}
            <LabButton link={() => ({ replay, at: from })} />
            <button type="button" onClick={() => downloadReplay(replay, record.date)}>
              Download replay
            </button>
            <button type="button" onClick={() => go({ screen: 'records', back: route })}>
              Records
            </button>
          </div>
        </div>
      </div>
      <FinalSplits record={record} replay={replay} profileId={profileId} />
      {Breakdown && <Breakdown game={record} />}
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
