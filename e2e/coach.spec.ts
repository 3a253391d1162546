import { clickPaper } from './support/paper';
import {
  expect,
  expectDraft,
  expectRows,
  expectScreen,
  expectStatus,
  openReview,
  pressUntil,
  savedGames,
  SECRET,
  SEED,
  test,
} from './support/test';

test('every aid, and the review', async ({ launch, profile }) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  const [dialog, status] = [page.getByRole('dialog'), page.getByRole('status')];
  const choose = (...labels) => cabinet.choose(labels);
  const hint = () => cabinet.press('h');
  const coach = async (...labels) => {
    await cabinet.press('a');
    await choose(...labels);
  };

  const fire = (rows) =>
    pressUntil(
      () => cabinet.press('Enter'),
      async () => (await cabinet.rows.count()) === rows,
    );

  await cabinet.guess('1122', '3344');
  // A hint that came before the marks had landed would be spoken together with them.
  await expect(status).toContainText('Row 2: ');
  await hint();
  await expect(cabinet.board).toHaveAttribute('data-hint', 'No marks');
  await expect(page.locator('[data-cited]')).toHaveAttribute('data-guess', '3344');
  await expect(status).toHaveText('No marks. Row 2 has no marks.');
  await expect(cabinet.board).toHaveAttribute('data-notes', '123456 123456 123456 123456');
  await hint();
  await expect(status).toContainText(/So the code has no 3 .* or 4 /);
  await expect(cabinet.board).toHaveAttribute('data-notes', '1256 1256 1256 1256');
  await cabinet.press('Backspace');

  await coach('Suspects', 'Back');
  await expect(page.locator('[data-piles]')).toHaveText('34 suspects');
  await cabinet.press('5', '6');
  await expect(page.locator('[data-piles][aria-live]')).toHaveText(/^\d piles, largest \d+$/);

  await coach('Codes that fit');
  await expect(dialog).toContainText('34 of the 1,296 codes still fit');
  await choose('Back', 'Show the best guess');
  await expect(cabinet.board).toHaveAttribute('data-draft', /^\d{4}$/);
  await expect(status).toContainText(/(a best guess|Best, though not the code)\./);
  await expect(cabinet.rows).toHaveCount(2);

  await fire(3);
  await coach('Codes that fit');
  await expect(dialog.getByRole('listitem').filter({ hasText: /^6 .*1 .*2 .*6 / })).toHaveCount(1);
  await choose('Back', 'Take back');
  await expect(cabinet.rows).toHaveCount(2);

  await coach('Warnings', 'Back');
  await cabinet.press('r');
  await pressUntil(
    () => cabinet.press('Enter'),
    async () => /Row 1 rules that code out/.test(await status.textContent()),
  );
  await expect(cabinet.rows).toHaveCount(2);
  await fire(3);
  await cabinet.press('6', '1', '2');
  await cabinet.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
  await cabinet.press('f');
  await fire(4);
  await expectStatus(cabinet, 'won');
  expect(savedGames(profile)).toMatchObject([{ assisted: true }]);
  await expect(cabinet.board).toContainText(/Skill: \d+\. Luck: /);

  await openReview(cabinet);
  await expect(dialog).toContainText(/Repeated guess.*Row 3 left 34 of 34 suspects/);
  await expect(page.locator('[data-cited]')).toHaveAttribute('data-guess', '3344');
  await expect(cabinet.rows.first()).toContainText(/Good guess.*114/);
  await choose('Show the piles');
  await expect(dialog).toContainText(
    /1 pile of 34.*Best.*piles, largest.*Row 2 was the same guess/,
  );
  await choose('Back', 'Skill and luck');
  await expect(dialog).toContainText(/Perfect play needs\s*4\.34.*Guesses you took\s*4\.00/);
  await choose('Back', 'Try again from here');
  await expectRows(cabinet, ['1122 2,0', '3344 0,0']);
  await cabinet.guess('4444');
  await expect(status).toContainText('Row 3: Missed clue. It leaves 34 codes.');

  await cabinet.press('Escape');
  await choose('Records', 'Statistics');
  await expect(page.getByRole('row', { name: 'Played 1' })).toBeAttached();
  await choose('Filter', 'Help', 'Back');
  await expect(page.getByRole('row', { name: 'Played 0' })).toBeAttached();
});

test('notes are kept with the game, work by mouse, and are no assistance', async ({
  launch,
  profile,
}) => {
  const first = await launch(SEED);
  await first.page.locator('[data-key=N]').click();
  // The third symbol at the head of its line, then the first symbol's cell in slot 1.
  await clickPaper(first, 'spectrum', 16.5, 6.5);
  await clickPaper(first, 'spectrum', 20.5, 4.5);
  await first.app.close();

  const second = await launch();
  await expect(second.page.getByRole('button', { name: 'ruled out' })).toHaveCount(2);
  await second.press('ArrowRight');
  await expect(second.page.getByRole('button', { name: 'ruled out' })).toHaveCount(1);
  await second.press('ArrowLeft', ...SECRET);
  await expectRows(second, ['6126 4,0']);
  expect(savedGames(profile)[0].assisted).toBeUndefined();
});

test('hints work by mouse alone, and a wrong note comes first', async ({ launch }) => {
  const cabinet = await launch(SEED);
  await cabinet.guess('3344');
  await cabinet.press('n', '1', 'n');
  await clickPaper(cabinet, 'spectrum', 29, 1);
  await expect(cabinet.board).toHaveAttribute('data-hint', 'Wrong note');
  const clickHintButton = () => clickPaper(cabinet, 'spectrum', 18, 23);
  await expect(cabinet.board).toContainText('The rows do not prove that');
  await clickHintButton();
  await expect(cabinet.board).toHaveAttribute('data-notes', '123456 123456 123456 123456');
  await clickHintButton();
  await expect(cabinet.board).toHaveAttribute('data-hint', 'No marks');
});

test('on the largest board the search for a guess can be cancelled, and says that it is an estimate', async ({
  launch,
}) => {
  const cabinet = await launch('--code=24A23YBPVV');
  await cabinet.press('a');
  await cabinet.select('Show');
  await cabinet.page.evaluate(() => {
    for (const code of ['Enter', 'Escape']) dispatchEvent(new KeyboardEvent('keydown', { code }));
  });
  await expectScreen(cabinet, 'coach');
  await cabinet.press('Escape');
  await expectDraft(cabinet, '......');

  await cabinet.press('h');
  await expect(cabinet.board).toHaveAttribute('data-hint', 'Good guess');
  await cabinet.press('h');
  await expect(cabinet.page.getByRole('status')).toContainText('an estimate');
});
