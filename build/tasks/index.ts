import { writeFileSync } from 'node:fs';
import { exitCodeOf, runAsProgram, runTool, SetupError } from '../setup/commands';
import { ensureElectron } from '../setup/electron';
import { openGame, requireDisplay } from '../setup/open-game';
import { requireSandbox, sandboxFlags } from '../setup/sandbox';
import { build, bundleProgram, withBuiltApp } from './build';
import {
  checkSource,
  testClients,
  testDeb,
  testEndToEnd,
  testLanguages,
  testNpm,
  testPackages,
  testUnits,
} from './checks';

async function runBundled(name: string, args: string[]): Promise<void> {
  const program = await bundleProgram(name, `build/${name}.ts`);
  process.exitCode = await exitCodeOf(process.execPath, [program, ...args]);
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async start(args) {
    requireDisplay(args);
    await build();
    await openGame('.', args);
  },
  async dev(args) {
    requireDisplay(args);
    requireSandbox(await ensureElectron(), args);
    await runTool('electron-vite', ['dev', '--', ...sandboxFlags(), ...args]);
  },
  async build() {
    await build();
    await ensureElectron();
  },
  async test() {
    // Said before the minutes that the other checks take.
    requireSandbox(await ensureElectron());
    await checkSource();
    await testUnits([]);
    await testEndToEnd([]);
  },
  solve: (args) => runBundled('solve', args),
  explain: (args) => runBundled('explain', args),
  earn: (args) => runBundled('earn', args),
  async openings() {
    const { computeOpenings } = await import('../../src-shared/solver/openings');
    writeFileSync(
      'src-shared/solver/openings.json',
      `${JSON.stringify(computeOpenings(), null, 2)}\n`,
    );
  },
  'test-unit': testUnits,
  'test-e2e': testEndToEnd,
  'test-languages': testLanguages,
  'test-clients': testClients,
  'test-packages': testPackages,
  'test-deb': testDeb,
  'test-npm': testNpm,
  /** npm runs this before it packs the project, or installs it from git. */
  async prepare() {
    await build();
    await bundleProgram('launcher', 'build/launcher.ts');
  },
  // These load Playwright or electron-builder, which the other tasks need not wait for.
  package: async () => (await import('../package')).buildPackages(),
  'test-kills': ([kills = '200']) =>
    withBuiltApp(async () => {
      const { killRepeatedly } = await import('../drive/kills');
      const report = await killRepeatedly(Number(kills), 'many');
      console.log(report);
      if (report.lost + report.duplicated + report.damagedFiles > 0)
        throw new SetupError('Games were harmed.');
    }),
  bench: (args) =>
    withBuiltApp(async () => (await import('../bench')).bench(args), { screen: '3840x2160' }),
  textures: () => withBuiltApp(async () => (await import('../drive/textures')).bakeTextures()),
  screenshots: () =>
    withBuiltApp(async () => {
      const { drawContactSheet, takeScreenshots } = await import('../drive/screenshots');
      await takeScreenshots();
      await drawContactSheet();
    }),
};

/** For the tasks whose arguments no other program explains. */
const USAGES: Record<string, string> = {
  bench:
    'npm run bench -- [SECTION...] [--against=DIR]\n\ndocs/maintainers/performance.md names the sections. With none, all run.\n`switch`, `keys` and `solver` run in turn with the built checkout in DIR.',
  'test-kills': 'npm run test:kills -- [COUNT]\n\nKills the game in play COUNT times, or 200.',
};

runAsProgram(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new SetupError(`No task "${name}". There are: ${Object.keys(TASKS).join(', ')}`);
  const usage = args.includes('--help') && USAGES[name];
  if (usage) console.log(`Usage: ${usage}`);
  else await task(args);
});
