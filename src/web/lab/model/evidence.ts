// How well each rule is known. docs/dx-rules.md and docs/tgm-rules.md give the rules and sources.

export const GRADES = {
  code: 'Read from a published disassembly, or from patches to the cartridge',
  wiki: 'Stated by Hard Drop wiki, tetris.wiki or Koryan’s notes',
  clone: 'Taken from NullpoMino’s or Tetra Legends’ imitation of DX',
  assumed: 'Our choice, where nothing is published',
} as const;

export type Grade = keyof typeof GRADES;
export type Evidence = [rule: string, grades: Grade[], doubt?: string];

export const EVIDENCE: Record<string, Evidence[]> = {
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
      'Gravity at levels 0–20',
      ['wiki'],
      'These values and the wiki’s delays below come from one author’s edit of 21 February 2022, which gives no method. Each gravity may be one too low.',
    ],
    ['Levels above 20 fall as level 20 does', ['code'], 'Koryan says that speed rises up to 30.'],
    [
      'Auto-shift waits 9 frames, then repeats every 3',
      ['wiki'],
      'The wait may be counted one apart.',
    ],
    ['The lock delay is 32 frames', ['wiki']],
    [
      'A new piece waits 32 frames before it first falls',
      ['wiki'],
      'This is our reading of the wiki’s page, which calls the wait “ARE” and says that it can be cancelled. We let the piece be steered, and a soft drop ends the wait.',
    ],
    [
      'Both of those last at least a row’s gravity plus 4',
      ['wiki'],
      'That makes 56 frames at level 0, 36 at level 5, and 32 from level 6.',
    ],
    ['A clear takes 50 frames', ['wiki']],
    ['A soft drop takes 2 frames a row', ['clone']],
    ['The entry delay is 4 frames', ['clone']],
    [
      'Only a change of row restarts the lock delay and the fall',
      ['wiki'],
      'That a kick does so is inferred from infinity.',
    ],
    ['The order of steps within a frame', ['assumed']],
    ['The clock counts 60 frames as a second', ['assumed']],
  ],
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
    ['40 Lines has a solid floor, by its height', ['wiki'], 'Only Koryan says so.'],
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
      'The game here has none of these sounds.',
    ],
  ],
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
