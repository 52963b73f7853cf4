import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LINES_CAP } from '../../../engine/dx/counters.ts';
import { shownPower } from '../../../engine/dx/power.ts';
import { TGM } from '../../../engine/tgm/rule-set.ts';
import {
  dxGames,
  GUEST_ID,
  gamesPlayed,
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
import { GAME_NAMES, recordName } from '../names.ts';
import { ConfirmDelete } from '../parts/confirm-delete.tsx';
import { GameList } from '../parts/game-list.tsx';
import { Facts, Menu } from '../parts/menu.tsx';
import { NameDialog } from '../parts/name-dialog.tsx';
import { PowerPlot } from '../parts/power-plot.tsx';

const CLEARS = ['Singles', 'Doubles', 'Triples', 'Tetrises'];

export function Records({ back }: { back: Route }): JSX.Element {
  const { profile, store, refresh } = useShell();
  const [tgm, setTgm] = useState(choices.current.game === 'tgm');
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  // If another tab deletes this profile, the question must not pass on to the guest.
  useLayoutEffect(close, [profile.id]);
  const games = tgm ? gamesUnder(TGM, profile.games) : dxGames(profile);
  const isGuest = profile.id === GUEST_ID;
  const corner = (
    <p class="who">
      <bdi>{profile.name}</bdi>
    </p>
  );
  return (
    <Menu title="Records" back={back} corner={corner}>
      <Choice
        label="Game"
        options={[
          [false, 'Tetris DX'],
          [true, 'Grand Master'],
        ]}
        value={tgm}
        onChoose={setTgm}
      />
      {!tgm && <DxSummary profile={profile} />}
      {games.length === 0 ? <p class="muted">No finished games yet.</p> : <Tables games={games} />}
      <div class="actions">
        {!isGuest && (
          <button type="button" onClick={() => setDialog('rename')}>
            Rename
          </button>
        )}
        <button type="button" class="danger" onClick={() => setDialog('delete')}>
          {isGuest ? 'Erase records' : 'Delete profile'}
        </button>
      </div>
      {dialog === 'rename' && (
        <NameDialog
          title="Rename"
          initial={profile.name}
          save={(name) => store.rename(profile.id, name).then(refresh)}
          close={close}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDelete remove={() => store.remove(profile.id)} close={close}>
          the power, {counted(gamesPlayed(profile), 'game')} and replays of{' '}
          <bdi>{profile.name}</bdi>
        </ConfirmDelete>
      )}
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
