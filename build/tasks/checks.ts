import { LANGUAGE_IDS } from '../../src-shared/languages';
import { announce, isRoot, runTool, SetupError } from '../setup/commands';
import { ensureDebianPackages, isDebian } from '../setup/debian';
import { leaveDesktop, withDisplay } from '../setup/display';
import { withBuiltApp } from './build';

const TEST_DISPLAYS = 2;
const CLIENT_PACKAGES = [
  ...['orca', 'at-spi2-core', 'dbus', 'speech-dispatcher'],
  ...['pulseaudio', 'pulseaudio-utils'],
  ...['xdotool', 'x11-xkb-utils'],
];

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

/** Runs the tests in a folder of e2e/ that has a configuration of its own. */
const testFolder = (folder: string, args: string[]): Promise<void> =>
  runTool('@playwright/test', ['test', `--config=e2e/${folder}/playwright.config.ts`, ...args]);

/** Orca, PulseAudio, X's keyboard layouts and GTK's dialogs. */
export async function testClients(args: string[]): Promise<void> {
  if (process.platform !== 'linux') throw new SetupError("These tests need Linux's programs.");
  await ensureDebianPackages(CLIENT_PACKAGES);
  // They type, and change the keyboard's layout, which must not happen on a display in use.
  leaveDesktop();
  await withBuiltApp(() => testFolder('clients', args));
}

/** Installs and plays what `npm run package` left in dist/. */
export async function testPackages(): Promise<void> {
  const hasDeb = process.platform === 'linux';
  if (hasDeb) {
    requireDebianRoot();
    await ensureDebianPackages(['appstream', 'binutils', 'desktop-file-utils']);
    // The game is started as another user, whom the desktop's own display would not admit.
    leaveDesktop();
  }
  await withDisplay(() =>
    testFolder('installed', ['packages.spec', ...(hasDeb ? ['deb.spec'] : [])]),
  );
}

function requireDebianRoot(): void {
  if (!isDebian() || !isRoot())
    throw new SetupError('This test installs a package, so it needs root on Debian or Ubuntu.');
}

export async function testDeb(): Promise<void> {
  requireDebianRoot();
  await (await import('../package')).buildPackages();
  await testPackages();
}

export const testNpm = (): Promise<void> =>
  withDisplay(() => testFolder('installed', ['npm.spec']));
