import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { announce, SetupError } from './commands';
import { assembleElectron, canAssembleElectron, CONDA_ELECTRON_VERSION } from './conda-electron';
import { ELECTRON_LIBRARIES, ensureDebianPackages } from './debian';

export interface Runtime {
  readonly folder: string;
  readonly executable: string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

function namedRuntime(folder: string): string {
  if (fs.existsSync(join(folder, EXECUTABLE))) return resolve(folder);
  throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH names ${folder}, which has no ${EXECUTABLE}.`);
}

/** Fills the electron package's own `dist`, so that a plain `electron .` works afterwards. */
function installedRuntime(): string {
  const home = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const dist = join(home, 'dist');
  if (fs.existsSync(join(dist, EXECUTABLE))) return dist;

  announce('Downloading Electron');
  fs.rmSync(dist, { recursive: true, force: true });
  const download = spawnSync(process.execPath, [join(home, 'install.js')], { encoding: 'utf8' });
  if (download.status === 0) return dist;

  const reason = download.stderr.trim().split('\n')[0] ?? '';
  if (!canAssembleElectron()) {
    throw new SetupError(
      `Electron could not be downloaded (${reason}).\n` +
        'Set ELECTRON_MIRROR to a mirror or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron,\n' +
        'or, on Linux x64, install micromamba. See docs/installing.md.',
    );
  }
  announce(`The download failed (${reason}).`);
  announce(`Using Electron ${CONDA_ELECTRON_VERSION} from conda-forge instead`);
  fs.symlinkSync(assembleElectron(), dist);
  fs.writeFileSync(join(home, 'path.txt'), EXECUTABLE);
  return dist;
}

/** Finds or fetches Electron and its system libraries, and tells child processes where it is. */
export async function ensureElectron(): Promise<Runtime> {
  await ensureDebianPackages(ELECTRON_LIBRARIES);
  const named = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const folder = fs.realpathSync(named ? namedRuntime(named) : installedRuntime());
  const executable = join(folder, EXECUTABLE);
  process.env.ELECTRON_EXEC_PATH = executable;
  // Editors built on Electron leave this set in their terminals, which turns Electron into Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return { folder, executable };
}
