import { cpus } from 'node:os';
import { FORCING_WEBGL } from '../drive/cabinet';
import { SetupError } from '../setup/commands';
import { benchEndurance } from './endurance';
import { benchKeys, benchPresets } from './frames';
import { benchHistory } from './history';
import { benchLaunch } from './launch';
import { benchSolver } from './solver';
import { benchTransfers } from './transfers';

/** With no flags a machine gets whatever it has, which without a GPU is the 2D path. */
const bothWays =
  (bench: (label: string, flags: string[]) => Promise<void>) => async (): Promise<void> => {
    await bench('no flags', []);
    await bench('WebGL forced', FORCING_WEBGL);
  };

const BENCHES: Record<string, () => Promise<void>> = {
  launch: bothWays(benchLaunch),
  keys: bothWays(benchKeys),
  presets: bothWays(benchPresets),
  endurance: benchEndurance,
  history: benchHistory,
  transfers: benchTransfers,
  solver: benchSolver,
};

export async function bench(names: string[]): Promise<void> {
  console.log(`${cpus().length} x ${cpus()[0]?.model ?? 'unknown processor'}\n`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHES)) {
    const run = BENCHES[name];
    if (!run)
      throw new SetupError(`No benchmark "${name}". There are: ${Object.keys(BENCHES).join(', ')}`);
    await run();
  }
}
