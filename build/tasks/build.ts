import { runTool } from '../setup/commands';

export async function build(): Promise<void> {
  await runTool('electron-vite', ['build', '--logLevel', 'warn']);
}
