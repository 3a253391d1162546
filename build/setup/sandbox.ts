// Chromium's sandbox on Linux needs user namespaces, which some systems deny, or a setuid helper.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot, outputOf, SetupError } from './commands';
import type { Runtime } from './electron';

/** Ubuntu's, and the older one of Debian and hardened kernels, each with the value that allows. */
const KERNEL_SETTINGS = [
  'kernel.apparmor_restrict_unprivileged_userns=0',
  'kernel.unprivileged_userns_clone=1',
];
const PROBE_LIMIT_MS = 30_000;

/** For the project's own scripts. Chromium refuses to start its sandbox as root, and everyone else keeps it. */
export function sandboxFlags(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** An installed game goes without the sandbox only when it is asked to. */
export function requireRootsConsent(args: string[]): void {
  if (!isRoot() || args.includes('--no-sandbox') || process.env.ELECTRON_DISABLE_SANDBOX) return;
  throw new SetupError(
    "Electron's sandbox cannot start as root. Run the game as another user, or add --no-sandbox to go without.",
  );
}

const shellQuoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** The remedies that can work here. `exists` says whether there is such a file. */
export function sandboxAdvice(folder: string, exists: (path: string) => boolean): string {
  const setting = KERNEL_SETTINGS.find((each) =>
    exists(`/proc/sys/${each.replace(/=.*/, '').replace('.', '/')}`),
  );
  const helper = join(folder, 'chrome-sandbox');
  const quoted = shellQuoted(helper);
  // Chromium splits the helper's path at its spaces.
  const canUseHelper = exists(helper) && !/\s/.test(helper);
  return [
    "Electron's sandbox cannot start: this system restricts user namespaces. Do one of these:",
    setting && `Allow them until the next restart:\n  sudo sysctl -w ${setting}`,
    canUseHelper &&
      `Give the sandbox its helper:\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
    'Go without the sandbox, in this terminal:\n  export ELECTRON_DISABLE_SANDBOX=1',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Stops with advice where every launch with these flags would abort. */
export function requireSandbox({ folder, executable }: Runtime, flags: string[] = []): void {
  if (process.platform !== 'linux' || isRoot() || flags.includes('--no-sandbox')) return;
  if (outputOf('unshare', ['-Ur', 'true']) !== null) return;
  // A setuid helper or an AppArmor profile may still let Electron through, so it is asked itself.
  const { status, stderr } = spawnSync(executable, ['--version'], {
    encoding: 'utf8',
    timeout: PROBE_LIMIT_MS,
  });
  if (status !== 0 && /FATAL.*(sandbox|zygote)/i.test(stderr)) {
    throw new SetupError(sandboxAdvice(folder, existsSync));
  }
}
