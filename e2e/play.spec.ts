import {
  expect,
  expectDraft,
  expectRows,
  expectStatus,
  MISSES,
  pressUntil,
  savedGames,
  SECRET,
  SEED,
  test,
} from './support/test';

test('a win, a loss and their statistics', async ({ launch, profile }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  await expect(cabinet.main).toHaveAttribute('data-machine', 'atari');
  await cabinet.guess('1122', '3344', '6215');
  await expect(cabinet.board).not.toHaveAttribute('data-secret');
  await cabinet.guess(SECRET);
  await expectRows(cabinet, ['1122 2,0', '3344 0,0', '6215 1,2', '6126 4,0']);
  await expectStatus(cabinet, 'won');

  await cabinet.press('P');
  await expectRows(cabinet, []);
  const { secret } = await expectSavedGame(profile);
  await cabinet.guess(...Array(10).fill(secret === '1111' ? '2222' : '1111'));
  await expectStatus(cabinet, 'lost');
  await cabinet.press('1', 'Backspace', 'r');
  await expect(cabinet.board).toHaveAttribute('data-secret', secret);

  await cabinet.press('Escape');
  await cabinet.choose(['Records', 'Statistics']);
  for (const name of ['Played 2', 'Won 1 (50%)', 'Win streak 0', 'Best streak 1', '4 1']) {
    await expect(cabinet.page.getByRole('row', { name, exact: true })).toBeAttached();
  }
  await expect
    .poll(() => savedGames(profile).map((game) => game.machine))
    .toEqual(['atari', 'atari']);
});

async function expectSavedGame(profile) {
  const saved = () => JSON.parse(profile.read('unfinished.json') || '{}').games?.classic;
  await expect.poll(() => saved()?.seed).toMatch(/^[0-9a-f]{16}$/);
  return saved();
}

test('the Spectrum takes digits one at a time, and the fourth submits', async ({ launch }) => {
  const cabinet = await launch(SEED);
  const { keyboard } = cabinet.page;
  await cabinet.press('7', '8', '9', '1', '2', '0');
  await expectDraft(cabinet, '1...');
  for (let repeat = 0; repeat < 5; repeat++) await keyboard.down('3');
  await keyboard.up('3');
  await cabinet.press('Enter');
  await expect(cabinet.page.getByRole('status')).toHaveText('Fill all 4 slots first.');
  await expectDraft(cabinet, '13..');
  await cabinet.press('4', '5', 'Enter', 'Enter');
  await expectRows(cabinet, ['1345 0,1']);
  await cabinet.press('r', '6');
  await expectDraft(cabinet, '6345');
});

test('the Atari waits for fire, and takes the symbols themselves', async ({ launch }) => {
  const cabinet = await launch(SEED, '--machine=atari');
  await cabinet.press('ArrowDown', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'Enter');
  await expectDraft(cabinet, '61..');
  await cabinet.press('Shift+#', 'Shift+&');
  await expectDraft(cabinet, '6125');
  await cabinet.press('@', 'Space');
  await expectStatus(cabinet, 'won');
  await pressUntil(
    () => cabinet.press('Enter'),
    async () => (await cabinet.rows.count()) === 0,
  );
});

test('an Enter typed out of habit leaves the result, and X exits', async ({ launch }) => {
  const cabinet = await launch(SEED);
  await cabinet.guess(...MISSES.slice(1));
  await cabinet.page.evaluate(
    (codes) => {
      for (const code of codes) dispatchEvent(new KeyboardEvent('keydown', { code }));
    },
    [...[...SECRET].map((digit) => `Digit${digit}`), 'Enter', 'Enter'],
  );
  await expectStatus(cabinet, 'won');
  await expect(cabinet.rows).toHaveCount(10);
  const closed = cabinet.app.waitForEvent('close');
  await cabinet.page.keyboard.down('x').catch(() => {});
  await closed;
});

test('a restart keeps the settings, the statistics and the unfinished game', async ({ launch }) => {
  const first = await launch(SEED);
  await first.guess(SECRET);
  await first.press('p', 'Escape');
  await first.choose([
    'Settings',
    'Picture',
    'Enter confirms',
    'Machine',
    'Back',
    'Play',
    'Classic',
  ]);
  await first.app.close();

  const second = await launch('--game=1982');
  await second.guess('1122');
  await second.press('6', '4', 'Escape');
  const closed = second.app.waitForEvent('close');
  await second.choose(['Exit']).catch(() => {});
  await closed;

  const third = await launch();
  await expect(third.main).toHaveAttribute('data-machine', 'atari');
  await expectRows(third, ['1122 0,0']);
  await third.press('F2', '3', '6');
  await expectDraft(third, '6436');
  await third.press('Enter', 'Escape');
  await third.choose(['Settings']);
  await expect(third.page.getByRole('menuitem', { name: 'Picture: Worn' })).toBeAttached();
  await third.choose(['Back', 'Records', 'Statistics']);
  await expect(third.page.getByRole('row', { name: 'Win streak 2', exact: true })).toBeAttached();
});

test('scripts know of a win at once, but the focus and the status wait for its marks', async ({
  launch,
}) => {
  const cabinet = await launch('--game=hello', '--machine=atari');
  const { page } = cabinet;
  await cabinet.press('6', '1', '2', '6');
  await page.evaluate(() => {
    const board = document.querySelector('[data-status]');
    board.addEventListener('focusin', ({ target }) => {
      if (target.closest('[data-landing]')) window.wasEarly = true;
    });
    window.atWin = new Promise((resolve) =>
      new MutationObserver(() =>
        resolve({
          status: board.dataset.status,
          secret: board.dataset.secret,
          choices: board.querySelectorAll('[role="menuitem"]').length,
          selected: board.querySelector('[role="menuitem"][tabindex="0"]').dataset.choice,
          said: document.querySelector('[role="status"]').textContent,
        }),
      ).observe(board, { attributeFilter: ['data-status'] }),
    );
  });
  await cabinet.press('Enter');
  expect(await page.evaluate(() => window.atWin)).toEqual({
    status: 'won',
    secret: '6126',
    choices: 4,
    selected: 'play-again',
    said: '',
  });
  await expect(page.getByRole('menuitem', { name: 'Play again' })).toBeFocused();
  await expect(page.getByRole('status')).toContainText('You cracked it!');
  expect(await page.evaluate(() => window.wasEarly)).toBeUndefined();
});
