import { FakePad } from './support/pads';
import { clickPaper } from './support/paper';
import {
  expect,
  expectDraft,
  expectRows,
  expectScreen,
  expectStatus,
  MACHINES,
  pressUntil,
  savedGames,
  SECRET,
  SEED,
  test,
} from './support/test';

for (const machine of MACHINES) {
  test(`every aid, and the review, on the ${machine}`, async ({ launch, profile }) => {
    const cabinet = await launch(SEED, `--machine=${machine}`);
    const { page } = cabinet;
    const [dialog, status] = [page.getByRole('dialog'), page.getByRole('status')];
    const pad = machine === 'atari' ? await FakePad.connect(cabinet) : null;
    const choose = (...labels) => cabinet.choose(labels, pad?.press);
    const coach = async (...labels) => {
      await (pad ? pad.press(2) : cabinet.press('h'));
      await choose(...labels);
    };

    const fire = (rows) =>
      pressUntil(
        () => cabinet.press('Enter'),
        async () => (await cabinet.rows.count()) === rows,
      );

    await cabinet.guess('1122', '3344');
    await coach('Codes that fit');
    await expect(dialog).toContainText('34 of the 1,296 codes still fit');
    await choose('Back', 'Hint');
    await expect(dialog).toContainText('There is no 3');
    await choose('Show the best guess');
    await expect(cabinet.board).toHaveAttribute('data-draft', /^\d{4}$/);
    await expect(status).toContainText(/(a best guess|Best, though it cannot win)\./);
    await expect(cabinet.rows).toHaveCount(2);

    await fire(3);
    await coach('Codes that fit');
    await expect(dialog.getByRole('listitem').filter({ hasText: /^6 .*1 .*2 .*6 / })).toHaveCount(
      1,
    );
    await choose('Back', 'Take back');
    await expect(cabinet.rows).toHaveCount(2);

    await coach('Warnings', 'Back');
    await (pad ? pad.press(3) : cabinet.press('r'));
    await pressUntil(
      () => cabinet.press('Enter'),
      async () => /Row 1 rules that code out/.test(await status.textContent()),
    );
    await expect(cabinet.rows).toHaveCount(2);
    await fire(3);
    await cabinet.press('6', '1', '2');
    await cabinet.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await (pad ? pad.press(7) : cabinet.press('f'));
    await fire(4);
    await expectStatus(cabinet, 'won');
    expect(savedGames(profile)).toMatchObject([{ assisted: true }]);

    await coach('Review');
    await expect(dialog).toContainText('Row 3 ignored row 1');
    await expect(page.getByRole('row', { name: '1 114 Excellent' })).toBeAttached();
    await choose('Row by row');
    await expect(page.getByRole('row', { name: 'Cost, in guesses 0.06' })).toBeAttached();
    await choose('Back', 'Skill and luck');
    await expect(dialog).toContainText(/Perfect play needs\s*4\.34.*Guesses you took\s*4\.00/);

    await choose('Back', 'Back', 'Back');
    await cabinet.press('Escape');
    await choose('Records');
    await expect(page.getByRole('row', { name: 'Played 0' })).toBeAttached();
    await choose('Filter', 'Help', 'Back');
    await expect(page.getByRole('row', { name: 'Played 1' })).toBeAttached();
  });
}

test('notes are kept with the game, work by mouse, and are no assistance', async ({
  launch,
  profile,
}) => {
  const first = await launch(SEED);
  await first.page.locator('[data-key=N]').click();
  // The third symbol at the head of its line, then the first symbol's cell in slot 1.
  await clickPaper(first, 'spectrum', 18, 9);
  await clickPaper(first, 'spectrum', 20.5, 5);
  await first.app.close();

  const second = await launch();
  await expect(second.page.getByRole('button', { name: 'ruled out' })).toHaveCount(2);
  await second.press('ArrowRight');
  await expect(second.page.getByRole('button', { name: 'ruled out' })).toHaveCount(1);
  await second.press('ArrowLeft', ...SECRET);
  await expectRows(second, ['6126 4,0']);
  expect(savedGames(profile)[0].assisted).toBeUndefined();
});

test('on the largest board a hint can be cancelled, and says that it is an estimate', async ({
  launch,
}) => {
  const cabinet = await launch('--code=24A23YBPVV');
  await cabinet.press('h');
  await cabinet.choose(['Hint']);
  await expectScreen(cabinet, 'hint');
  await cabinet.select('Show');
  await cabinet.page.evaluate(() => {
    for (const code of ['Enter', 'Escape']) dispatchEvent(new KeyboardEvent('keydown', { code }));
  });
  await expectScreen(cabinet, 'hint');
  await cabinet.press('Escape', 'Escape');
  await expectDraft(cabinet, '......');

  await cabinet.press('h');
  await cabinet.choose(['Hint', 'Show']);
  await expect(cabinet.page.getByRole('status')).toContainText('an estimate');
});
