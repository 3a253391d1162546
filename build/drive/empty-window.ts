import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SETTINGS } from '../../src-shared/profile/settings';

const { width, height } = DEFAULT_SETTINGS.window;

const FILES = {
  'package.json': '{ "name": "empty-window", "main": "main.js" }',
  'main.js': `
    const { app, BrowserWindow, Menu } = require('electron');
    const fullscreen = process.argv.includes('--fullscreen');
    Menu.setApplicationMenu(null);
    app.whenReady().then(() => new BrowserWindow({ width: ${width}, height: ${height}, fullscreen }).loadFile('index.html'));`,
  // One letter, so that it has a first contentful paint to time.
  'index.html': `<!doctype html><main>.</main>
    <script>addEventListener('gamepadconnected', () => {}); navigator.getGamepads();</script>`,
};

/** The yardstick: an Electron window of the game's size that only listens for gamepads. */
export function writeEmptyApp(folder: string): string {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  return folder;
}
