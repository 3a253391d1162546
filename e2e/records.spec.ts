import { FakePad } from './support/pads';
import { expect, expectRows, expectScreen, savedGames, SECRET, SEED, test } from './support/test';

test('Records chart the skill, keep their gradings, and deal a mistake again', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  await cabinet.guess('3344', '3355', SECRET);
  await cabinet.press('Escape');
  await cabinet.choose(['Records', 'Skill']);
  const dialog = cabinet.page.getByRole('dialog');
  await expect(dialog).toContainText(/last 1 unaided game\. Oldest first: \d+\./);
  await expect(dialog).toContainText('Most missed: "No marks"');
  await expect(dialog.getByRole('menuitem', { name: 'Tape 1: Marks' })).toBeAttached();
  await cabinet.choose(['Practise my mistakes']);
  await expectRows(cabinet, ['3344 0,0']);
  await expect.poll(() => profile.read('grades.json')).toContain('no-marks');
});

test('the clock stops in menus and while the window is not focused', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const { page } = cabinet;
  const MINUTE = 60_000;
  const raise = (type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);
  await page.clock.install();
  await cabinet.press('6');
  await page.clock.fastForward(MINUTE);
  await cabinet.press('Escape');
  await page.clock.fastForward(10 * MINUTE);
  await cabinet.press('Escape');
  await raise('blur');
  await page.clock.fastForward(10 * MINUTE);
  await raise('focus');
  await cabinet.press(...'126');
  await expectRows(cabinet, ['6126 4,0']);
  expect(Math.floor(savedGames(profile)[0].elapsedMs / MINUTE)).toBe(1);
});

test('with a pad alone the data is exported, backed up, reset and restored', async ({
  launch,
  profile,
}) => {
  const cabinet = await launch(SEED);
  const dialog = cabinet.page.getByRole('dialog');
  await cabinet.app.evaluate(
    ({ app }, folder) => app.setPath('documents', folder),
    profile.file(''),
  );
  await cabinet.guess(SECRET);
  const pad = await FakePad.connect(cabinet);
  const choose = async (labels, outcome) => {
    await cabinet.choose(labels, pad.press);
    await expectScreen(cabinet, 'outcome');
    await expect(dialog).toContainText(outcome);
    await cabinet.choose(['Back'], pad.press);
  };
  await pad.press(9);
  await choose(['Settings', 'Your data', 'Export'], '.csv');
  expect(profile.read(profile.list().find((name) => name.endsWith('.csv')))).toContain(
    '[6126] 4-0,#2G98DE,[hello]',
  );
  await choose(['Save a backup'], '.json');
  await choose(['Reset', 'Reset the records'], 'The records are reset');
  expect(savedGames(profile)).toEqual([]);

  await choose(['Restore', '20'], 'with 1 finished game ');
  await choose(['20'], 'with 0 finished games');
  await expect.poll(() => savedGames(profile)).toHaveLength(1);
});
