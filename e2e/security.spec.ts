import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from './support/test';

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
  const { app, page } = await launch();
  const accepted = await page.evaluate(async () => {
    const game = {
      id: 'a',
      mode: 'classic',
      pegs: 4,
      symbols: 6,
      repeats: true,
      tries: 10,
      secret: '1234',
      seed: '',
      moves: [],
      draft: '....',
      cursor: 0,
    };
    const messages = [
      ['constructor', null],
      ['quit', 'now'],
      ['setFullscreen', 'yes'],
      ['savePreferences', { volume: 11 }],
      ['savePreferences', { volume: undefined }],
      ['savePreferences', { window: {} }],
      ['statistics', { filter: { machine: 'c64' }, today: 1 }],
      ['saveSession', { ...game, secret: '1237' }],
      ['saveSession', { ...game, moves: ['1234', '1234'] }],
      ['saveSession', game],
    ];
    const answers = await Promise.allSettled(
      messages.map((message) => window.cabinet.request(...message)),
    );
    return answers.map(({ status }) => status === 'fulfilled');
  });
  expect(accepted).toEqual([...Array(9).fill(false), true]);
  await app.close();
  expect(profile.read('games.jsonl')).toBe('');
});
