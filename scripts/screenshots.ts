// Takes the README's pictures from the build: one computer-played game, on its page and in the lab.

import { preview } from 'vite';
import { computerPlayer } from '../src/cpu/index.ts';
import { startGame } from '../src/engine/index.ts';
import { makeLink } from '../src/formats/link.ts';
import { InputRecorder } from '../src/input/inputs.ts';
import { emptyProfile } from '../src/profiles/profile.ts';
import { resolveReplay, withHead } from '../src/replay/replay.ts';
import { RESUME_FRAMES } from '../src/web/game/play/session.ts';
import { launchChromium } from './chromium.ts';

const setup = resolveReplay({ seed: 3, level: 9, meta: { player: 'computer' } });
const game = startGame(setup);
const player = computerPlayer(game, { style: 'hard' });
const recorder = new InputRecorder();
/** A stack worth looking at, with a piece on its way down. */
const isPicturesque = (): boolean =>
  game.lines >= 60 && game.active?.y === 3 && /[^.]/.test(game.view().board[11]);
while (!isPicturesque() && game.phase !== 'over') {
  const buttons = player.buttons();
  recorder.add(buttons);
  game.step(buttons);
}

const replay = withHead({ ...setup, inputs: recorder.inputs });
const archive = {
  format: 'tdx-profiles',
  version: 2,
  profiles: [emptyProfile('computer', 'Computer', 0)],
  replays: [],
  unreadable: [],
  suspended: [
    { version: 1, id: 'picture', profileId: 'computer', date: 0, opponent: null, replay },
  ],
};

const [server, browser] = await Promise.all([preview({ logLevel: 'warn' }), launchChromium()]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 768 } });
  const press = (name: RegExp): Promise<void> =>
    page.getByRole('button', { name }).press('Enter', { delay: 500 });
  await page.clock.install();
  await page.goto(server.resolvedUrls?.local[0] as string);
  await press(/^Play/);
  const buffer = Buffer.from(JSON.stringify(archive));
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByText('Added').waitFor();
  await press(/^Computer/);
  await press(/^Resume Marathon/);
  await page.getByRole('dialog').waitFor();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(/^Resume$/);
  await page.clock.runFor(((RESUME_FRAMES + 2) * 1000) / game.ruleSet.framesPerSecond);
  await page.screenshot({ path: 'docs/images/game.png' });

  const lab = await browser.newPage({ viewport: { width: 1440, height: 800 } });
  const shown = { ...setup, comment: 'A computer-played Marathon', inputs: recorder.inputs };
  await lab.goto(
    `${server.resolvedUrls?.local[0]}lab/${makeLink({ replay: shown, at: game.frame })}`,
  );
  await lab.locator('.banner', { hasText: 'In lockstep' }).waitFor();
  await lab.screenshot({ path: 'docs/images/lab.png' });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
