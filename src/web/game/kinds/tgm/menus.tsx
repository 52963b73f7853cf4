import type { JSX } from 'preact';
import { RULE_SETS } from '../../../../engine/index.ts';
import {
  EVERY_TGM_MODE,
  TGM_KICKS,
  TGM_MODE_IDS,
  TGM_MODES,
  type TgmMode,
} from '../../../../engine/tgm/modes.ts';
import { GRADE_NAMES } from '../../../../engine/tgm/scoring.ts';
import type { TgmRecord } from '../../../../profiles/records.ts';
import { resolveReplay, type TgmReplay } from '../../../../replay/replay.ts';
import { grouped, minutesAndSeconds, preciseTime } from '../../../../text/numbers.ts';
import { Choice } from '../../../shared/widgets/fields.tsx';
import { type Choices, choices } from '../choices.ts';
import { type Kind, soloCheer } from '../kind.ts';

const NAME = 'Grand Master';

const suffixOf = (mode: TgmMode): string => (mode === 'normal' ? '' : ` ${TGM_MODES[mode].name}`);

export const tgm: Kind<TgmRecord, TgmReplay> = {
  rules: 'tgm1',
  games: [{ id: 'tgm', name: NAME, blurb: "Arika's arcade rules, up to 20G" }],
  modeNames: Object.fromEntries(TGM_MODE_IDS.map((mode) => [mode, NAME + suffixOf(mode)])),
  filePrefix: 'tgm-',

  Options: TgmChoices,
  plan: ({ tgmMode, tgmLevel, kicks }) => ({
    replay: resolveReplay({ rules: 'tgm1', mode: tgmMode, level: tgmLevel, kicks }),
    opponent: null,
  }),

  variant: ({ mode, kicks }) =>
    `${suffixOf(mode)}${kicks === 'tgm1' ? '' : `, ${kicks.toUpperCase()} kicks`}`,
  headline: ({ grade }) => `Grade ${grade}`,
  details: ({ startLevel, level, frames }) => [
    `level ${startLevel} to ${level}`,
    preciseTime(frames),
  ],
  cheer({ grade, result }, isNewRecord) {
    if (grade === 'GM') return { words: 'GRAND MASTER', grandeur: 3 };
    const has = (least: string): boolean =>
      GRADE_NAMES.indexOf(grade) >= GRADE_NAMES.indexOf(least);
    return soloCheer(isNewRecord, [result === 'finished' || has('S1'), has('S7')]);
  },
  Breakdown: Gates,
};

function TgmChoices({ tgmLevel, kicks }: Choices): JSX.Element {
  const stepper = (by: number): JSX.Element => (
    <button
      key={by}
      type="button"
      onClick={() =>
        choices.change({
          tgmLevel: Math.max(
            0,
            Math.min(choices.current.tgmLevel + by, RULE_SETS.tgm1.topStartLevel),
          ),
        })
      }
    >
      {by < 0 ? `−${-by}` : `+${by}`}
    </button>
  );
  return (
    <>
      <div class="pair columns">
        <Choice
          label="Gravity"
          options={TGM_MODE_IDS.map((mode) => [mode, TGM_MODES[mode].name])}
          {...choices.choice('tgmMode')}
        />
        <Choice
          label="Kicks"
          options={TGM_KICKS.map((each) => [each, each.toUpperCase()])}
          {...choices.choice('kicks')}
        />
      </div>
      {kicks === 'ace' && (
        <p class="muted">
          TGM3's kicks, with ACE's higher spawn and its colours. ACE's own modes, speeds and hold
          are left out.
        </p>
      )}
      <fieldset>
        <legend>
          Start level <output class="level">{tgmLevel}</output>
        </legend>
        <div class="options stepper">{[-100, -10, -1, 1, 10, 100].map(stepper)}</div>
      </fieldset>
    </>
  );
}

function Gates({ game }: { game: TgmRecord }): JSX.Element {
  const verdict = (level: number, passed: boolean): string => {
    if (passed) return 'Passed';
    if (game.startLevel >= level) return 'Skipped';
    return game.level >= level ? 'Failed' : 'Not reached';
  };
  return (
    <section>
      <h2>GM gates</h2>
      <table>
        <tbody>
          {EVERY_TGM_MODE.gates.map(({ level, score, clock }, index) => (
            <tr key={level}>
              <th scope="row">{level}</th>
              <td class="muted">
                {grouped(score)} by {minutesAndSeconds(clock / 60)}
              </td>
              <td class={game.gates[index] ? 'good' : ''}>{verdict(level, game.gates[index])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
