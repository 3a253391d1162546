// The `codebreaker-cabinet` command of the npm package. It is built into out/launcher.
import { fileURLToPath } from 'node:url';
import { runAsProgram } from './setup/commands';
import { needsWindow, openGame, requireDisplay } from './setup/open-game';
import { requireRootsConsent } from './setup/sandbox';

runAsProgram(async () => {
  const args = process.argv.slice(2);
  requireDisplay(args);
  if (needsWindow(args)) requireRootsConsent(args);
  await openGame(fileURLToPath(new URL('../..', import.meta.url)), args);
});
