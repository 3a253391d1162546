import { exitCodeOf, SetupError } from './commands';
import { hasDisplay } from './display';
import { ensureElectron } from './electron';
import { requireSandbox, sandboxFlags } from './sandbox';

export const needsWindow = (args: string[]): boolean =>
  !args.includes('--help') && !args.includes('--version');

export function requireDisplay(args: string[]): void {
  if (hasDisplay() || !needsWindow(args)) return;
  throw new SetupError(
    'There is no display to open the game on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Run this from a desktop session, or over `ssh -X`.',
  );
}

/** Opens the built game in `appFolder`, and passes its exit code on. */
export async function openGame(appFolder: string, args: string[]): Promise<void> {
  const runtime = await ensureElectron();
  requireSandbox(runtime, args);
  process.exitCode = await exitCodeOf(runtime.executable, [appFolder, ...sandboxFlags(), ...args]);
}
