import { spawnSync } from 'node:child_process';
import { announce, isRoot, outputOf, run, SetupError } from './commands';

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
/** Mesa's software renderer gives the tests WebGL where there is no GPU. */
export const SOFTWARE_GL = ['libgl1', 'libegl1', 'libgl1-mesa-dri'];

export function isDebian(): boolean {
  return process.platform === 'linux' && outputOf('apt-get', ['--version']) !== null;
}

/** Debian 13 and Ubuntu 24.04 renamed many libraries for 64-bit time. */
const namesOf = (name: string): string[] => [`${name}t64`, name];

function isInstalled(name: string): boolean {
  return namesOf(name).some((candidate) =>
    outputOf('dpkg-query', ['-W', '-f=${Status}', candidate])?.includes('ok installed'),
  );
}

function availableName(name: string): string {
  return namesOf(name).find((candidate) => outputOf('apt-cache', ['show', candidate])) ?? name;
}

export function refreshPackageLists(): void {
  // One unreachable source fails the update, yet the others may hold all that is needed.
  if (isRoot()) spawnSync('apt-get', ['update', '-qq'], { stdio: ['ignore', 2, 2] });
}

/** Installs what is missing when running as root; otherwise names the command that would. */
export async function ensureDebianPackages(names: string[]): Promise<void> {
  if (!isDebian()) return;
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;

  refreshPackageLists();
  const packages = missing.map(availableName);
  if (!isRoot()) {
    throw new SetupError(
      `Some system packages are missing. Install them with:\n\n  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  announce(`Installing ${packages.join(', ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}
