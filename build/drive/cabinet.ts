// Drives the real, built app: for the end-to-end tests, the benchmarks and the screenshots.
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import { sandboxFlags } from '../setup/sandbox';
import type { ProfileFolder } from './profile-folder';

/** With no GPU, the first gives Mesa's software WebGL, and on a Mac the second gives Chromium's own. */
export const FORCING_WEBGL = ['--ignore-gpu-blocklist', '--enable-unsafe-swiftshader'];
/** Software WebGL on a busy machine is slow enough to step down, which would change the picture. */
export const FULL_EFFECT = '--full-effect';
/** With the first alone, Windows still gives WebGL, through WARP. */
export const WITHOUT_WEBGL = ['--disable-gpu', '--disable-software-rasterizer'];

export function electronExecutable(): string {
  const path = process.env.ELECTRON_EXEC_PATH;
  if (!path) throw new Error('Run this through its npm script, which finds Electron first.');
  return path;
}

export function commandLine(profile: ProfileFolder, flags: string[], app = '.'): string[] {
  return [app, ...sandboxFlags(), `--user-data-dir=${profile.path}`, ...flags];
}

export class Cabinet {
  readonly main: Locator;
  readonly board: Locator;
  readonly rows: Locator;
  readonly tube: Locator;
  /** Everything the page has thrown or logged as an error. */
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly app: ElectronApplication,
  ) {
    this.main = page.locator('main');
    this.board = page.locator('[data-status]');
    this.rows = page.locator('[data-guess]');
    this.tube = page.locator('[data-tube]');
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  /** Resolves once the tube shows something, which may be a boot. */
  static async launch(
    profile: ProfileFolder,
    flags: string[] = [],
    checkout = '.',
  ): Promise<Cabinet> {
    const args = commandLine(profile, flags, checkout);
    // Playwright would otherwise turn the sandbox off for every user.
    const chromiumSandbox = sandboxFlags().length === 0;
    const app = await _electron.launch({
      executablePath: electronExecutable(),
      args,
      chromiumSandbox,
    });
    const cabinet = new Cabinet(await app.firstWindow(), app);
    await cabinet.page.waitForSelector('main[data-renderer]');
    return cabinet;
  }

  async ready(): Promise<this> {
    await this.page.waitForSelector('main[data-ready]');
    return this;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types each row, and presses Enter where the machine waits for it. */
  async guess(...rows: string[]): Promise<void> {
    for (const row of rows) {
      const scored = await this.rows.count();
      await this.press(...row.split(''));
      if ((await this.rows.count()) === scored) await this.press('Enter');
    }
  }

  /** Walks down to each item in turn with `press`, and chooses it. */
  async choose(labels: string[], press = (key: string) => this.press(key)): Promise<void> {
    for (const label of labels) {
      await this.select(label, press);
      await press('Enter');
    }
  }

  async select(label: string, press = (key: string) => this.press(key)): Promise<void> {
    const items = this.page.getByRole('menuitem');
    // Some pages fill once the solver or the main process has answered.
    await items.filter({ hasText: label }).first().waitFor({ state: 'attached' });
    await this.page.waitForSelector('main:not([data-screen=thinking])');
    // A result takes no arrows until it is showing.
    await this.page.waitForSelector('[data-landing]', { state: 'detached' });
    const labels = (await items.allTextContents()).map((text) => text.trim());
    const wanted = labels.findIndex((text) => text.startsWith(label));
    if (wanted < 0) throw new Error(`No item "${label}" among: ${labels.join(', ')}`);
    const current = await items.evaluateAll((all) => all.findIndex((item) => item.tabIndex === 0));
    const isRow = (await this.main.getAttribute('data-screen')) === 'board';
    const [back, forward] = isRow ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    // Without a step in between, choosing at once would be the second half of a double press.
    if (wanted === current) for (const key of [forward, back]) await press(key);
    for (let step = 0; step < Math.abs(wanted - current); step++) {
      await press(wanted > current ? forward : back);
    }
  }

  /** Resolves once every frame asked for is drawn, and none follows for longer than a blink. */
  async settled(quietMs = 700): Promise<void> {
    await this.page.evaluate(
      (ms) =>
        new Promise<void>((resolve) => {
          const original = window.requestAnimationFrame.bind(window);
          const finish = (): void => {
            window.requestAnimationFrame = original;
            resolve();
          };
          let pending = 0;
          let timer: ReturnType<typeof setTimeout> | undefined;
          window.requestAnimationFrame = (callback) => {
            clearTimeout(timer);
            pending++;
            return original((time) => {
              callback(time);
              if (--pending === 0) timer = setTimeout(finish, ms);
            });
          };
          requestAnimationFrame(() => undefined);
        }),
      quietMs,
    );
  }

  /** Gives the page this size, whatever the window's and the screen's. */
  async emulateSize(size: { width: number; height: number }): Promise<void> {
    await this.page.setViewportSize(size);
    await this.settled(0);
  }

  async resize(width: number, height: number): Promise<void> {
    const window = await this.app.browserWindow(this.page);
    await window.evaluate(
      (w: Electron.BrowserWindow, size) => w.setContentSize(size.width, size.height),
      { width, height },
    );
    await this.page.waitForFunction(
      (size) => Math.abs(innerWidth - size.width) + Math.abs(innerHeight - size.height) <= 2,
      { width, height },
    );
  }

  isFullscreen(): Promise<boolean> {
    return this.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().some((w) => w.isFullScreen()),
    );
  }
}
