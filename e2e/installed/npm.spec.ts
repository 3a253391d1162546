import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Unattended } from '../../build/drive/unattended';
import { sandboxFlags } from '../../build/setup/sandbox';
import { quit, reachBoard, sh } from './support';

// As in a player's own terminal: nothing of this project's scripts is left in the environment.
const isOurs = ([name]) => /^(npm_(?!config_registry)|ELECTRON_EXEC_PATH|INIT_CWD)/.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));

const SOURCES = {
  'the output of npm pack': (scratch) =>
    join(scratch, sh('npm', ['pack', '--silent', '--pack-destination', scratch], { env }).trim()),
  'a git URL': () => `git+${pathToFileURL(process.cwd())}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`${name} installs into an empty folder, and npx opens the game`, async () => {
    const scratch = fs.mkdtempSync(join(tmpdir(), 'cabinet-npm-'));
    const cwd = join(scratch, 'empty');
    fs.mkdirSync(cwd);
    // From version 12, npm installs from git only when it is told that it may.
    sh('npm', ['install', '--allow-git=all', source(scratch)], { cwd, env });

    const flags = ['--game=hello', `--user-data-dir=${join(scratch, 'profile')}`];
    const command = ['--no', '--', 'codebreaker-cabinet', ...flags];
    if (sandboxFlags().length > 0)
      expect(() => sh('npx', command, { cwd, env, timeout: 30_000 })).toThrow('add --no-sandbox');
    const app = new Unattended('npx', [...command, ...sandboxFlags()], { cwd, env });
    const page = await reachBoard(app);
    await page.keyboard.type('1122');
    await expect(page.locator('[data-guess="1122"]')).toHaveAttribute('data-exact', '2');
    await quit(app, page);
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  });
}
