// A desktop of the test's own: a home folder, a message bus, and whichever programs it starts there.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Cabinet, commandLine, electronExecutable } from '../../../build/drive/cabinet';
import { ProfileFolder } from '../../../build/drive/profile-folder';
import { Unattended } from '../../../build/drive/unattended';

export { expect };

export class Desktop {
  home = fs.mkdtempSync(join(tmpdir(), 'cabinet-desktop-'));
  profile = new ProfileFolder().withSettings();
  env = {
    PATH: process.env.PATH,
    DISPLAY: process.env.DISPLAY,
    LANG: 'C.UTF-8',
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.path('bus')}`,
  };
  #stops = [];

  path(name) {
    return join(this.home, name);
  }

  write(name, text) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  run(command, ...args) {
    const stdio = ['ignore', 'pipe', 'pipe'];
    return execFileSync(command, args, { env: this.env, encoding: 'utf8', stdio }).trim();
  }

  /** Starts a program, which runs until its `stop` is called or the test ends. */
  start(command, ...args) {
    const child = spawn(command, args, { env: this.env, stdio: ['ignore', 'pipe', 'ignore'] });
    const exit = once(child, 'exit');
    const stop = () => (child.kill('SIGKILL'), exit);
    this.#stops.push(stop);
    return { output: child.stdout, stop };
  }

  async appears(name) {
    await expect.poll(() => fs.existsSync(this.path(name)), `${name} appears`).toBe(true);
  }

  async open() {
    const address = `--address=${this.env.DBUS_SESSION_BUS_ADDRESS}`;
    this.start('dbus-daemon', '--session', '--nofork', address);
    await this.appears('bus');
  }

  /** As a player starts it. Playwright's own launch would add switches of its own. */
  startGame(...flags) {
    const args = commandLine(this.profile, flags);
    const game = new Unattended(electronExecutable(), args, { env: this.env });
    this.#stops.push(() => game.stop());
    return game;
  }

  /** The same, with a debugger through which the test reads the page. */
  async watchGame(...flags) {
    const cabinet = await new Cabinet(await this.startGame(...flags).attach(), null).ready();
    await this.waitForWindow('Codebreaker Cabinet');
    return cabinet;
  }

  /** Until the window with this title has the keyboard. */
  async waitForWindow(title) {
    await expect(() =>
      expect(this.run('xdotool', 'getactivewindow', 'getwindowname')).toBe(title),
    ).toPass({ timeout: 15_000 });
  }

  /** Presses keys through the X server, by X's names or codes for them. */
  press(...keys) {
    this.run('xdotool', 'key', '--delay', '60', ...keys);
  }

  async close() {
    for (const stop of this.#stops.reverse()) await stop();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
    this.profile.remove();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  async desktop({}, use) {
    const desktop = new Desktop();
    await desktop.open();
    await use(desktop);
    await desktop.close();
  },
});
