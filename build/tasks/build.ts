import { runTool } from '../setup/commands';
import { withDisplay } from '../setup/display';
import { ensureElectron } from '../setup/electron';

export async function build(): Promise<void> {
  await runTool('electron-vite', ['build', '--logLevel', 'warn']);
}

/** Runs `work` with Electron, a fresh build and a display. */
export async function withBuiltApp(work: () => Promise<void>): Promise<void> {
  await ensureElectron();
  await build();
  await withDisplay(work);
}
