import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Cheer } from '../../../art/celebration.ts';
import { countFrames } from '../../../input/inputs.ts';
import { type Profile, totalsOf } from '../../../profiles/profile.ts';
import { type GameRecord, type LinkRecord, rankOf } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
import { grouped, preciseTime } from '../../../text/numbers.ts';
import { SEAT_NAMES } from '../../shared/input/two-players.ts';
import { Facts, PixelText } from '../../shared/widgets/text.tsx';
import { LabButton, RetryButton, useRetryControl } from '../buttons.tsx';
import { dateAndTimeText, headline, kindOfGame, recordName } from '../kinds/index.ts';
import type { Plan } from '../kinds/kind.ts';
import { GoButton, Menu } from '../menu.tsx';
import { downloadReplay, retry } from '../play/launch.ts';
import { Session } from '../play/session.ts';
import { NOT_COUNTED, practise, samePieces, takeBack } from '../practice/practice.ts';
import { FinalSplits } from '../practice/split-table.tsx';
import { SaveStatus } from '../saving/warnings.tsx';
import { type Route, type RouteTo, useRemembered, useShell } from '../shell.ts';
import { Celebration } from './celebration.tsx';
import './results.css';

export function Results({ ending, cheer }: RouteTo<'results'>): JSX.Element {
  const shell = useShell();
  const { game, record, finished } = ending;
  const [celebrating, setCelebrating] = useRemembered('celebrating', () => true);
  const again = (): unknown => retry(shell, game);
  if (cheer && celebrating)
    return <Cheering cheer={cheer} retry={again} done={() => setCelebrating(false)} />;

  const replay = finished?.replay ?? game.replay;
  const { Standing } = kindOfGame(record.kind);
  return (
    <Result
      record={finished?.record ?? record}
      replay={replay}
      profileId={game.profileId}
      tag={finished && rankWords(finished.record, finished.profile)}
      back={{ screen: 'modes' }}
    >
      {Standing && <Standing game={record} replay={replay} isSaved={!!finished} />}
      <SaveStatus ending={ending} />
      <RetryButton retry={again}>Retry</RetryButton>
      <SamePiecesButton plan={game} />
    </Result>
  );
}

/** A game of the records. */
export function StoredResult({ record, replay, back }: RouteTo<'stored'>): JSX.Element {
  const { profile } = useShell();
  const { Standing } = kindOfGame(record.kind);
  return (
    <Result
      record={record}
      replay={replay}
      profileId={profile.id}
      tag={rankWords(record, profile)}
      back={back}
    >
      <p class="muted">
        Played on {dateAndTimeText(record.date)}. {!replay && 'Its replay was not kept.'}
      </p>
      {Standing && <Standing game={record} replay={replay} isSaved />}
      {/* A record does not hold all that makes a match's opponent. */}
      {replay && !('opponent' in replay) && <SamePiecesButton plan={{ replay, opponent: null }} />}
    </Result>
  );
}

function rankWords(record: GameRecord, { games }: Profile): string | undefined {
  const rank = rankOf(record, games);
  if (rank === 0) return undefined;
  return rank === 1 ? 'Your best' : `Number ${rank} of your best`;
}

function SamePiecesButton({ plan }: { plan: Plan }): JSX.Element {
  const shell = useShell();
  return (
    <button type="button" onClick={() => practise(shell, samePieces(plan, shell.route))}>
      Practise the same pieces
    </button>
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
      {!practice.plan.pair && (
        <RetryButton control="takeBack" retry={() => takeBack(shell, practice, attempt.replay)}>
          Take back a piece
        </RetryButton>
      )}
    </Result>
  );
}

interface ResultProps {
  record: GameRecord;
  /** Only the best and the latest games keep theirs. */
  replay?: Replay;
  /** How many inputs had been played when the player took over. */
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
  const { route } = useShell();
  const { Breakdown } = kindOfGame(record.kind);
  return (
    <Menu title="Result" back={back} corner={recordName(record)}>
      <div class="halves stack">
        <div class="stack">
          <div class="headline">
            <PixelText text={headline(record)} />
            <p class="row">
              {tag && <span class="tag">{tag}</span>}
              <TimingTag game={record} />
              {/* A saved state has its own randomizer, which no seed gives. */}
              {replay && !('state' in replay.start) && (
                <span class="muted">Seed {replay.seed}</span>
              )}
            </p>
          </div>
          {replay && record.kind === 'link' ? (
            <BothSides record={record} replay={replay} profileId={profileId} />
          ) : (
            <Facts facts={factsOf(record)} />
          )}
        </div>
        <div class="stack tight">
          {children}
          {replay && (
            <div class="actions">
              <GoButton to={{ screen: 'watch', replay, at: from, back: route }}>Watch</GoButton>
              {!('opponent' in replay) && (
                <GoButton to={{ screen: 'review', replay, from, back: route }}>
                  Frames lost
                </GoButton>
              )}
              <LabButton link={() => ({ replay, at: from })} />
              <button type="button" onClick={() => downloadReplay(replay, record.date)}>
                Download replay
              </button>
              <GoButton to={{ screen: 'records', back: route }}>Records</GoButton>
            </div>
          )}
        </div>
      </div>
      {replay && <FinalSplits record={record} replay={replay} profileId={profileId} />}
      {Breakdown && <Breakdown game={record} />}
    </Menu>
  );
}

/** A record holds one player's figures, so those of both come from the replay. */
function BothSides({
  record,
  replay,
  profileId,
}: {
  record: LinkRecord;
  replay: Replay;
  profileId: string;
}): JSX.Element {
  const owner = useShell().library.profiles.find(({ id }) => id === profileId);
  const [first, second] = useMemo(() => {
    const match = Session.resume({ replay, opponent: null });
    return [match.record('', 0), match.secondRecord('', 0)].map(factsOf);
  }, [replay]);
  return (
    <table class="sides" aria-label="Both sides">
      <thead>
        <tr>
          <td />
          {SEAT_NAMES.map((seat, side) => (
            <th key={seat} scope="col">
              {seat} <bdi>{side === record.side ? owner?.name : record.against}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {first.map(([label, value], row) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{value}</td>
            <td>{second[row][1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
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

/** Marks a game that was not played with the published timing. */
export function TimingTag({ game }: { game: GameRecord }): JSX.Element | null {
  if (!('timing' in game) || game.timing === 'published') return null;
  return <span class="tag">{game.timing} timing</span>;
}
