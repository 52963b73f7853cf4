import type { JSX } from 'preact';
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
import { counted, grouped } from '../../../text/numbers.ts';
import { Choice } from '../../shared/widgets/choice.tsx';
import { choices } from '../choices.ts';
import { type Route, useShell } from '../context.ts';
import { kindOfGame } from '../kinds/index.ts';
import { GAME_NAMES, recordName } from '../names.ts';
import { GameList } from '../parts/game-list.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { PowerPlot } from '../parts/power-plot.tsx';
import { ProfileActions } from '../parts/profile-actions.tsx';
import { useRemembered } from '../remembered.ts';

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
  const corner = (
    <p class="who">
      <bdi>{profile.name}</bdi>
    </p>
  );
  return (
    <Menu title="Records" back={back} corner={corner}>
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
        <dl class="shares">
          {shares.map((share, index) => (
            <div key={CLEARS[index]} style={{ '--share': `${share * 100}%` }}>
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
