import { runAsProgram, runTool, SetupError } from '../setup/commands';
import { ensureElectron, sandboxFlags } from '../setup/electron';
import { openGame, requireDisplay } from '../setup/open-game';
import { build } from './build';
import { checkSource, testEndToEnd, testUnits } from './checks';

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  async start(args) {
    requireDisplay(args);
    await build();
    await openGame('.', args);
  },
  async dev(args) {
    requireDisplay(args);
    await ensureElectron();
    await runTool('electron-vite', ['dev', '--', ...sandboxFlags(), ...args]);
  },
  async build() {
    await build();
    await ensureElectron();
  },
  async test() {
    await checkSource();
    await testUnits([]);
    await testEndToEnd([]);
  },
  'test-unit': testUnits,
  'test-e2e': testEndToEnd,
};

runAsProgram(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const task = TASKS[name];
  if (!task) throw new SetupError(`No task "${name}". There are: ${Object.keys(TASKS).join(', ')}`);
  await task(args);
});
