// The `codebreaker-cabinet` command of the npm package. It is built into out/launcher.
import { fileURLToPath } from 'node:url';
import { runAsProgram } from './setup/commands';
import { openGame, requireDisplay } from './setup/open-game';

runAsProgram(async () => {
  const args = process.argv.slice(2);
  requireDisplay(args);
  await openGame(fileURLToPath(new URL('../..', import.meta.url)), args);
});
