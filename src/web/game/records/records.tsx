import type { ComponentChildren, JSX } from 'preact';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { shownPower } from '../../../engine/dx/power.ts';
import { RULE_SETS, RULES_NAMES } from '../../../engine/index.ts';
import type { RulesName } from '../../../engine/rule-set.ts';
import {
  dxGames,
  type Profile,
  powerHistory,
  standing,
  totalsOf,
} from '../../../profiles/profile.ts';
import { type GameRecord, gamesUnder, RECENT_GAMES, topGames } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
import { counted, grouped } from '../../../text/numbers.ts';
import { Choice } from '../../shared/widgets/fields.tsx';
import { Facts } from '../../shared/widgets/text.tsx';
import { IconButton } from '../../shared/widgets/transport.tsx';
import { choices } from '../kinds/choices.ts';
import { dateText, GAME_NAMES, headline, kindOfGame, recordName } from '../kinds/index.ts';
import { Menu } from '../menu.tsx';
import { downloadReplay } from '../play/launch.ts';
import { ProfileActions } from '../profiles/actions.tsx';
import { TimingTag } from '../results/results.tsx';
import { reasonFor } from '../saving/storage.ts';
import { type Route, useRemembered, useShell } from '../shell.ts';
import './records.css';

const CLEARS = ['Singles', 'Doubles', 'Triples', 'Tetrises'];

const TABS: Record<RulesName, { name: string; Summary?: typeof DxSummary }> = {
  dx: { name: 'Tetris DX', Summary: DxSummary },
  tgm1: { name: 'Grand Master' },
};

export function Records({ back }: { back: Route }): JSX.Element {
  const { profile } = useShell();
  const [rules, setRules] = useRemembered('tab', () => kindOfGame(choices.current.game).rules);
  const games = gamesUnder(RULE_SETS[rules], profile.games);
  const { Summary } = TABS[rules];
  return (
    <Menu title="Records" back={back} corner={<bdi>{profile.name}</bdi>}>
      <Choice
        label="Game"
        options={RULES_NAMES.map((each) => [each, TABS[each].name])}
        value={rules}
        onChoose={setRules}
      />
      {Summary && <Summary profile={profile} />}
      {games.length === 0 ? <p class="muted">No finished games yet.</p> : <Tables games={games} />}
      <ProfileActions key={profile.id} profile={profile} />
    </Menu>
  );
}

function DxSummary({ profile }: { profile: Profile }): JSX.Element {
  const games = dxGames(profile);
  const { lines, shares } = totalsOf(games);
  const { power } = standing(profile);
  const history = powerHistory(profile);
  return (
    <>
      <Facts
        facts={[
          ['Power', shownPower(power)],
          ['Total lines', grouped(Math.min(profile.origin.lines + lines, LINES_CAP))],
          ['Games', grouped(profile.origin.games + games.length)],
        ]}
      />
      {profile.origin.games > 0 && (
        <p class="muted">
          This includes {counted(profile.origin.games, 'game')} from a cartridge, which stops
          counting at 5.
        </p>
      )}
      {power !== shownPower(power) && (
        <p class="muted">
          Power is really {grouped(power)}. The original shows its last four digits.
        </p>
      )}
      <section class="stack tight">
        <h2>Share of lines</h2>
        <dl class="stack close">
          {shares.map((share, index) => (
            <div key={CLEARS[index]} class="meter" style={{ '--share': share }}>
              <dt>{CLEARS[index]}</dt>
              <dd>{Math.round(share * 100)}%</dd>
            </div>
          ))}
        </dl>
      </section>
      {history.length > 0 && (
        <section class="stack tight">
          <h2>Power over time</h2>
          <PowerPlot history={history} />
        </section>
      )}
    </>
  );
}

function Tables({ games }: { games: readonly GameRecord[] }): JSX.Element {
  const order = Object.keys(GAME_NAMES);
  const tables = [...topGames(games)].sort(
    ([a, [bestA]], [b, [bestB]]) =>
      order.indexOf(bestA.kind) - order.indexOf(bestB.kind) || a.localeCompare(b),
  );
  return (
    <>
      {games.some((game) => 'timing' in game && game.timing === 'earlier') && (
        <p class="muted">
          Games marked “earlier timing” were played with an earlier release's delays, which were not
          the published ones.
        </p>
      )}
      {tables.map(([table, best]) => (
        <section key={table} aria-label={`Best of ${recordName(best[0])}`}>
          <h2>{recordName(best[0])}</h2>
          <GameList games={best} ranked />
        </section>
      ))}
      <section aria-label="Recent games">
        <h2>Recent games</h2>
        <GameList games={games.slice(-RECENT_GAMES).reverse()} />
      </section>
    </>
  );
}

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

function details(game: GameRecord): string[] {
  return [...kindOfGame(game.kind).details(game), dateText(game.date)];
}

/** Ranked games, or else games of any mode with each one's name. */
function GameList({
  games,
  ranked,
}: {
  games: readonly GameRecord[];
  ranked?: boolean;
}): JSX.Element {
  const { library, store, route, go, notify } = useShell();
  const actions = (game: GameRecord): JSX.Element => {
    const named = `${recordName(game)}, ${headline(game)}`;
    const withReplay = (use: (replay: Replay) => void) => (): void =>
      void store.replay(game.id).then(use, (error) => notify(reasonFor(error)));
    const open = (replay?: Replay): void =>
      go({ screen: 'stored', record: game, replay, back: route });
    const hasReplay = library.hasReplay(game.id);
    return (
      <div class="row close">
        <button
          type="button"
          aria-label={`Result of ${named}`}
          onClick={hasReplay ? withReplay(open) : () => open()}
        >
          Result
        </button>
        {hasReplay && (
          <>
            <button
              type="button"
              aria-label={`Watch ${named}`}
              onClick={withReplay((replay) => go({ screen: 'watch', replay, back: route }))}
            >
              Watch
            </button>
            <IconButton
              icon="download"
              label={`Download ${named}`}
              onClick={withReplay((replay) => downloadReplay(replay, game.date))}
            />
          </>
        )}
      </div>
    );
  };
  return (
    <ol class={`games ${ranked ? 'ranked' : ''}`}>
      {games.map((game) => (
        <li key={game.id} class="row">
          <div>
            <strong>{headline(game)}</strong> {!ranked && <span>{recordName(game)}</span>}{' '}
            {'imitated' in game && game.imitated && <bdi class="tag">{game.imitated}</bdi>}{' '}
            <TimingTag game={game} />
            <p class="muted">{details(game).map(unbroken).join('\u00a0· ')}</p>
          </div>
          {actions(game)}
        </li>
      ))}
    </ol>
  );
}

/** Power after each game, in full. Games stand evenly, since they come in bursts. */
function PowerPlot({
  history,
}: {
  history: readonly { date: number; power: number }[];
}): JSX.Element {
  const peak = history.reduce((most, { power }) => Math.max(most, power), 0);
  const unit = peak > 2000 ? 1000 : 100;
  const top = Math.max(Math.ceil(peak / unit), 1) * unit;
  const points = history.map(
    ({ power }, index) =>
      `${history.length > 1 ? (index * 100) / (history.length - 1) : 50} ${100 - (power * 100) / top}`,
  );
  const [first, last] = [history[0], history[history.length - 1]];
  const summary = `Power over ${counted(history.length, 'game')}: from ${first.power} to ${last.power}, with a peak of ${peak}`;
  return (
    <Plot
      label={summary}
      viewBox="0 0 100 100"
      axis={[top, top / 2, 0]}
      captions={[dateText(first.date), counted(history.length, 'game'), dateText(last.date)]}
    >
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      <path class="line" d={`M${points.join('L')}`} />
      {history.length <= 60 && (
        <path class="dots" d={points.map((point) => `M${point}h0`).join('')} />
      )}
    </Plot>
  );
}

interface PlotProps {
  label: string;
  viewBox: string;
  /** From the top down. */
  axis: number[];
  captions: string[];
  children: ComponentChildren;
}

export function Plot({ label, viewBox, axis, captions, children }: PlotProps): JSX.Element {
  const spans = (words: string[]): JSX.Element[] =>
    words.map((word, index) => <span key={index}>{word}</span>);
  return (
    <figure class="plot muted">
      <div class="axis row spread" aria-hidden="true">
        {spans(axis.map((value) => grouped(value)))}
      </div>
      <svg viewBox={viewBox} preserveAspectRatio="none" role="img" aria-label={label}>
        {children}
      </svg>
      <figcaption class="row spread">{spans(captions)}</figcaption>
    </figure>
  );
}
