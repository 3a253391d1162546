import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { FORCING_WEBGL } from '../drive/cabinet';
import { SetupError } from '../setup/commands';
import { benchBalance } from './balance';
import { coldShaderCache, RENDERERS } from './conditions';
import { benchEndurance } from './endurance';
import { benchKeys, benchPiles, benchPresets } from './frames';
import { benchHints, benchLockHints } from './hints';
import { benchHistory } from './history';
import { benchIdle, benchLaunch } from './launch';
import { benchReach } from './reach';
import { benchRecords } from './records';
import { benchSolver } from './solver';
import { benchSwitches } from './switches';
import { benchTransfers } from './transfers';
import { benchTries } from './tries';

const bothWays =
  (bench: (label: string, flags: string[]) => Promise<void>) => async (): Promise<void> => {
    for (const [label, flags] of Object.entries(RENDERERS)) await bench(label, flags);
  };

const BENCHES: Record<string, (checkouts: string[]) => Promise<void> | void> = {
  async launch() {
    await benchLaunch('WebGL forced, shaders kept', FORCING_WEBGL, ['window']);
    await bothWays((label, flags) =>
      benchLaunch(label, [...flags, ...coldShaderCache()], ['window', 'fullscreen']),
    )();
  },
  switch: (checkouts) =>
    bothWays((label, flags) => benchSwitches(label, [...flags, ...coldShaderCache()], checkouts))(),
  idle: bothWays(benchIdle),
  keys: (checkouts) => bothWays((label, flags) => benchKeys(label, flags, checkouts))(),
  piles: bothWays(benchPiles),
  presets: bothWays(benchPresets),
  endurance: benchEndurance,
  history: benchHistory,
  records: bothWays(benchRecords),
  transfers: benchTransfers,
  solver: benchSolver,
  hints: benchHints,
  locks: benchLockHints,
  reach: benchReach,
  tries: benchTries,
  balance: benchBalance,
};

export async function bench(args: string[]): Promise<void> {
  const options = { against: { type: 'string' } } as const;
  const { values, positionals: names } = parseArgs({ args, options, allowPositionals: true });
  const checkouts = values.against === undefined ? ['.'] : ['.', values.against];
  if (!checkouts.every((each) => existsSync(join(each, 'out/main'))))
    throw new SetupError(
      '--against takes the folder of a checkout in which `npm run build` has run.',
    );
  console.log(`${cpus().length} x ${cpus()[0]?.model ?? 'unknown processor'}\n`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHES)) {
    const run = BENCHES[name];
    if (!run)
      throw new SetupError(`No benchmark "${name}". There are: ${Object.keys(BENCHES).join(', ')}`);
    await run(checkouts);
  }
}
