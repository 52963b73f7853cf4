import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { need } from '../../../engine/input-error.ts';
import { UINT32_MAX } from '../../../text/numbers.ts';
import { readFile } from '../../shared/files.ts';
import { FileButton } from '../../shared/widgets/file-button.tsx';
import { choices } from '../choices.ts';
import { type RouteTo, useShell } from '../context.ts';
import { kindOfGame, newGame } from '../kinds/index.ts';
import type { Plan } from '../kinds/kind.ts';
import { replayName } from '../names.ts';
import { Keypad } from '../parts/keypad.tsx';
import { Menu } from '../parts/menu.tsx';
import { reasonFor } from '../saving/reason.ts';
import { ButtonsSwitch } from './buttons.tsx';
import { DRILLS } from './drills.ts';
import { openPosition } from './opening.ts';
import { NOT_COUNTED, practise, samePieces } from './practice.ts';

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
      <div class="entry">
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
      <div class="entry">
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
