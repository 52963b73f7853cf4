import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { need } from '../../../engine/input-error.ts';
import { parseAny } from '../../../formats/formats.ts';
import { MAX_SEEKABLE_FRAMES } from '../../../input/inputs.ts';
import { cutReplay } from '../../../input/play.ts';
import { type Replay, resolveReplay } from '../../../replay/replay.ts';
import { printable } from '../../../text/messages.ts';
import { grouped, UINT32_MAX } from '../../../text/numbers.ts';
import { readFile } from '../../shared/browser.ts';
import { longestInputs } from '../../shared/reel.ts';
import { FileButton } from '../../shared/widgets/fields.tsx';
import { choices } from '../kinds/choices.ts';
import { kindOfGame, newGame, replayName } from '../kinds/index.ts';
import type { Plan } from '../kinds/kind.ts';
import { Keypad, Menu } from '../menu.tsx';
import { reasonFor } from '../saving/storage.ts';
import { type RouteTo, type Shell, useShell } from '../shell.ts';
import { ButtonsSwitch } from './coach.tsx';
import { DRILLS } from './drills.ts';
import { NOT_COUNTED, position, practise, samePieces } from './practice.ts';

/** These outlive the screen. */
const typed = { seed: signal(''), position: signal('') };

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Runs what the user asked for, and gives the reason why the last such thing failed. */
function useAttempts(): [problem: JSX.Element | null, attempt: (work: () => unknown) => void] {
  const [problem, setProblem] = useState('');
  const attempt = async (work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      setProblem(reasonFor(error));
    }
  };
  const shown = problem ? (
    <p
      key={problem}
      class="problem"
      role="alert"
      ref={(line) => line?.scrollIntoView({ block: 'nearest' })}
    >
      {problem}
    </p>
  ) : null;
  return [shown, attempt];
}

export function PracticeMenu({ link }: RouteTo<'practice'>): JSX.Element {
  const shell = useShell();
  return (
    <Menu title="Practice" back={{ screen: 'modes' }}>
      <p class="muted">{NOT_COUNTED}</p>
      {DRILLS.map(({ name, game, drills }) => (
        <fieldset key={name}>
          <legend>
            {name} · {game}
          </legend>
          <div class="options">
            {drills.map((drill) => (
              <button
                key={drill.name}
                type="button"
                aria-label={drill.name}
                data-first={drill === DRILLS[0].drills[0] || undefined}
                onClick={() =>
                  shell.go({ screen: 'drill', practice: { ...drill, back: shell.route } })
                }
              >
                {drill.label}
              </button>
            ))}
          </div>
        </fieldset>
      ))}
      <SeedForm />
      <PositionForm link={link} />
      <ButtonsSwitch />
    </Menu>
  );
}

function useChosenPlan(): Plan | undefined {
  const chosen = choices.current;
  const { library, profile } = useShell();
  return kindOfGame(chosen.game).plan(chosen, library.profiles, profile);
}

function SeedForm(): JSX.Element | null {
  const shell = useShell();
  const plan = useChosenPlan();
  const [problem, attempt] = useAttempts();
  if (!plan) return null;
  const play = (): void => {
    const digits = typed.seed.value.normalize('NFKC').replace(/^\s*seed|[\s,]/gi, '');
    need(
      /^\d*$/.test(digits) && Number(digits) <= UINT32_MAX,
      `A seed is a whole number from 0 to ${UINT32_MAX}.`,
    );
    const game = newGame(plan, shell.profile);
    if (digits) game.replay.seed = Number(digits);
    practise(shell, samePieces(game, shell.route));
  };
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(play);
      }}
    >
      <h2>
        Same pieces · {replayName(plan.replay)}, level {plan.replay.level}
      </h2>
      <div class="entry row close">
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-label="Seed"
          placeholder="Any seed"
          value={typed.seed.value}
          onInput={({ currentTarget }) => (typed.seed.value = currentTarget.value)}
        />
        <button type="submit">Play this seed</button>
      </div>
      <Keypad
        label="Digits"
        keys="0123456789"
        edit={(change) => (typed.seed.value = change(typed.seed.value))}
      />
      {problem}
    </form>
  );
}

function PositionForm({ link }: { link?: string }): JSX.Element {
  const shell = useShell();
  const chosen = useChosenPlan()?.replay;
  const [problem, attempt] = useAttempts();
  useLayoutEffect(() => {
    if (link) attempt(() => openPosition(shell, bytesOf(link), 'This link'));
  }, []);
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => openPosition(shell, bytesOf(typed.position.value), 'The text', chosen));
      }}
    >
      <h2>A position</h2>
      <div class="entry row close">
        <input
          type="text"
          autoComplete="off"
          spellcheck={false}
          aria-label="A fumen, or a link of the lab"
          placeholder="A fumen or a lab link"
          value={typed.position.value}
          onInput={({ currentTarget }) => (typed.position.value = currentTarget.value)}
        />
        <button type="submit">Play it</button>
        <FileButton
          onFile={(file) =>
            attempt(async () => openPosition(shell, await readFile(file), file.name, chosen))
          }
        >
          Open a file
        </FileButton>
      </div>
      {problem}
      <p class="muted">You can also take over at any frame of a replay that you watch.</p>
    </form>
  );
}

// Positions that come from outside: a fumen, a replay, a movie or a link of the lab.

/** A fumen takes the level of a chosen game that has its rules, and with no floor the mode too. */
function playedAs(fumen: Replay, chosen?: Replay): Replay {
  if (chosen?.rules !== fumen.rules || 'opponent' in chosen) return fumen;
  const floor = 'height' in fumen && {
    height: fumen.height,
    ...(fumen.height > 0 && { mode: fumen.mode }),
  };
  return resolveReplay({ ...chosen, ...floor, start: fumen.start });
}

/**
 * Practises a position. A whole game is shown instead, so that a frame can be chosen.
 *
 * @param chosen The game that is chosen on the mode screen.
 * @throws {InputError} With one line that names the cause.
 */
function openPosition(shell: Shell, bytes: Uint8Array, name: string, chosen?: Replay): void {
  // Most fumens have the guideline's colours, even those of TGM's players.
  const rules = chosen?.rules === 'dx' ? undefined : chosen?.rules;
  const opened = parseAny(bytes, name, { rules });
  const replay = opened.pages ? playedAs(opened.replay, chosen) : opened.replay;
  const frames = longestInputs(replay);
  need(
    frames <= MAX_SEEKABLE_FRAMES,
    `${printable(name)}: lasts over ${grouped(MAX_SEEKABLE_FRAMES)} frames, which is all that the game can show`,
  );
  const back = { screen: 'practice' } as const;
  if (opened.at === undefined && frames > 0) shell.go({ screen: 'watch', replay, back });
  else practise(shell, position(cutReplay(replay, opened.at ?? 0), back));
  const { notes = [], pages = 1 } = opened;
  const news = notes.map((note) => `The game ${note}.`);
  if (pages > 1) news.push(`This is page 1 of ${grouped(pages)}. The lab opens the others.`);
  if (news.length > 0) shell.notify(news.join(' '), 'news');
}
