import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { type GameRecord, rivalsOf } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
import { useRemembered, useShell } from '../shell.ts';
import { type Split, Splits } from './splits.ts';

/** The splits of the profile's best other game in this game's table, once its replay is read. */
export function useBestSplits(game: GameRecord | undefined, profileId: string): Splits | undefined {
  const { library, store } = useShell();
  const [best, setBest] = useRemembered<Splits | undefined>('best splits', () => undefined);
  const rival = useMemo(() => {
    const games = library.profiles.find(({ id }) => id === profileId)?.games ?? [];
    return game && rivalsOf(game, games).find(({ id }) => library.hasReplay(id));
  }, [library, game?.id]);
  useEffect(() => {
    if (!rival) return;
    // Without that replay, the game's own splits still show.
    store.replay(rival.id).then(
      (replay) => setBest(Splits.of(replay)),
      () => {},
    );
  }, [rival?.id]);
  return best;
}

export function SplitTable({ title, rows }: { title: string; rows: Split[] }): JSX.Element {
  const compares = rows.some(({ best }) => best);
  return (
    <table class="splits">
      <caption>{title}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">You</th>
          {compares && (
            <th scope="col" class="best">
              Best
            </th>
          )}
          {compares && <th scope="col">Gap</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, state, own, best, gap, isBetter }) => (
          <tr key={label} class={state}>
            <th scope="row">
              {label} {state === 'unfinished' && <small>unfinished</small>}
            </th>
            <td>{own ?? '–'}</td>
            {compares && <td class="best">{best}</td>}
            {compares && <td data-better={isBetter?.toString()}>{gap}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  record: GameRecord;
  replay: Replay;
  profileId: string;
}

/** A finished game's splits, if its mode has any. */
export function FinalSplits({ record, replay, profileId }: Props): JSX.Element | null {
  const own = useMemo(() => Splits.of(replay), [replay]);
  const best = useBestSplits(own && record, profileId);
  return own ? <SplitTable title={own.title} rows={own.rows(best, true)} /> : null;
}
