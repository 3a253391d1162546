import { exitCodeOf, SetupError } from './commands';
import { hasDisplay } from './display';
import { ensureElectron, sandboxAdvice, sandboxFlags } from './electron';

const needsWindow = (args: string[]): boolean =>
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
  const code = await exitCodeOf(runtime.executable, [appFolder, ...sandboxFlags(), ...args]);
  const advice = code === 0 ? null : sandboxAdvice(runtime);
  if (advice) console.error(`\n${advice}`);
  process.exitCode = code;
}
