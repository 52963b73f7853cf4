import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SuspendedGame } from '../../../profiles/suspended.ts';
import { counted } from '../../../text/numbers.ts';
import { keepScreenAwake, listen, onLeave, together, type Undo } from '../../shared/browser.ts';
import { playsAgain } from '../../shared/input/bindings.ts';
import { runAtRate } from '../../shared/loop.ts';
import { clickWithSecondFinger, TouchPad } from '../../shared/widgets/touch-pad.tsx';
import { replayName } from '../kinds/index.ts';
import { opponentName } from '../kinds/versus/computer.tsx';
import { Dialog } from '../menu.tsx';
import { Coach, CoachPanel } from '../practice/coach.tsx';
import { NOT_COUNTED, practise, takeBack } from '../practice/practice.ts';
import { SettingsDialog } from '../settings/settings.tsx';
import { type Practice, useShell } from '../shell.ts';
import { Presenter, Stage } from '../stage.tsx';
import { downloadReplay, retry } from './launch.ts';
import { Legend, SharedLegend } from './legend.tsx';
import { LiveSession } from './live-session.ts';
import './play.css';
import './layout.css';

/** Until so many pieces have locked, the retry control needs no second press during play. */
const OPENING_PIECES = 10;

interface Props {
  game: SuspendedGame;
  resumed: boolean;
  /** Gives up this tab's claim on the game. */
  release: Undo;
  practice?: Practice;
}

export function Play({ game, resumed, release, practice }: Props): JSX.Element {
  const shell = useShell();
  const { controller, sound, go } = shell;
  const canvas = useRef<HTMLCanvasElement>(null);
  const live = useMemo(() => new LiveSession(game, shell, practice), [game]);
  const coach = useMemo(() => new Coach(live.session, game.id, practice), [live]);
  const [paused, setPaused] = useState(resumed);
  const [asking, setAsking] = useState<Discard>();
  const [adjusting, setAdjusting] = useState(false);
  const [hideNext, setHideNext] = useState(false);
  const { replay, opponent, pair } = game;
  const rival = opponent ? opponentName(opponent) : pair?.second?.name;
  const { moves } = live.session;
  const owner = shell.library.profiles.find(({ id }) => id === game.profileId);

  const pause = (): void => {
    if (live.hasEnded) return;
    setPaused(true);
    live.save();
  };
  const unpause = (): void => {
    live.resume();
    setPaused(false);
  };
  const again = (): void => {
    // The new game does not wait for storage, which may be slow.
    live.abandon();
    if (practice) practise(shell, practice);
    else retry(shell, game);
  };
  // A drill has only one piece, and in a match of two the other player has a say.
  const undo =
    practice && !practice.drill && !pair
      ? () => takeBack(shell, practice, live.session.replay())
      : undefined;
  const discard = {
    retry: again,
    quit: () => live.abandon().then(() => go(practice?.back ?? { screen: 'modes' })),
  };
  const askToDiscard = (way: Discard): void => {
    if (practice || moves.pieces === 0) discard[way]();
    else setAsking(way);
  };
  const onRetryControl = (): void => {
    if (practice || (paused ? asking === 'retry' : moves.pieces < OPENING_PIECES)) again();
    else {
      if (!paused) pause();
      askToDiscard('retry');
    }
  };

  useLayoutEffect(
    () =>
      together(
        release,
        onLeave(pause),
        listen('gamepaddisconnected', pause),
        clickWithSecondFinger('.game button'),
      ),
    [],
  );

  useLayoutEffect(
    () =>
      controller.onPress(({ action }) => {
        // The result is on its way, and no mashed button may skip it.
        if (live.hasEnded && !(practice && playsAgain(action))) return action !== undefined;
        if (adjusting) return false;
        if (action === 'retry') onRetryControl();
        else if (action === 'takeBack' && undo) undo();
        else if (action === 'pause' && asking) setAsking(undefined);
        else if (action === 'pause') (paused ? unpause : pause)();
        else if (action === 'preview' && !paused) setHideNext((hidden) => !hidden);
        else return false;
        return true;
      }),
    [paused, asking, adjusting],
  );

  useLayoutEffect(() => {
    controller.isShared = pair !== undefined;
    return () => {
      controller.isShared = false;
    };
  }, []);

  useLayoutEffect(() => {
    if (paused) return undefined;
    controller.layout = replay.rules;
    controller.playing = true;
    return together(keepScreenAwake(), () => {
      controller.playing = false;
    });
  }, [paused]);

  useLayoutEffect(() => {
    const presenter = new Presenter(canvas.current as HTMLCanvasElement, shell);
    const draw = (): void =>
      presenter.draw(live.session, {
        hideField: paused,
        hideNext,
        target: practice?.drill?.target,
        ...(live.banner && { banner: live.banner, opponentBanner: pair && live.banner }),
      });
    draw();
    if (paused) return undefined;

    const stopMusic = sound.play(live.music);
    const step = (): void => {
      if (live.tick()) {
        presenter.sound(live.session);
        coach.afterStep();
      }
      if (!live.hasEnded) return;
      stopMusic();
      if (!live.isDone) return;
      stop();
      controller.strays.expectMashing();
      const { ending, cheer, attempt } = live;
      if (ending) go({ screen: 'results', ending, cheer });
      else if (practice && attempt)
        go({ screen: practice.drill ? 'drill' : 'practised', practice, attempt });
    };
    const stop = runAtRate(live.session.game.ruleSet.framesPerSecond, step, draw);
    return together(stop, stopMusic);
  }, [paused, hideNext]);

  return (
    <main class="game">
      <header class="bar">
        <h1>
          {practice?.drill ? 'Drill' : replayName(replay)}
          {practice && !practice.drill && ' practice'}{' '}
          <small>
            <bdi>{practice?.name ?? owner?.name}</bdi>
            {rival && ' against '}
            {rival && <bdi>{rival}</bdi>}
          </small>
        </h1>
        <button type="button" data-back onClick={pause}>
          Pause
        </button>
        {undo && (
          <button type="button" onClick={undo}>
            Take back
          </button>
        )}
      </header>
      {pair ? (
        <SharedLegend names={[owner?.name, pair.second?.name]} />
      ) : (
        <Legend rules={replay.rules} takesBack={!!undo} />
      )}
      <Stage canvas={canvas} />
      {!pair && <CoachPanel coach={coach} profileId={game.profileId} />}
      {!pair && <TouchPad controller={controller} layout={replay.rules} />}
      {asking && (
        <DiscardDialog
          way={asking}
          pieces={moves.pieces}
          discard={discard[asking]}
          keep={() => setAsking(undefined)}
        />
      )}
      {adjusting && <SettingsDialog close={() => setAdjusting(false)} />}
      {paused && !asking && !adjusting && (
        <Dialog title="Paused">
          <div class="stack tight">
            <button type="button" class="primary large" data-back onClick={unpause}>
              Resume
            </button>
            <button type="button" onClick={() => askToDiscard('retry')}>
              Retry
            </button>
            <button type="button" aria-pressed={hideNext} onClick={() => setHideNext(!hideNext)}>
              Hide the preview
            </button>
            <button type="button" onClick={() => setAdjusting(true)}>
              Settings
            </button>
            <button type="button" onClick={() => downloadReplay(live.session.replay(), Date.now())}>
              Download the replay so far
            </button>
            {!practice && (
              <button
                type="button"
                onClick={() => live.suspend().then((saved) => saved && go({ screen: 'modes' }))}
              >
                Suspend and leave
              </button>
            )}
            <button type="button" class="danger" onClick={() => askToDiscard('quit')}>
              {practice ? 'Leave the practice' : 'Quit without counting'}
            </button>
            <p class="muted">{practice ? NOT_COUNTED : `Seed ${replay.seed}`}</p>
          </div>
        </Dialog>
      )}
    </main>
  );
}

/** The two ways to give a game up. */
export type Discard = 'retry' | 'quit';

const WORDS = {
  retry: { title: 'Retry', confirmation: 'Discard and retry' },
  quit: { title: 'Quit', confirmation: 'Discard and quit' },
};

interface DiscardProps {
  way: Discard;
  pieces: number;
  discard(): void;
  keep(): void;
}

/** Asks before a game is thrown away. The focus starts on keeping it. */
function DiscardDialog({ way, pieces, discard, keep }: DiscardProps): JSX.Element {
  // Storage may keep the dialog waiting, when it is too late to keep the game.
  const [isDecided, setDecided] = useState(false);
  const confirm = (): void => {
    setDecided(true);
    discard();
  };
  return (
    <Dialog title={WORDS[way].title}>
      <p>Throw away this game of {counted(pieces, 'piece')}? It will not count.</p>
      <div class="actions">
        <button type="button" data-back disabled={isDecided} onClick={keep}>
          Keep it
        </button>
        <button type="button" class="danger" onClick={confirm}>
          {WORDS[way].confirmation}
        </button>
      </div>
    </Dialog>
  );
}
