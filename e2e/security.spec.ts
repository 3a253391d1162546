import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { MALFORMED, requestNames, SOUND_SESSION } from './support/messages';
import { expect, test } from './support/test';

const FILE_TYPES = {
  '': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  // Chromium has the others built in. It asks the system for this one, which Windows and macOS may not know.
  '.woff2':
    process.platform === 'linux' ? 'font/woff2' : expect.stringMatching(/woff2$|octet-stream$/),
};

test('the page is sandboxed, isolated and served from its own scheme', async ({ launch }) => {
  const { app, page } = await launch();
  expect(page.url()).toBe('cabinet://app/');
  const setUp = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return {
      ...webContents.getLastWebPreferences(),
      spelling: webContents.session.isSpellCheckerEnabled(),
    };
  });
  expect(setUp).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    spelling: false,
  });
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.cabinet)]),
  ).toEqual(['undefined', 'undefined', ['request', 'insist', 'on']]);

  const served = await app.evaluate(({ net }) => {
    const paths = ['/', '/../main/index.cjs', '/assets/..%2f..%2fmain/index.cjs'];
    return Promise.all(
      paths.map((path) =>
        net.fetch(`cabinet://app${path}`).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    );
  });
  expect(served).toEqual([true, false, false]);
});

test('each file is served with its own type and the security headers', async ({ launch }) => {
  const { app } = await launch();
  const assets = readdirSync('out/renderer/assets').map((name) => `/assets/${name}`);
  for (const path of ['/', ...assets]) {
    const headers = await app.evaluate(
      async ({ net }, url) => Object.fromEntries((await net.fetch(url)).headers),
      `cabinet://app${path}`,
    );
    expect(headers, path).toMatchObject({
      'content-type': FILE_TYPES[extname(path)],
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'x-content-type-options': 'nosniff',
    });
  }
});

test('scripts, the network, navigation, windows and permissions are denied', async ({ launch }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests))).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { app, page, errors } = await launch();

  const outcomes = await page.evaluate(async (outside) => {
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return {
      ran: 'ran' in window,
      fetched: await fetch(outside).then(
        () => true,
        () => false,
      ),
      opened: window.open(outside) !== null,
      permission: await Notification.requestPermission(),
    };
  }, url);
  expect(outcomes).toEqual({ ran: false, fetched: false, opened: false, permission: 'denied' });
  expect(await app.evaluate(({ net }, outside) => net.fetch(outside).catch(String), url)).toMatch(
    /BLOCKED/,
  );

  const prevented = await app.evaluate(({ BrowserWindow }, outside) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(outside)}`);
    return new Promise((done) =>
      webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
    );
  }, url);
  expect([prevented, requests, app.windows().length]).toEqual([true, 0, 1]);
  expect(errors.splice(0).join()).toMatch(/Content Security Policy/);
  server.close();
});

test('main refuses every malformed message', async ({ launch, profile }) => {
  expect(Object.keys(MALFORMED).sort()).toEqual(requestNames().sort());
  const { app, page } = await launch();
  const send = (name, message) =>
    page.evaluate(
      (request) => window.cabinet.request(...request).then(() => 'accepted', String),
      [name, message],
    );

  for (const [name, messages] of Object.entries(MALFORMED)) {
    for (const message of messages) {
      // It must be the schema that refuses, and not a handler that trips over the message.
      expect(await send(name, message), `${name} ${JSON.stringify(message)}`).toContain(
        'ValiError',
      );
    }
  }
  expect(await send('constructor', null)).toContain('Unknown request');
  expect(await send('saveGame', SOUND_SESSION)).toBe('accepted');
  await app.close();
  expect(profile.read('games.jsonl')).toBe('');
});
