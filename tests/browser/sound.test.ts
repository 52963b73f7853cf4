import { describe, expect, test } from 'vitest';
import { click, frames, inGame, inputsSoFar, openGame } from './game.ts';
import { DESKTOP, useApp } from './support.ts';

const app = useApp();

describe('sound', () => {
  test('the first gesture starts it, and each tune and an effect are heard', async () => {
    const page = await openGame(app, DESKTOP, () => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (target) {
        if (this.context instanceof AudioContext && target instanceof AudioDestinationNode)
          window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        return connect.call(this, target);
      };
    });
    const loudness = () =>
      page.evaluate(() => {
        const wave = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(wave);
        return Math.max(...wave);
      });
    expect(await page.evaluate(() => window.ear)).toBe(undefined);
    await click(page, 'Settings');
    for (const tune of ['Steppe', 'Switchback', 'Lanterns']) {
      await click(page, tune);
      await expect.poll(loudness, { timeout: 60_000 }).toBeGreaterThan(0.02);
      await click(page, 'Off');
      await expect.poll(loudness, { timeout: 60_000 }).toBeLessThan(0.0001);
    }
    // Choosing a volume sounds an effect.
    await expect
      .poll(() => click(page, '4').then(loudness), { timeout: 60_000 })
      .toBeGreaterThan(0.02);
  });

  test('play never waits for it', async () => {
    const page = await inGame(app, DESKTOP, () => {
      Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' });
      AudioContext.prototype.resume = () => new Promise(() => {});
    });
    await frames(page, 9);
    expect(await inputsSoFar(page)).toBe('9:.');
  });
});
