// The one list of rule sets, and the one place that chooses between them.

import { DxLiveGame } from './dx/game.ts';
import { DX } from './dx/rule-set.ts';
import { type DxSetup, startState as startDx } from './dx/setup.ts';
import type { RuleSet, RulesName } from './rule-set.ts';
import { TgmLiveGame } from './tgm/game.ts';
import { TGM } from './tgm/rule-set.ts';
import { startState as startTgm, type TgmSetup } from './tgm/setup.ts';
import { VersusLiveGame } from './versus/game.ts';
import { startState as startVersus, type VersusSetup } from './versus/setup.ts';

export const RULE_SETS: Readonly<Record<RulesName, RuleSet>> = { dx: DX, tgm1: TGM };
export const RULES_NAMES = Object.keys(RULE_SETS) as readonly RulesName[];

/** A set-up's description, with what its `kicks` change. A game has it as its `ruleSet`. */
export function ruleSetOf({ rules, kicks }: { rules: RulesName; kicks?: string }): RuleSet {
  return (kicks && RULE_SETS[rules].withKicks?.(kicks)) || RULE_SETS[rules];
}

/** A table of what follows from each rule set's description. */
export function byRules<Value>(make: (ruleSet: RuleSet) => Value): Record<RulesName, Value> {
  const entries = RULES_NAMES.map((name) => [name, make(RULE_SETS[name])]);
  return Object.fromEntries(entries);
}

export type SoloSetup = DxSetup | TgmSetup;
export type Setup = SoloSetup | VersusSetup;
/** Its `kind` is the key by which other layers list what they add for each kind of game. */
export type AnyGame = DxLiveGame | VersusLiveGame | TgmLiveGame;
export type SoloGame = Exclude<AnyGame, VersusLiveGame>;
export type GameKind = AnyGame['kind'];
export type GameOf<Kind extends GameKind> = Extract<AnyGame, { kind: Kind }>;
export type AnyView = ReturnType<AnyGame['view']>;
export type AnySaved = ReturnType<AnyGame['save']>;

export function startGame(setup: SoloSetup): SoloGame;
export function startGame(setup: Setup): AnyGame;
export function startGame(setup: Setup): AnyGame {
  if (setup.rules === 'tgm1') return new TgmLiveGame(startTgm(setup));
  if (setup.mode === 'versus') return new VersusLiveGame(startVersus(setup));
  return new DxLiveGame(startDx(setup));
}
