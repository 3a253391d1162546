import { LANGUAGE_IDS } from '../../src-shared/languages';
import { announce, isRoot, runTool, SetupError } from '../setup/commands';
import { ensureDebianPackages, isDebian } from '../setup/debian';
import { withDisplay } from '../setup/display';
import { withBuiltApp } from './build';

const TEST_DISPLAYS = 2;

async function checkImports(): Promise<void> {
  const faults = await (await import('../imports/faults')).importFaults(process.cwd());
  if (faults.length > 0)
    throw new SetupError(['Imports break build/imports/rules.ts:', ...faults].join('\n  '));
}

export async function checkSource(): Promise<void> {
  announce('Format, lint, types and imports');
  await Promise.all([
    runTool('prettier', ['--check', '.']),
    runTool('eslint', ['--max-warnings=0', '.']),
    runTool('vue-tsc', ['-p', '.']),
    runTool('typescript', ['-p', 'src-shared']),
    checkImports(),
  ]);
}

export async function testUnits(args: string[]): Promise<void> {
  announce('Unit tests');
  await runTool('vitest', ['run', ...args]);
}

/** These share their boards out among the languages, by `testing/in-turn.ts`. */
const SWEEPS = [
  'board/both-layouts',
  'board/contest-pictures',
  'board/large-layout',
  'board/locks',
  'board/words-fit',
  'coach/reasons-fit',
  'duel/pictures',
];

/** Gives each board the languages that it did not have in `npm test`. */
export async function testLanguages(): Promise<void> {
  for (let turn = 1; turn < LANGUAGE_IDS.length; turn++) {
    process.env.LANGUAGE_TURN = String(turn);
    await testUnits(SWEEPS.map((name) => `src-renderer/screens/${name}.test.ts`));
  }
}

export async function testEndToEnd(args: string[]): Promise<void> {
  announce('End-to-end tests');
  await withBuiltApp(() => runTool('@playwright/test', ['test', ...args]), {
    count: TEST_DISPLAYS,
  });
}

function testInstalled(spec: string): Promise<void> {
  const config = '--config=e2e/installed/playwright.config.ts';
  return withDisplay(() => runTool('@playwright/test', ['test', config, spec]));
}

export async function testDeb(): Promise<void> {
  if (!isDebian() || !isRoot()) {
    throw new SetupError('This test installs a package, so it needs root on Debian or Ubuntu.');
  }
  await ensureDebianPackages(['appstream', 'binutils', 'desktop-file-utils']);
  await (await import('../package')).buildPackages();
  // The game is started as another user, whom the desktop's own display would not admit.
  delete process.env.DISPLAY;
  delete process.env.WAYLAND_DISPLAY;
  await testInstalled('deb.spec');
}

export async function testNpm(): Promise<void> {
  await testInstalled('npm.spec');
}
