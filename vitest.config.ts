import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Node loads these itself, since through Vitest's slow imports the engine takes twice as long. */
const PRODUCT = new RegExp(`^${import.meta.dirname.replace(/\W/g, '.')}/(src/(?!web)|rom-harness)`);

/** These take minutes, so one that started last would leave the other workers idle. */
const isSlow = ({ moduleId }: TestSpecification): number =>
  Number(
    /system\/(emulators|(test-)?cartridge|self-check|placements|implementation)\./.test(moduleId),
  );

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    // No test is timed. This only keeps one that hangs from hanging the run.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    sequence: { sequencer: SlowFirst },
    execArgv: ['--import=tsx'],
    server: { deps: { external: [PRODUCT] } },
    projects: [
      // `npm test`: needs nothing but Node.
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser', 'tests/system'],
          // Files share a process, which spares a fifth of the time. So a test undoes its stubs.
          isolate: false,
          unstubGlobals: true,
        },
      },
      // Needs Chromium, Firefox and WebKit.
      {
        extends: true,
        test: { name: 'browser', include: ['tests/browser/*.test.ts'], isolate: false },
      },
      // Needs SDCC, Git and the npm registry.
      { extends: true, test: { name: 'system', include: ['tests/system/*.test.ts'] } },
    ],
  },
});
