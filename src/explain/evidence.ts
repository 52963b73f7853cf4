// How well each rule is known. The lab's table and those of the rules' docs are made from this.

import {
  type DxHandling,
  HANDLING,
  HANDLING_KEYS,
  type HandlingKey,
} from '../engine/dx/handling.ts';
import {
  DEFAULT_TIMING,
  DELAY_KEYS,
  DELAYS,
  type DelayKey,
  TOP_SPEED_LEVEL,
  waitAt,
} from '../engine/dx/timing.ts';
import type { EvidenceGrade, RulesName } from '../engine/rule-set.ts';

export const GRADES: Readonly<Record<EvidenceGrade, string>> = {
  code: 'Read from a published disassembly, or from patches to the cartridge',
  wiki: 'Stated by Hard Drop wiki, tetris.wiki or Koryan’s notes',
  clone: 'Taken from NullpoMino’s or Tetra Legends’ imitation of DX',
  assumed: 'Our choice, where nothing is published',
};

export type Evidence = [rule: string, grades: EvidenceGrade[], doubt?: string];
type EvidenceByTopic = Readonly<Record<string, readonly Evidence[]>>;

/** What a grade alone does not say of a key's default. */
export const DOUBTS: Readonly<Partial<Record<DelayKey | HandlingKey, string>>> = {
  dasDelay: 'The wait may be counted one apart.',
  firstFall:
    'This is our reading of the wiki’s page, which calls the wait “ARE” and says that it can be cancelled. We let the piece be steered, and a soft drop ends the wait.',
  order: 'Published patches hint that Down is tested before A and B.',
  restarts: 'That a kick does so is inferred from infinity.',
  cancels: 'The wiki says that the wait can be cancelled, and not by what.',
  dropLock: 'A published patch hints that it locks when its next step fails.',
  dropPoints: 'The 1989 game scores at the lock.',
  kicks: 'NullpoMino never kicks the I.',
};

/** In the order of `DELAY_KEYS`. */
export const DELAY_EVIDENCE: readonly Evidence[] = DELAY_KEYS.map((key) => {
  const { label, grade } = DELAYS[key];
  return [`${label}: ${DEFAULT_TIMING[key]} frames`, [grade], DOUBTS[key]];
});

/** A value of a handling in words, such as "kick, fall", "yes" or "I0A none". */
export function handlingWords(value: DxHandling[HandlingKey]): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.join(', ') || 'none';
  const kicks = Object.entries(value).map(([name, kick]) => `${name} ${kick ?? 'none'}`);
  return kicks.join('; ') || 'none';
}

export const HANDLING_EVIDENCE: readonly Evidence[] = HANDLING_KEYS.map((key) => {
  const { label, grade, usual } = HANDLING[key];
  return [`${label}: ${handlingWords(usual)}`, [grade], DOUBTS[key]];
});

/** What the gravity margin makes of the lock delay. */
function lengthenedWaits(): string {
  const { gravity, lockDelay } = DEFAULT_TIMING;
  const waits = gravity.map((_, level) => waitAt(DEFAULT_TIMING, level, lockDelay));
  const plain = waits.indexOf(lockDelay);
  return `That makes ${waits[0]} frames at level 0, ${waits[plain - 1]} at level ${plain - 1}, and ${lockDelay} from level ${plain}.`;
}

const DX_EVIDENCE: EvidenceByTopic = {
  'Field and pieces': [
    ['The field has 10 columns and 18 visible rows', ['wiki']],
    ['One hidden row lies on top', ['code']],
    ['The shapes, and where each piece spawns', ['code', 'clone']],
  ],
  Rotation: [
    ['A blocked turn is tried about an alternate centre', ['wiki'], 'Both clones agree.'],
    ['The I piece kicks too', ['wiki'], 'NullpoMino never kicks it.'],
    [
      'Wall climbing and infinity',
      ['wiki'],
      'They follow from the kicks, with no code of their own.',
    ],
  ],
  Timing: [
    [
      `Gravity at levels 0–${TOP_SPEED_LEVEL}`,
      ['wiki'],
      'These values and the wiki’s delays come from one author’s edit of 21 February 2022, which gives no method. Each gravity may be one too low.',
    ],
    [
      `Levels above ${TOP_SPEED_LEVEL} fall as level ${TOP_SPEED_LEVEL} does`,
      ['code'],
      'Koryan says that speed rises up to 30.',
    ],
    ...DELAY_EVIDENCE,
    [
      'The lock delay and the first-fall wait last at least a row’s gravity plus the margin',
      ['wiki'],
      lengthenedWaits(),
    ],
    ['The clock counts 60 frames as a second', ['assumed']],
  ],
  Handling: HANDLING_EVIDENCE,
  'Score and counters': [
    ['A clear scores 40, 100, 300 or 1,200, times the level plus one, up to level 20', ['wiki']],
    ['The level rises every ten lines, up to 30', ['wiki']],
    ['The shown score stops at 9,999,999; the internal one wraps at 32 bits', ['code']],
    ['The internal lines and the soft-drop tally wrap at 16 bits', ['code']],
    ['The capped lines stop at 999,999, and show five digits', ['code']],
    ['Power, with its divider, its rounding, its wraps and its four shown digits', ['code']],
  ],
  Randomizer: [
    [
      'The choice of piece, with the reroll that favours T',
      ['wiki'],
      'Where the wiki’s prose is looser than its pseudo-code, we follow the pseudo-code.',
    ],
    [
      'The generator and its starting values',
      ['assumed'],
      'The cartridge’s is unknown, and depends on frame counts.',
    ],
  ],
  Modes: [
    ['Menus offer start levels 0–9', ['wiki']],
    [
      '40 Lines has a solid floor, by its height',
      ['wiki'],
      'Koryan says so, and a screenshot in Etron-RA/RetroAchievements shows it.',
    ],
    ['Versus: first to three rounds, the same pieces, and 4 rows for a Tetris', ['wiki']],
    ['The rest of versus: other attacks, holes, and when rows rise', ['assumed']],
    [
      'Profiles, suspended games, the hidden preview, backgrounds and celebrations',
      ['wiki'],
      'Reviews are a source too.',
    ],
    [
      'The music changes as the stack grows, an alarm sounds, and a refused move has a sound',
      ['code'],
      'The game here does so with its own tunes and sounds.',
    ],
  ],
};

const TGM_EVIDENCE: EvidenceByTopic = {
  'Tetris The Grand Master': [
    [
      'The order within a frame, and the delays',
      ['wiki'],
      'Nightmareci’s 2009 notes. The frame of a lock rests on them alone.',
    ],
    ['Rotation, with the centre-column rule', ['wiki']],
    [
      'Gravity, scores, grades and the randomizer',
      ['wiki'],
      'Checked against a decompilation of the sequel and two clones.',
    ],
  ],
};

export const EVIDENCE: Readonly<Record<RulesName, EvidenceByTopic>> = {
  dx: DX_EVIDENCE,
  tgm1: TGM_EVIDENCE,
};
