import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { shownLines } from '../../../engine/dx/counters.ts';
import { nextProfilePower, shownPower } from '../../../engine/dx/power.ts';
import type { DxProfile } from '../../../engine/dx/state.ts';
import { GATES } from '../../../engine/tgm/grades.ts';
import { sectionEnd } from '../../../engine/tgm/scoring.ts';
import { totalsOf } from '../../../profiles/profile.ts';
import { type GameRecord, isSolo, placeOf, type TgmRecord } from '../../../profiles/records.ts';
import type { Finished } from '../../../profiles/store.ts';
import { grouped } from '../../../text/numbers.ts';
import { minutesAndSeconds, preciseTime } from '../../../text/time.ts';
import { keyLabel } from '../../shared/input/labels.ts';
import { settings } from '../../shared/settings.ts';
import { PixelText } from '../../shared/widgets/pixel-text.tsx';
import { type Ending, reasonFor, useShell } from '../context.ts';
import { headline, recordName } from '../names.ts';
import { Celebration } from '../parts/celebration.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { TimingTag } from '../parts/timing-tag.tsx';
import { downloadReplay, retry } from '../play/launch.ts';

export function Results({ ending, cheer }: { ending: Ending; cheer?: string }): JSX.Element {
  const shell = useShell();
  const { game, record, saving } = ending;
  const [celebrating, setCelebrating] = useState(cheer !== undefined);
  const [finished, setFinished] = useState<Finished>();
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(
    () => void saving.then(setFinished, (error) => setFailure(reasonFor(error))),
    [saving],
  );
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
  const place = finished ? placeOf(record, finished.profile.games) : 0;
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
          {isSolo(record) && replay.rules === 'dx' && (
            <Facts
              facts={[
                ["This game's power", record.power],
                ['Your power', failure ? 'Unchanged' : powerChange(replay.profile, record.power)],
              ]}
            />
          )}
          <div role="status">
            {failure && (
              <p class="problem">
                This game was not saved: {failure}. Download the replay to keep it.
              </p>
            )}
            {finished?.replaySaved === false && (
              <p class="problem">
                The result is saved, but there was no room for its replay. Download it to keep it.
              </p>
            )}
          </div>
          <button type="button" class="primary large" data-first onClick={() => retry(shell, game)}>
            Retry {retryKey && <kbd>{keyLabel(retryKey)}</kbd>}
          </button>
          <div class="actions">
            <button
              type="button"
              onClick={() =>
                shell.go({ screen: 'watch', replay, back: { screen: 'results', ending } })
              }
            >
              Watch
            </button>
            <button type="button" onClick={() => downloadReplay(replay, record.date)}>
              Download replay
            </button>
            <button type="button" onClick={() => shell.go({ screen: 'records' })}>
              Records
            </button>
          </div>
        </div>
      </div>
      {record.kind === 'tgm' && <Sections game={record} />}
    </Menu>
  );
}

function powerChange({ power, games }: DxProfile, gamePower: number): string {
  return `${shownPower(power)} → ${shownPower(nextProfilePower(power, games, gamePower))}`;
}

function factsOf(game: GameRecord): [string, string][] {
  return [
    ['Score', grouped(game.score)],
    ['Lines', grouped(isSolo(game) ? shownLines(game.lines) : game.lines)],
    ['Level', String(game.level)],
    ['Time', preciseTime(game.frames)],
    ['Tetris rate', `${Math.round(totalsOf([game]).shares[3] * 100)}%`],
    ['Pieces/min', ((game.pieces * 3600) / (game.frames || 1)).toFixed(1)],
  ];
}

function Sections({ game }: { game: TgmRecord }): JSX.Element {
  const verdict = (level: number, passed: boolean): string => {
    if (passed) return 'Passed';
    if (game.startLevel >= level) return 'Skipped';
    return game.level >= level ? 'Failed' : 'Not reached';
  };
  const sectionStart = (index: number): number =>
    index === 0 ? game.startLevel : sectionEnd(game.startLevel) + (index - 1) * 100;
  return (
    <>
      <section class="stack tight">
        <h2>Section times</h2>
        {game.sections.length === 0 ? (
          <p class="muted">No section was completed.</p>
        ) : (
          <Facts
            facts={game.sections.map((frames, index) => [
              `${sectionStart(index)}–${sectionEnd(sectionStart(index))}`,
              preciseTime(frames),
            ])}
          />
        )}
      </section>
      <section>
        <h2>GM gates</h2>
        <table>
          <tbody>
            {GATES.map(({ level, score, clock }, index) => (
              <tr key={level}>
                <th scope="row">{level}</th>
                <td class="muted">
                  {grouped(score)} by {minutesAndSeconds(clock / 60)}
                </td>
                <td class={game.gates[index] ? 'passed' : ''}>
                  {verdict(level, game.gates[index])}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
