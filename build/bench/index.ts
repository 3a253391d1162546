import { cpus } from 'node:os';
import { SetupError } from '../setup/commands';
import { benchBalance } from './balance';
import { coldShaderCache, RENDERERS } from './conditions';
import { benchEndurance } from './endurance';
import { benchKeys, benchPresets } from './frames';
import { benchHints } from './hints';
import { benchHistory } from './history';
import { benchIdle, benchLaunch } from './launch';
import { benchReach } from './reach';
import { benchSolver } from './solver';
import { benchSwitches } from './switches';
import { benchTransfers } from './transfers';

const bothWays =
  (bench: (label: string, flags: string[]) => Promise<void>) => async (): Promise<void> => {
    for (const [label, flags] of Object.entries(RENDERERS)) await bench(label, flags);
  };

const BENCHES: Record<string, () => Promise<void> | void> = {
  launch: bothWays((label, flags) => benchLaunch(label, [...flags, ...coldShaderCache()])),
  switch: () => benchSwitches(coldShaderCache()),
  idle: bothWays(benchIdle),
  keys: bothWays(benchKeys),
  presets: bothWays(benchPresets),
  endurance: benchEndurance,
  history: benchHistory,
  transfers: benchTransfers,
  solver: benchSolver,
  hints: benchHints,
  reach: benchReach,
  balance: benchBalance,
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
