// The verdict on each mechanic, over all the games of a run, and the same as text.

import { startGame } from '../../src/engine/index.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import { TGM_KICKS, type TgmKicks } from '../../src/engine/tgm/modes.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { alignColumns, printable, tabled, wrappedList } from '../../src/text/messages.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { Counterpart } from '../sides/side.ts';
import { BEYOND_A_TRACE, KICKING_PIECES, kicksOf } from './dx-mechanics.ts';
import { MECHANICS } from './mechanics.ts';
import { addTally, count, emptyTally, type Tally } from './tally.ts';
import { variantMechanics } from './tgm-mechanics.ts';

interface Wait {
  wait: string;
  /** Its frames on each side. */
  engine: number;
  rom: number;
  count: number;
}

/** As in `--json`. docs/commands.md says what each key holds. */
export interface Verdicts {
  mechanics: Record<string, number>;
  passing: string[];
  unseen: string[];
  failing: { mechanic: string; replays: string[] }[];
  unreached: string[];
  /** These three are for a side that may leave keys out. */
  keys?: Record<string, number>;
  compared?: string[];
  uncompared?: string[];
  /** These two are for a comparison piece by piece. */
  pieces?: { compared: number; skipped: number };
  waits?: Wait[];
}

/** Which games a run plays. */
export interface RulesAndKicks {
  rules: RulesName;
  kicks?: TgmKicks;
}

/** The mechanics that such games can reach on this side. */
export function withinReach({ rules, kicks }: RulesAndKicks, partial = false): string[] {
  const byKicks = TGM_KICKS.map(variantMechanics);
  return Object.keys(MECHANICS[rules]).filter((name) =>
    kicks
      ? name in variantMechanics(kicks) || !byKicks.some((own) => name in own)
      : !(partial && name in BEYOND_A_TRACE),
  );
}

type ScoredSide = Pick<Counterpart, 'noun' | 'partial' | 'resync' | 'emulator'>;

export class Scorecard {
  readonly tally: Tally = emptyTally();
  protected readonly side: ScoredSide;
  readonly #variants: readonly RulesAndKicks[];
  readonly #divergences: { replay: string; suspects: string[] }[] = [];
  readonly #suspected: Record<string, number> = {};

  constructor(side: ScoredSide, variants: readonly RulesAndKicks[]) {
    this.side = side;
    this.#variants = variants;
  }

  add(tally: Tally): void {
    addTally(this.tally, tally);
  }

  /** @param suspects The mechanics to which a divergence in that replay may be laid. */
  blame(replay: string, suspects: string[] = []): void {
    this.#divergences.push({ replay, suspects });
    for (const name of suspects) count(this.#suspected, name);
  }

  /** How often a mechanic was seen to be right. */
  #right(name: string): number {
    return (this.tally.mechanics[name] ?? 0) - (this.tally.blind[name] ?? 0);
  }

  /**
   * A frame has several mechanics, such as a lock and a Tetris. A divergence is laid to the one
   * that goes wrong the largest share of its times, or to all that tie. Each counts as right once
   * more than it was, so that a rare one is not blamed for a common one's fault.
   */
  #blamed(suspects: string[]): string[] {
    const shares = suspects.map(
      (name) => this.#suspected[name] / (this.#suspected[name] + this.#right(name) + 1),
    );
    return suspects.filter((_, at) => shares[at] === Math.max(...shares));
  }

  get verdicts(): Verdicts {
    const [{ mechanics, pieces, waits }, { partial, resync }] = [this.tally, this.side];
    const blame = this.#divergences.map(({ replay, suspects }) => ({
      replay,
      blamed: this.#blamed(suspects),
    }));
    const names = new Set([
      ...this.#variants.flatMap((variant) => withinReach(variant, partial)),
      ...Object.keys(mechanics),
      ...blame.flatMap(({ blamed }) => blamed),
    ]);
    const all = Array.from(names, (mechanic) => {
      const wrong = blame.filter(({ blamed }) => blamed.includes(mechanic));
      return { mechanic, replays: [...new Set(wrong.map(({ replay }) => replay))] };
    });
    const clean = all.filter(({ replays }) => replays.length === 0).map(({ mechanic }) => mechanic);
    return {
      ...(partial && this.#keys()),
      ...(resync && {
        pieces: { compared: 0, skipped: 0, ...pieces },
        waits: Object.entries(waits).map(([key, count]) => {
          const [wait, engine, rom] = JSON.parse(key);
          return { wait, engine, rom, count };
        }),
      }),
      mechanics: Object.fromEntries(Array.from(names, (name) => [name, mechanics[name] ?? 0])),
      passing: clean.filter((name) => this.#right(name) > 0),
      unseen: clean.filter((name) => mechanics[name] && this.#right(name) === 0),
      failing: all.filter(({ replays }) => replays.length > 0),
      unreached: clean.filter((name) => !mechanics[name]),
    };
  }

  #keys(): Pick<Verdicts, 'keys' | 'compared' | 'uncompared'> {
    const ruleSets = new Set(this.#variants.map(({ rules }) => rules));
    const views = Array.from(ruleSets, (rules) =>
      startGame(resolveReplay({ rules } as unknown)).view(),
    );
    const [all, counts] = [Object.keys(Object.assign({}, ...views)), this.tally.keys];
    return {
      keys: Object.fromEntries(all.map((key) => [key, counts[key] ?? 0])),
      compared: all.filter((key) => counts[key]),
      uncompared: all.filter((key) => !counts[key]),
    };
  }

  /** @param reached How to show what was reached: `all` names those that were not, too. */
  lines(reached: 'reached' | 'all' | 'counts'): string[] {
    const { verdicts } = this;
    const { keys = {}, compared = [], uncompared = [], pieces, waits = [] } = verdicts;
    const { frames } = this.tally;
    if (frames === 0) return [];
    const onLines = (key: string): string =>
      keys[key] < frames && !pieces
        ? `${key} (on ${grouped(keys[key])} of ${counted(frames, 'line')})`
        : key;
    const failures = verdicts.failing.map(({ mechanic, replays: [first, ...more] }) => [
      mechanic,
      `right on ${counted(this.#right(mechanic), 'frame')}`,
      `wrong in ${printable(first)}${more.length > 0 ? ` and ${grouped(more.length)} more` : ''}`,
    ]);
    return [
      ...listed('Keys compared', compared.map(onLines)),
      ...listed('Keys not compared', uncompared),
      ...(reached === 'counts'
        ? countLines(verdicts)
        : listed('Mechanics that pass', verdicts.passing)),
      ...listed('Mechanics reached, but with no key that shows them', verdicts.unseen),
      ...listed('Mechanics not reached', reached === 'all' ? verdicts.unreached : []),
      ...tabled(`Mechanics that fail (${failures.length}):`, failures),
      ...waitLines(waits, this.side.noun),
      ...(pieces ? [piecesLine(pieces)] : []),
    ];
  }
}

const piecesLine = ({ compared, skipped }: Record<string, number>): string =>
  `${counted(compared, 'piece')} compared, and ${grouped(skipped)} skipped for a direction that was held at the spawn.`;

function listed(heading: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${heading} (${names.length}):`, ...wrappedList(names)] : [];
}

/** The mechanics in two columns, and DX's kicks in a grid of their own. */
function countLines({ mechanics }: Pick<Verdicts, 'mechanics'>): string[] {
  const width = grouped(Math.max(...Object.values(mechanics))).length;
  const count = (name: string): string => grouped(mechanics[name]).padStart(width);
  const kicks = [...KICKING_PIECES].map(kicksOf).filter(([first]) => first in mechanics);
  const names = Object.keys(mechanics).filter((name) => !kicks.flat().includes(name));
  const half = Math.ceil(names.length / 2);
  const list = names.slice(0, half).map((name, row) => {
    const pair = [name, ...names.slice(half + row, half + row + 1)];
    return pair.flatMap((name) => [count(name), name]);
  });
  const head = ['', ...(kicks[0] ?? []).map((name) => name.slice(-2).padStart(width))];
  const grid = kicks.map((row, at) => [KICKING_PIECES[at], ...row.map(count)]);
  return [
    ...alignColumns(list),
    ...tabled('Kicks, by the rotation before the turn and its button:', grid, head),
  ];
}

function waitLines(waits: Wait[], noun: string): string[] {
  const rows = Array.from(new Set(waits.map(({ wait }) => wait)), (name) => {
    const range = (frames: (wait: Wait) => number): string => {
      const all = waits.filter(({ wait }) => wait === name).map(frames);
      return [...new Set([Math.min(...all), Math.max(...all)])].join(' to ');
    };
    return [
      name,
      range(({ engine }) => engine),
      range(({ rom }) => rom),
      range(({ engine, rom }) => rom - engine),
    ];
  });
  const head = ['', 'engine', noun, 'difference'];
  return tabled('Waits in frames, which are no divergence:', rows, head);
}
