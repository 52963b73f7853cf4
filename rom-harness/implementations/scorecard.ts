// Which mechanics another implementation has right, over all the games of a run.

import { startGame } from '../../src/engine/index.ts';
import type { RulesName } from '../../src/engine/rule-set.ts';
import { resolveReplay } from '../../src/replay/replay.ts';
import { alignColumns } from '../../src/text/columns.ts';
import { printable } from '../../src/text/messages.ts';
import { counted, grouped } from '../../src/text/numbers.ts';
import type { Check } from './check.ts';
import { JUDGED } from './mechanics.ts';

const LINE_WIDTH = 100;

/** As in `--json`. */
export interface Verdicts {
  /** The trace's keys that some line had, and those that none had. */
  compared: string[];
  uncompared: string[];
  /** How often each mechanic was reached, in frames on which the two sides agreed. */
  mechanics: Record<string, number>;
  passing: string[];
  /** Each with the replays whose divergence is laid to it. */
  failing: { mechanic: string; replays: string[] }[];
  unreached: string[];
}

export class Scorecard {
  readonly #rules = new Set<RulesName>();
  readonly #keys = new Set<string>();
  readonly #matched: Record<string, number> = {};
  readonly #divergences: { replay: string; suspects: string[] }[] = [];

  add(replay: string, rules: RulesName, { keys, mechanics, suspects }: Check): void {
    this.#rules.add(rules);
    for (const key of keys) this.#keys.add(key);
    for (const [name, count] of Object.entries(mechanics)) {
      this.#matched[name] = (this.#matched[name] ?? 0) + count;
    }
    if (suspects.length > 0) this.#divergences.push({ replay, suspects });
  }

  /**
   * A frame has several mechanics, such as a lock and a Tetris. A divergence is laid to the one
   * that goes wrong the largest share of its times, or to all that tie. Each counts as right once
   * more than it was, so that a rare one is not blamed for a common one's fault.
   */
  #blamed(suspects: string[]): string[] {
    const shares = suspects.map((name) => {
      const wrong = this.#divergences.filter((each) => each.suspects.includes(name)).length;
      return wrong / (wrong + (this.#matched[name] ?? 0) + 1);
    });
    return suspects.filter((_, at) => shares[at] === Math.max(...shares));
  }

  get verdicts(): Verdicts {
    const ofRules = (list: (rules: RulesName) => readonly string[]): string[] => [
      ...new Set([...this.#rules].flatMap(list)),
    ];
    const keys = ofRules((rules) =>
      Object.keys(startGame(resolveReplay({ rules } as unknown)).view()),
    );
    const names = ofRules((rules) => JUDGED[rules]);
    const blame = this.#divergences.map(({ replay, suspects }) => ({
      replay,
      blamed: this.#blamed(suspects),
    }));
    const all = names.map((mechanic) => ({
      mechanic,
      replays: blame.filter(({ blamed }) => blamed.includes(mechanic)).map(({ replay }) => replay),
    }));
    const clean = all.filter(({ replays }) => replays.length === 0).map(({ mechanic }) => mechanic);
    return {
      compared: keys.filter((key) => this.#keys.has(key)),
      uncompared: keys.filter((key) => !this.#keys.has(key)),
      mechanics: Object.fromEntries(names.map((name) => [name, this.#matched[name] ?? 0])),
      passing: clean.filter((name) => this.#matched[name]),
      failing: all.filter(({ replays }) => replays.length > 0),
      unreached: clean.filter((name) => !this.#matched[name]),
    };
  }
}

/** A heading, and the names under it with none split over two lines. */
function listed(heading: string, names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const [at, name] of names.entries()) {
    const item = at < names.length - 1 ? `${name},` : name;
    const last = lines.at(-1);
    if (last && last.length + item.length < LINE_WIDTH) lines[lines.length - 1] += ` ${item}`;
    else lines.push(`  ${item}`);
  }
  return names.length > 0 ? [`${heading} (${names.length}):`, ...lines] : [];
}

/** @param suite The games were meant to reach every mechanic, so those that they missed are named. */
export function formatVerdicts(verdicts: Verdicts, suite: boolean): string[] {
  const { compared, uncompared, mechanics, passing, failing, unreached } = verdicts;
  if (compared.length === 0) return [];
  const failures = failing.map(({ mechanic, replays }) => [
    `  ${mechanic}`,
    `right on ${counted(mechanics[mechanic], 'frame')}`,
    `wrong in ${printable(replays[0])}${replays.length > 1 ? ` and ${grouped(replays.length - 1)} more` : ''}`,
  ]);
  return [
    ...listed('Keys compared', compared),
    ...listed('Keys not given', uncompared),
    ...listed('Mechanics that pass', passing),
    ...listed('Mechanics not reached', suite ? unreached : []),
    ...(failing.length > 0 ? [`Mechanics that fail (${failing.length}):`] : []),
    ...alignColumns(failures),
  ];
}
