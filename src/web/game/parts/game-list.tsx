import type { JSX } from 'preact';
import type { GameRecord } from '../../../profiles/records.ts';
import type { Replay } from '../../../replay/replay.ts';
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
  const withReplay = (id: string, use: (replay: Replay) => void) => (): void =>
    void store.replay(id).then(use, (error) => notify(reasonFor(error)));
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
          {library.hasReplay(game.id) && (
            <div class="row">
              <button
                type="button"
                aria-label={`Result of ${recordName(game)}, ${headline(game)}`}
                onClick={withReplay(game.id, (replay) =>
                  go({ screen: 'stored', record: game, replay, back: route }),
                )}
              >
                Result
              </button>
              <button
                type="button"
                aria-label={`Watch ${recordName(game)}, ${headline(game)}`}
                onClick={withReplay(game.id, (replay) =>
                  go({ screen: 'watch', replay, back: route }),
                )}
              >
                Watch
              </button>
              <button
                type="button"
                aria-label={`Download ${recordName(game)}, ${headline(game)}`}
                onClick={withReplay(game.id, (replay) => downloadReplay(replay, game.date))}
              >
                <svg viewBox="0 0 7 8" width="14" aria-hidden="true" class="pixel-text">
                  <path d="M2 0h3v2h2v1H6v1H5v1H4v1H3V5H2V4H1V3H0V2h2zM0 7h7v1H0z" />
                </svg>
              </button>
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}
