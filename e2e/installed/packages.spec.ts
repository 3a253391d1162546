// Each of this system's packages in dist/ is opened as a player would open it, and plays a game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { ProfileFolder } from '../../build/drive/profile-folder';
import { MANIFEST } from '../../build/package/identity';
import { sandboxFlags } from '../../build/setup/sandbox';
import { quit, sh } from './support';

const { name, productName, version } = MANIFEST;

/** By system, and by the end of the file's name: how a package gets into a folder. Each gives the program to start. */
const INSTALLERS = {
  linux: {
    [`linux-${process.arch}.tar.gz`](file, folder) {
      sh('tar', ['-xzf', file, '-C', folder]);
      return join(folder, name, name);
    },
  },
  win32: {
    'setup.exe'(file, folder) {
      // The installer takes its folder last, and without quotes.
      sh(file, ['/S', '/currentuser', `/D=${folder}`], { windowsVerbatimArguments: true });
      return join(folder, `${name}.exe`);
    },
    'portable.exe': (file) => file,
  },
  darwin: {
    [`mac-${process.arch}.dmg`](file, folder) {
      const [disk, app] = [join(folder, 'disk'), join(folder, `${productName}.app`)];
      sh('hdiutil', ['attach', file, '-nobrowse', '-readonly', '-mountpoint', disk]);
      sh('ditto', [join(disk, `${productName}.app`), app]);
      sh('hdiutil', ['detach', disk, '-force']);
      sh('codesign', ['--verify', '--deep', '--strict', app]);
      return join(app, 'Contents/MacOS', productName);
    },
  },
};

/** The portable program does not pass the game's output on, so the debugger's port is read from a file. */
async function attach(profile) {
  let browser;
  await expect(async () => {
    const [port] = fs.readFileSync(join(profile.path, 'DevToolsActivePort'), 'utf8').split('\n');
    browser = await chromium.connectOverCDP(`http://127.0.0.1:${Number(port)}`);
  }).toPass({ timeout: 120_000 });
  const [context] = browser.contexts();
  return context.pages()[0] ?? context.waitForEvent('page');
}

for (const [ending, install] of Object.entries(INSTALLERS[process.platform])) {
  test(`the ${ending} starts, plays a game, records it and shows its version`, async () => {
    const folder = fs.mkdtempSync(join(tmpdir(), 'cabinet-package-'));
    const profile = new ProfileFolder().withSettings();
    const program = install(resolve(`dist/${name}-${version}-${ending}`), folder);
    const flags = ['--game=hello', `--user-data-dir=${profile.path}`, '--remote-debugging-port=0'];
    const game = spawn(program, [...flags, ...sandboxFlags()], { stdio: 'ignore' });
    const exit = once(game, 'exit');
    try {
      const page = await attach(profile);
      await expect(page.locator('main')).toHaveAttribute('data-ready');
      await page.keyboard.type('11226126');
      await expect(page.locator('[data-status]')).toHaveAttribute('data-status', 'won');
      await page.keyboard.press('Escape');
      for (const choice of ['how-to-play', 'credits'])
        await page.locator(`[data-choice=${choice}]`).dispatchEvent('click');
      await expect(page.getByRole('dialog')).toContainText(`${productName} ${version}`);

      await quit({ ended: () => exit }, page);
      expect(await exit).toEqual([0, null]);
      expect(profile.games()).toMatchObject([{ moves: ['1122', '6126'] }]);
    } finally {
      game.kill();
      await exit;
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
      profile.remove();
    }
  });
}
