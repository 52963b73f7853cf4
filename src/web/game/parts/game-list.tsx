import type { JSX } from 'preact';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
import { IconButton } from '../../shared/widgets/icon.tsx';
import { useShell } from '../context.ts';
import { kindOfGame } from '../kinds/index.ts';
import { dateText, headline, recordName } from '../names.ts';
import { downloadReplay } from '../play/launch.ts';
import { reasonFor } from '../saving/reason.ts';
import { TimingTag } from './timing-tag.tsx';

const unbroken = (words: string): string => words.replaceAll(' ', '\u00a0');

function details(game: GameRecord): string[] {
  return [...kindOfGame(game.kind).details(game), dateText(game.date)];
}

/** Ranked games, or else games of any mode with each one's name. */
export function GameList({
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
      <div class="row">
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
        <li key={game.id}>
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
